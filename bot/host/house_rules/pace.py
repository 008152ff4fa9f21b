"""How long a turn may take, or at the Today pace a whole game."""

import re
from typing import NamedTuple

from bot.games.protocol import Refusal
from bot.host.durations import DAY, HOUR, MINUTE
from bot.wording import option_called, say

TurnTime = int | None  # Seconds, or None for no deadline.

LIVE = 5 * MINUTE
PACES: dict[str, TurnTime] = {"live": LIVE, "brisk": 2 * HOUR, "day": DAY, "relaxed": None}
_UNITS = {"s": 1, "m": MINUTE, "h": HOUR, "d": DAY}
SHORTEST_TURN, LONGEST_TURN = 30, 7 * DAY

TODAY = "today"
PACE_NAMES = ("live", TODAY, "brisk", "day", "relaxed")
FEWEST_HOURS, USUAL_HOURS, MOST_HOURS = 2, 12, 16


class Pace(NamedTuple):
    """At the Today pace a whole game has `game_time` seconds, and `turn_time` is the same."""

    turn_time: TurnTime
    game_time: int | None = None


def today(hours: int = USUAL_HOURS) -> Pace:
    if not FEWEST_HOURS <= hours <= MOST_HOURS:
        raise Refusal(
            say(
                "A game at the Today pace lasts from {fewest} to {most} hours.",
                fewest=FEWEST_HOURS,
                most=MOST_HOURS,
            )
        )
    return Pace(hours * HOUR, hours * HOUR)


def pace_called(name: str, hours: int | None = None) -> Pace:
    """Both are input."""
    if name == TODAY:
        return today(USUAL_HOURS if hours is None else hours)
    if name not in PACES:
        raise Refusal(say("Pick a pace from the list."))
    if hours is not None:
        raise Refusal(
            say(
                "{hours} is for the Today pace. Pick that pace, or leave {hours} out.",
                hours=option_called("hours"),
            )
        )
    return Pace(PACES[name])


def pace_in(turn_time: str) -> Pace:
    """Read the table rule: a turn time, or `today`."""
    return today() if turn_time == TODAY else Pace(seconds_in(turn_time))


def is_live(turn_time: TurnTime) -> bool:
    return turn_time is not None and turn_time < HOUR


def seconds_in(text: str) -> TurnTime:
    """Read a turn time in its canonical form: `90s`, `15m`, `12h`, `2d` or `none`."""
    if text == "none":
        return None
    match = re.fullmatch(r"([0-9]{1,7})([smhd])", text)
    if not match or not SHORTEST_TURN <= (seconds := int(match[1]) * _UNITS[match[2]]) <= LONGEST_TURN:
        raise ValueError(
            'turn_time must be from "30s" to "7d", such as "90s", "15m", "12h" or "2d", or "none".'
        )
    return seconds
