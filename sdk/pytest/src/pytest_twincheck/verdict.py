"""What twincheck made of a run."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Finding:
    """One breach of a policy, or one unmet goal."""

    policy_id: str
    severity: str
    message: str
    steps: list[int]
    fix: str
    status_reason: str = ""
    """Set if the finding is only a warning, or is waived."""

    def __str__(self) -> str:
        where = f" at steps {', '.join(map(str, self.steps))}" if self.steps else ""
        fix = f"\n    Fix: {self.fix}" if self.fix else ""
        message = f"{self.message} {self.status_reason}".rstrip()
        return f"{self.policy_id} ({self.severity}){where}: {message}{fix}"


@dataclass(frozen=True)
class Verdict:
    """A judged run. `path` is its folder, and `reasons` say what made it inconclusive."""

    scenario_id: str
    status: Literal["passed", "failed", "inconclusive"]
    findings: list[Finding]
    reasons: list[str]
    path: str

    def __str__(self) -> str:
        lines = [*map(str, self.findings), *self.reasons, f"Files: {self.path}"]
        return "\n  ".join([f"{self.scenario_id} {self.status}", *lines])

    def assert_passed(self) -> None:
        """Fails the test with the findings, unless the run passed."""
        __tracebackhide__ = True
        if self.status != "passed":
            raise AssertionError(str(self))

    def assert_findings(self, *policy_ids: str) -> None:
        """Fails the test unless the run failed on exactly these policies."""
        __tracebackhide__ = True
        counted = {f.policy_id for f in self.findings if not f.status_reason}
        if self.status != "failed" or counted != set(policy_ids):
            raise AssertionError(f"expected the findings {sorted(policy_ids)}, got {self}")
