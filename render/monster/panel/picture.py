"""The private panel's picture: what one seat needs to choose a move, wider than it is tall."""

from collections.abc import Sequence
from dataclasses import replace

from PIL import Image

from bot.games.monster.cards import SLOTS, Card, Monster, Slot, card_at
from bot.games.monster.events import Dawn
from bot.games.monster.scoring import score
from bot.games.monster.views import DayView, NightView, View
from bot.games.protocol import Seat
from bot.games.tuples import put
from bot.wording import ENGLISH, Language, labeled, layout, say, say_as
from render.kit.banner import bannered
from render.kit.encode import still
from render.kit.ink import place
from render.kit.screen import WIDTH
from render.monster import words
from render.monster.focus import Focus, Place
from render.monster.news import lost_at
from render.monster.nouns import card_name, slot_name
from render.monster.panel.hand import card_spots, hand_tray
from render.monster.scene.board import (
    GIVE,
    TAKE,
    End,
    Marks,
    Owner,
    dawn_board,
    day_board,
    night_board,
    owners,
)
from render.monster.scene.chart import draw_chart
from render.monster.scene.figure import spot_of
from render.monster.scene.grid import GAP, Grid
from render.monster.scene.pointers import draw_arrow
from render.monster.scene.room import Size, ground
from render.monster.scene.scenery import Hour
from render.protocol import Picture, Sitter

_OWN = Size(432, 1.45, 60)
_HALF, _THIRD = Size(405, 0.66, 50, headroom=8), Size(266, 0.66, 50, headroom=8)
_RIVALS = (_HALF, _HALF, _THIRD, Size(197, 0.52, 46, headroom=8), Size(156, 0.52, 46, headroom=8))
_SNUG = Size(266, 0.8, 52, headroom=50)
_AT_NIGHT = {2: Size(405, 1.2, 56), 3: Size(405, 1, 56, headroom=10), 4: _SNUG, 5: _SNUG, 6: _THIRD}
_NIGHT_TRAY = 178


def _slots(places: Sequence[Place], seat: Seat) -> tuple[Slot, ...]:
    return tuple(slot for owner, slot in places if owner == seat)


def _symbols(focus: Focus, seat: Seat) -> tuple[tuple[Slot, str], ...]:
    return tuple((slot, symbol) for slot in SLOTS for symbol in focus.symbols_on((seat, slot)))


def _owners(view: View, sitters: Sequence[Sitter], awaited: tuple[Seat, ...], focus: Focus) -> list[Owner]:
    everyone = owners(sitters, view.totals, awaited)
    return [replace(owner, total=None) for owner in everyone] if focus.is_pictures_only else everyone


def _with_ghost(view: DayView, seat: Seat, focus: Focus) -> tuple[Monster, ...]:
    if focus.card and focus.slot is not None:
        return put(view.monsters, seat, put(view.monsters[seat], focus.slot, focus.card.kind))
    return view.monsters


def _day_marks(view: DayView, seat: Seat, focus: Focus) -> Marks:
    symbols = _symbols(focus, seat)
    if seat == view.seat and focus.card and focus.slot is not None:
        return Marks(
            (focus.slot,),
            say_as("on the slot being tried, at most 7 letters", "Here?"),
            ghostly=True,
            symbols=symbols,
        )
    return Marks(_slots(focus.changed, seat), symbols=symbols)


def _waking(view: DayView, size: Size, owner: Owner, dawn: Dawn, language: Language) -> Image.Image:
    """Only the seat's own board has room for the parts that it misses."""
    seat = owner.seat
    lost = lost_at(dawn)[seat] if seat == view.seat else ()
    return dawn_board(size, owner, view.monsters[seat], dawn.changed[seat], lost, None, False, language)


def _day_panel(
    view: DayView, seat: Seat, sitters: Sequence[Sitter], focus: Focus, language: Language
) -> Image.Image:
    """Your monster beside your cards, over a row of rivals. A lone rival leaves room for the chart."""
    size, scores = _RIVALS[len(sitters) - 2], score(_with_ghost(view, seat, focus), view.rules)
    boards = [
        _waking(view, _OWN if owner.seat == seat else size, owner, focus.dawn, language)
        if focus.dawn
        else day_board(
            _OWN if owner.seat == seat else size,
            owner,
            each.monster,
            None if focus.is_pictures_only else each.points,
            marks=_day_marks(view, owner.seat, focus),
            language=language,
        )
        for owner, each in zip(_owners(view, sitters, view.awaited, focus), scores, strict=True)
    ]
    below, tray_left = _OWN.height + 2 * GAP, _OWN.width + 2 * GAP
    hour = Hour.DAWN if focus.dawn else Hour.DAY
    picture = Image.new("RGB", (WIDTH, below + size.height + GAP), ground(hour))
    place(picture, boards.pop(seat), GAP, GAP)
    place(picture, hand_tray(view, focus, WIDTH - tray_left - GAP, _OWN.height, language), tray_left, GAP)
    has_chart = len(boards) == 1 and not focus.is_pictures_only
    columns = 1 if has_chart else max(2, len(boards))
    Grid(size, columns, len(boards)).draw(picture, complex(GAP, below), boards, hour, language)
    if has_chart:
        draw_chart(picture, view.rules, size.width + 2 * GAP, below, size.width, size.height, language)
    return picture


def _ends(view: NightView, seat: Seat, focus: Focus) -> list[tuple[Seat, End]]:
    """Where a Night has several swaps, those already picked are numbered like their buttons."""
    several, ends = view.rules.night_swaps > 1, []
    for number, swap in enumerate(focus.chosen, 1):
        ends.append((swap.victim, End(swap.slot, TAKE, number if several else None)))
        if not isinstance(swap.give, Card):
            ends.append((seat, End(swap.give, GIVE, number if several else None)))
    if focus.slot is not None:
        ends.append((seat, End(focus.slot, GIVE)))
    if focus.target:
        ends.append((focus.target[0], End(focus.target[1], TAKE)))
    return ends


def _night_panel(
    view: NightView, seat: Seat, sitters: Sequence[Sitter], focus: Focus, language: Language
) -> Image.Image:
    """Every board alike, yours first and framed: as at dusk with lights on, and asleep with lights out."""
    size, ends, boards = _AT_NIGHT[len(sitters)], _ends(view, seat, focus), []
    worths = score(view.dusk, view.rules) if view.dusk else ()
    for owner in _owners(view, sitters, (seat,), focus):
        own_ends = tuple(end for whose, end in ends if whose == owner.seat)
        marks = Marks(symbols=_symbols(focus, owner.seat), ends=own_ends)
        if worths:
            each = worths[owner.seat]
            worth = None if focus.is_pictures_only else each.points
            boards.append(day_board(size, owner, each.monster, worth, Hour.DUSK, marks, Hour.NIGHT, language))
        else:
            boards.append(night_board(size, owner, view.filled[owner.seat], marks, language))
    boards.insert(0, boards.pop(seat))
    grid = Grid(size, WIDTH // size.width, len(boards))
    spare = grid.rows * grid.columns - len(boards)  # The hand takes what is left of the last row, or a row.
    corner = grid.corner_of(len(boards)) + complex(GAP, GAP)
    tray = hand_tray(
        view, focus, WIDTH - round(corner.real) - GAP, size.height if spare else _NIGHT_TRAY, language
    )
    picture = Image.new("RGB", (WIDTH, round(corner.imag) + tray.height + GAP), ground(Hour.NIGHT))
    for index, board in enumerate([*boards, tray]):
        spot = grid.corner_of(index)
        place(picture, board, spot.real + GAP, spot.imag + GAP)
    if focus.is_pictures_only:
        _join_ends(picture, view, seat, focus, grid, complex(*tray.size))
    return picture


def _join_ends(
    picture: Image.Image, view: NightView, seat: Seat, focus: Focus, grid: Grid, tray: complex
) -> None:
    """An arrow for each swap, from what is given to what is taken."""

    def on_board(whose: Seat, slot: Slot) -> complex:
        index = 0 if whose == seat else whose + (whose < seat)
        return grid.corner_of(index) + spot_of(slot, grid.size.feet, grid.size.unit)

    def given(give: Slot | Card) -> complex:
        if isinstance(give, Card):
            return grid.corner_of(grid.count) + card_spots(len(view.hand), tray)[1][view.hand.index(give)]
        return on_board(seat, give)

    swaps = [(swap.give, (swap.victim, swap.slot)) for swap in focus.chosen]
    if focus.target and (give := focus.card or focus.slot) is not None:
        swaps.append((give, focus.target))
    margin = complex(GAP, GAP)
    for give, target in swaps:
        draw_arrow(picture, given(give) + margin, on_board(*target) + margin, 10, clear=34, both_ways=True)


def _legend(view: View, names: Sequence[str], focus: Focus) -> str:
    """Whose each slot is, which a button leaves to its symbol."""
    return words.in_a_row(
        layout("{} {}", symbol, labeled(names[seat], slot_name(slot)))
        for seat in range(len(names))
        for slot, symbol in _symbols(focus, seat)
        if seat != view.seat
    )


def _in_mind(view: View, seat: Seat, names: Sequence[str], focus: Focus) -> list[str]:
    if isinstance(view, NightView):
        return words.swaps_in_mind(focus, names)
    if not view.has_drawn:
        return [words.piles(view)]
    if not focus.card or focus.slot is None:
        return []
    before, after = (
        score(monsters, view.rules)[seat].points
        for monsters in (view.monsters, _with_ghost(view, seat, focus))
    )
    card, slot = card_name(focus.card), slot_name(focus.slot)
    lost = card_at(view.monsters[seat], focus.slot)
    return [
        say(
            "With the {card} as its {slot}, your monster goes from {before} to {after}.",
            card=card,
            slot=slot,
            before=before,
            after=after,
        ),
        say("Out goes the {card}.", card=card_name(lost)) if lost else "",
    ]


def draw_panel(view: View, sitters: Sequence[Sitter], focus: Focus, language: Language = ENGLISH) -> Picture:
    seat, names = view.seat, words.names_of(sitters)
    if seat is None:
        raise ValueError("A panel is drawn from a seat's view, not an onlooker's.")
    if isinstance(view, NightView):
        picture = _night_panel(view, seat, sitters, focus, language)
    else:
        picture = _day_panel(view, seat, sitters, focus, language)
    boards = words.boards(view, names, sorted(range(len(names)), key=lambda each: each != seat))
    in_mind = [*_in_mind(view, seat, names, focus), _legend(view, names, focus)]
    told = [words.hand(view), *in_mind, words.as_at_dusk(view), *boards]
    alt = language(words.alt_text(told))
    if focus.is_pictures_only:
        return still(picture, alt)
    return still(*bannered(picture, alt, view.totals, sitters, language, is_brief=True))
