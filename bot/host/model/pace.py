"""How long a turn may take."""

import re

MINUTE, HOUR, DAY = 60, 3600, 86400

TurnTime = int | None  # Seconds, or None for no deadline.

PACES: dict[str, TurnTime] = {"live": 5 * MINUTE, "brisk": 2 * HOUR, "day": DAY, "relaxed": None}
_UNITS = {"s": 1, "m": MINUTE, "h": HOUR, "d": DAY}
SHORTEST_TURN, LONGEST_TURN = 30, 7 * DAY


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
