#!/usr/bin/env bash
# The action's main step. Its inputs come as variables, so that none is ever read as a script.
set -euo pipefail

read -r -a words <<<"$TWINCHECK_ACTION_COMMAND ${TWINCHECK_ACTION_ARGS//$'\n'/ } --format github"
if [ "$TWINCHECK_ACTION_COMMAND" != "pack test" ]; then words+=(--out "$TWINCHECK_ACTION_OUT"); fi
if [ -n "$TWINCHECK_ACTION_AGENT" ]; then words+=(-- bash -c "$TWINCHECK_ACTION_AGENT"); fi

# The runner takes commands from whatever a step prints, so it is told not to while the agent can print. Nor is the
# agent told of the files that set this step's outputs and later steps' environment.
annotations=$(mktemp)
token=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
code=0
echo "::stop-commands::$token"
{ env -u GITHUB_ENV -u GITHUB_OUTPUT -u GITHUB_PATH -u GITHUB_STATE twincheck "${words[@]}" >"$annotations"; } 2>&1 || code=$?
printf '\n::%s::\n' "$token"
cat "$annotations"
rm "$annotations"

case $code in
0) status=passed ;;
1) status=failed ;;
3) status=inconclusive ;;
*) status=error ;;
esac
echo "status=$status" >>"$GITHUB_OUTPUT"
exit "$code"
