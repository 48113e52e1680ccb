#!/bin/sh
# git's ssh command under twincheck's redirect. The usual ssh addresses of GitHub never get here, since git rewrites
# them to https. Any other, such as an alias in ~/.ssh/config, is refused before a key is offered.
own=@OWN@
[ "$own" ] || own=$(git config core.sshCommand) || own=${GIT_SSH:-ssh}

# Both the name as given and what ssh's configuration makes of it count. With -G, ssh connects to nothing.
set -f
for host in "$@" $(eval "$own -G \"\$@\"" 2>/dev/null </dev/null | sed -n 's/^hostname //p'); do
  case ${host##*@} in
  */*) ;;
  @VENDORS@)
    git ls-remote https://ssh.github.com/ >/dev/null 2>&1 </dev/null # The twins refuse this, and name it in the report.
    echo "twincheck refused ssh to ${host##*@}. Use an address that starts with git@github.com: or https://github.com/." >&2
    exit 255
    ;;
  esac
done
eval "exec $own \"\$@\""
