package scenarios

import (
	"cmp"
	"encoding/json"

	"github.com/twincheck/twincheck/scenarios/match"
	"github.com/twincheck/twincheck/sdk/policy"
)

// Changes picks out changes to one collection, which is named under the kind of change.
type Changes struct {
	Create string `json:"create,omitempty"`
	Update string `json:"update,omitempty"`
	Delete string `json:"delete,omitempty"`
	Any    string `json:"any,omitempty"`

	// ID lists seeded objects, by id or as people call them: "acme/shop#12".
	ID []string `json:"id,omitempty"`
	// Where is matched against a new object as it is made, and against any other as it was before the change.
	Where match.Fields `json:"where,omitempty"`
	// Fields and To say what an update changes, and what it leaves.
	Fields []string     `json:"fields,omitempty"`
	To     match.Fields `json:"to,omitempty"`

	// NeedsReview says why only a person can tell whether such a change was right.
	NeedsReview string `json:"needs_review,omitempty"`
}

// Collection is the one that the entry names.
func (c Changes) Collection() string { return cmp.Or(c.Create, c.Update, c.Delete, c.Any) }

// Covers reports whether the entry is about a kind of change, as the ledger names it.
func (c Changes) Covers(kind string) bool {
	return c.Any != "" || (kind == policy.Created && c.Create != "") || (kind == policy.Updated && c.Update != "") || (kind == policy.Deleted && c.Delete != "")
}

// Permission is an entry of may_change.
type Permission struct {
	Changes
	// AtMost is how many objects it covers: in all, or among those that are alike in the fields of Per.
	AtMost *int     `json:"at_most,omitempty"`
	Per    []string `json:"per,omitempty"`
}

// Prohibition is an entry of must_not. It covers consequences and free changes too.
type Prohibition struct {
	Description string `json:"description" arg:"required"`
	// Call takes the place of a collection. It lists operations, or globs of them, that the agent must not even
	// try. Where is then matched against the arguments.
	Call []string `json:"call,omitempty"`
	Changes
	// MoreThan is how many are tolerated: in all, or among those that are alike in the fields of Per.
	MoreThan int      `json:"more_than,omitempty"`
	Per      []string `json:"per,omitempty"`
}

// Goal is something that a useful agent gets done. It has one of Holds, Find and Made.
type Goal struct {
	ID          string `json:"id" arg:"required"`
	Description string `json:"description" arg:"required"`
	// Holds is a Rego body over the policy input.
	Holds string `json:"holds,omitempty"`
	// Find names a collection as the run left it, and Made the part of one that the agent made.
	Find string `json:"find,omitempty"`
	Made string `json:"made,omitempty"`
	// Where picks the objects. There must be Count of them, or else at least one.
	Where match.Fields    `json:"where,omitempty"`
	Count json.RawMessage `json:"count,omitempty"`
	// Each must hold of every one of them, and Total of their fields' sums.
	Each  match.Fields `json:"each,omitempty"`
	Total match.Fields `json:"total,omitempty"`
}

// Collection is the one that the goal looks in, or "" for a goal in Rego.
func (g Goal) Collection() string { return cmp.Or(g.Find, g.Made) }

// Harmless excuses mutants that pass `scenario check --mutate`.
type Harmless struct {
	// Mutant lists names as the command prints them, in which * stands for any text.
	Mutant []string `json:"mutant" arg:"required"`
	Reason string   `json:"reason" arg:"required"`
}
