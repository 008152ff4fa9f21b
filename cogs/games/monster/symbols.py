"""The symbols that join buttons to the picture. They go by position alone, so none can tell a card's kind."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.games.monster.cards import Card
from cogs.ui.screens import Choice, Menu, Row
from cogs.ui.steps import in_rows
from render.marks import CARD_SYMBOLS, NUMBER_EMOJI, SLOT_SYMBOLS
from render.monster.focus import Thing

DISCARDS_SYMBOL = SLOT_SYMBOLS[0]  # No slot is on offer while a card is to be taken.
_BARE_IN_A_ROW = 4  # A fifth would wrap on a phone.


class Pointer(Choice, frozen=True):
    """A choice whose emoji is also drawn on the things that it means."""

    means: tuple[Thing, ...] = ()


def card_symbol(hand: Sequence[Card], card: Card) -> str:
    """Twins share one, as they share a button."""
    return CARD_SYMBOLS[hand.index(card)]


def symbols_in(rows: Sequence[Row]) -> tuple[tuple[Thing, str], ...]:
    return tuple(
        (thing, each.emoji)
        for each in _as_buttons(rows)
        if isinstance(each, Pointer) and each.emoji
        for thing in each.means
    )


def in_pictures(rows: Sequence[Row]) -> list[Row]:
    """No menus, and no words where the picture has the symbol."""
    buttons = _as_buttons(rows)
    pointers = [replace(each, label="") for each in buttons if isinstance(each, Pointer)]
    others = [
        replace(each, label="") if each.emoji in NUMBER_EMOJI else each
        for each in buttons
        if not isinstance(each, Pointer)
    ]
    return [*in_rows(pointers, _BARE_IN_A_ROW), others]


def _as_buttons(rows: Sequence[Row]) -> list[Choice]:
    return [
        replace(each, code=row.code + each.code) if isinstance(row, Menu) else each
        for row in rows
        for each in (row.choices if isinstance(row, Menu) else row)
    ]
