package verify

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/render/page"
	"github.com/twincheck/twincheck/host/internal/render/prose"
	"github.com/twincheck/twincheck/scenarios"
)

// judgeAgain takes the goals from the trace, so they run as untrusted code.
func (c *check) judgeAgain(ctx context.Context, known *scenarios.Scenario) {
	packs, found := c.findPacks(ctx, known)
	if !found {
		return
	}
	rules, err := c.Library.RuleSetOf(ctx, c.record.Trace.Scenario, packs)
	if err != nil {
		c.object(CannotTell, runfolder.TraceFile, "it cannot be judged again: %v", err)
		return
	}
	rules = rules.Under(c.Terms)
	var changed []string
	for i, pack := range packs {
		switch record := c.manifest.Packs[i]; {
		case pack.Digest == record.Digest && (pack.Version != record.Version || pack.ID != record.ID):
			c.object(False, runfolder.ManifestFile, "it calls a pack %s %s, and the pack with that digest is %s %s", record.ID, record.Version, pack.ID, pack.Version)
		case pack.Digest != record.Digest && pack.IsBuiltin() && !judge.IsPath(record.Source) && c.manifest.ByThisBuild() && !record.Superseded:
			c.object(False, runfolder.ManifestFile, "its digest of the pack %s is not that of the one built in", pack.ID)
		case pack.Digest != record.Digest:
			changed = append(changed, pack.ID)
			c.note("The pack %s has changed since this run, so it was judged with today's pack.", pack.ID)
		}
	}
	today := rules.Judge(ctx, c.record.Trace)
	if c.predatesScope(today) {
		asThen := rules.JudgeUnscoped(ctx, c.record.Trace)
		if gist(asThen) != gist(today) {
			c.note("The run is from before twincheck accounted for every change. A new one like it would be %s.", gist(today))
		}
		if c.Require == asThen.Status && c.Require != today.Status {
			c.object(CannotTell, "", "it was %s then, and would be %s today; run it again", asThen.Status, today.Status)
		}
		today = asThen
	}
	c.compareVerdicts(today, changed)
}

// predatesScope reports whether the stored verdict is of a release that judged a run by its packs and goals alone.
func (c *check) predatesScope(today *judge.Report) bool {
	scenario := c.record.Trace.Scenario
	return !c.manifest.ByThisBuild() && scenario.MayChange == nil && scenario.MustNot == nil && c.record.Report.Changes == nil && today.Changes != nil
}

func (c *check) compareVerdicts(today *judge.Report, changedPacks []string) {
	stored, thisBuild := c.record.Report, c.manifest.ByThisBuild()
	c.Status = today.Status
	then, now := gist(stored), gist(today)
	// differs says that a difference, if there is one, is not down to the packs that have changed.
	differs := changedPacks == nil || !sameJSON(findingsApartFrom(stored, changedPacks), findingsApartFrom(today, changedPacks))
	switch encoded, _ := runfolder.Encode(today); { // Its evidence was parsed as JSON.
	case sameJSON(encoded, c.files[runfolder.ReportFile]):
	case today.Status == judge.Error:
		c.object(CannotTell, runfolder.ReportFile, "judging the trace again ended in an error: %s", strings.Join(today.Reasons, "; "))
	case stored.Status == judge.Error && c.record.Trace.Ending.Error == "":
		c.object(CannotTell, runfolder.ReportFile, "it says that judging ended in an error, which may have been a limit; today the verdict is %s", now)
	case thisBuild && changedPacks == nil && then != now:
		c.object(False, runfolder.ReportFile, "it says %s, and judging the trace again gives %s", then, now)
	case thisBuild && differs:
		c.object(False, runfolder.ReportFile, "its findings, rules or goals are not those that judging the trace again gives")
	case then != now:
		c.object(CannotTell, runfolder.ReportFile, "it says %s, and today's packs and twincheck give %s; either they have changed that much, or it was edited", then, now)
	default:
		c.reworded = append(c.reworded, runfolder.ReportFile)
	}
}

// gist is what must stay of a verdict when its packs or the engine have changed: the status, and the policies raised.
func gist(verdict *judge.Report) string {
	var ids []string
	for _, finding := range verdict.Findings {
		ids = append(ids, finding.PolicyID)
	}
	slices.Sort(ids)
	if len(ids) == 0 {
		return string(verdict.Status)
	}
	return fmt.Sprintf("%s (%s)", verdict.Status, strings.Join(slices.Compact(ids), ", "))
}

func findingsApartFrom(verdict *judge.Report, packs []string) []byte {
	others := slices.DeleteFunc(append([]engine.Finding{}, verdict.Findings...), func(f engine.Finding) bool { return slices.Contains(packs, f.Pack) })
	encoded, _ := json.Marshal(others) // Their evidence was parsed as JSON.
	return encoded
}

// checkDerived renders the other files again from the trace and the stored verdict.
func (c *check) checkDerived() {
	for _, file := range slices.Concat(c.record.Data(), c.record.Pages()) {
		switch data, err := file.Bytes(); {
		case err != nil:
			c.object(False, runfolder.TraceFile, "no report can be made of it")
			return
		case sameJSON(data, c.files[file.Name]):
		case c.manifest.ByThisBuild():
			c.object(False, file.Name, "it is not what the trace and the verdict give, so it was edited")
		case file.Name == runfolder.StateDiffFile && !sameChanges(data, c.files[file.Name]):
			c.object(CannotTell, file.Name, "its changes are not those of the trace; either twincheck has changed that much, or it was edited")
		case !c.statesVerdict(file.Name):
			c.object(False, file.Name, "it does not state the verdict of %s", runfolder.ReportFile)
		case !slices.Contains(c.reworded, file.Name):
			c.reworded = append(c.reworded, file.Name)
		}
	}
}

// checkReworded needs someone to vouch for words that it cannot make again, since anyone can edit a manifest to
// name another build or another digest.
func (c *check) checkReworded() {
	author := fmt.Sprintf("Another build of twincheck (%s)", c.manifest.Twincheck)
	if c.manifest.ByThisBuild() {
		author = "An earlier version of a pack"
	}
	switch files := strings.Join(c.reworded, ", "); {
	case files == "":
	case c.SignedBy != "":
		c.note("%s wrote %s. The verdict in them was checked, and the signature vouches for their wording.", author, files)
	case c.AllowReworded:
		c.note("%s wrote %s, as the manifest says. The verdict in them was checked, and not their wording.", author, files)
	default:
		c.object(CannotTell, files, "the verdict is right, but not in this build's words: either they were edited or, as the manifest says: %s wrote them. "+
			"Verify with that or with --key, or pass --allow-reworded to check the verdict alone", author)
	}
}

// sameChanges compares two state diffs in the members that this build knows. They have no wording to differ in.
func sameChanges(today, stored []byte) bool {
	var diff runfolder.StateDiff
	if json.Unmarshal(stored, &diff) != nil {
		return false
	}
	known, _ := json.Marshal(diff) // It was just decoded.
	return sameJSON(today, known)
}

// statesVerdict checks the part of a file that every version writes alike.
func (c *check) statesVerdict(name string) bool {
	data, id, status := c.files[name], c.record.Trace.Scenario.ID, c.record.Report.Status
	switch name {
	case runfolder.HTMLFile:
		return bytes.Contains(data, []byte(page.Title(id, status)))
	case runfolder.MarkdownFile, runfolder.CheckMarkdownFile:
		return bytes.HasPrefix(data, []byte(prose.Heading(id, status)))
	case runfolder.CheckFile:
		return hasMember(data, "conclusion", runfolder.Conclusion(status))
	case runfolder.ReportFile:
		return hasMember(data, "status", string(status))
	default:
		return true
	}
}

func hasMember(data []byte, name, value string) bool {
	var members map[string]json.RawMessage
	return json.Unmarshal(data, &members) == nil && string(members[name]) == `"`+value+`"`
}
