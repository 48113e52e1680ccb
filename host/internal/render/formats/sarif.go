package formats

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/render/prose"
	"github.com/twincheck/twincheck/host/internal/version"
)

// These types are the part of SARIF 2.1.0 that twincheck writes.
type sarifLog struct {
	Schema  string     `json:"$schema"`
	Version string     `json:"version"`
	Runs    []sarifRun `json:"runs"`
}

type sarifRun struct {
	Tool struct {
		Driver sarifDriver `json:"driver"`
	} `json:"tool"`
	Invocations []sarifInvocation `json:"invocations"`
	Results     []sarifResult     `json:"results"`
}

type sarifDriver struct {
	Name    string      `json:"name"`
	Version string      `json:"version"`
	Rules   []sarifRule `json:"rules"`
}

type sarifInvocation struct {
	Successful bool   `json:"executionSuccessful"`
	ExitCode   int    `json:"exitCode"`
	Verdict    string `json:"exitCodeDescription"`
}

type sarifRule struct {
	ID         string    `json:"id"`
	Short      sarifText `json:"shortDescription"`
	Full       sarifText `json:"fullDescription"`
	Help       sarifText `json:"help"`
	Properties struct {
		Severity string `json:"severity,omitempty"`
		Pack     string `json:"pack,omitempty"`
	} `json:"properties"`
}

type sarifResult struct {
	RuleID       string             `json:"ruleId"`
	RuleIndex    int                `json:"ruleIndex"`
	Level        string             `json:"level"`
	Message      sarifText          `json:"message"`
	Locations    []sarifLocation    `json:"locations"`
	Fingerprints map[string]string  `json:"partialFingerprints"`
	Suppressions []sarifSuppression `json:"suppressions,omitempty"`
}

type sarifSuppression struct {
	Kind          string `json:"kind"`
	Justification string `json:"justification"`
}

type sarifLocation struct {
	Physical struct {
		Artifact struct {
			URI string `json:"uri"`
		} `json:"artifactLocation"`
		Region struct {
			StartLine int `json:"startLine"`
		} `json:"region"`
	} `json:"physicalLocation"`
}

type sarifText struct {
	Text string `json:"text"`
}

func writeSARIF(out io.Writer, result *Result) error {
	run := sarifRun{
		Invocations: []sarifInvocation{{result.Status != judge.Error, result.Status.ExitCode(), string(result.Status)}},
		Results:     []sarifResult{},
	}
	run.Tool.Driver = sarifDriver{"twincheck", version.String(), []sarifRule{}}
	seen, hashes := map[[2]string]int{}, map[string][]string{}
	for _, found := range result.alerts() {
		// Ids and amounts change from run to run, so an alert is known by its rule and its place in line.
		key := [2]string{found.subject, found.rule}
		seen[key]++
		fingerprint := sha256.Sum256(fmt.Appendf(nil, "%q %d", key, seen[key]))
		if _, known := hashes[found.file]; !known && isSmallFile(found.file) {
			hashes[found.file] = lineHashes(string(readSource(found.file)))
		}
		lineHash := fmt.Sprintf("%x:1", fingerprint[:8])
		if at := max(1, found.line) - 1; at < len(hashes[found.file]) {
			lineHash = hashes[found.file][at]
		}
		entry := sarifResult{
			RuleID: found.rule, RuleIndex: run.Tool.Driver.indexOf(found), Level: found.level(),
			Message: asSARIF(found.subject + ": " + found.message), Locations: []sarifLocation{found.location()},
			Fingerprints: map[string]string{"twincheck/v1": fmt.Sprintf("%x", fingerprint[:12]), "primaryLocationLineHash": lineHash},
		}
		if found.tolerated && found.finding.Status == engine.Waived {
			entry.Suppressions = []sarifSuppression{{"external", prose.Plain(found.finding.StatusReason)}}
		}
		run.Results = append(run.Results, entry)
	}
	data, err := runfolder.Encode(sarifLog{"https://json.schemastore.org/sarif-2.1.0.json", "2.1.0", []sarifRun{run}})
	if err == nil {
		_, err = out.Write(data)
	}
	return err
}

// indexOf adds the alert's rule if it is new.
func (d *sarifDriver) indexOf(found alert) int {
	if at := slices.IndexFunc(d.Rules, func(rule sarifRule) bool { return rule.ID == found.rule }); at >= 0 {
		return at
	}
	description := strings.TrimSpace(cmp.Or(found.description, strings.ReplaceAll(found.rule, "_", " ")))
	rule := sarifRule{ID: found.rule, Short: asSARIF(description), Full: asSARIF(description + " " + found.impact), Help: asSARIF(cmp.Or(found.fix, description))}
	rule.Properties.Severity, rule.Properties.Pack = found.severity, found.pack
	d.Rules = append(d.Rules, rule)
	return len(d.Rules) - 1
}

// asSARIF keeps text from becoming a link, which SARIF writes as [text](target), or a placeholder such as {0}.
func asSARIF(text string) sarifText {
	return sarifText{strings.NewReplacer("[", `\[`, "]", `\]`, `\`, `\\`, "{", "{{", "}", "}}").Replace(plainLines(text))}
}

// location makes a path up for what has no file, since code scanning refuses a result without one.
func (a alert) location() (location sarifLocation) {
	address := url.URL{Path: cmp.Or(a.file, "twincheck/"+prose.Plain(a.subject))}
	if filepath.IsAbs(a.file) {
		address.Scheme, address.Path = "file", "/"+strings.TrimPrefix(a.file, "/")
	}
	location.Physical.Artifact.URI, location.Physical.Region.StartLine = address.String(), max(1, a.line)
	return location
}
