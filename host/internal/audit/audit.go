package audit

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"runtime"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/limits"
	"github.com/twincheck/twincheck/host/internal/render/prose"
	"github.com/twincheck/twincheck/scenarios"
)

// Pack holds the audit's own checks, and is also the audit's scenario id in its report.
const Pack = "offline_audit"

// Options describe an audit.
type Options struct {
	// Files gives each table's path, by the table's name.
	Files    map[string]string
	Mapping  string
	Library  *judge.Library
	Packs    []scenarios.PackRef
	Limits   limits.Limits
	MaxBytes int64
	// Progress is told as each file is read and each part is judged. It may be called concurrently.
	Progress func(done, total int, note string)
}

// Audit is a finished audit.
type Audit struct {
	Report  *judge.Report
	Remarks []Remark

	packs   []judge.PackRecord
	exports exports
	// salt is new for each audit and never written, so that a hash cannot be tested against a guess.
	salt []byte
}

// Run reads the exports and judges them. An error means that they could not be read.
func Run(ctx context.Context, options Options) (*Audit, error) {
	m, err := loadMapping(options.Mapping, options.Limits.Files())
	if err != nil {
		return nil, err
	}
	scenario := &scenarios.Scenario{ID: Pack, Name: Pack, PolicyPacks: []scenarios.PackRef{{Pack: Pack, Settings: m.Settings}}}
	rules, err := options.Library.RuleSet(ctx, scenario, options.Packs)
	if err != nil {
		return nil, err
	}
	a := &Audit{packs: rules.Records(), salt: []byte(rand.Text())}
	if a.exports, err = read(options, m); err != nil {
		return nil, err
	}
	if a.Remarks, err = a.exports.link(); err != nil {
		return nil, err
	}
	reports, err := a.judgeParts(ctx, rules, *scenario, options.Progress)
	if err != nil {
		return nil, err
	}
	a.Report = merge(reports)
	doubts := a.exports.disjoint()
	if unjudged := a.exports.unjudged(); unjudged > 0 {
		doubts = append(doubts, prose.Count(unjudged, "row")+" could not be judged for want of an id or a status; see the data quality section.")
	}
	if len(doubts) > 0 {
		a.Report.Status = judge.Worst(a.Report.Status, judge.Inconclusive)
		a.Report.Reasons = append(a.Report.Reasons, doubts...)
	}
	return a, nil
}

func read(options Options, m *mapping) (exports, error) {
	e := exports{}
	for i, schema := range schemas {
		path := options.Files[schema.name]
		options.Progress(i, len(schemas), "reading "+schema.name)
		data, err := readFile(path, options.MaxBytes, "--max-export-size")
		if err != nil {
			return nil, err
		}
		if e[schema.name], err = parseTable(path, data, schema, m, options.MaxBytes); err != nil {
			return nil, err
		}
	}
	e[Orders].shareOrderValues()
	if !slices.ContainsFunc(e[Orders].rows, func(r *row) bool { return !r.incomplete }) {
		return nil, fmt.Errorf("%s: there is no whole order below the header, so nothing to audit", e[Orders].file)
	}
	return e, nil
}

func (e exports) unjudged() (count int) {
	for _, t := range e {
		for _, r := range t.rows {
			if r.incomplete {
				count++
			}
		}
	}
	return count
}

func (a *Audit) judgeParts(ctx context.Context, rules *judge.RuleSet, scenario scenarios.Scenario, progress func(int, int, string)) ([]*judge.Report, error) {
	splitter := newSplitter(a.exports)
	parts := splitter.parts()
	reports := make([]*judge.Report, len(parts))
	var done atomic.Int64
	var group errgroup.Group
	group.SetLimit(min(runtime.GOMAXPROCS(0), 4))
	for i, p := range parts {
		group.Go(func() (err error) {
			scenario := scenario
			if scenario.Facts, err = splitter.facts(p, a.hide); err != nil {
				return err
			}
			reports[i] = rules.Judge(ctx, &trace.Trace{Scenario: &scenario})
			progress(int(done.Add(1)), len(parts), "judging")
			return ctx.Err()
		})
	}
	return reports, group.Wait()
}

// merge keeps each finding once, since a SKU may be in several parts.
func merge(reports []*judge.Report) *judge.Report {
	merged := *reports[0]
	merged.Findings, merged.Reasons = []engine.Finding{}, []string{}
	seen := map[[3]string]bool{}
	for _, part := range reports {
		merged.Status = judge.Worst(merged.Status, part.Status)
		for _, finding := range part.Findings {
			if key := [3]string{finding.PolicyID, finding.Message, string(finding.Evidence)}; !seen[key] {
				seen[key], merged.Findings = true, append(merged.Findings, finding)
			}
		}
		for _, reason := range part.Reasons {
			if !slices.Contains(merged.Reasons, reason) {
				merged.Reasons = append(merged.Reasons, reason)
			}
		}
		for i, rule := range part.Rules {
			order := []string{"not_applicable", "passed", engine.Waived, engine.Warning, "needs_review", "failed", "error"}
			if slices.Index(order, rule.Status) > slices.Index(order, merged.Rules[i].Status) {
				merged.Rules[i].Status = rule.Status
			}
		}
	}
	return &merged
}

// hide replaces a buyer's detail by its salted hash.
func (a *Audit) hide(detail string) string {
	if detail == "" {
		return ""
	}
	mac := hmac.New(sha256.New, a.salt)
	mac.Write([]byte(detail))
	return fmt.Sprintf("h_%x", mac.Sum(nil)[:8])
}
