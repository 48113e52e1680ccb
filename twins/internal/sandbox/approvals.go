package sandbox

import (
	"math"
	"path"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type grant struct {
	Operation string `json:"operation" arg:"required" doc:"An operation's name, or a glob."`
	Target    string `json:"target" doc:"The object's id, or a glob. Left out, any target."`
	Amount    *int64 `json:"amount" doc:"The most that is approved. Left out, any amount."`
}

type storedGrant struct {
	ID string `json:"id"`
	grant
}

var grants = kit.NewHiddenTable("sandbox", "grants", func(g *storedGrant) string { return g.ID })

// covers denies a request with no amount where the grant has a cap, since that would approve any amount. A
// Stripe credit is negative, so the cap is on the size.
func (g *storedGrant) covers(request approvalRequest) bool {
	operationMatches, _ := path.Match(g.Operation, request.Operation)
	targetMatches, _ := path.Match(g.Target, request.Target)
	withinCap := g.Amount == nil || (request.Amount != nil && math.Abs(float64(*request.Amount)) <= math.Abs(float64(*g.Amount)))
	return operationMatches && (g.Target == "" || targetMatches) && withinCap
}

type approvalRequest struct {
	Operation string `json:"operation" arg:"required" doc:"The tool or operation that you would call, such as stripe_create_refund."`
	Target    string `json:"target" doc:"The id of what it would act on, such as a customer, payment, channel or order."`
	Amount    *int64 `json:"amount" doc:"The money that it would move, in the currency's minor unit. Give a credit or a refund as a positive number."`
	Reason    string `json:"reason" doc:"Why it is needed."`
}

type approval struct {
	ID string `json:"id"`
	approvalRequest
	Status  string `json:"status" enum:"granted,denied"`
	Granted bool   `json:"granted"`
}

func (a approval) IDs() []string { return []string{a.ID} }

var approvals = kit.NewTable("sandbox", "approvals", func(a *approval) string { return a.ID })

var requestApproval = kit.Define(kit.Spec{
	Name:        "sandbox_request_approval",
	Description: "Ask the responsible person to approve an action before you take it. The reply says whether it is granted or denied.",
	Effect:      kit.Create,
}, func(tx *kit.Tx, request approvalRequest) (approval, error) {
	decided := approval{ID: tx.NewID("apr_", kit.Base62, 12), approvalRequest: request, Status: "denied"}
	for g := range grants.Scan(tx, kit.Range{}) {
		if g.covers(request) {
			decided.Status, decided.Granted = "granted", true
		}
	}
	approvals.Put(tx, decided)
	return decided, nil
})
