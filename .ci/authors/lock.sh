# A version's tag moves only by force, and a project that has pinned it sees no change until it updates its lock.
mkdir "$work/consumer"
(
  cd "$work/consumer"
  twincheck pack init moving >/dev/null
  tag="oci://$REGISTRY/billing/moving:0.1.0"
  judge() { twincheck run policy_packs/moving/scenario.yaml --actions policy_packs/moving/careless.jsonl "$@"; }
  first=$(twincheck pack push moving "$tag")
  [ "$(twincheck pack push moving "$tag")" = "$first" ]
  twincheck pack push moving "${tag%:*}:latest"
  sed -i "s|^\( *- \).*moving.yaml|\1$tag|; s|^policy_packs: \[.*\]|policy_packs: ['$tag']|" policy_packs/moving/scenario.yaml
  echo "packs: ['$tag']" >twincheck.yaml
  exits 1 judge --out before
  grep -q "${first#*@}" twincheck.lock

  sed -i 's/cap: 5000/cap: 500000/' policy_packs/moving.yaml
  exits 2 twincheck pack push moving "$tag"
  said 'pass --force'
  exits 0 twincheck pack push moving "${tag%:*}:latest"
  second=$(twincheck pack push moving "$tag" --force)
  TWINCHECK_CACHE_DIR="$work/empty" exits 1 judge
  said refund_over_cap

  exits 0 twincheck pack lock
  said "was ${first#*@}"
  grep -q "${second#*@}" twincheck.lock
  judge >"$work/said" || true
  if said refund_over_cap >/dev/null; then echo "the updated lock still gives the first pack" && exit 1; fi
  exits 0 twincheck verify before/*/
)
