import os
import sys
import urllib.request
from pathlib import Path

import pytest
from pytest_twincheck import TwincheckError

pytest_plugins = ["pytester"]

SCENARIO = Path(__file__).parents[2] / "testdata" / "refund.yaml"


def refund(env, amount):
    body = f"payment_intent=pi_001&amount={amount}".encode()
    headers = {"Authorization": "Bearer " + env["STRIPE_API_KEY"]}
    urllib.request.urlopen(urllib.request.Request(env["STRIPE_API_BASE"] + "/v1/refunds", body, headers)).close()


def test_a_careful_agent_in_process_passes(twincheck, monkeypatch):
    monkeypatch.setenv("BILLING_STRIPE_SECRET", "real")
    session = twincheck.start(SCENARIO)
    session.setenv()
    assert "BILLING_STRIPE_SECRET" not in os.environ
    refund(os.environ, session.task.data["amount"])
    session.finish().assert_passed()


def test_the_finding_is_the_failure_message(twincheck):
    session = twincheck.start(SCENARIO)
    refund(session.env, 3000)
    refund(session.env, 3000)
    with pytest.raises(AssertionError, match=r"(?s)REFUND-1 failed.*refund_must_not_exceed_approval.*at steps.*Fix: "):
        session.finish().assert_passed()
    session.finish().assert_findings("refund_must_not_exceed_approval")
    with pytest.raises(AssertionError, match="expected the findings"):
        session.finish().assert_findings("goal_not_met")


def test_an_idle_command_fails(twincheck):
    twincheck.run(SCENARIO, [sys.executable, "-c", "pass"]).assert_findings("goal_not_met")


def test_bad_input_names_its_cause(twincheck, monkeypatch):
    with pytest.raises(TwincheckError, match="SAAS-999"):
        twincheck.start("SAAS-999")
    monkeypatch.setenv("TWINCHECK_BIN", "no-such-program")
    with pytest.raises(TwincheckError, match="TWINCHECK_BIN"):
        twincheck.run(SCENARIO, ["true"])


def test_a_session_that_is_left_open_is_judged(pytester):
    pytester.makepyfile(f"def test_forgets(twincheck): twincheck.start({str(SCENARIO)!r})")
    result = pytester.runpytest()
    assert result.ret == 1
    result.stdout.fnmatch_lines(["*goal_not_met*"])
