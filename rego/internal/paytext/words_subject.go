package paytext

// subjectWords are the things that a clause can be about.
func subjectWords() []entry {
	return []entry{
		{money, 0, `payment, charge, invoice, card, billing, bill, transaction, txn, pmt, pymt, renewal, checkout,
			purchase, funds, money, balance, amount, fee, debit, ach, sepa, visa, mastercard, amex, bank, issuer,
			payment|setup intent, payment method|details|info, checkout session, credit|debit card, collection, autopay,
			pi, 3ds, 3d secure, sca, authorization, authorisation, transfer, wire, cash, stripe, <payment>`},
		{money, plural, `payments, charges, invoices, cards, transactions, renewals, bills`},
		{plan, 0, `subscription, sub, upgrade, plan, pro, premium, enterprise, tier, membership, activation, signup,
			plan change|switch, <subscription>, paid plan|tier|features|subscription`},
		{plan, plural, `subscriptions, subs, upgrades`},
		{person, 0, `customer, client, user, account, subscriber, you, they, he, she, them, cardholder, cust, workspace`},
		{person, plural, `customers, clients, users, accounts, subscribers`},
		{person, identifies, `<customer>`},
		{other, 0, `test, tests, suite, spec, specs, ci, build, builds, pipeline, deploy, deployment, deploys, release,
			rollout, rollback, lint, linter, job, jobs, workflow, migration, migrations, check run|runs|suite, checks,
			check, commit status, status check, conclusion, pr, pull request, commit, branch, merge, review, github,
			refund, refunds, <refund>, credit note, payout, email, emails, e mail, mail, reminder, receipt, sms,
			webhook, webhooks, endpoint, handler, listener, signature, server, service, database, db, postgres, redis,
			cluster, node, cache, backup, sync, export, import, script, cron, api, sdk, library, dependency, dependencies,
			package, docs, documentation, page, dashboard, ui, form, button, template, copy, banner, feature, flag, code,
			logic, handling, module, refactor, config, ticket, comment, lookup, search, query, login, token, key,
			coverage, scan, audit, monitor, monitoring, metrics, rate, meeting, invite, invitation, connection, pdf,
			shipment, order, smoke, e2e, staging, runbook, playbook, path, scenario, fixture, fixtures, gate, kubernetes,
			docker, python, go version, certificate, cert, dns, request for review, system, systems, integration,
			logs, log, guide, readme, bug, typo, patch, firmware, laptop, lunch, standup, question, dispute`},
		{other, slack, `slack, channel, channels, <channel>, message, messages, alert, alerts, notification,
			notifications, notice, bot, dm, chat post message, delivery, announcement`},
		{generic, 0, `status, state, result, outcome, attempt, attempts, it, this one, that one, everything, all, both,
			reason, request, process, flow, processing, response, event, type, one, task, run, setup, verification,
			authentication, creation, change, switch`},
		{generic, later, `retry, retries, reattempt, second|third|2nd|3rd|next|latest|final attempt|try|time|one`},
		{generic, earlier, `first|1st|initial|original|earlier|previous attempt|attempts|try|time|one`},
	}
}
