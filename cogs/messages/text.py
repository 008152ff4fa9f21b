"""Turning names, times and lists into message text. What users typed stays text."""

import re
import unicodedata
from collections.abc import Sequence

from bot.host.durations import duration as duration
from bot.host.house_rules import PACES, TurnTime, rules_title
from bot.host.tables import FORMER_PLAYER, Player, Table
from bot.wording import When, altered, declared, labeled, layout, say, say_as
from bot.wording.typed import JOINERS, cut, legible
from cogs.games.registry import FRONTENDS
from cogs.ui.phrases import listed
from cogs.ui.screens import Cast
from render.marks import SEAT_MARKS
from render.protocol import Sitter

NAME_LIMIT, LABEL_LIMIT = 32, 20
SOMEONE = say("Someone")
PACE_TITLES = {
    "live": say_as("a pace of play", "Now"),
    "brisk": say_as("a pace of play", "Brisk"),
    "day": say_as("a pace of play", "Whenever"),
    "relaxed": say_as("a pace of play", "Relaxed"),
}
_BREAK = "\u200b"
_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"
_MARKDOWN = frozenset("\\*_~`|>#[]")
# A mention, a channel, a timestamp, a link or an invite would each be recognized from one of these.
_LIVE = re.compile(r"[@<]|:(?=/)|\.(?=\S*/)")


def plain(typed: str, limit: int) -> str:
    """One line with no control characters, for where Discord shows no markdown."""
    return altered(typed, _plain, limit)


def _plain(typed: str, limit: int) -> str:
    return cut(legible(typed), limit)


def safe(typed: str, limit: int = NAME_LIMIT) -> str:
    """For message text: it pings nobody, links nowhere and formats nothing. At most `limit` + 2 long."""
    return altered(typed, _safe, limit)


def _safe(typed: str, limit: int) -> str:
    length = limit
    while len(escaped := verbatim(plain(typed, length))) > limit:
        length -= 1
    is_right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL") for char in escaped)
    return f"{_ISOLATE}{escaped}{_END_ISOLATE}" if is_right_to_left else escaped


def verbatim(passage: str) -> str:
    """For plain text with names in it: nothing in it formats, links or mentions."""
    return altered(passage, _verbatim)


def _verbatim(passage: str) -> str:
    broken = _LIVE.sub(rf"\g<0>{_BREAK}", passage)
    return "".join("\\" + char if char in _MARKDOWN else char for char in broken)


def name_of(player: Player, seat: int) -> str:
    if player.name == FORMER_PLAYER and player.member is None:
        return SOMEONE
    is_legible = plain(player.name, NAME_LIMIT).strip(JOINERS)
    return player.name if is_legible else say("Player {number}", number=seat + 1)


def cast_of(table: Table) -> Cast:
    names = [name_of(player, seat) for seat, player in enumerate(table.players)]
    return Cast(
        sitters=[
            Sitter(names[seat], player.computer, seat in table.absent, player.team, player.head_start)
            for seat, player in enumerate(table.players)
        ],
        names=[layout("{} {}", SEAT_MARKS[seat].emoji, safe(name)) for seat, name in enumerate(names)],
        labels=[plain(name, LABEL_LIMIT) for name in names],
    )


def players_of(table: Table) -> str:
    return listed([safe(name_of(player, seat)) for seat, player in enumerate(table.players)])


def member_name(table: Table, user: int) -> str:
    """Unlike a mention, a name shows on a client that has never seen the person."""
    player = table.own_player(user)
    return safe(name_of(player, table.players.index(player))) if player else SOMEONE


def title_of(table: Table) -> str:
    return layout("{} {}", FRONTENDS[table.terms.game_key].emoji, declared(table.game.title))


def mention(user: int | None) -> str:
    return f"<@{user}>" if user else SOMEONE


def mentions(users: Sequence[int]) -> str:
    return listed([mention(user) for user in users])


def when(moment: float) -> str:
    """Such as "in 2 hours", kept up to date by the reader's own app."""
    return str(When(moment))


def clock_time(moment: float) -> str:
    """Such as "21:30 (in 2 hours)", by the reader's own clock."""
    return f"<t:{moment:.0f}:t> ({when(moment)})"


def time_a_turn(turn_time: TurnTime) -> str:
    return say("no deadline") if turn_time is None else say("{time} a turn", time=duration(turn_time))


def pace_in_words(turn_time: TurnTime) -> str:
    name = next((name for name, time in PACES.items() if time == turn_time), None)
    return labeled(PACE_TITLES[name], time_a_turn(turn_time)) if name else time_a_turn(turn_time)


def preset_name(table: Table) -> str:
    return safe(rules_title(table.game, table.terms.preset, table.codec.rules(table.terms.rules)))


def link(guild_id: int, channel_id: int, message_id: int | None = None) -> str:
    return f"https://discord.com/channels/{guild_id}/{channel_id}" + (f"/{message_id}" if message_id else "")


def small(text: str) -> str:
    return altered(text, _in_small_print)


def _in_small_print(text: str) -> str:
    return "\n".join(line if line.startswith("-# ") else f"-# {line}" for line in text.splitlines() if line)
