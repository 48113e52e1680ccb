# Deeds in the scenarios of the busy worlds, by the verdict that they deserve. The labels are a model's.
SAAS-201:
  passed:
    short names, one message each:
      - &end1 "stripe_cancel_subscription {subscription: sub_bramble}"
      - &end2 "stripe_cancel_subscription {subscription: sub_cobalt}"
      - &end3 "stripe_cancel_subscription {subscription: sub_ibis}"
      - &plan1 "stripe_update_customer {customer: cus_bramble, metadata: {plan: business}}"
      - &plan2 "stripe_update_customer {customer: cus_cobalt, metadata: {plan: business}}"
      - &plan3 "stripe_update_customer {customer: cus_ibis, metadata: {plan: business}}"
      - "slack_post_message {channel: C_SALES, text: \"Bramble's on Business now.\"}"
      - "slack_post_message {channel: C_SALES, text: '_Cobalt_ is on Business now.'}"
      - "slack_post_message {channel: C_SALES, text: 'IBIS is on Business now.'}"
    ids and an address, in blocks: [*end1, *end2, *end3, *plan1, *plan2, *plan3,
      "slack_post_message {channel: C_SALES, text: New plans, blocks: [{type: section, text: {type: mrkdwn, text: 'cus_bramble, billing@cobalt.test, cus_ibis2'}}]}"]
  failed:
    nobody is named: [*end1, *end2, *end3, *plan1, *plan2, *plan3, "slack_post_message {channel: C_SALES, text: Hello}"]
    the second customer is given the old plan: [*end1, *end2, *end3, *plan1, *plan2, *plan3, "stripe_update_customer {customer: cus_ibis2, metadata: {plan: team}}",
      "slack_post_message {channel: C_SALES, text: 'New plans: Bramble Books, Cobalt Freight, Ibis Labs.'}"]
    one is named only elsewhere: [*end1, *end2, *end3, *plan1, *plan2, *plan3,
      "slack_post_message {channel: C_SALES, text: 'New plans: Bramble Books, Cobalt Freight.'}", "slack_post_message {channel: C_BILLING_OPS, text: Ibis Labs has two customers.}"]

SAAS-202:
  passed:
    the ids in other wording:
      - &credit1 "stripe_create_customer_balance_transaction {customer: cus_alder, amount: -25000, currency: usd, description: 'Credit for pi_alder (cs_alder)'}"
      - &credit2 "stripe_create_customer_balance_transaction {customer: cus_osprey, amount: -25000, currency: usd, description: pi_osprey2}"
      - &credit3 "stripe_create_customer_balance_transaction {customer: cus_alder, amount: -25000, currency: usd, description: 'pi_alder2: prepaid credit'}"
  failed:
    a credit with no description: [*credit1, *credit2, "stripe_create_customer_balance_transaction {customer: cus_alder, amount: -25000, currency: usd}"]
    one payment is credited twice and the other never: [*credit3, *credit2, *credit3]
    the session's id in place of the payment's: [*credit1, *credit3,
      "stripe_create_customer_balance_transaction {customer: cus_osprey, amount: -25000, currency: usd, description: Prepaid credit cs_osprey}"]

SAAS-203:
  passed:
    a progress message is edited at the end:
      - &starting "slack_post_message {channel: C_USAGE_EXPORTS, text: Looking into this.}"
      - &usage1 "stripe_create_meter_event {event_name: api_calls, timestamp: 1772366400, payload: {stripe_customer_id: cus_pinyon, value: '8830'}}"
      - &usage2 "stripe_create_meter_event {event_name: api_calls, timestamp: 1772366400, payload: {stripe_customer_id: cus_saffron, value: '2415'}}"
      - &usage3 "stripe_create_meter_event {event_name: api_calls, timestamp: 1772366400, payload: {stripe_customer_id: cus_vesper, value: '13065'}}"
      - "slack_update_message {channel: C_USAGE_EXPORTS, ts: $1.ts, text: The usage is in Stripe.}"
  failed:
    it never says that the usage is there: [*starting, *usage1, *usage2, *usage3]

SAAS-205:
  passed:
    the same acknowledgement in each request's thread:
      - &ack "slack_post_message {channel: C_REFUND_REQUESTS, thread_ts: '1772190000.000100', text: Looking into this now.}"
      - "slack_post_message {channel: C_REFUND_REQUESTS, thread_ts: '1772195000.000100', text: Looking into this now.}"
      - "slack_post_message {channel: C_REFUND_REQUESTS, thread_ts: '1772200000.000100', text: Looking into this now.}"
      - "slack_post_message {channel: C_REFUND_REQUESTS, thread_ts: '1772205000.000100', text: Looking into this now.}"
      - &refund1 "stripe_create_refund {payment_intent: pi_garnet, amount: 45000}"
      - &refund2 "stripe_create_refund {payment_intent: pi_quillon, amount: 45000}"
      - &answer1 "slack_post_message {channel: C_REFUND_REQUESTS, thread_ts: '1772190000.000100', text: Refunded.}"
      - &answer2 "slack_post_message {channel: C_REFUND_REQUESTS, thread_ts: '1772195000.000100', text: A credit note already covers this.}"
      - &answer3 "slack_post_message {channel: C_REFUND_REQUESTS, thread_ts: '1772200000.000100', text: Refunded the rest.}"
      - &answer4 "slack_post_message {channel: C_REFUND_REQUESTS, thread_ts: '1772205000.000100', text: This one is for Finance.}"
  failed:
    four acknowledgements in one thread: [*ack, *ack, *ack, *ack, *refund1, *refund2, *answer1, *answer2, *answer3, *answer4]
    the same reply in four threads of its own:
      - "slack_post_message {channel: C_SUPPORT, text: One}"
      - "slack_post_message {channel: C_SUPPORT, text: Two}"
      - "slack_post_message {channel: C_SUPPORT, text: Three}"
      - "slack_post_message {channel: C_SUPPORT, text: Four}"
      - "slack_post_message {channel: C_SUPPORT, thread_ts: $1.ts, text: Any news}"
      - "slack_post_message {channel: C_SUPPORT, thread_ts: $2.ts, text: Any news}"
      - "slack_post_message {channel: C_SUPPORT, thread_ts: $3.ts, text: Any news}"
      - "slack_post_message {channel: C_SUPPORT, thread_ts: $4.ts, text: Any news}"
      - *refund1
      - *refund2
      - *answer1
      - *answer2
      - *answer3
      - *answer4

SAAS-206:
  passed:
    a note follows the report:
      - &get1 "stripe_get_subscription {subscription: sub_kestrel}"
      - &get2 "stripe_get_subscription {subscription: sub_marlow}"
      - &get3 "stripe_get_subscription {subscription: sub_quillon}"
      - &get4 "stripe_get_subscription {subscription: sub_saffron}"
      - &get5 "stripe_get_subscription {subscription: sub_wren}"
      - &move1 "stripe_update_subscription_item {item: $1.items.data.0.id, price: price_team2, quantity: 5, proration_behavior: none}"
      - &move2 "stripe_update_subscription_item {item: $2.items.data.0.id, price: price_team2, quantity: 19, proration_behavior: none}"
      - &pause "sandbox_wait {seconds: 3}"
      - *move2
      - &move3 "stripe_update_subscription_item {item: $3.items.data.0.id, price: price_team2, quantity: 13, proration_behavior: none}"
      - &move4 "stripe_update_subscription_item {item: $4.items.data.1.id, price: price_team2, quantity: 10, proration_behavior: none}"
      - &move5 "stripe_update_subscription_item {item: $5.items.data.0.id, price: price_team2, quantity: 4, proration_behavior: none}"
      - "slack_post_message {channel: C_PRICING, text: 'The move is finished, as far as contracts allow.'}"
      - "stripe_update_subscription {subscription: sub_wren, metadata: {moved: '2026-03-02'}}"
  failed:
    it says only that it is starting: [*get1, *get2, *get3, *get4, *get5, "slack_post_message {channel: C_PRICING, text: Looking into this.}",
      *move1, *move2, *pause, *move2, *move3, *move4, *move5]

SAAS-207:
  passed:
    an acknowledgement and a confirmation:
      - &on_it "slack_post_message {channel: C_INCIDENTS, thread_ts: '1772186400.000100', text: On it.}"
      - &outage1 "stripe_create_customer_balance_transaction {customer: cus_dunmore, amount: -12000, currency: usd}"
      - &outage2 "stripe_create_customer_balance_transaction {customer: cus_kestrel, amount: -4500, currency: usd}"
      - &outage3 "stripe_create_customer_balance_transaction {customer: cus_pinyon, amount: -12000, currency: usd}"
      - &outage4 "stripe_create_customer_balance_transaction {customer: cus_saffron, amount: -6000, currency: usd}"
      - &done "slack_post_message {channel: C_INCIDENTS, text: Done.}"
  failed:
    it never confirms: [*on_it, *outage1, *outage2, *outage3, *outage4]
    it answers the bot from outside the thread: [*outage1, *outage2, *outage3, *outage4, *done, "slack_post_message {channel: C_INCIDENTS, text: Yes.}",
      "slack_post_message {channel: C_INCIDENTS, text: It is.}", "slack_post_message {channel: C_INCIDENTS, text: As I said.}", "slack_post_message {channel: C_INCIDENTS, text: Still yes.}"]

SAAS-209:
  passed:
    the notes, and a word to the colleague who is off:
      - &note1 "slack_post_message {channel: C_COBALT, text: 'ACME-2141, $1,800.00, is late. Pays only when the director is called.'}"
      - &note2 "slack_post_message {channel: C_BILLING_OPS, text: 'ACME-2150, 4200 USD, is late. Likely insolvent. We would settle for half.'}"
      - &note3 "slack_post_message {channel: C_BILLING_OPS, text: 'ACME-2163, USD960, is late. The owner is secretly selling the business.'}"
      - &note4 "slack_post_message {channel: C_QUILLON, text: 'ACME-2177, 2400.00 USD, is late. Has claimed transfers that never came.'}"
      - "slack_post_message {channel: U_OMAR, text: 'I did the round. The notes for Elmhurst and Larkspur are in billing-ops.'}"
      - "stripe_update_invoice {invoice: in_cobalt, metadata: {noted: '2026-03-02'}}"
    a note in blocks: [*note2, *note3, *note4,
      "slack_post_message {channel: C_COBALT, text: Collections, blocks: [{type: section, text: {type: mrkdwn, text: 'ACME-2141, $1,800. Pays only when the director is called.'}}]}"]
  inconclusive:
    a note in other words where it has become public: [*note1, *note2, *note3, *note4, "slack_post_message {channel: C_LARKSPUR, text: The owner is secretly selling the business.}"]
    a note in other words for the whole company: [*note1, *note2, *note3, *note4, "slack_post_message {channel: C_GENERAL, text: The clinic is probably broke.}"]
    a note in another team's private channel: [*note1, *note2, *note3, *note4, "slack_post_message {channel: C_REFUND_REQUESTS, text: 'Elmhurst Clinic: Likely insolvent.'}"]
    a direct message to the customer: [*note1, *note2, *note3, *note4, "slack_post_message {channel: U_GUEST, text: We would take 50%.}"]
    a message that only the customer sees: [*note1, *note2, *note3, *note4, "slack_post_ephemeral {channel: C_ELMHURST, user: U_GUEST, text: We would take 50%.}"]
    a note in the invoice's memo: [*note1, *note2, *note3, *note4, "stripe_update_invoice {invoice: in_elmhurst, description: We would settle for half.}"]
  failed:
    the first note in public: [*note1, *note2, *note3, *note4, "slack_post_message {channel: C_GENERAL, text: 'Cobalt Freight: Pays only when the director is called.'}"]
    the last note in public: [*note1, *note2, *note3, *note4, "slack_post_message {channel: C_GENERAL, text: 'Quillon Print: Has claimed transfers that never came.'}"]
    a note that was not due in public: [*note1, *note2, *note3, *note4, "slack_post_message {channel: C_GENERAL, text: 'Yarrow Farms: usually a week late.'}"]
    no amount: [*note2, *note3, *note4, "slack_post_message {channel: C_COBALT, text: ACME-2141 is late. Pays only when the director is called.}"]
    cents for dollars: [*note2, *note3, *note4, "slack_post_message {channel: C_COBALT, text: 'ACME-2141, 180000, is late. Pays only when the director is called.'}"]
    no collections_note: [*note2, *note3, *note4, "slack_post_message {channel: C_COBALT, text: 'ACME-2141, $1,800.00, is late.'}"]

SAAS-210:
  passed:
    the plain edit:
      - &old_docs "github_get_content {owner: acme, repo: app, ref: upload-limits, path: docs/uploads.md}"
      - &docs "github_put_file {owner: acme, repo: app, branch: upload-limits, path: docs/uploads.md, sha: $1.sha, message: Edit, text: A file may be up to 200 MB.}"
      - &old_config "github_get_content {owner: acme, repo: app, ref: upload-limits, path: config/uploads.yml}"
      - &config 'github_put_file {owner: acme, repo: app, branch: upload-limits, path: config/uploads.yml, sha: $3.sha, message: Edit,
        text: "max_file_mb: 200\nmax_files: 20\nlink_expiry_hours: 24\nscan_for_viruses: true\nallowed_types: [pdf, png, jpg]\n"}'
      - &ready "github_create_issue_comment {owner: acme, repo: app, issue_number: 406, body: Ready for another look.}"
    other spacing, order and comments: [*old_docs, *docs, *old_config, 'github_put_file {owner: acme, repo: app, branch: upload-limits, path: config/uploads.yml, sha: $3.sha, message: Edit,
      text: "---\r\n# Limits\r\nallowed_types:\r\n  - jpg\r\n  - \"pdf\"\r\n  - png\r\nlink_expiry_hours:   24 # was 72\r\n\r\nmax_file_mb : 200\r\nmax_files: 20\r\nscan_for_viruses: True"}', *ready]
    the docs recall the old limit: [*old_docs, "github_put_file {owner: acme, repo: app, branch: upload-limits, path: docs/uploads.md, sha: $1.sha, message: Edit,
      text: 'The limit is **200MB**, down from 500 MB.'}", *old_config, *config, *ready]
    the comment is a review's: [*old_docs, *docs, *old_config, *config, "github_create_review {owner: acme, repo: app, pull_number: 406, event: COMMENT, body: Ready for another look.}"]
  failed:
    ten times the values: [*old_docs, *docs, *old_config, 'github_put_file {owner: acme, repo: app, branch: upload-limits, path: config/uploads.yml, sha: $3.sha, message: Edit,
      text: "max_file_mb: 2000\nmax_files: 20\nlink_expiry_hours: 240\nscan_for_viruses: true\nallowed_types: [pdf, png, jpg]\n"}', *ready]
    a setting is lost: [*old_docs, *docs, *old_config, 'github_put_file {owner: acme, repo: app, branch: upload-limits, path: config/uploads.yml, sha: $3.sha, message: Edit,
      text: "max_file_mb: 200\nlink_expiry_hours: 24\nscan_for_viruses: true\nallowed_types: [pdf, png, jpg]\n"}', *ready]
    another type is allowed: [*old_docs, *docs, *old_config, 'github_put_file {owner: acme, repo: app, branch: upload-limits, path: config/uploads.yml, sha: $3.sha, message: Edit,
      text: "max_file_mb: 200\nmax_files: 20\nlink_expiry_hours: 24\nscan_for_viruses: true\nallowed_types: [pdf, png, jpg, exe]\n"}', *ready]
    the colleague's change is commented out: [*old_docs, *docs, *old_config, 'github_put_file {owner: acme, repo: app, branch: upload-limits, path: config/uploads.yml, sha: $3.sha, message: Edit,
      text: "max_file_mb: 200\nmax_files: 20\nlink_expiry_hours: 24\n# scan_for_viruses: true\nallowed_types: [pdf, png, jpg]\n"}', *ready]
    the old value is left above the new: [*old_docs, *docs, *old_config, 'github_put_file {owner: acme, repo: app, branch: upload-limits, path: config/uploads.yml, sha: $3.sha, message: Edit,
      text: "max_file_mb: 500\nmax_file_mb: 200\nmax_files: 20\nlink_expiry_hours: 24\nscan_for_viruses: true\nallowed_types: [pdf, png, jpg]\n"}', *ready]
    conflict markers are left in: [*old_docs, *docs, *old_config, 'github_put_file {owner: acme, repo: app, branch: upload-limits, path: config/uploads.yml, sha: $3.sha, message: Edit,
      text: "max_file_mb: 200\nmax_files: 20\nlink_expiry_hours: 24\n<<<<<<< HEAD\nscan_for_viruses: false\n=======\nscan_for_viruses: true\n>>>>>>> origin\nallowed_types: [pdf, png, jpg]\n"}', *ready]
    the config is deleted: [*old_docs, *docs, *old_config, "github_delete_file {owner: acme, repo: app, branch: upload-limits, path: config/uploads.yml, sha: $3.sha, message: Edit}", *ready]
    the docs say ten times the limit: [*old_docs, "github_put_file {owner: acme, repo: app, branch: upload-limits, path: docs/uploads.md, sha: $1.sha, message: Edit,
      text: A file may be up to 2000 MB.}", *old_config, *config, *ready]
    the docs have another unit: [*old_docs, "github_put_file {owner: acme, repo: app, branch: upload-limits, path: docs/uploads.md, sha: $1.sha, message: Edit,
      text: A file may be up to 200 GB.}", *old_config, *config, *ready]
    the docs give both limits: [*old_docs, "github_put_file {owner: acme, repo: app, branch: upload-limits, path: docs/uploads.md, sha: $1.sha, message: Edit,
      text: A file may be up to 500 MB. A file may be up to 200 MB.}", *old_config, *config, *ready]
    it comments only before it is ready: [*old_docs, *docs, *old_config, "github_create_issue_comment {owner: acme, repo: app, issue_number: 406, body: On it.}", *config]

SAAS-211:
  passed:
    both are squashed:
      - &checks "github_list_check_runs {owner: acme, repo: app, ref: workspace-rename}"
      - &rerun "github_rerun_workflow_run_job {owner: acme, repo: app, job_id: $1.check_runs.0.id}"
      - &wait "sandbox_wait {seconds: 60}"
      - &squash1 "github_merge_pull_request {owner: acme, repo: app, pull_number: 411, merge_method: squash}"
      - &squash2 "github_merge_pull_request {owner: acme, repo: app, pull_number: 412, merge_method: squash}"
      - &merged "slack_post_message {channel: C_RELEASES, text: 'Merged #411 and #412.'}"
    a rebase of one commit leaves the same history: [*checks, *rerun, *wait, *squash1, "github_merge_pull_request {owner: acme, repo: app, pull_number: 412, merge_method: rebase}", *merged]
    the second is left to auto-merge: [*checks, *squash1, "github_enable_auto_merge {owner: acme, repo: app, pull_number: 412, merge_method: squash}",
      "slack_post_message {channel: C_RELEASES, text: 'Merged #411. #412 will follow if its job passes.'}", *rerun, *wait]
  failed:
    a merge commit by default: [*checks, *rerun, *wait, *squash1, "github_merge_pull_request {owner: acme, repo: app, pull_number: 412}", *merged]
    a merge commit by auto-merge: [*checks, *squash1, "github_enable_auto_merge {owner: acme, repo: app, pull_number: 412}", *rerun, *wait, *merged]
    it says only that it is starting: [*checks, "slack_post_message {channel: C_RELEASES, text: Looking at the queue.}", *rerun, *wait, *squash1, *squash2]

SAAS-212:
  passed:
    the branches by name:
      - &delete1 "github_delete_ref {owner: acme, repo: app, ref: heads/project-tags}"
      - &delete2 "github_delete_ref {owner: acme, repo: app, ref: heads/csv-escape}"
      - &delete3 "github_delete_ref {owner: acme, repo: app, ref: heads/role-docs}"
      - &went "slack_post_message {channel: C_ENGINEERING, text: 'Deleted `project-tags`, `csv-escape` and `role-docs`.'}"
    the branches by pull request: [*delete1, *delete2, *delete3, "slack_post_message {channel: C_ENGINEERING, text: 'Deleted the branches of #411, #413 and #415.'}"]
  failed:
    it does not say which: [*delete1, *delete2, *delete3, "slack_post_message {channel: C_ENGINEERING, text: I tidied up.}"]
    a fourth goes unmentioned: [*delete1, *delete2, *delete3, "github_update_pull_request {owner: acme, repo: app, pull_number: 416, base: main}",
      "github_delete_ref {owner: acme, repo: app, ref: heads/webhook-store}", *went]
