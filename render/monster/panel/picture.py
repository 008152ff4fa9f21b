"""The private panel's picture: all that one seat needs to choose a move. Also one board, seen close."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil

from PIL import Image

from bot.games.monster.cards import SLOTS, Card, card_at
from bot.games.monster.day import day_moves
from bot.games.monster.moves import Discard, Play
from bot.games.monster.night import night_moves
from bot.games.monster.scoring import Score, score
from bot.games.monster.views import DayView, NightView, View
from bot.games.protocol import Seat
from bot.games.tuples import put
from render.kit.badges import number_badge, tag
from render.kit.cache import sprite
from render.kit.encode import still
from render.kit.ink import place, stamp
from render.kit.lettering import label
from render.kit.palette import CHERRY, CREAM, GOLD, PLUM, WHITE, WOOD, darker
from render.kit.prompt import Prompt, with_prompt
from render.kit.shapes import box
from render.monster import words
from render.monster.focus import Focus
from render.monster.parts.cards import ASPECT, card_face, dimmed_face, draw_deck, draw_discard
from render.monster.scene import chart
from render.monster.scene.board import Marks, Owner, day_board, night_board, owners
from render.monster.scene.figure import BURST
from render.monster.scene.grid import GAP, Grid
from render.monster.scene.room import Size, casing, gradient, ground, wash
from render.monster.scene.scenery import Hour
from render.monster.scene.tally import GAIN
from render.protocol import Picture, Sitter

_WIDTH = 1100
_OWN, _CLOSE = Size(560, 1.9, 78, 108), Size(1080, 3.1, 130, 180)
_RIVALS = {2: Size(535, 1.1, 58, 90), 3: Size(353, 1.1, 58, 90), 4: Size(262, 0.88, 50, 74)}
_TRAY = _WIDTH - _OWN.width - 3 * GAP
_CARD_WIDTHS = (180, 150, 106)
_HEADING = 68


def _hour(view: View) -> Hour:
    return Hour.NIGHT if isinstance(view, NightView) else Hour.DAY


def _scores(view: DayView, seat: Seat, focus: Focus) -> tuple[Score, ...]:
    """As if the ghost card had been played."""
    monsters = view.monsters
    if focus.card and focus.slot is not None:
        monsters = put(monsters, seat, put(monsters[seat], focus.slot, focus.card.kind))
    return score(monsters, view.rules)


def _board(view: View, owner: Owner, size: Size, focus: Focus, scores: Sequence[Score]) -> Image.Image:
    own = owner.seat == view.seat
    offered = tuple(slot for seat, slot in focus.offered if seat == owner.seat)
    marks = Marks(lettered=offered, sign="Your turn!") if own else Marks(lettered=offered)
    if isinstance(view, NightView):
        taken = focus.target[1] if focus.target and focus.target[0] == owner.seat else None
        given = focus.slot if own else None
        if not focus.offered and not focus.target:
            marks = Marks(lettered=tuple(slot for slot in SLOTS if view.filled[owner.seat][slot]))
        return night_board(size, owner, view.filled[owner.seat], replace(marks, given=given, taken=taken))
    if own and focus.card and focus.slot is not None:
        marks = replace(marks, changed=(focus.slot,), word="Here?", ghostly=True)
    return day_board(size, owner, scores[owner.seat], Hour.DAY, marks)


@sprite
def _tray(hour: Hour) -> Image.Image:
    top, bottom = ("#2b2a74", "#20215e") if hour is Hour.NIGHT else (WOOD, darker(WOOD, 0.25))
    tray = gradient(_TRAY, _OWN.height, top, bottom)
    label(tray, "Your hand", _TRAY / 2, 36, 44, WHITE, outline=4)
    place(tray, casing(_TRAY, _OWN.height, ground(hour)), 0, 0)
    return tray


def card_spots(count: int, height: float) -> tuple[int, list[complex]]:
    """The widest cards that fit the tray in rows, and where each one's middle goes."""
    for width in _CARD_WIDTHS:
        rows = ceil(count / ((_TRAY - 14) // (width + 14)))
        if rows * (width * ASPECT + 32) <= height:
            break
    columns, spots = ceil(count / rows), []
    step, pitch = min(width + 40, (_TRAY - 14) / columns), min(width * ASPECT + 56, height / rows)
    for index in range(count):
        row, column = divmod(index, columns)
        beside = min(columns, count - row * columns)
        x, y = (column - (beside - 1) / 2) * step, (row - (rows - 1) / 2) * pitch
        spots.append(complex(_TRAY / 2 + x, _HEADING + height / 2 + y + 6))
    return width, spots


def _usable(view: View) -> set[Card]:
    """All of the hand, unless a card must be picked now and the rules allow only some."""
    if isinstance(view, NightView):
        gives = {swap.give for swap in night_moves(view)}
        return {card for card in view.hand if card in gives}
    if not view.has_drawn:
        return set(view.hand)
    return {move.card for move in day_moves(view) if isinstance(move, (Play, Discard))}


def _draw_hand(tray: Image.Image, view: View, focus: Focus, height: float) -> None:
    width, spots = card_spots(len(view.hand), height)
    chosen = view.hand.index(focus.card) if focus.card in view.hand else None
    fresh, usable = isinstance(view, DayView) and view.has_drawn and chosen is None, _usable(view)
    for index, (card, spot) in enumerate(zip(view.hand, spots, strict=True)):
        x, y, half = spot.real, spot.imag, width * ASPECT / 2
        if index == chosen:
            wash(tray, box(x - width / 2 - 11, y - half - 11, x + width / 2 + 11, y + half + 11, 24), GOLD, 1)
        stamp(tray, card_face(card, width) if card in usable else dimmed_face(card, width), x, y)
        badge = round(22 + width / 4.4)
        stamp(tray, number_badge(index + 1, badge), x, y - half + badge * 0.14)
        if index == chosen:
            word = "Give" if isinstance(view, NightView) else "Discard" if focus.discarding else "Play"
            stamp(tray, tag(word, 44, BURST if word == "Play" else CHERRY), x, y + half - 14)
        elif fresh and index == len(spots) - 1:
            stamp(tray, tag("New!", 44, BURST), x, y + half - 14)


def _draw_piles(tray: Image.Image, view: DayView) -> float:
    """At the foot of the tray, and smaller under a big hand. Returns the height that they take."""
    width = 150 if len(view.hand) <= 3 else 106
    half = width * ASPECT / 2
    top = tray.height - 2 * half - 80
    wash(tray, box(14, top, _TRAY - 14, tray.height - 14, 20), darker(WOOD, 0.6), 1)
    y, left, right = top + half + 13, _TRAY * 0.28, _TRAY * 0.72
    draw_deck(tray, view.deck_size, left, y, width)
    draw_discard(tray, view.top_discard, right, y, width)
    for x, word in ((left, "Deck"), (right, "Discard")):
        label(tray, word, x, y + half + 27, 36, WHITE)
    return tray.height - top


def _draw_change(tray: Image.Image, before: int, after: int, lost: Card | None) -> None:
    top = tray.height - 96
    wash(tray, box(14, top, _TRAY - 14, tray.height - 14, 20), CREAM, 1)
    label(tray, f"Worth {after}, was {before}", 30, top + (26 if lost else 40), 40, anchor="lm", width=330)
    if lost:
        label(tray, f"Out goes the {words.card_name(lost)}", 30, top + 62, 26, PLUM, anchor="lm", width=330)
    color = GAIN if after > before else CHERRY if after < before else PLUM
    stamp(tray, tag(f"{after - before:+}".replace("-", "−"), 68, color), _TRAY - 80, top + 41)


def _choices(
    view: View, seat: Seat, sitters: Sequence[Sitter], focus: Focus, scores: Sequence[Score]
) -> tuple[Image.Image, str]:
    """The tray beside the player's own board, and the same in words."""
    tray, height, told = _tray(_hour(view)).copy(), _OWN.height - _HEADING - 10.0, ""
    if isinstance(view, DayView) and not view.has_drawn:
        height -= _draw_piles(tray, view)
        told = words.piles(view)
    elif isinstance(view, DayView) and focus.card and focus.slot is not None:
        height -= 90
        before, after = score(view.monsters, view.rules)[seat].points, scores[seat].points
        _draw_change(tray, before, after, card_at(view.monsters[seat], focus.slot))
        played = f"the {words.card_name(focus.card)} as its {words.slot_name(focus.slot)}"
        told = f"With {played}, your monster goes from {before} to {after}."
    elif isinstance(view, NightView):
        told = words.swap_in_mind(focus, words.names_of(sitters))
    _draw_hand(tray, view, focus, height)
    return tray, told


def draw_panel(view: View, sitters: Sequence[Sitter], focus: Focus, prompt: Prompt | None = None) -> Picture:
    seat, hour = view.seat, _hour(view)
    if seat is None:
        raise ValueError("A panel is drawn from a seat's view, not an onlooker's.")
    everyone = owners(sitters, view.totals, view.awaited)
    rivals = [owner for owner in everyone if owner.seat != seat]
    columns = (2, 2, 3, 4, 3)[len(rivals) - 1]
    grid, below = Grid(_RIVALS[columns], columns, len(rivals)), _OWN.height + 2 * GAP
    picture = Image.new("RGB", (_WIDTH, below + grid.height + chart.HEIGHT + 2 * GAP), ground(hour))
    scores = _scores(view, seat, focus) if isinstance(view, DayView) else ()
    tray, told = _choices(view, seat, sitters, focus, scores)
    place(picture, _board(view, everyone[seat], _OWN, focus, scores), GAP, GAP)
    place(picture, tray, _OWN.width + 2 * GAP, GAP)
    grid.draw(
        picture,
        complex(GAP, below),
        [_board(view, rival, grid.size, focus, scores) for rival in rivals],
        view.rules,
        hour,
    )
    monsters = [each.monster for each in scores]
    chart.draw_chart(
        picture, complex(GAP, below + grid.height + GAP), _WIDTH - 2 * GAP, view.rules, hour, monsters
    )
    boards = words.boards(view, words.names_of(sitters), [seat, *(rival.seat for rival in rivals)])
    return still(with_prompt(picture, prompt), words.alt_text([words.hand(view), told, *boards]))


def draw_closer(view: View, seat: Seat, sitters: Sequence[Sitter]) -> Picture:
    hour, owner = _hour(view), owners(sitters, view.totals, view.awaited)[seat]
    scores = score(view.monsters, view.rules) if isinstance(view, DayView) else ()
    picture = Image.new("RGB", (_WIDTH, _CLOSE.height + chart.HEIGHT + 3 * GAP), ground(hour))
    place(picture, _board(view, owner, _CLOSE, Focus(), scores), GAP, GAP)
    monsters = [each.monster for each in scores]
    chart.draw_chart(picture, complex(GAP, _CLOSE.height + 2 * GAP), _CLOSE.width, view.rules, hour, monsters)
    return still(picture, words.alt_text(words.description(view, seat, sitters)))
