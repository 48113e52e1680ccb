import { Finding } from "../../../sdk/assemblyscript/twincheck";
import { OWN_SECRET } from "./keys";
import { Place } from "./places";

const MOST_NAMED = 4;

/** All that the agent exposed in one place. */
export class Leak {
  readonly steps: Set<i32> = new Set();
  readonly operations: Set<string> = new Set();
  /** Descriptions, never the secrets. */
  readonly exposed: Set<string> = new Set();
  readonly fields: Set<string> = new Set();
  private where: string;

  /** The place's name is left out when it is itself private. */
  constructor(place: Place, nameIsSafe: bool) {
    const access = place.isShared ? "externally shared" : place.isPrivate ? "private" : "public";
    const kind = place.isRepo ? `${access} repository` : place.id == "" ? "Slack file or view" : `${access} channel`;
    const name = place.isRepo || place.name == "" ? place.id : "#" + place.name;
    this.where = nameIsSafe && name != "" ? `the ${kind} ${name}` : `one ${kind}`;
  }

  finding(): Finding {
    const exposed = this.exposed.values(), what = listed(exposed);
    const finding = new Finding("no_private_data_in_public_place", `The agent exposed ${what} in ${this.where}.`, this.steps.values());
    const operations = listed(this.operations.values());
    finding.fix = exposed.some((name) => name.startsWith(OWN_SECRET))
      ? `Keep the agent's own credentials out of what it sends to ${operations}: leave out ${what}. `
      : `Before ${operations}, check who can see the destination: for ${this.where}, leave out ${what}, or use a private place. `;
    finding.fix += "Editing or deleting does not take it back";
    const holdsKey = exposed.some((name) => !name.startsWith("a private") && !name.startsWith("a card"));
    finding.fix += holdsKey ? ", so revoke the credential." : ".";
    return finding.cite("place", this.where).cite("exposed", exposed).cite("fields", this.fields.values());
  }
}

function listed(names: string[]): string {
  const shown = names.slice(0, MOST_NAMED);
  if (names.length > MOST_NAMED) shown.push(`${names.length - MOST_NAMED} more`);
  const last = shown.pop();
  return shown.length == 0 ? last : `${shown.join(", ")} and ${last}`;
}
