"""Buttons that many messages share."""

from bot.host.tables import Table
from bot.wording import say, say_as
from cogs.games.registry import FRONTENDS
from cogs.ui.ids import ANY_SEAT, LATEST, Act, component_id
from cogs.ui.pages import Control, button

PLAY = say_as("the button that opens one's panel", "Play")
HISTORY = say_as("the turns of a game so far", "History")


def play_button(table: Table, label: str = PLAY) -> Control:
    return button(label, component_id(Act.PLAY, table.id), "🎲", "main")


def open_button(game_key: str, label: str) -> Control:
    return button(label, component_id(Act.OPEN, game_key), FRONTENDS[game_key].emoji, "go")


def find_game_button() -> Control:
    return button(say("Find a game"), component_id(Act.FIND_GAME), "🔎", "go")


def closer_button(table: Table, emoji: str | None = "🔍") -> Control:
    return button(say("Look closer"), component_id(Act.CLOSER, table.id, ANY_SEAT, False), emoji)


def history_button(table: Table, emoji: str | None = "📜") -> Control:
    """A game in progress is looked back on from its latest turn, and a finished one from its start."""
    where = (0, True) if table.result else (LATEST, False)
    return button(HISTORY, component_id(Act.HISTORY, table.id, *where), emoji)


def rules_button(table: Table, emoji: str | None = "📖") -> Control:
    return button(say("Rules"), component_id(Act.RULES, table.id, table.terms.game_key, 0), emoji)


def come_back_button(table: Table, seat: int | None = None) -> Control:
    """For one seat, or with None for every seat on the presser's device."""
    id = (
        component_id(Act.COME_BACK, table.id)
        if seat is None
        else component_id(Act.COME_BACK_SEAT, table.id, seat)
    )
    return button(say("I'm back"), id, "👋", "go")


def open_hands_button(table: Table, member: int) -> Control:
    is_open = member in table.seating.open_hands
    label, emoji = (say("Keep hands secret"), "🙈") if is_open else (say("Play with open hands"), "👐")
    return button(label, component_id(Act.OPEN_HANDS, table.id, not is_open), emoji)


def cancel_button(label: str) -> Control:
    return button(label, component_id(Act.CANCEL))


def post_row(table: Table, *, with_history: bool = False) -> list[Control]:
    """With more emoji, or a fourth button, it would wrap on a phone."""
    last = history_button(table, None) if with_history else rules_button(table, None)
    return [*([play_button(table)] if table.is_open else []), closer_button(table, None), last]
