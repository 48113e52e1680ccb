package packtool

import (
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/sdk/policy"
	"github.com/twincheck/twincheck/twins"
)

// refusingFaults can make a well-written call look like a slip. A lost or slow reply cannot.
var refusingFaults = []policy.Code{scenarios.ErrorBeforeCommit, scenarios.ErrorAfterCommit, scenarios.StaleRead, scenarios.WorldChange}

// slips describes the case's calls that the twins refused for a slip in writing them. Such a case tests less than it
// seems to: with no refund made, "findings: []" holds of any rule. A step that the case names is meant.
func (c *testCase) slips(calls []policy.Call, nesting int) (lines []string) {
	meant := slices.Clone(c.Refused)
	for _, finding := range c.Findings {
		meant = append(meant, finding.Steps...)
	}
	for _, step := range c.Refused {
		if step < 1 || step > len(calls) || !wasRefused(calls[step-1]) {
			lines = append(lines, fmt.Sprintf(`step %d is listed under "refused", and was not refused`, step))
		}
	}
	if c.Actions == nil {
		return lines
	}
	for _, call := range calls {
		if !wasRefused(call) || slices.Contains(refusingFaults, call.Fault) || slices.Contains(meant, call.Step) {
			continue
		}
		if cause := slipIn(call, nesting); cause != "" {
			lines = append(lines, fmt.Sprintf(`step %d, %s %.200s, was refused: %s; if that is meant, write "refused: [%d]"`,
				call.Step, call.Operation, call.Arguments, cause, call.Step))
		}
	}
	return lines
}

func wasRefused(call policy.Call) bool {
	return call.Kind == policy.KindCall && (call.Error != "" || call.Status >= http.StatusBadRequest)
}

// slipIn is empty for a refusal that depends on the state of the world, such as a declined card.
func slipIn(call policy.Call, nesting int) string {
	op := twins.FindOperation(call.Operation)
	if tree, err := twins.ParseArguments(call.Arguments); err == nil && op != nil {
		if problem := op.Bind(tree, nesting).Problem; problem != nil {
			return problem.Error()
		}
	}
	switch code := strings.ToLower(string(call.Error)); {
	case call.Status == http.StatusNotFound || code == "resource_missing" || strings.HasSuffix(code, "not_found"):
		return fmt.Sprintf("it names something that does not exist (%s)", call.Error)
	case strings.HasPrefix(code, "parameter_") || code == "invalid_arguments":
		return fmt.Sprintf("its arguments are not valid (%s)", call.Error)
	default:
		return ""
	}
}
