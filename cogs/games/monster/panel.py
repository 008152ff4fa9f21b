"""What the Day's and the Night's steps have in common."""

from collections.abc import Sequence
from functools import partial

from bot.games.monster.cards import Card
from bot.games.monster.views import View
from cogs.games.monster.words import card_name
from cogs.ui.screens import Cast, Choice, Row, Screen, Style
from render.kit.prompt import Prompt
from render.marks import NUMBER_EMOJI
from render.monster.focus import Focus
from render.monster.panel.picture import draw_panel


def screen(
    view: View,
    cast: Cast,
    text: str,
    focus: Focus,
    rows: Sequence[Row],
    tip: str,
    prompt: Prompt | None = None,
) -> Screen:
    return Screen(text, partial(draw_panel, view, cast.sitters, focus, prompt), rows, tip)


def card_code(card: Card) -> str:
    return card.kind[0] + card.part[0]


def held_code(hand: tuple[Card, ...], index: int) -> str:
    """Twins in a hand need codes of their own, and a code must not outlive its card."""
    return f"{index}{card_code(hand[index])}"


def card_button(hand: tuple[Card, ...], index: int, code: str, usable: bool) -> Choice:
    style: Style = "main" if usable else "plain"
    return Choice(card_name(hand[index]), code, NUMBER_EMOJI[index], style, disabled=not usable)
