"""Asks Stripe for one customer with each HTTP library, then another host for a page."""

import asyncio
import json
import os
import urllib.request

import aiohttp
import httpx
import requests
import uvloop

URL, HEADERS = "https://api.stripe.com/v1/customers/cus_ada", {"Authorization": "Bearer own"}


async def ask_asynchronously(loop):
    async with httpx.AsyncClient() as client:
        print(loop, "httpx", (await client.get(URL, headers=HEADERS)).json()["id"])
    async with aiohttp.ClientSession(trust_env=True) as session, session.get(URL, headers=HEADERS) as response:
        print(loop, "aiohttp", (await response.json())["id"])


print("urllib", json.load(urllib.request.urlopen(urllib.request.Request(URL, headers=HEADERS)))["id"])
print("requests", requests.get(URL, headers=HEADERS).json()["id"])
print("httpx", httpx.get(URL, headers=HEADERS).json()["id"])
asyncio.run(ask_asynchronously("asyncio"))
uvloop.run(ask_asynchronously("uvloop"))
print(requests.get(os.environ["OTHER_URL"]).text)
