"""The outcome of some checks, which is gathered from many places and then written into a result."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeVar

from msgspec.structs import replace

from ingest.results import Check, Entry, Finding, Result

Part = TypeVar("Part", Entry, Result)


@dataclass(frozen=True)
class Audit:
    checked: tuple[Check, ...] = ()
    findings: tuple[Finding, ...] = ()
    unchecked: tuple[str, ...] = ()

    def __add__(self, other: Audit) -> Audit:
        checked = tuple(dict.fromkeys(self.checked + other.checked))
        return Audit(checked, self.findings + other.findings, self.unchecked + other.unchecked)

    def written_into(self, part: Part) -> Part:
        return replace(part, checked=self.checked, findings=self.findings, unchecked=self.unchecked)


def done(check: Check, *findings: Finding) -> Audit:
    return Audit((check,), findings)


def not_checked(reason: str) -> Audit:
    return Audit(unchecked=(reason,))
