"""The terms that a table or an event is played under."""

from typing import Any

from msgspec import Raw, Struct

from bot.games.protocol import AnyGame
from bot.games.registry import GAMES
from bot.host.engine.codec import CODECS, NOTHING, Codec, take_fields
from bot.host.house_rules.pace import Pace, TurnTime, is_live
from bot.host.house_rules.table_rules import TableRules


class Terms(Struct, kw_only=True, omit_defaults=True):
    """They are copied from the server's at the opening, so that a later change reaches no game."""

    game_key: str
    preset: str
    rules: Raw
    table_rules: TableRules
    turn_time: TurnTime
    game_time: int | None = None  # Set at the Today pace.
    usual_rules: Raw = NOTHING  # The house rules before the Today pace changed them.
    is_locked: bool = False
    language: str = "en"  # Of its posts.

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_key]

    @property
    def codec(self) -> Codec:
        return CODECS[self.game_key]

    @property
    def pace(self) -> Pace:
        return Pace(self.turn_time, self.game_time)

    @property
    def stands_in(self) -> bool:
        return self.table_rules.missed_deadline == "stand_in"

    @property
    def keeps_pictures(self) -> bool:
        return self.table_rules.pictures == "all"

    @property
    def keeps_posts(self) -> bool:
        return self.table_rules.posts == "all"

    def waits(self, seats: int) -> int:
        """In a game that has yet to be dealt."""
        rules = self.game.settled(self.codec.rules(self.rules), is_live(self.turn_time))
        return self.game.waits(seats, rules)


def take_old_terms(stored: dict[str, Any], *, had_undo: bool) -> dict[str, Any]:
    """Before format 3 they lay among other fields, from which this takes them.

    `had_undo` is what it meant if `allows_undo` was left out.
    """

    def was(name: str, usual: bool) -> bool:
        return bytes(stored.pop(name)) == b"true" if name in stored else usual

    table_rules = TableRules(
        missed_deadline="stand_in" if was("stands_in", True) else "wait",
        computers=was("allows_computers", False),
        hints=was("allows_hints", False),
        undo=was("allows_undo", had_undo),
        pictures="all" if was("keeps_pictures", True) else "latest",
        posts="all" if was("keeps_posts", True) else "latest",
    )
    return {**take_fields(stored, Terms), "table_rules": table_rules}
