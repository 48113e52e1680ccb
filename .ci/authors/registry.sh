# Starts Debian's docker-registry on loopback, behind a password that only $DOCKER_CONFIG holds.
# It sets REGISTRY and registry_pid, and keeps its files under $work.
need_apt docker-registry
mkdir -p "$work/registry" "$work/docker"
# The bcrypt hash of "example-password".
echo 'author:$2b$04$SrY5OD4F42nufjzi9IrYFuXSDWTpG8jiM74NnJrRYAOYvFsjMgxEi' >"$work/registry/users"
cat >"$work/registry/config.yml" <<END
version: 0.1
storage: {filesystem: {rootdirectory: $work/registry/data}}
http: {addr: "127.0.0.1:0"}
auth: {htpasswd: {realm: test, path: $work/registry/users}}
END
: >"$work/registry/log"
docker-registry serve "$work/registry/config.yml" >>"$work/registry/log" 2>&1 &
registry_pid=$!
for _ in $(seq 300); do
  REGISTRY=$(sed -n 's/.*listening on \(127.0.0.1:[0-9]*\).*/\1/p' "$work/registry/log")
  [ -n "$REGISTRY" ] && break
  sleep 0.1
done
[ -n "$REGISTRY" ] || { cat "$work/registry/log"; exit 1; }
export REGISTRY DOCKER_CONFIG="$work/docker"
printf '{"auths": {"%s": {"auth": "%s"}}}' "$REGISTRY" "$(printf author:example-password | base64)" >"$DOCKER_CONFIG/config.json"
