"""How each person wants to be told that it is their turn."""

from enum import StrEnum

import msgspec
from msgspec import Struct

from bot.games.protocol import Refusal
from bot.host.model.codec import UNREADABLE
from bot.host.model.stopwatch import MOST_QUIET_HOURS, QuietHours


class Ping(StrEnum):
    MENTION = "mention"
    DM = "dm"
    SILENCE = "silence"


class Preferences(Struct, frozen=True):
    ping: Ping = Ping.MENTION
    zone: str | None = None
    quiet: QuietHours | None = None


def read_preferences(stored: bytes | None) -> Preferences:
    try:
        return msgspec.json.decode(stored, type=Preferences) if stored else Preferences()
    except UNREADABLE:  # One person's damaged settings must not stop every game that they are in.
        return Preferences()


def revised(
    old: Preferences, ping: Ping | None, zone: str | None, start: int | None, end: int | None
) -> Preferences:
    """Whatever is not given stays as it was. Quiet hours that end when they start are switched off."""
    zone = old.zone if zone is None else zone
    if old.quiet:
        start, end = old.quiet.start if start is None else start, old.quiet.end if end is None else end
    if start == end:
        return Preferences(ping or old.ping, zone)
    if start is None or end is None:
        raise Refusal("Quiet hours need both ends: give `quiet_from` and `quiet_until`.")
    if zone is None:
        raise Refusal("Quiet hours need your time zone: give `time_zone` too, and type a big city near you.")
    quiet = QuietHours(zone, start % 24, end % 24)
    if quiet.hours > MOST_QUIET_HOURS:
        raise Refusal(f"That's {quiet.hours} quiet hours, and the most I can keep is {MOST_QUIET_HOURS}.")
    return Preferences(ping or old.ping, zone, quiet if quiet.hours else None)
