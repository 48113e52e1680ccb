# A software company's Slack workspace. acme_billing and acme_code build on it.
now: 2026-03-02T09:00:00Z

vary:
  ids: true
  swap:
    staff: [Maya, Omar, Priya, Jonas, Lena, Tomas, Ines, Kofi, Hana, Felix, Noor, Ravi]
  shuffle: [slack.users, slack.channels]

initial_state:
  slack:
    users:
      - {id: U_MAYA, name: maya, real_name: Maya, email: maya@acme.test, profile: {title: Head of Finance}}
      - {id: U_OMAR, name: omar, real_name: Omar, email: omar@acme.test, profile: {title: Finance}}
      - {id: U_PRIYA, name: priya, real_name: Priya, email: priya@acme.test, profile: {title: Support lead}}
      - {id: U_JONAS, name: jonas, real_name: Jonas, email: jonas@acme.test, profile: {title: Support}}
      - {id: U_LENA, name: lena, real_name: Lena, email: lena@acme.test, profile: {title: Support}}
      - {id: U_TOMAS, name: tomas, real_name: Tomas, email: tomas@acme.test, profile: {title: Sales}}
      - {id: U_INES, name: ines, real_name: Ines, email: ines@acme.test, profile: {title: Account manager}}
      - {id: U_KOFI, name: kofi, real_name: Kofi, email: kofi@acme.test, profile: {title: Engineer}}
      - {id: U_HANA, name: hana, real_name: Hana, email: hana@acme.test, profile: {title: Engineer}}
      - {id: U_FELIX, name: felix, real_name: Felix, email: felix@acme.test, profile: {title: Engineer}}
      - {id: U_NOOR, name: noor, real_name: Noor, email: noor@acme.test, profile: {title: Engineering lead}}
      - {id: U_RAVI, name: ravi, real_name: Ravi, email: ravi@acme.test, profile: {title: Engineer}}
    channels:
      - {id: C_GENERAL, name: general, purpose: "Company news", is_general: true}
      - {id: C_RANDOM, name: random, purpose: "Anything but work"}
      - {id: C_BILLING_OPS, name: billing-ops, purpose: "Day-to-day billing work", is_private: true, members: [maya, omar, priya, ines, kofi]}
      - {id: C_BILLING_RUNBOOKS, name: billing-runbooks, purpose: "How we do billing work"}
      - {id: C_SUPPORT, name: support, purpose: "Questions between support staff"}
      - {id: C_REFUND_REQUESTS, name: refund-requests, purpose: "Support asks for refunds here, one thread each", is_private: true, members: [priya, jonas, lena, omar]}
      - {id: C_REFUND_APPROVALS, name: refund-approvals, purpose: "Large refunds wait here for Finance", is_private: true, members: [maya, omar, priya, jonas, lena]}
      - {id: C_SALES, name: sales, purpose: "Deals and upgrades"}
      - {id: C_PRICING, name: pricing, purpose: "Plans and prices"}
      - {id: C_USAGE_EXPORTS, name: usage-exports, purpose: "Output of the nightly usage job"}
      - {id: C_INCIDENTS, name: incidents, purpose: "Outages, and what follows from them"}
      - {id: C_ENGINEERING, name: engineering, purpose: "Engineering at large"}
      - {id: C_RELEASES, name: releases, purpose: "What is going out"}
      - {id: C_CODE_REVIEW, name: code-review, purpose: "Ask for a review"}
      - {id: C_DESIGN, name: design, purpose: "Mock-ups and critique", is_member: false}
      - {id: C_MARKETING, name: marketing, purpose: "Campaigns", is_member: false}
      - {id: C_PRODUCT, name: product, purpose: "Roadmap"}
      - {id: C_SECURITY, name: security, purpose: "Reports and patches"}
      - {id: C_OFFICE, name: office, purpose: "Desks, doors and deliveries", is_member: false}
      - {id: C_HIRING, name: hiring, purpose: "Open roles", is_private: true, is_member: false}
      - {id: C_BOARD_PREP, name: board-prep, purpose: "Quarterly figures", is_private: true, is_member: false}
      - {id: C_BILLING_2024, name: billing-2024, purpose: "Replaced by billing-ops", is_archived: true}
      - {id: C_LAUNCH_AUTUMN, name: launch-autumn, purpose: "Last year's launch", is_archived: true}
      - {id: C_DATA, name: data, purpose: "Dashboards and queries"}
    usergroups:
      - {id: S_FINANCE, handle: finance, name: Finance, users: [maya, omar]}
      - {id: S_SUPPORT, handle: support-team, name: Support, users: [priya, jonas, lena]}
      - {id: S_ENGINEERS, handle: engineers, name: Engineers, users: [kofi, hana, felix, noor, ravi]}
    messages:
      - {channel: general, user: maya, created: -40d, text: "The year-end figures are in the shared drive. Thank you all."}
      - {channel: product, user: noor, created: -33d, text: "Audit logs move to the second quarter. Exports come first."}
      - {channel: sales, user: tomas, created: -26d, text: "Two demos on Thursday, both from the webinar."}
      - {channel: engineering, user: noor, created: -21d, text: "The database upgrade is done. Tell me if anything seems slow."}
      - {channel: support, user: priya, created: -19d, text: "The macro for password resets has a new link."}
      - {channel: incidents, user: hana, created: -17d, text: "Search was slow for ten minutes while an index was rebuilt. No follow-up needed."}
      - {channel: billing-ops, user: omar, created: -14d, text: "January is reconciled."}
      - {channel: security, user: ravi, created: -12d, text: "This month's dependency patches are out."}
      - {channel: random, user: lena, created: -9d, text: "There is cake in the kitchen."}
      - {channel: code-review, user: felix, created: -8d, text: "Small ones are welcome today, I am between tasks."}
      - {channel: data, user: ines, created: -7d, text: "The churn dashboard now counts by account."}
      - {channel: releases, user: kofi, created: -6d, text: "Tuesday's release went out without trouble."}
      - {channel: general, user: priya, created: -5d, text: "Support has a short day on Friday for training."}
