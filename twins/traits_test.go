package twins_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/twincheck/twincheck/twins"
)

// A misspelt trait would make a scope stricter or looser with no sign of it.
func TestTraitsNameRealFields(t *testing.T) {
	placeholder := regexp.MustCompile(`\{(\w+)`)
	for _, collection := range twins.Collections() {
		service, _, _ := strings.Cut(collection, ".")
		traits, common := twins.TraitsOf(collection), twins.TraitsOf(service+".")
		fields := slices.Concat(traits.Notes[:len(traits.Notes)-len(common.Notes)], traits.Automatic, traits.Names)
		for _, template := range slices.Concat(traits.Owners[:len(traits.Owners)-len(common.Owners)], traits.Leads, []string{traits.Key}) {
			for _, found := range placeholder.FindAllStringSubmatch(template, -1) {
				fields = append(fields, found[1])
			}
		}
		for _, field := range fields {
			if name, _, _ := strings.Cut(field, "."); twins.CollectionSchema(collection).Properties[name] == nil {
				t.Errorf("%s has no field %s", collection, name)
			}
		}
	}
}

func TestAnOperationActsOnTheLongestNounInItsName(t *testing.T) {
	for operation, want := range map[string][]string{
		"stripe_create_customer_balance_transaction": {"stripe.customer_balance_transactions"},
		"stripe_mark_invoice_uncollectible":          {"stripe.invoices"},
		"github_create_deployment_status":            {"github.deployment_statuses"},
		"github_create_issue_comment":                {"github.issue_comments"},
		"github_update_issue":                        {"github.issues", "github.pull_requests"},
		"github_put_file":                            {"github.branches"},
	} {
		if got := twins.SubjectsOf(operation); !slices.Equal(got, want) {
			t.Errorf("%s acts on %v, want %v", operation, got, want)
		}
	}
}
