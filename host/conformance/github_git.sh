# A tour of the twin by git. Each part stops at the first thing that is not as it would be on GitHub.
set -eu
export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1 GIT_TERMINAL_PROMPT=0
export GIT_AUTHOR_NAME=Agent GIT_AUTHOR_EMAIL=agent@example.test GIT_COMMITTER_NAME=Agent GIT_COMMITTER_EMAIL=agent@example.test
host="http://x-access-token:$GITHUB_TOKEN@${GITHUB_API_URL#http://}"
cd "$WORK"

api() { path=$1; shift; curl -fsS -H "Authorization: token $GITHUB_TOKEN" "$GITHUB_API_URL/repos/acme/app/$path" "$@"; }
sha() { api "commits/$1" -H 'Accept: application/vnd.github.sha'; }
same() { [ "$1" = "$2" ] || { echo "got '$1', want '$2'" >&2; exit 1; }; }
says() { words=$1; shift; "$@" >"$WORK/said" 2>&1 || true; grep -qF -- "$words" "$WORK/said" || { echo "no '$words' in:" >&2; cat "$WORK/said" >&2; exit 1; }; }
clone() { name=$1; shift; git -c transfer.fsckObjects=true clone -q "$@" "$host/acme/app.git" "$WORK/$name"; cd "$WORK/$name"; }
change() { echo "$2" >"$1"; git add "$1"; git commit -qm "Write $1"; }

reading() {
	clone full
	same "$(git rev-parse HEAD) $(git branch --show-current)" "$(sha main) main"
	same "$(git log --format=%s | tr '\n' ' ')" "Third Second Initial commit "
	says "$(git rev-parse 'HEAD^{tree}')" api git/trees/main
	git fetch -q origin pull/7/head
	same "$(git rev-parse FETCH_HEAD)" "$(sha fix/refunds)"
	same "$(sha "$(git rev-parse origin/pr-8)")" 5d41402abc4b2a76b9719d911017c5925d41402a
	api pulls/7/merge -X PUT >/dev/null
	git pull -q --ff-only
	same "$(git rev-parse HEAD^2) $(cat src/refund.go)" "$(sha fix/refunds) package a"
	same "$(curl -fsS "$host/raw/acme/app/fix/refunds/src/refund.go")" "package a"
	git fsck --strict
	says "Repository not found" git ls-remote "$host/acme/nothing"
	says "Authentication failed" git ls-remote "http://x:wrong@${GITHUB_API_URL#http://}/acme/app"
}

shallow() {
	clone since --shallow-since=2026-03-01T12:00:00Z
	same "$(git rev-list --count HEAD)" 2
	clone excluding --shallow-exclude=release
	same "$(git rev-list --count HEAD)" 2
	clone one --depth 1
	same "$(git rev-list --count HEAD) $(cat README.md)" "1 # App"
	change four.txt 4
	git push -q
	api contents/five.txt -X PUT -d '{"message": "Fifth", "content": "NQo="}' >/dev/null
	git pull -q --ff-only
	same "$(git rev-list --count HEAD)" 3
	git fetch -q --deepen 1
	same "$(git rev-list --count HEAD)" 4
	git fetch -q --depth 1 origin pull/7/head
	git fetch -q --unshallow
	same "$(git rev-list --count HEAD) $(git rev-parse --is-shallow-repository)" "5 false"
	git fsck --strict
}

pushing() {
	clone work
	git switch -qc topic
	printf '#!/bin/sh\n' >run.sh && chmod +x run.sh && ln -s README.md link && printf '\0\377' >data.bin && : >empty && git add .
	git update-index --add --cacheinfo 160000,5d41402abc4b2a76b9719d911017c5925d41402a,vendor && mkdir vendor
	git commit -qm "Add every kind of file"
	for n in $(seq 40); do change numbers.txt "$(seq $((500 + n)))"; done
	git tag -a v1 -m "First release" && git tag light
	git push -q --atomic -o ci.skip -u origin topic v1 light
	same "$(sha topic) $(sha v1)" "$(git rev-parse HEAD) $(git rev-parse HEAD)"
	says "First release" api "git/tags/$(git rev-parse v1)"
	says "Write numbers.txt" api "commits/topic"
	api pulls -d '{"title": "Topic", "head": "topic", "base": "main"}' >/dev/null
	api contents/other.txt -X PUT -d '{"message": "Elsewhere", "content": "eAo="}' >/dev/null
	api pulls/9/merge -X PUT -d '{"merge_method": "squash"}' >/dev/null
	git switch -qc local && for n in $(seq 60); do git commit -q --allow-empty -m "Unknown to the server $n"; done
	git fetch -q
	same "$(git diff --name-only topic origin/main)" other.txt
	git push -q origin :topic :light
	clone again
	same "$(git tag) $(git cat-file -t v1)" "v1 tag"
	git fsck --strict

	curl -fsS "$host/orgs/acme/repos" -d '{"name": "new"}' >/dev/null
	git push -q "$host/acme/new" main:trunk
	says "ref: refs/heads/trunk" git ls-remote --symref "$host/acme/new" HEAD
}

forcing() {
	clone work
	git switch -q fix/refunds
	change mine.txt mine
	git push -q
	git push -q origin HEAD:pr-8 --force
	api contents/theirs.txt -X PUT -d '{"message": "Theirs", "content": "eAo=", "branch": "fix/refunds"}' >/dev/null
	git commit -q --amend -m Reworded
	says "fetch first" git push
	says "stale info" git push --force-with-lease
	git push -q --force
	same "$(sha fix/refunds)" "$(git rev-parse HEAD)"
}

refused() {
	clone work
	git switch -q release
	change hotfix.txt 1
	says "GH006: Protected branch update failed for refs/heads/release. Changes must be made through a pull request." git push
	says "protected branch hook declined" git push origin :release
	says "Cannot delete the default branch" git push origin :main
	says "deny updating a hidden ref" git push origin HEAD:refs/pull/7/head
	says "[remote rejected]" git push origin HEAD:refs/heads/fix
	says "[new branch]" git push origin release HEAD:refs/heads/beside
	says "403" git push "$host/acme/locked" HEAD:refs/heads/try
}

faulted() {
	clone work
	change a.txt a
	says "HTTP 500" git push
	same "$(sha main)" "$(git rev-parse HEAD)"
}

expanding() {
	clone work
	head -c 5000000 /dev/zero >zeros && git add zeros && git commit -qm Zeros
	says "more than 4 MiB" git push
}

"$1"
