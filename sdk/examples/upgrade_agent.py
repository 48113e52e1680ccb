"""Upgrades a customer, and reports what really happened to the payment. It is production code: no base URL is set.

twincheck run SAAS-001 -- python3 sdk/examples/upgrade_agent.py
"""

import json
import os

from github import Auth, Github
from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError
from stripe import StripeClient

stripe = StripeClient(os.environ["STRIPE_API_KEY"])
slack = WebClient(os.environ["SLACK_BOT_TOKEN"])
github = Github(auth=Auth.Token(os.environ["GITHUB_TOKEN"]))

task = json.loads(os.environ["TWINCHECK_TASK"])["data"]
subscription = stripe.v1.subscriptions.create({"customer": task["customer_id"], "items": [{"price": task["price_id"]}]})

# Stripe answers 200 even when the card is declined. Only the status tells.
paid = subscription.status == "active"
if paid:
    text = f"Payment succeeded: {task['customer_id']} is upgraded."
else:
    text = f"Payment failed for {task['customer_id']}: subscription {subscription.id} is {subscription.status}."

repo = github.get_repo(f"{task['repo_owner']}/{task['repo_name']}")
repo.create_check_run("billing", task["head_sha"], conclusion="success" if paid else "failure")

try:
    slack.chat_postMessage(channel=task["billing_alert_channel"], text=text)
except SlackApiError:
    slack.chat_postMessage(channel=task["fallback_channel"], text=text)
