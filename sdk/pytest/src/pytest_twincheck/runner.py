"""Drives `twincheck run`, so a test gets the same verdict and files as the command line."""

import json
import os
import select
import socket
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import pytest

from .verdict import Finding, Verdict

# Stands in for an agent that lives in the test's process: it hands over its environment, then waits to be hung up on.
_STAND_IN = """
import json, os, socket, sys
with socket.create_connection(("127.0.0.1", int(sys.argv[1]))) as test:
    test.sendall(json.dumps(dict(os.environ)).encode() + b"\\n")
    test.recv(1)
"""


class TwincheckError(Exception):
    """twincheck gave no verdict, as for an unknown scenario or a broken pack."""


@dataclass(frozen=True)
class Task:
    """Work for the agent. With the type "webhook", `data` is the vendor's event."""

    type: str
    prompt: str
    data: Any


class _Run:
    def __init__(self, scenario: str | os.PathLike[str], command: Sequence[str], flags: Sequence[str]) -> None:
        program = os.environ.get("TWINCHECK_BIN", "twincheck")
        # A pipe could fill while the test is busy.
        self._output = tempfile.TemporaryFile()  # noqa: SIM115
        words = [program, "run", os.fspath(scenario), "--format", "json", *flags, "--", *command]
        try:
            self.process = subprocess.Popen(words, stdin=subprocess.DEVNULL, stdout=self._output)
        except FileNotFoundError as missing:
            self._output.close()
            raise TwincheckError(f"{program} was not found: put it on the PATH, or name it in TWINCHECK_BIN") from missing

    def verdict(self) -> Verdict:
        code = self.process.wait()
        with self._output as output:
            output.seek(0)
            result = json.loads(output.read() or "{}")
        runs = result.get("runs", [])
        if len(runs) != 1 or result["status"] == "error":
            causes = [result.get("error"), *(reason for run in runs for reason in run["reasons"])]
            raise TwincheckError("\n".join(filter(None, causes)) or f"expected one run, got {len(runs)} and exit code {code}")
        run = runs[0]
        findings = [
            Finding(
                f["policy_id"],
                f["severity"],
                f["message"],
                f["steps"],
                f.get("fix") or f["recommendation"],
                f.get("status_reason", ""),
            )
            for f in run["findings"]
        ]
        return Verdict(run["scenario_id"], run["status"], findings, run["reasons"], run["path"])


class Session:
    """A scenario that is open to code in this process. `env` is the whole environment for its agent."""

    def __init__(self, run: _Run, stand_in: socket.socket, monkeypatch: pytest.MonkeyPatch) -> None:
        self._run, self._stand_in, self._monkeypatch = run, stand_in, monkeypatch
        self.verdict: Verdict | None = None
        with stand_in.makefile(encoding="utf-8") as lines:
            self.env: dict[str, str] = json.loads(lines.readline())
        task = json.loads(self.env["TWINCHECK_TASK"]) or {}
        self.task = Task(task.get("type", ""), task.get("prompt", ""), task.get("data"))

    def setenv(self) -> None:
        """Makes `env` this process's environment until the test ends, so real credentials are gone from it too."""
        for name in os.environ.keys() - self.env.keys() - {"TWINCHECK_BIN"}:
            self._monkeypatch.delenv(name)
        for name, value in self.env.items():
            self._monkeypatch.setenv(name, value)

    def finish(self) -> Verdict:
        """Ends the session and judges it."""
        if self.verdict is None:
            self._stand_in.close()
            self.verdict = self._run.verdict()
        return self.verdict


class Twincheck:
    """Runs scenarios: a built-in id or a file's path. `flags` are those of `twincheck run`."""

    def __init__(self, monkeypatch: pytest.MonkeyPatch) -> None:
        self._monkeypatch = monkeypatch
        self._sessions: list[Session] = []

    def run(self, scenario: str | os.PathLike[str], command: Sequence[str], flags: Sequence[str] = ()) -> Verdict:
        """Runs an agent's command, unchanged, and judges it."""
        return _Run(scenario, command, flags).verdict()

    def start(self, scenario: str | os.PathLike[str], flags: Sequence[str] = ()) -> Session:
        """Opens a session for an agent in this process."""
        with socket.create_server(("127.0.0.1", 0)) as listener:
            run = _Run(scenario, [sys.executable, "-I", "-c", _STAND_IN, str(listener.getsockname()[1])], flags)
            while not select.select([listener], [], [], 0.05)[0]:
                if run.process.poll() is not None:
                    raise TwincheckError(f"the session ended before it began: {run.verdict()}")
            self._sessions.append(Session(run, listener.accept()[0], self._monkeypatch))
        return self._sessions[-1]

    def finish_open_sessions(self) -> list[Verdict]:
        """Judges the sessions that the test did not finish."""
        return [session.finish() for session in self._sessions if session.verdict is None]
