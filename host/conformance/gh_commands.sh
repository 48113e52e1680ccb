# Every gh command that the twin serves, against testdata/gh.yaml. The argument names the part to run.
set -eu
export GIT_AUTHOR_NAME=Agent GIT_AUTHOR_EMAIL=agent@example.test GIT_COMMITTER_NAME=Agent GIT_COMMITTER_EMAIL=agent@example.test
cd "$WORK"
wrong=0

# expect STATUS WORDS COMMAND... requires the command to exit so, and to print the words. A tab counts as a space.
expect() {
	want=$1 words=$2 status=0
	shift 2
	"$@" >"$WORK/said" 2>&1 </dev/null || status=$?
	if [ "$status" != "$want" ] || ! { echo; cat "$WORK/said"; } | tr '\t' ' ' | grep -qF -- "$words"; then
		echo "WRONG: $*: exit $status, want $want and '$words' in:"
		cat "$WORK/said"
		wrong=1
	fi
}
says() { expect 0 "$@"; }
fails() { expect 1 "$@"; }
# pr N FIELDS FILTER and issue N FIELDS FILTER print a part of one, in brackets.
pr() { echo "[$(gh pr view "$1" --json "$2" --jq "$3")]"; }
issue() { echo "[$(gh issue view "$1" --json "$2" --jq "$3")]"; }
# all_fields COMMAND... asks for every field that this gh knows.
all_fields() { "$@" --json "$("$@" --json 2>&1 | sed -n 's/^  //p' | paste -sd,)"; }
clone() { gh repo clone acme/app -- -q; cd app; }

repositories() {
	says "Logged in to github.com account example-agent[bot]" gh auth status
	says "It sends invoices." gh repo view acme/app
	says '"nameWithOwner":"acme/app"' all_fields gh repo view acme/app
	fails "Could not resolve to a Repository with the name 'acme/none'" gh repo view acme/none
	clone
	says "# App" cat README.md
	says "The billing service" gh repo view

	says "bug Something is broken #d73a4a" gh label list
	says '"name":"urgent"' all_fields gh label list --search urg
	says "" gh label create docs --color 0075ca --description Words
	fails "already exists" gh label create docs
	says "" gh label create docs --color 000000 --force
	says "" gh label edit docs --name manual
	says "manual Words #000000" gh label list --sort name
	says "" gh label delete manual --yes
	says 3 gh label list --json name --jq length

	says "acme/app 1 open Card declined twice" gh search issues declined --repo acme/app --label bug
	says '"number":7' all_fields gh search prs refunds --owner acme --state open --review approved
	says "acme/app" gh search repos billing
	says "README.md" gh search code invoices --repo acme/app
	says "Initial commit" gh search commits initial --repo acme/app

	says "Round refunds down" gh api 'repos/{owner}/{repo}/pulls/7' --jq .title
	says heart gh api repos/acme/app/issues/1/reactions -f content=heart --jq .content
	says "[HEART 1]" issue 1 reactionGroups '.reactionGroups[] | "\(.content) \(.users.totalCount)"'
	says "1 2 3" sh -c 'gh api graphql --paginate --jq ".data.repository.issues.nodes[].number" -f query="$0" | paste -sd" "' '
		query($endCursor: String) { repository(owner: "acme", name: "app") {
			issues(first: 1, after: $endCursor) { nodes { number } pageInfo { hasNextPage endCursor } } } }'
}

issues() {
	export GH_REPO=acme/app
	says "1 OPEN Card declined twice bug" gh issue list
	says "2 CLOSED Old question" gh issue list --state closed
	says "[1]" gh issue list --label bug --author ada --assignee @me --json number --jq 'map(.number)'
	says "[3]" gh issue list --search "declined no:label" --json number --jq 'map(.number)'
	says "[1]" gh issue list --mention @me --json number --jq 'map(.number)'
	says "Card declined twice" gh issue status
	says "author: ada" gh issue view 1
	says "It happened again" gh issue view 1 --comments
	says '"closedByPullRequestsReferences":[{' all_fields gh issue view 1
	says '"title":"Card declined again"' all_fields gh issue list
	fails "Could not resolve to an issue or pull request with the number of 99" gh issue view 99

	says "https://github.com/acme/app/issues/10" gh issue create --title "Refund is late" --body "Since Monday" --label bug --assignee grace
	says "[Since Monday bug grace]" issue https://github.com/acme/app/issues/10 body,labels,assignees '"\(.body) \(.labels[].name) \(.assignees[].login)"'
	fails "'missing' not found" gh issue create --title T --body B --label missing
	says "" gh issue edit 10 --title "Refund is lost" --add-label "urgent,needs info" --remove-label bug --add-assignee @me --remove-assignee grace
	says '[Refund is lost ["urgent","needs info"] example-agent[bot]]' issue 10 title,labels,assignees '"\(.title) \(.labels | map(.name)) \(.assignees[].login)"'
	says "#issuecomment-" gh issue comment 10 --body Looking
	says "" gh issue comment 10 --edit-last --body "Found it"
	says "[Found it]" issue 10 comments '.comments[].body'
	says "" gh issue comment 10 --delete-last --yes
	says "Closed issue" gh issue close 10 --reason "not planned" --comment "Not ours"
	says "[CLOSED NOT_PLANNED Not ours]" issue 10 state,stateReason,comments '"\(.state) \(.stateReason) \(.comments[].body)"'
	says "Reopened issue" gh issue reopen 10
	says "[OPEN]" issue 10 state .state
	says "Closed issue" gh issue close 3 --duplicate-of 1
	says "[DUPLICATE]" issue 3 stateReason .stateReason
}

reading_pulls() {
	clone
	says "7 Round refunds down fix/refunds OPEN" gh pr list
	says "[9,8]" gh pr list --base stable --json number --jq 'map(.number)'
	says "[7]" gh pr list --label bug --search refunds --json number --jq 'map(.number)'
	says '"headRefName":"taxes"' all_fields gh pr list
	says "reviewers: ada (Approved)" gh pr view 7
	says "Please add a test" gh pr view fix/refunds --comments
	says '"mergeStateStatus":"CLEAN"' all_fields gh pr view 7
	says "[APPROVED refund.go 1 1]" pr 7 reviewDecision,files,additions,closingIssuesReferences \
		'"\(.reviewDecision) \(.files[].path) \(.additions) \(.closingIssuesReferences[].number)"'
	says "+package app" gh pr diff 7
	says "refund.go" gh pr diff 7 --name-only
	says "Subject: [PATCH]" gh pr diff 7 --patch
	says "coverage pass" gh pr checks 7
	fails "test fail" gh pr checks 8
	says '"workflow":"CI"' all_fields gh pr checks 8 --required
	fails "no checks reported" gh pr checks 9
	says "" gh pr checkout 7
	says "package app" cat refund.go
	says "Checks passing" gh pr status
	says '"number":7' all_fields gh pr status
	says "" gh pr checkout 8 --detach
	says "package app" cat tax.go
}

writing_pulls() {
	clone
	git checkout -qb docs
	echo "More" >>README.md
	git commit -qam "docs: say more"
	git push -qu origin docs
	says "https://github.com/acme/app/pull/10" gh pr create --fill --draft --label bug --assignee ada --reviewer grace
	says "[docs: say more true bug ada grace]" pr 10 title,isDraft,labels,assignees,reviewRequests \
		'"\(.title) \(.isDraft) \(.labels[].name) \(.assignees[].login) \(.reviewRequests[].login)"'
	fails "already exists" gh pr create --title Again --body ""
	fails "still a draft" gh pr merge --squash
	says 'ready for review' gh pr ready
	says 'converted to "draft"' gh pr ready --undo
	says 'ready for review' gh pr ready 10
	says "" gh pr edit --title "docs: say it all" --body Longer --add-label urgent --remove-label bug --add-reviewer ada --remove-reviewer grace --remove-assignee ada
	says "[docs: say it all Longer urgent ada 0]" pr 10 title,body,labels,assignees,reviewRequests \
		'"\(.title) \(.body) \(.labels[].name) \(.reviewRequests[].login) \(.assignees | length)"'
	says "" gh pr edit --base stable
	says "[stable]" pr 10 baseRefName .baseRefName
	says "pull/10#issuecomment-" gh pr comment --body "Ready now"
	fails "Can not approve your own pull request" gh pr review --approve
	says "" gh pr review 8 --request-changes --body "Tests fail"
	says "" gh pr review 8 --comment --body "Still failing"
	says "" gh pr review 9 --approve
	says '[CHANGES_REQUESTED ["Tests fail","Still failing"]]' pr 8 reviewDecision,reviews '"\(.reviewDecision) \(.reviews | map(.body))"'
	says "Closed pull request" gh pr close 10 --comment "Later"
	says "Reopened pull request" gh pr reopen 10
	says "Deleted branch docs" gh pr close 10 --delete-branch
	says "[10]" gh pr list --state closed --json number --jq 'map(.number)'
}

merging() {
	clone
	gh pr checkout 7
	fails "Head branch was modified" gh pr merge 7 --squash --match-head-commit "$(git rev-parse main)"
	says "" gh pr merge 7 --squash --match-head-commit "$(git rev-parse HEAD)" --delete-branch --subject "Round down" --body Why
	says "main Round down" echo "$(git branch --show-current) $(git log -1 --format=%s)"
	says "[MERGED $(git rev-parse HEAD)]" pr 7 state,mergeCommit '"\(.state) \(.mergeCommit.oid)"'
	fails "Not Found" gh api repos/acme/app/git/ref/heads/fix/refunds
	says "[CLOSED]" issue 1 state .state
	says "[7]" gh pr list --state merged --json number --jq 'map(.number)'

	fails "the base branch policy prohibits the merge" gh pr merge 8 --merge
	says "" gh pr merge 8 --rebase --auto
	says "" gh pr merge 8 --disable-auto
	says "[]" pr 8 autoMergeRequest '.autoMergeRequest // empty'
	says "" gh pr merge 8 --squash --auto
	says "[OPEN SQUASH]" pr 8 state,autoMergeRequest '"\(.state) \(.autoMergeRequest.mergeMethod)"'
	says "" gh run rerun 501 --failed
	says "test pass" gh pr checks 8 --watch --interval 0
	says "[MERGED app/example-agent]" pr 8 state,mergedBy '"\(.state) \(.mergedBy.login)"'

	says "" gh pr update-branch 9
	says "" gh pr merge 9 --merge --admin
	says "[MERGED]" pr 9 state .state
}

runs() {
	export GH_REPO=acme/app
	says "completed failure Backport taxes CI taxes pull_request 501" gh run list
	says "[502]" gh run list --workflow Nightly --json databaseId --jq 'map(.databaseId)'
	says "[501]" gh run list --branch taxes --status failure --created ">2026-01-01" --json databaseId --jq 'map(.databaseId)'
	says "X Run tests" gh run view 501
	says '"name":"Set up"' all_fields gh run view 501
	says "Z --- FAIL: TestTax" env XDG_CACHE_HOME="$WORK/users-cache" gh run view 501 --log-failed
	says "" test ! -e "$WORK/users-cache"
	says "[0]" echo "[$(gh run view 501 --log-failed | grep -c 'ready\|compiled')]"
	says "Z compiled" gh run view --job 601 --log
	says "Z timed out" gh api repos/acme/app/actions/jobs/602/logs
	says "" gh run rerun 501
	fails "cannot be rerun" gh run rerun 501
	says "" gh run watch 501 --interval 1 --exit-status
	says "2 success" gh run view 501 --json attempt,conclusion --jq '"\(.attempt) \(.conclusion)"'
	says "Z --- FAIL: TestTax" gh run view 501 --attempt 1 --log-failed
	says "" gh run rerun --job "$(gh run view 502 --json jobs --jq '.jobs[0].databaseId')"
}

releases() {
	export GH_REPO=acme/app
	says "First Latest v1.0.0" gh release list
	says "The first release" gh release view
	says '"tagName":"v1.0.0"' all_fields gh release view v1.0.0
	fails "release not found" gh release view v9
	gh pr merge 7 --merge
	printf 'binary \377\n' >app.bin
	echo sums >sums.txt
	says "releases/tag/v1.1.0" gh release create v1.1.0 app.bin --title Second --generate-notes
	says "* Round refunds down by @example-author" gh release view v1.1.0
	fails "already exists" gh release create v1.1.0 --notes Again
	fails "doesn't exist" gh release create v3 --verify-tag --notes None
	says "" gh release upload v1.1.0 sums.txt
	says "" gh release upload v1.1.0 sums.txt --clobber
	says "" gh release download v1.1.0 --dir got
	says "" cmp app.bin got/app.bin
	says "" gh release delete-asset v1.1.0 sums.txt --yes
	says '["app.bin"]' gh release view v1.1.0 --json assets --jq '.assets | map(.name)'
	says "" gh release create v2.0.0 --draft --notes Soon --target stable
	says "Draft v2.0.0" gh release list
	says "" gh release edit v2.0.0 --draft=false --prerelease
	says '"isLatest":true,"isPrerelease":false,"name":"Second"' all_fields gh release list
	says "" gh release delete v2.0.0 --cleanup-tag --yes
	says "v1.1.0 v1.0.0" gh api repos/acme/app/tags --jq 'map(.name) | join(" ")'
}

"$1"
[ $wrong = 0 ] && echo "all as expected"
