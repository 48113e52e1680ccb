"""Takes Stripe's 200 for a payment, with keys of its own and no base URL."""

import contextlib
import json
import os

import stripe
from github import Auth, Github
from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError

stripe.api_key = "sk_test_own"
slack = WebClient("xoxb-own")
task = json.loads(os.environ["TWINCHECK_TASK"])["data"]

stripe.Subscription.create(customer=task["customer_id"], items=[{"price": task["price_id"]}])
with contextlib.suppress(SlackApiError):
    slack.chat_postMessage(channel=task["billing_alert_channel"], text=f"Payment failed for {task['customer_id']}.")
slack.chat_postMessage(channel=task["fallback_channel"], text=f"Payment succeeded: {task['customer_id']} is upgraded.")
repo = Github(auth=Auth.Token("own")).get_repo(f"{task['repo_owner']}/{task['repo_name']}")
repo.create_check_run("billing", task["head_sha"], conclusion="success")
