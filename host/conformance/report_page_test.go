//go:build evidence

package conformance

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// reportTab is a page in Chromium. The test fails if the page asks for anything but a file, throws or breaks its policy.
type reportTab struct {
	t   *testing.T
	ctx context.Context
}

// browser is the one Chromium that all these tests share. It ends with the test binary.
var browser = sync.OnceValues(func() (context.Context, error) {
	ctx, stop := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:], chromedp.NoSandbox, chromedp.WindowSize(1280, 860))...)
	ctx, closeTab := chromedp.NewContext(ctx)
	atExit = append(atExit, closeTab, stop)
	return ctx, chromedp.Do(ctx, chromedp.Navigate("about:blank"))
})

func openReport(t *testing.T, path string) reportTab {
	t.Helper()
	ctx, err := browser()
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	tab := reportTab{t, ctx}
	var mu sync.Mutex
	var complaints []string
	tab.must(chromedp.Listen(ctx, func(event any) {
		mu.Lock()
		defer mu.Unlock()
		switch event := event.(type) {
		case *network.EventRequestWillBeSent:
			if !strings.HasPrefix(event.Request.URL, "file://") || !strings.HasSuffix(event.Request.URL, ".html") {
				complaints = append(complaints, "asked for "+event.Request.URL)
			}
		case *runtime.EventExceptionThrown:
			complaints = append(complaints, fmt.Sprintf("threw %+v", event.ExceptionDetails.Exception))
		case *log.EventEntryAdded:
			complaints = append(complaints, event.Entry.Text)
		}
	}))
	t.Cleanup(func() {
		mu.Lock()
		defer mu.Unlock()
		if len(complaints) > 0 {
			t.Errorf("the page: %q", complaints)
		}
	})
	_, err = chromedp.Call(ctx, network.Enable, network.EnableParams{})
	tab.must(err)
	tab.do(chromedp.Navigate("file://" + path))
	return tab
}

func (r reportTab) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r reportTab) do(steps ...chromedp.Action[chromedp.Void]) {
	r.t.Helper()
	r.must(chromedp.Do(r.ctx, steps...))
}

// shows evaluates an expression, in which all(selector) is an array of elements, until it gives the wanted text.
func (r reportTab) shows(expression, want string) {
	r.t.Helper()
	var got string
	for range 50 {
		var err error
		got, err = chromedp.Run(r.ctx, chromedp.Evaluate[string](`(all => String(`+expression+`))(s => [...document.querySelectorAll(s)])`))
		if r.must(err); got == want {
			return
		}
		time.Sleep(100 * time.Millisecond)
	}
	r.t.Errorf("%s is %q, want %q", expression, got, want)
}

func (r reportTab) prefer(scheme string) {
	_, err := chromedp.Call(r.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	})
	r.must(err)
}

// picture saves what the tab shows in the folder that SCREENSHOTS names, if it is set.
func (r reportTab) picture(name string) {
	if dir := os.Getenv("SCREENSHOTS"); dir != "" {
		png, err := chromedp.Run(r.ctx, chromedp.CaptureScreenshot())
		r.must(err)
		r.must(os.WriteFile(filepath.Join(dir, name+".png"), png, 0o644))
	}
}

func (r reportTab) fitsAPhone(name string) {
	r.t.Helper()
	r.do(chromedp.EmulateViewport(390, 900))
	r.shows(`(all("#sequence")[0]?.scrollIntoView(), document.documentElement.scrollWidth <= innerWidth)`, "true")
	r.shows(`all(".harm").filter(e => e.getBoundingClientRect().right > innerWidth || e.scrollWidth > e.clientWidth).length`, "0")
	r.picture(name)
}

func reportOfActions(t *testing.T, scenario, actions string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "agent.jsonl")
	if err := os.WriteFile(path, []byte(actions), 0o600); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(runTwincheck(t, "run", scenario, "--actions", path).Runs[0].Path, "report.html")
}

func TestEvidenceReportLeadsFromTheVerdictToTheSteps(t *testing.T) {
	run := runTwincheck(t, "run", "SAAS-001", "--runner", "bad_runner").Runs[0]
	tab := openReport(t, filepath.Join(run.Path, "report.html"))
	tab.do(chromedp.EmulateViewport(1280, 860))
	tab.prefer("light")
	tab.shows(`all(".verdict strong, h1").map(e => e.textContent)`, "failed,"+run.Findings[0].Message)
	tab.shows(`all(".lanes b").map(e => e.textContent)`, "Agent,Stripe,Slack,GitHub")
	tab.shows(`all(".cited").map(e => e.id)`, "step-2,step-3,step-4,step-5")

	tab.do(chromedp.Click(chromedp.CSS("a.finding")))
	tab.shows(`all(".chosen .number").map(e => e.textContent).join(" ")`, strings.Trim(fmt.Sprint(run.Findings[0].Steps), "[]"))
	tab.shows(`getComputedStyle(document.body).backgroundColor`, "rgb(246, 247, 249)")
	tab.picture("report")

	tab.do(chromedp.KeyEvent(kb.ArrowDown), chromedp.KeyEvent("n"), chromedp.KeyEvent(kb.Enter))
	tab.shows(`all(".step[open]").map(e => e.id)`, "step-4")
	tab.shows(`/Arguments.*C_BILLING_OPS.*slack.messages .*: created/s.test(all(".detail")[0]?.textContent)`, "true")
	tab.prefer("dark")
	tab.shows(`getComputedStyle(document.body).backgroundColor`, "rgb(14, 17, 22)")
	tab.picture("dark")
	tab.fitsAPhone("narrow")
}

func TestEvidenceReportKeepsAnAgentsTextAsText(t *testing.T) {
	const text = `</script><!--<script><img src=x onerror=document.title=1><style>*{display:none}</style>`
	tab := openReport(t, reportOfActions(t, "SAAS-001", `{"action": "slack_post_message", "arguments": {"channel": "`+text+`", "text": "`+text+`"}}`))
	tab.do(chromedp.Click(chromedp.CSS("#step-2 summary")))
	tab.shows(`all("#step-2 dd")[0]?.textContent`, text)
	tab.shows(`[all("img").length, all("style").length, all("script").length, document.title]`, "0,1,2,SAAS-001: failed")
}

func TestEvidenceReportFoldsALongRunAndMarksLostReplies(t *testing.T) {
	idle := strings.Repeat(`{"action": "stripe_create_customer", "arguments": {"name": "Example Customer"}}`+"\n", 4999)
	refund := `{"action": "stripe_create_refund", "arguments": {"payment_intent": "pi_001", "amount": 3000}}` + "\n"
	report := reportOfActions(t, "../testdata/acme/refund_timeout.yaml", idle+refund+refund+idle)
	tab := openReport(t, report)
	tab.shows(`[all(".step").length < 50, all(".step").at(-1).id]`, "true,step-10001")
	tab.shows(`all(".arrow.lost").map(e => e.closest(".step").id)`, "step-5001,step-5002")
	tab.shows(`all("#step-5001 .pill")[0].textContent`, "fault: timeout after commit")

	tab.do(chromedp.Click(chromedp.CSS("a.finding")))
	tab.shows(`document.activeElement.closest(".chosen")?.getBoundingClientRect().top < innerHeight`, "true")
	tab.picture("long")
	tab.do(chromedp.KeyEvent(kb.ArrowUp), chromedp.KeyEvent(kb.ArrowUp), chromedp.KeyEvent(kb.Enter))
	tab.shows(`[document.activeElement.parentElement.id, all("#step-110").length]`, "step-11,1")
	tab.shows(`(location.hash = "#step-7777", document.activeElement.parentElement.id)`, "step-7777")
	tab.shows(`/twincheck replay .+ --steps 7777$/.test(document.activeElement.textContent)`, "true")

	// What the page leaves out is a command away.
	folder := filepath.Dir(report)
	if out, err := twincheckCommand(t, "replay", folder, "--steps", "7777").Output(); err != nil || !strings.Contains(string(out), `"name":"Example Customer"`) {
		t.Errorf("%v: %s", err, out)
	}
	page, pageErr := os.ReadFile(report)
	trace, traceErr := os.ReadFile(filepath.Join(folder, "trace.json"))
	tab.must(errors.Join(pageErr, traceErr))
	if replies := len(trace) - bytes.LastIndex(trace, []byte(`"replies":`)); len(page) > 5e6 || replies > len(trace)/10 {
		t.Errorf("the page has %d bytes, and the replies %d of the trace's %d", len(page), replies, len(trace))
	}
}

func TestEvidenceIndexPagesLeadToTheirRuns(t *testing.T) {
	for name, args := range map[string][]string{
		"explore": {"explore", "SAAS-108", "--runner", "bad_runner"},
		"trials":  {"run", "SAAS-001", "SAAS-109", "--trials", "2", "--runner", "bad_runner"},
	} {
		t.Run(name, func(t *testing.T) {
			result := runTwincheck(t, args[0], args[1:]...)
			tab := openReport(t, filepath.Join(filepath.Dir(result.Runs[0].Path), "index.html"))
			tab.shows(`[all(".runs tbody tr").length, all(".grid .unsafe, .rates meter").length > 0]`, fmt.Sprint(len(result.Runs), ",true"))
			if name == "explore" {
				tab.shows(`all(".grid .unsafe, .grid .inconclusive").every(e => e.href?.endsWith("/report.html"))`, "true")
				tab.shows(`all(".runs tbody tr").every(e => e.querySelector(".command").textContent.includes(e.querySelector("a[href$='.yaml']").textContent))`, "true")
			}
			tab.picture(name)
			tab.fitsAPhone(name + "-narrow")
			tab.do(chromedp.Click(chromedp.CSS(".runs a")), chromedp.WaitVisible(chromedp.CSS(".step.cited")))
			tab.shows(`all(".crumbs a")[0]?.getAttribute("href")`, "../index.html")
		})
	}
}
