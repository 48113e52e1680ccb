// The official SDKs, with nothing changed but their base URLs.
import { Octokit } from "@octokit/rest";
import { WebClient } from "@slack/web-api";
import Stripe from "stripe";
import { env } from "./env.mjs";

const base = new URL(env("STRIPE_API_BASE"));

export const stripe = new Stripe(env("STRIPE_API_KEY"), {
  host: base.hostname,
  port: base.port || undefined,
  protocol: base.protocol === "https:" ? "https" : "http",
});
export const slack = new WebClient(env("SLACK_BOT_TOKEN"), { slackApiUrl: env("SLACK_API_URL") });
export const github = new Octokit({ auth: env("GITHUB_TOKEN"), baseUrl: env("GITHUB_API_URL") });
