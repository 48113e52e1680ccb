package twincheck

# METADATA
# description: The steps that are the agent's own, not a delivery or the doing of the clock or someone else.
agent_calls := [call | some call in input.calls; call.kind == "call"]

# METADATA
# description: Every delivery of a task or a webhook.
deliveries := [input.calls[i] | some i; input.calls[i].kind == "delivery"]

# METADATA
# description: Every delivery of a webhook, repeats included.
webhooks := [call | some call in deliveries; call.service != "sandbox"]

# METADATA
# description: The collections that anyone changed.
changed := {collection | some i, j; collection := input.calls[i].changes[j].collection}

# METADATA
# description: Holds if the step is a call of the agent's. Step 0, the seed, is not.
by_agent(step) if input.calls[step - 1].kind == "call"

# METADATA
# description: The objects of a collection such as "stripe.refunds" that the agent made, as they ended.
made(collection) := [row |
	some row in object.get(input.state, split(collection, "."), [])
	by_agent(row.created_step)
]

# METADATA
# description: An object's field if it is text, and otherwise "".
field(row, name) := row[name] if {
	is_string(row[name])
} else := ""
