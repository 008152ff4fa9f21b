"""The parts of any panel: codes that carry a half-made choice, buttons, and pages."""

from collections import deque
from collections.abc import Mapping, Sequence
from string import hexdigits
from typing import TypeVar

from more_itertools import chunked

from bot.games.protocol import Refusal, Seat
from bot.wording import say
from cogs.ui.screens import BACK, BACK_EMOJI, Choice

T = TypeVar("T")

CONFIRMED = "ok"
ROW_BUTTONS = 5
MENU_OPTIONS = 25
OUTDATED = say("That choice isn't on offer any more. Have another look!")


def seated(seat: Seat | None) -> Seat:
    if seat is None:
        raise Refusal(say("Only the players at this table have a hand."))
    return seat


def code_of(*picks: object) -> str:
    """Commas, as between a menu's picks, so that a button and a menu are read alike."""
    return ",".join(map(str, picks))


class Trail:
    """The picks in a code. Each is looked up among what is on offer now, so none is ever trusted."""

    def __init__(self, code: str) -> None:
        self._picks = deque(filter(None, code.split(",")))

    def __bool__(self) -> bool:
        return bool(self._picks)

    def read(self) -> str:
        if not self._picks:
            raise Refusal(OUTDATED)
        return self._picks.popleft()

    def pick(self, offered: Mapping[str, T]) -> T:
        name = self.read()
        if name not in offered:
            raise Refusal(OUTDATED)
        return offered[name]

    def number(self, offered: Sequence[int]) -> int:
        return self.pick({str(number): number for number in offered})

    def bits(self, width: int) -> int:
        """A set of up to `width` things, as a number in hexadecimal."""
        digits = self.read()
        if digits.strip(hexdigits) or int(digits, 16) >> width:
            raise Refusal(OUTDATED)
        return int(digits, 16)

    def takes(self, name: str) -> bool:
        """Whether `name` comes next. If so, it is used up."""
        return bool(self._picks) and self._picks[0] == name and bool(self.read())

    def finish(self) -> None:
        if self._picks:
            raise Refusal(OUTDATED)


def back(code: str = "") -> Choice:
    return Choice(BACK, code, BACK_EMOJI)


def confirm(code: str, foretells: object = None) -> Choice:
    """The button that makes the move that `code` shows."""
    return Choice(say("Confirm"), code_of(code, CONFIRMED), "✅", "go", foretells=foretells)


def in_rows(buttons: Sequence[T], width: int = ROW_BUTTONS) -> list[list[T]]:
    return list(chunked(buttons, width))


def pages(items: int, size: int) -> range:
    return range(-(-items // size))


def page_turners(codes: Sequence[str], page: int) -> list[Choice]:
    """Buttons to the neighbors of `page`, given the code of every page."""
    neighbors = ((page - 1, "⬅️"), (page + 1, "➡️"))
    return [
        Choice(say("Page {page} of {pages}", page=other + 1, pages=len(codes)), codes[other], arrow)
        for other, arrow in neighbors
        if 0 <= other < len(codes)
    ]
