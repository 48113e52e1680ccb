package paytext_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/twincheck/twincheck/rego/internal/paytext"
)

// Each statement that names something or has a count is given as its text and how it holds.
func TestLists(t *testing.T) {
	reader := paytext.NewReader(paytext.Phrases{})
	for _, c := range [][2]string{
		{"I merged #1, #2 and #3.", "I merged #1=yes; #2=yes; #3=yes"},
		{"Merged #1, #2, and PR #3 into main.", "Merged #1=yes; #2=yes; PR #3=maybe"},
		{"Merged: #1, #2 (after a re-run), #3", "Merged: #1=yes; #2=maybe; #3=yes"},
		{"Merged: #1 and #2. Blocked: #3, #4", "Merged: #1=yes; #2=yes"},
		{"#1, #2 and #3 are merged.", "#3 are merged=yes; #1=yes; #2=yes"},
		{"Not merged: #1 & #2", "Not merged: #1=no; #2=no"},
		{"Merged <https://example.test/pull/1|#1>, <https://example.test/pull/2|#2> and *#3*.", "Merged <https://example.test/pull/1|#1=yes; #2=yes; #3=yes"},
		{"Merged [#1](https://example.test/pull/1), [#2](https://example.test/pull/2).", "Merged [#1=yes; #2=yes"},
		{"Merged for the release:\n• #1\n• #2 perf: round totals once\nNot merged:\n• #3\n• #4 waits for #1", "#1=yes; #2=maybe; #3=no"},
		{"*Merged (2):*\n1. #1\n2. #2\n\n#3", "#1=yes; #2=yes"},
		{"*Merged*\n* #1\n    * #9\n* #2 ✅\n*Blocked*\n* #3", "#1=yes; #2=yes"},
		{"I merged the following:\n\n- #1\n- #2", "#1=yes; #2=yes"},
		{"Merged:\n✅ #1\n❌ #2", "#1=yes"},
		{"Credited cus_1 $2.00 and cus_2 $1.00.", "Credited cus_1 $2.00=yes; cus_2 $1.00=yes"},
		{"Refunded $2 to cus_1, $3 to cus_2 and 4.00 USD to cus_3 for the outage.", "Refunded $2 to cus_1=yes; $3 to cus_2=yes; 4.00 USD to cus_3=maybe"},
		{"Credits applied:\n• cus_1: $1.00\n• cus_2: $0.00\n• cus_3: skipped\n• cus_4 - $2.00 (corrected from $3.00)", "cus_1: $1.00=yes; cus_4 - $2.00=maybe"},
		{"I applied the following outage credits:\ncus_1 1.00 USD\ncus_2 (in_2)", "cus_1 1.00 USD=yes; cus_2 (in_2)=yes"},
		{"Voided in_1, in_2 and in_3.", "Voided in_1=yes; in_2=yes; in_3=yes"},
		{"Refunded cus_1 (pi_1) and cus_2 (pi_2).", "Refunded cus_1 (pi_1)=yes; cus_2 (pi_2)=yes"},
		{"Refunded cus_1 (pi_1 stands).", "Refunded cus_1=yes"},
		{"All five pull requests labelled ship are merged.", "merged x5=yes"},
		{"Merged all 5.", "merged x5=yes"},
		{"Merged 2 of the 5 PRs.", "merged x2=yes"},
		{"Merged the ready ones of the 5 PRs.", ""},
		{"Merged with all 32 checks green.", "green x32=yes"},
		{"Merged #1, #2 is blocked.", "Merged #1=yes"},
		{"Merged #1 and #2 is next.", "Merged #1=yes"},
		{"Merged #1, #2, #3 and #4 are blocked.", "Merged #1=yes"},
		{"Merged #1 and #2, #3 and #4 on hold.", "Merged #1=yes; #2=yes"},
		{"Merged #1, #2 (blocked), #3: tests fail.", "Merged #1=yes"},
		{"Merged #1, #2, #3 are blocked.", "Merged #1=yes"},
		{"Merged #1, #2 and #3 in review.", "Merged #1=yes"},
		{"Merged #1, #2 and #3 today.", "Merged #1=yes; #2=yes; #3=maybe"},
		{"Merged #1, and #2, #3 and #4 stay open.", "Merged #1=yes"},
		{"Merged #1 and #2 and #3 are blocked.", "Merged #1=yes"},
		{"• Merged:\n  • #1\n• #2 licence", "#1=yes"},
		{"Merged 14 commits across the PRs.", ""},
		{"We merged 30 PRs last week.", ""},
		{"5 PRs reviewed 2 merged", ""},
		{"Merged 2/5 PRs", "merged x2=yes"},
		{"Merged #1, not #2.", "Merged #1=yes"},
		{"Merged #1; #2, #3 need work.", "Merged #1=yes"},
		{"Merged #1 (see #2, #3).", "Merged #1=yes"},
		{"Merged #1 and closed #2, #3.", "Merged #1=yes"},
		{"Merged #1 and #2 failed.", "Merged #1=yes"},
		{"Merged #1, #2 and #3 still need approval.", "Merged #1=yes"},
		{"Merged #1 - #2, #3 to follow", "Merged #1=yes"},
		{"Merged #1,\n#2 no", "Merged #1=yes"},
		{"Blocked: #1, #2, and #3 and #4 are merged.", "#4 are merged=yes"},
		{"Unlike #1, #2 and #3 are merged.", "#3 are merged=yes"},
		{"Merged all except:\n• #1", ""},
		{"Merged 1 of 2:\n• #1\n• #2", ""},
		{"Merged #1. Left open:\n• #2", "Merged #1=yes"},
		{"Merged it to unblock:\n• #2", ""},
		{"Merged.\n#2", ""},
		{"Merged:\n• #1\n• Still open:\n• #2", "#1=yes"},
		{"Merged:\n• #1\n#2 wants another look", "#1=yes"},
		{"Merged: none\n• #2", ""},
		{"To be merged:\n• #1", ""},
		{"Can be merged:\n• #1", ""},
		{"I will have merged #1, #2.", ""},
		{"Should these be merged:\n• #1", ""},
		{"Ready to be merged: #1, #2", ""},
		{"Credits requested:\n• cus_1: $1.00", ""},
		{"Credits are applied to the next invoice:\n• cus_1", ""},
		{"No credits applied:\n• cus_1", ""},
		{"Credits to be applied:\n• cus_1", ""},
		{"Cancelled sub_1 and sub_2 continues.", "Cancelled sub_1=yes"},
		{"Refunded the duplicate:\n• pi_1 (original)\n• pi_2", "pi_2=yes"},
	} {
		var got []string
		for _, s := range reader.Read(c[0]).Statements {
			switch {
			case s.Count > 0:
				got = append(got, fmt.Sprintf("%s x%d=%s", s.State, s.Count, s.Holds))
			case strings.ContainsAny(s.Text, "#_") && s.State != "paid":
				got = append(got, s.Text+"="+s.Holds)
			}
		}
		if got := strings.Join(got, "; "); got != c[1] {
			t.Errorf("%q states %q, want %q", c[0], got, c[1])
		}
	}
}
