"""A button gives what it promised, or asks again: its code ends in a digest of what it foretold."""

from contextlib import suppress
from typing import Any
from zlib import crc32

import msgspec

from bot.games.protocol import Refusal
from bot.wording import say
from cogs.ui.screens import AnyPresenter, Moves, Planned, Screen, Sight
from cogs.ui.steps import code_of

MARK = "~"
BROKEN = say("Another move has changed this.")


def sealed(presenter: AnyPresenter, sight: Sight[Any, Any], code: str, move: Any) -> str:
    """The code of a control that foretells what `move` does, or that foretells nothing, if it is None."""
    digest = "" if move is None else _digest(presenter, sight, move)
    return code + MARK + digest if digest else code


def unsealed(code: str) -> str:
    return code.partition(MARK)[0]


def is_broken(presenter: AnyPresenter, sight: Sight[Any, Any], code: str, outcome: Any) -> bool:
    """Whether `outcome`, which the code now stands for, is a move that does other than was foretold."""
    if MARK not in code or isinstance(outcome, Screen | Planned):
        return False
    move = outcome.moves[0] if isinstance(outcome, Moves) else outcome
    return code.partition(MARK)[2] != _digest(presenter, sight, move)


def step_before(presenter: AnyPresenter, sight: Sight[Any, Any], code: str) -> str:
    """The code of the last screen on the way to a move, which is where to ask again."""
    picks = unsealed(code).split(",")
    while picks := picks[:-1]:
        with suppress(Refusal):
            if isinstance(presenter.press(sight, code_of(*picks)), Screen):
                break
    return code_of(*picks)


def _digest(presenter: AnyPresenter, sight: Sight[Any, Any], move: Any) -> str:
    promise = presenter.promise(sight, move)
    return "" if promise is None else f"{crc32(msgspec.json.encode(promise)):x}"
