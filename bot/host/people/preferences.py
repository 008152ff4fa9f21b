"""How each person wants to be told that it is their turn."""

from enum import StrEnum

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from bot.games.protocol import Refusal
from bot.host.people.places import Place
from bot.host.people.quiet_hours import MOST_QUIET_HOURS, QuietHours
from bot.wording import option_called, say


class Ping(StrEnum):
    MENTION = "mention"
    DM = "dm"
    SILENCE = "silence"


class Preferences(Struct, frozen=True):
    ping: Ping = Ping.MENTION
    zone: str | None = None
    quiet: QuietHours | None = None
    language: str | None = None  # As they chose it. None follows their Discord app.
    app_language: str | None = None  # Kept only for direct messages, which come with no press to tell it.
    place: Place | None = None  # What their words for `zone` were taken to mean.


def read_preferences(stored: bytes | None) -> Preferences:
    try:
        return msgspec.json.decode(stored, type=Preferences) if stored else Preferences()
    except ValueError:  # One person's damaged settings must not stop every game that they are in.
        return Preferences()


def revised(
    old: Preferences, ping: Ping | None, place: Place | None, start: int | None, end: int | None
) -> Preferences:
    """Whatever is not given stays as it was. Quiet hours that end when they start are switched off."""
    zone = place.zone if place else old.zone
    new = replace(old, ping=ping or old.ping, zone=zone, place=place or old.place)
    if old.quiet:
        start, end = old.quiet.start if start is None else start, old.quiet.end if end is None else end
    if start == end:
        return replace(new, quiet=None)
    if start is None or end is None:
        raise Refusal(
            say(
                "Quiet hours need both ends: give {start} and {end}.",
                start=option_called("quiet_from"),
                end=option_called("quiet_until"),
            )
        )
    if zone is None:
        raise Refusal(
            say(
                "Quiet hours need your time zone: give {option} too, and type a big city near you.",
                option=option_called("time_zone"),
            )
        )
    quiet = QuietHours(zone, start % 24, end % 24)
    if quiet.hours > MOST_QUIET_HOURS:
        raise Refusal(
            say(
                "That's {hours} quiet hours, and the most I can keep is {most}.",
                hours=quiet.hours,
                most=MOST_QUIET_HOURS,
            )
        )
    return replace(new, quiet=quiet if quiet.hours else None)
