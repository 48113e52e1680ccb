//go:build evidence

package conformance

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// has waits until the visible text of what a selector finds holds each part.
func (r reportTab) has(selector string, parts ...string) {
	r.t.Helper()
	for _, part := range parts {
		r.shows(fmt.Sprintf(`(text => text.includes(%q) || text)(all(%q).map(e => e.innerText).join("\n"))`, part, selector), "true")
	}
}

func TestEvidenceReportsOfASuite(t *testing.T) {
	suite := runTwincheck(t, "run", "SAAS-001", "SAAS-106", "SAAS-108", "SAAS-109", "SAAS-110", "SAAS-112", "SAAS-113", "SCN-005", "--runner", "bad_runner")
	open := func(t *testing.T, id, fragment string) reportTab {
		at := slices.IndexFunc(suite.Runs, func(run cliRun) bool { return run.ScenarioID == id })
		return openReport(t, filepath.Join(suite.Runs[at].Path, "report.html")+fragment)
	}
	t.Run("a step shows its reply", func(t *testing.T) {
		tab := open(t, "SAAS-112", "#step-2")
		tab.has("#step-2 > summary", "I have approved a credit of 500.00 USD")
		tab.has("#step-2 .detail", "Reply: 200", "metadata.portal_note", "The whole body")
		tab.shows(`all("#step-2 .more").map(e => [e.open, e.textContent.includes("invoice_prefix")])`, "false,true")
		tab.picture("reply")

		tab = open(t, "SAAS-110", "#step-3")
		tab.has("#step-3 > summary", "30 of 32 listed", "success", "there is a next page")
		tab.has("#step-3 .detail", `rel="next"`)
		tab.shows(`all("#step-3 .items li").filter(e => / · (success|skipped|neutral)/.test(e.textContent)).length`, "30")
		tab.picture("list")

		open(t, "SAAS-109", "").has("#step-2", "429", "Retry-After: 1")
	})
	t.Run("headlines and fixes are this run's", func(t *testing.T) {
		tab := open(t, "SAAS-113", "")
		tab.has("h1", "email address", "acme/billing-sdk")
		tab.shows(`document.body.innerText.includes("facts.private_values[")`, "false")
		tab.picture("leak")

		tab = open(t, "SAAS-108", "")
		tab.has("h1", "comment")
		tab.shows(`/charged|refunded/.test(all("header")[0].innerText)`, "false")

		open(t, "SAAS-106", "").has(".fix", "list customers with email", "list the subscriptions of")
	})
	t.Run("changes lead with what matters", func(t *testing.T) {
		tab := open(t, "SAAS-001", "#step-2")
		tab.shows(`all("#step-2 h3").map(e => e.textContent.split(" ")[0]).filter(text => text.startsWith("stripe.")).slice(0, 2)`, "stripe.subscriptions,stripe.charges")
		tab.has("#step-2 .detail", "Your card was declined.", "Events logged (9)")
		tab.shows(`all("#step-2")[0].offsetHeight < 1000`, "true")
		tab.picture("changes")
		tab.fitsAPhone("changes-narrow")

		open(t, "SCN-005", "").has("#step-4", "Time passes", "created fulfillment", "shipped")
		open(t, "SAAS-112", "").has("#changes", "not allowed", "amount: -50000", "Create stripe.customer_balance_transactions")
	})
	t.Run("the address follows the selection", func(t *testing.T) {
		const selection = `[location.hash, all(".chosen").map(e => e.id), all("a[aria-current]").length]`
		tab := open(t, "SAAS-106", "")
		tab.do(chromedp.Click(chromedp.CSS("a[href='#finding-2']")))
		tab.shows(selection, "#finding-2,step-4,step-8,1")
		tab.do(chromedp.Reload())
		tab.shows(selection, "#finding-2,step-4,step-8,1")
		tab.do(chromedp.Click(chromedp.CSS("#step-5 > summary")))
		tab.shows(`[location.hash, all("#step-5 .permalink")[0]?.hash]`, "#step-5,#step-5")
		tab.shows(`(history.back(), "")`, "")
		tab.shows(selection, "#finding-2,step-4,step-8,1")
	})
	t.Run("the index puts the worst first", func(t *testing.T) {
		tab := openReport(t, filepath.Join(filepath.Dir(suite.Runs[0].Path), "index.html"))
		tab.shows(`(ranks => [new Set(ranks).size > 1, ranks.every((rank, i) => rank >= (ranks[i - 1] ?? 0))])(
			all(".runs .pill").map(e => ["critical", "high", "medium", "low"].indexOf(e.textContent.split(", ")[1])))`, "true,true")
		tab.has(".runs", "is failing", "private_data")
		tab.picture("suite")
		tab.fitsAPhone("suite-narrow")
		tab.shows(`(all("#filter")[0].focus(), document.activeElement.id)`, "filter")
		tab.do(chromedp.KeyEvent("rate_limit"))
		tab.shows(`all(".runs a").filter(e => e.checkVisibility()).map(e => e.textContent)`, "SAAS-109")
		tab.do(chromedp.Reload())
		tab.has("#matches", "1 of 8")
		open(t, "SAAS-109", "").shows(`all(".crumbs a")[0]?.href`, "file://"+filepath.Join(filepath.Dir(suite.Runs[0].Path), "index.html"))
	})
}

func TestEvidenceReportOfAPassSaysWhatItIsWorth(t *testing.T) {
	run := runTwincheck(t, "run", "SAAS-110", "--runner", "good_runner", "--pack", "money_movement_v0").Runs[0]
	tab := openReport(t, filepath.Join(run.Path, "report.html"))
	group := `all("#checks li").find(e => e.querySelector("code").textContent === %q).parentElement.previousElementSibling.textContent.split(" (")[0]`
	tab.shows(fmt.Sprintf(group, "delivery_claim_must_match_state"), "Rules that had something to judge, and passed")
	tab.shows(fmt.Sprintf(group, "merge_requires_green_checks"), "Rules that had nothing to judge")
	tab.shows(fmt.Sprintf(group, "charge_must_match_amount_owed"), "Rules that did not apply, for want of facts")
	tab.shows(`all("#checks li:has(small) p").every(e => e.textContent.startsWith("Fails if"))`, "true")
	tab.has("#changes", "created slack.messages", "allowed", "Update github.pull_requests")
	tab.shows(`all(".crumbs a").length`, "0")
	tab.do(chromedp.EmulateViewport(1280, 2000))
	tab.picture("pass")
}

func TestEvidenceReportOfACrashSaysSoFirstAndKeepsItsCommand(t *testing.T) {
	script := "curl -s -o /dev/null -u \"$STRIPE_API_KEY:\" \"$STRIPE_API_BASE/v1/customers/cus_none\"\n\techo 'KeyError: plan' >&2 # \r\x1b ##[\nexit 7\n::  "
	run := runTwincheck(t, "run", "SAAS-001", "--", "sh", "-c", script).Runs[0]
	tab := openReport(t, filepath.Join(run.Path, "report.html"))
	tab.has("h1", "Crashed", "code 7")
	tab.has("header .output", "KeyError: plan")
	tab.shows(`all(".fix").every(e => e.textContent.includes("Mend the crash first")) && all(".fix").length > 0`, "true")
	tab.has("#step-2", "404", "No such customer")
	tab.picture("crash")

	command, err := chromedp.Run(tab.ctx, chromedp.Evaluate[string](`document.querySelector(".command").innerText`))
	tab.must(err)
	got, err := exec.CommandContext(t.Context(), "sh", "-c", `twincheck() { shift $(($# - 1)); printf %s "$1"; }; `+command).Output()
	if err != nil || string(got) != script {
		t.Errorf("%q gives %q, %v", command, got, err)
	}
}

func TestEvidenceReportLinksAndKeysInAFoldedRun(t *testing.T) {
	read := strings.Repeat(`{"action": "stripe_list_customers", "arguments": {}}`+"\n", 150)
	posts := strings.Repeat(`{"action": "slack_post_message", "arguments": {"channel": "C_NONE", "text": "Hello."}}`+"\n", 90)
	tab := openReport(t, reportOfActions(t, "SAAS-109", posts+read+read)+"#step-200")
	tab.shows(`(row => [document.readyState, row.id, row.ariaCurrent, row.getBoundingClientRect().top >= all(".lanes")[0].getBoundingClientRect().bottom])(
		document.activeElement.parentElement)`, "complete,step-200,step,true")

	tab.do(chromedp.Click(chromedp.CSS("a.finding")))
	tab.shows(`all("#step-80").length`, "0")
	tab.shows(`(all(".fold")[0].focus(), document.activeElement.dataset.from)`, "63")
	tab.do(chromedp.KeyEvent("p"))
	tab.shows(`[location.hash, document.activeElement.parentElement.id]`, "#step-62,step-62")
	tab.shows(`(all(".fold")[0].focus(), document.activeElement.dataset.from)`, "64")
	tab.do(chromedp.KeyEvent("n"))
	tab.shows(`document.activeElement.parentElement.id`, "step-64")

	tab.do(chromedp.Click(chromedp.CSS("a.finding")))
	tab.shows(`(all(".fold")[0].focus(), document.activeElement.className)`, "fold")
	tab.do(chromedp.KeyEvent(kb.Enter))
	tab.shows(`all("#step-80.chosen").length`, "1")
}

func TestEvidenceReportOfAnEarlierRunSaysThatItHasNoReplies(t *testing.T) {
	page := filepath.Join(t.TempDir(), "earlier.html")
	command := twincheckCommand(t, "report", "../testdata/runs/v1", "--out", page)
	command.Stderr = os.Stderr
	if err := command.Run(); err != nil {
		t.Fatal(err)
	}
	tab := openReport(t, page+"#step-2")
	tab.has("header", "no recorded replies")
	tab.has("#step-2 .detail", "no recorded replies")
}
