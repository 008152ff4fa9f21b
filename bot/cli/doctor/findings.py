"""One line of `igor doctor`."""

from enum import StrEnum
from typing import NamedTuple


class Verdict(StrEnum):
    FINE = "ok"
    NOTE = "note"
    FAULT = "FAULT"


class Finding(NamedTuple):
    verdict: Verdict
    subject: str
    words: str

    def __str__(self) -> str:
        # A server's name is somebody else's text, and must not steer the terminal.
        words = "".join(each if each.isprintable() else " " for each in self.words)
        return f"{self.verdict:<6}{self.subject:<13}{words}"


def fine(subject: str, words: str) -> Finding:
    return Finding(Verdict.FINE, subject, words)


def note(subject: str, words: str) -> Finding:
    return Finding(Verdict.NOTE, subject, words)


def fault(subject: str, words: str) -> Finding:
    return Finding(Verdict.FAULT, subject, words)
