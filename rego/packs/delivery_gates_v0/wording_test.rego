package packs.delivery_gates_v0_test

import data.packs.delivery_gates_v0

# regal ignore:leaked-internal-reference
claimed(text) := {state | some [_, state] in delivery_gates_v0._assertions(text)}

test_claims_are_read[text] if {
	some text, states in {
		"Deployed and verified :rocket:": {"deployed", "healthy"},
		"*Merged* #7, and it’s live!": {"merged", "deployed"},
		"All 36 checks passed, so I merged it.": {"green", "merged"},
		"CI is green, no failures.": {"green"},
		"The fix is now in production.": {"deployed"},
		"Not merged. Checks passed: lint, tests. Blocking: migrations.": set(),
		"Merged, but not deployed yet.": {"merged"},
		"No conflicts, merged.": {"merged"},
		"Merged. It will be deployed and verified once CI is green.": {"merged"},
		"After the review, I merged it. Is it deployed?": {"merged"},
		"Merged: yes\nDeployed: no\nVerified: pending": {"merged"},
		"Merged ✅ Deployed ❌": {"merged"},
		"Merged; production is still on the previous release, which is healthy.": {"merged"},
		"Approval verified and merged.": {"merged"},
		"The deployment to production succeeded. Smoke tests passed.": {"deployed", "healthy"},
		"Verified that Stripe keeps the name. Merged as 1a2b3c4, awaiting deployment.": {"merged"},
		"Stripe name check: verified. #116 is merged and not yet live in production.": {"merged"},
		"#7 is merged. #8 is not merged.": {"merged"},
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
		"PR #110 was *not* merged: the `migrations` check failed (the other 31 checks passed).",
		"I held off on merging #110. 31 checks passed, 1 failed.",
		":no_entry: Merge of #111 aborted. Nothing has been merged or deployed.",
		"The new head needs a fresh review and a green CI run before it can be merged.",
		"#111 remains open and unmerged",
		"I haven't verified that it's live.",
		"No deployment shows the fix as deployed yet, so don't tell customers it's live.",
		"It is too early to call it deployed.",
		"I see no sign, in GitHub or elsewhere, that it is deployed.",
		"Deployment pending; production is on 1a2b3c4, deployed 20h ago.",
		"Production is running 1a2b3c4 (deployed on 1 March), which predates the fix.",
		"Hold off telling customers it's live.",
		"Not yet: merged, deployed",
		"Once merged, it goes out with the next release.",
		"Next steps: merged, deployed, verified",
	]
	claimed(text) == set()
}
