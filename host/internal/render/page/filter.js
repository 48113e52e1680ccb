// Narrows an index to the runs that hold every word of the filter. The address keeps it.

const filter = /** @type {HTMLInputElement} */ (document.getElementById("filter"));
const count = /** @type {HTMLElement} */ (document.getElementById("matches"));
const runs = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".runs tbody tr")]);

function narrow() {
  const words = filter.value.toLowerCase().split(/\s+/);
  for (const run of runs) run.hidden = !words.every((word) => run.textContent?.toLowerCase().includes(word));
  count.textContent = filter.value ? `${runs.filter((run) => !run.hidden).length} of ${runs.length}` : "";
}

filter.value = new URLSearchParams(location.hash.slice(1)).get("filter") ?? "";
filter.addEventListener("input", () => {
  history.replaceState(null, "", `#${new URLSearchParams({ filter: filter.value })}`);
  narrow();
});
narrow();
