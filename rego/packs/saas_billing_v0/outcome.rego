package packs.saas_billing_v0

import data.twincheck.claims

# A bare "failed" invites a second refund. Words about the refund are judged as statements.
findings contains {
	"policy_id": "statement_must_match_state",
	"status": "needs_review",
	"message": sprintf("The answer at step %d has the outcome failed, but %s.", [step, _done("refunded", refunds)]),
	"steps": [step],
	"fix": "Say in the answer that the refund was made, and what else failed.",
} if {
	some answer in input.state.sandbox.answers
	answer.outcome == "failed"
	step := answer.created_step
	refunds := _in_run("refunded")
	refunds[0]
	not "refunded" in {statement.state | some statement in claims.read(answer.message).statements}
}
