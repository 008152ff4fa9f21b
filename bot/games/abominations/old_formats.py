"""States and views of formats 1 and 2, which spread the turn of the seat to play among their fields."""

from typing import Any

from bot.games.abominations.state import Phase

_OF_A_STATE, _OF_A_VIEW = (
    ("phase", "roll", "tiles_due", "digging"),
    ("phase", "roll", "tiles_due", "dug_pile"),
)


def upgraded(stored: dict[str, Any]) -> dict[str, Any]:
    """Give each seat its turn. In any order a view had them all, and a state all but one, as `aside`."""
    seats = range(len(stored["creatures"]))
    idle = Phase.OVER if stored["result"] else Phase.WAIT
    if "hands" not in stored:
        turn = [stored[field] for field in _OF_A_VIEW]
        return stored | {"turns": [turn if seat == stored["to_play"] else [idle] for seat in seats]}
    aside = stored.get("aside") or [
        None if seat == stored["turn"] % len(seats) else {"phase": idle} for seat in seats
    ]
    return stored | {"turns": [other or {field: stored[field] for field in _OF_A_STATE} for other in aside]}
