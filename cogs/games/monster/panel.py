"""What the Day's and the Night's steps have in common."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.games.monster.cards import Card
from bot.games.monster.events import AnyEvent
from bot.games.monster.foresight import can_take_back
from bot.games.monster.moves import Move
from bot.games.monster.views import View
from cogs.games.monster.symbols import in_pictures, symbols_in
from cogs.ui.screens import Row, Screen, Sight
from cogs.ui.steps import CONFIRMED, Trail
from render.lettered import Lettered
from render.monster.focus import Focus
from render.monster.panel.picture import draw_panel

AT_ONCE = "now"  # Ends a code that makes its move if Undo can follow, and otherwise shows it first.


def screen(
    view: View, sight: Sight[View, AnyEvent], text: str, focus: Focus, rows: Sequence[Row] = (), tip: str = ""
) -> Screen:
    focus = replace(focus, symbols=symbols_in(rows), is_pictures_only=sight.is_pictures_only)
    if sight.is_pictures_only:
        rows = in_pictures(rows)
    return Screen(
        text, Lettered(draw_panel, view, sight.cast.sitters, focus), [row for row in rows if row], tip
    )


def is_decided(sight: Sight[View, AnyEvent], move: Move, trail: Trail, *, is_grave: bool = False) -> bool:
    """Whether the rest of a code makes the move. Undo is judged at the press, as others may have moved."""
    if trail.takes(AT_ONCE):
        return sight.allows_undo and can_take_back(sight.view, move) and not is_grave
    return trail.takes(CONFIRMED)


def card_code(card: Card) -> str:
    return card.kind[0] + card.part[0]


def held_code(hand: tuple[Card, ...], index: int) -> str:
    """Twins in a hand need codes of their own, and a code must not outlive its card."""
    return f"{index}{card_code(hand[index])}"


def held_cards(hand: tuple[Card, ...]) -> dict[str, Card]:
    return {held_code(hand, index): card for index, card in enumerate(hand)}
