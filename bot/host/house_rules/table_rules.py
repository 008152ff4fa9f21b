"""The house rules that are about tables, whatever the game."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta

from bot.games.house_rules import Group, HouseRules, in_group, rule
from bot.host.house_rules.kinds import Channels, OneChannel, PingedRole, Role, Time
from bot.host.house_rules.pace import pace_in
from bot.wording import Language, say

LOBBIES = in_group(Group("lobbies", "🚪", say("Opening a table")))
POSTS = in_group(Group("posts", "💬", say("What I post")))


class TableRules(HouseRules, frozen=True):
    turn_time: Annotated[
        str, rule("Turn time", "The pace that a new lobby starts with."), Meta(extra={"kind": Time()})
    ] = "24h"
    missed_deadline: Annotated[
        Literal["stand_in", "wait"],
        rule(
            "Missed deadline",
            "What happens when someone's time runs out.",
            stand_in="The computer plays that turn",
            wait="The table keeps waiting",
        ),
    ] = "stand_in"
    channels: Annotated[
        tuple[int, ...],
        rule("Channels", "Where games may start, their threads included."),
        Meta(extra={"kind": Channels()}),
        LOBBIES,
    ] = ()
    always_thread: Annotated[
        bool, rule("Always use a thread", "Every game gets a thread of its own."), POSTS
    ] = False
    starter_role: Annotated[
        int | None,
        rule("Starter role", "Who may start games. Anyone may still join one."),
        Meta(extra={"kind": Role()}),
        LOBBIES,
    ] = None
    computers: Annotated[bool, rule("Computer players", "Lobbies may seat computer players."), LOBBIES] = True
    hints: Annotated[bool, rule("Hints", "Players may ask for a Hint on their turn.")] = True
    pictures: Annotated[
        Literal["all", "latest"],
        rule("Pictures", "Which turn posts keep their picture.", all="Every one", latest="Only the latest"),
        POSTS,
    ] = "all"
    tables_per_person: Annotated[
        int, rule("Tables per person", "Open tables one person may sit at.", 1, 25), LOBBIES
    ] = 5
    tables_per_server: Annotated[
        int, rule("Tables per server", "Open tables in this server.", 1, 500), LOBBIES
    ] = 100
    undo: Annotated[
        bool, rule("Undo", "A move that showed nothing new can be taken back. Off, it is confirmed.")
    ] = True
    language: Annotated[
        Literal["auto", "en", "de", "es", "fr", "pt-br", "ja"],
        rule(
            "Language",
            "The language of a table's posts.",
            None,
            None,
            auto="That of whoever opens it",
            en="English",
            de="German",
            es="Spanish",
            fr="French",
            ja="Japanese",
            **{"pt-br": "Brazilian Portuguese"},
        ),
        POSTS,
    ] = "auto"
    posts: Annotated[
        Literal["auto", "all", "latest"],
        rule(
            "Posts",
            "Which turn posts stay in the channel. History has them all.",
            auto="Every one, unless someone plays alone",
            all="Every one",
            latest="Only the latest",
        ),
        POSTS,
    ] = "auto"
    lobby_role: Annotated[
        int | None,
        rule("Role to ping", "Who is pinged when an open lobby appears, at most once an hour."),
        Meta(extra={"kind": PingedRole()}),
        LOBBIES,
    ] = None
    daily_channel: Annotated[
        int | None,
        rule("Daily channel", "Where I post yesterday's best daily creatures, if anyone played."),
        Meta(extra={"kind": OneChannel()}),
        POSTS,
    ] = None
    head_starts: Annotated[
        bool, rule("Head starts", "Whoever runs a table may give players points to begin with.")
    ] = True

    def language_for(self, openers_language: str) -> str:
        return openers_language if self.language == "auto" else Language.of_locale(self.language).code

    def __post_init__(self) -> None:
        pace_in(self.turn_time)


def is_channel_allowed(channels: Sequence[int], channel_id: int | None, parent_id: int | None = None) -> bool:
    """By the rule `channels`: none means anywhere, and a thread goes by its channel."""
    return not channels or channel_id in channels or parent_id in channels
