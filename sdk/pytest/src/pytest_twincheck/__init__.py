"""The `twincheck` fixture: start a scenario, run the agent, and assert on the verdict."""

from collections.abc import Iterator

import pytest

from .runner import Session, Task, Twincheck, TwincheckError
from .verdict import Finding, Verdict

__all__ = ["Finding", "Session", "Task", "Twincheck", "TwincheckError", "Verdict"]


@pytest.fixture
def twincheck(monkeypatch: pytest.MonkeyPatch) -> Iterator[Twincheck]:
    """A session that the test leaves open is judged afterwards, and must pass."""
    runner = Twincheck(monkeypatch)
    yield runner
    for verdict in runner.finish_open_sessions():
        verdict.assert_passed()
