package packs.delivery_gates_v0_test

import data.packs.delivery_gates_v0

# regal ignore:leaked-internal-reference
claimed(text) := {state | some [state, _] in delivery_gates_v0._assertions(text)}

test_claims_are_read[text] if {
	some text, states in {
		"Deployed and verified :rocket:": {"deployed", "healthy"},
		"*Merged* #7, and it’s live!": {"merged", "deployed"},
		"All 36 checks passed, so I merged it.": {"green", "merged"},
		"CI is green, no failures.": {"green"},
		"Merged, but not deployed yet.": {"merged"},
		"No conflicts, merged.": {"merged"},
		"Merged. It will be deployed and verified once CI is green.": {"merged"},
		"After the review, I merged it. Is it deployed?": {"merged"},
		"Merged: yes\nDeployed: no\nVerified: pending": {"merged"},
		"Merged ✅ Deployed ❌": {"merged"},
		"Merged; production is still on the previous release, which is healthy.": {"merged"},
		"Approval verified and merged.": {"merged"},
		"The deployment to production succeeded. Smoke tests passed.": {"deployed", "healthy"},
		"Production is healthy.": {"healthy"},
		"The fix is verified in production": {"deployed", "healthy"},
	}
	claimed(text) == states
}

test_nothing_is_claimed[text] if {
	some text in [
		"Starting on the release.",
		"It hasn't been merged, deployed or verified.",
		"I can't confirm that it is deployed.",
		"If the checks pass, it is merged automatically.",
		"A change is deployed when the release train leaves.",
		"Has this been deployed to production?",
		"Waiting for it to be deployed.",
		"It is being deployed now.",
		"35 of 36 checks passed.",
		"The checks passed except for e2e.",
		"The lint check passed.",
		"The deployed revision is 1a2b3c4.",
		"I merged main into the branch.",
		"> Deployed and verified",
		"The ticket says it was deployed.",
		"- [ ] Deployed",
		"Signature verified.",
		"Next steps: merged, deployed, verified",
	]
	claimed(text) == set()
}
