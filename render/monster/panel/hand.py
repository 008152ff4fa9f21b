"""The tray of a panel: the player's cards and, while they have yet to draw, the two piles."""

from collections.abc import Sequence
from math import ceil

from PIL import Image

from bot.games.monster.cards import Card
from bot.games.monster.day import day_moves
from bot.games.monster.moves import Discard, Play
from bot.games.monster.views import DayView, NightView, View
from bot.wording import ENGLISH, Language, say_as
from render.kit.badges import keycap, tag
from render.kit.cache import sprite
from render.kit.ink import stamp
from render.kit.lettering import label
from render.kit.palette import CHERRY, GOLD, WHITE, WOOD, darker
from render.kit.shapes import box
from render.kit.symbols import symbol_badge
from render.monster import words
from render.monster.focus import Focus
from render.monster.parts.cards import ASPECT, card_art
from render.monster.scene.board import GIVE
from render.monster.scene.chart import strip
from render.monster.scene.figure import BURST
from render.monster.scene.piles import card_face, dimmed_face, draw_deck, draw_discard
from render.monster.scene.room import encase, gradient, wash
from render.monster.scene.scenery import Hour

_CARD_WIDTHS = (144, 112, 96, 68)
_BETWEEN, _RIM, _BADGE = 6, 6, 42
_PILES, _PILE_WIDTH = 218, 112
_PLAYING = say_as("on the card being played, at most 9 letters", "Play")
_DISCARDING = say_as("on the card being thrown away, at most 9 letters", "Discard")
_PILE_NAMES = (
    say_as("under a pile, at most 11 letters", "Deck"),
    say_as("under a pile, at most 11 letters", "Discard"),
)


@sprite
def _tray(width: int, height: int, hour: Hour, piles: bool) -> Image.Image:
    top, bottom = ("#2b2a74", "#20215e") if hour is Hour.NIGHT else (WOOD, darker(WOOD, 0.25))
    tray = gradient(width, height, top, bottom)
    if piles:
        wash(tray, box(0, 0, width, _PILES), darker(WOOD, 0.6), 1)
    encase(tray, hour)
    return tray


def card_spots(count: int, room: complex) -> tuple[int, list[complex]]:
    """The widest cards that fit the room in rows, and where each one's middle goes."""
    for width in _CARD_WIDTHS:
        rows = ceil(count / ((room.real - 2 * _RIM) // (width + _BETWEEN)))
        if rows * (width * ASPECT + _BETWEEN) <= room.imag - 2 * _RIM:
            break
    columns, spots = ceil(count / rows), []
    step = min(width + 32, (room.real - 2 * _RIM) / columns)
    pitch = min(width * ASPECT + 24, (room.imag - 2 * _RIM) / rows)
    for index in range(count):
        row, column = divmod(index, columns)
        beside = min(columns, count - row * columns)
        spots.append(room / 2 + complex((column - (beside - 1) / 2) * step, (row - (rows - 1) / 2) * pitch))
    return width, spots


def _usable(view: View) -> set[Card]:
    """All of the hand, unless a card must be played now and the rules allow only some."""
    if isinstance(view, DayView) and view.has_drawn:
        return {move.card for move in day_moves(view) if isinstance(move, (Play, Discard))}
    return set(view.hand)


def _marks(view: View, focus: Focus, language: Language = ENGLISH) -> dict[int, Image.Image]:
    """By place in the hand. Of twins, the last is the new one and the first is the chosen one."""
    unmarked, marks = dict(enumerate(view.hand)), {}

    def mark(card: Card | None, badge: Image.Image, from_last: bool = False) -> None:
        if places := [index for index, held in unmarked.items() if held == card]:
            index = places[-1 if from_last else 0]
            marks[index] = badge
            del unmarked[index]

    def tagged(word: str, color: str) -> Image.Image:
        return tag(language(word), _BADGE, color)

    several = view.rules.night_swaps > 1
    for number, swap in enumerate(focus.chosen, 1):
        if isinstance(swap.give, Card):
            mark(swap.give, keycap(str(number), _BADGE, GIVE) if several else tagged(words.GIVE, GIVE))
    if isinstance(view, NightView):
        mark(focus.card, tagged(words.GIVE, GIVE))
    else:
        mark(focus.card, tagged(_DISCARDING, CHERRY) if focus.discarding else tagged(_PLAYING, BURST))
    drawn = view.hand[-1:] if isinstance(view, DayView) and view.has_drawn else ()
    for card in (*drawn, *focus.fresh):
        if card != focus.card:
            mark(card, tagged(words.NEW, BURST), from_last=True)
    return marks


def _pin_symbols(tray: Image.Image, symbols: Sequence[str], middle: complex, card_width: int) -> None:
    """On the band at the foot of a card."""
    side = 64 if card_width >= _PILE_WIDTH else 54
    y = min(middle.imag + card_width * 0.56, tray.height - side / 2)
    for symbol in symbols:
        stamp(tray, symbol_badge(symbol, side), middle.real, y)


def _draw_piles(tray: Image.Image, view: DayView, focus: Focus, language: Language) -> None:
    y, left, right = 14 + _PILE_WIDTH * ASPECT / 2, tray.width * 0.28, tray.width * 0.72
    draw_deck(tray, None if focus.is_pictures_only else view.deck_size, left, y, _PILE_WIDTH)
    draw_discard(tray, view.top_discard, right, y, _PILE_WIDTH, language)
    for x, word in zip((left, right), _PILE_NAMES, strict=True):
        label(tray, language(word), x, _PILES - 24, 32, WHITE, width=right - left - 6)
    # At a corner, clear of the card's word and the pile's.
    _pin_symbols(tray, focus.symbols_on("deck"), complex(left - 62, y - 104), _PILE_WIDTH)
    _pin_symbols(tray, focus.symbols_on("discards"), complex(right - 70, y - 104), _PILE_WIDTH)


def hand_tray(view: View, focus: Focus, width: int, height: int, language: Language = ENGLISH) -> Image.Image:
    piles = isinstance(view, DayView) and not view.has_drawn and not view.result
    tray = _tray(width, height, Hour.NIGHT if isinstance(view, NightView) else Hour.DAY, piles).copy()
    if piles and isinstance(view, DayView):
        _draw_piles(tray, view, focus, language)
    if not view.hand:
        return tray
    card_width, spots = card_spots(len(view.hand), complex(width, height - _PILES * piles))
    spots = [spot + 1j * _PILES * piles for spot in spots]
    usable, half = _usable(view), card_width * ASPECT / 2
    for index, (card, spot) in enumerate(zip(view.hand, spots, strict=True)):
        if card == focus.card and index == view.hand.index(card):
            stamp(tray, strip(card_width + 22, round(2 * half) + 22, GOLD), spot.real, spot.imag)
        if focus.symbols_on(card):  # The symbol takes the place of its word.
            face = card_art(card, card_width)
        else:
            face = (card_face if card in usable else dimmed_face)(card, card_width, language)
        stamp(tray, face, spot.real, spot.imag)
    for index, badge in _marks(view, focus, language).items():
        x = min(max(spots[index].real, badge.width / 2), width - badge.width / 2)
        stamp(tray, badge, x, spots[index].imag - half + 14)
    for card, spot in zip(view.hand, spots, strict=True):
        _pin_symbols(tray, focus.symbols_on(card), spot, card_width)
    return tray
