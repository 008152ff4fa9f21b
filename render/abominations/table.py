"""The public picture after a turn. What changed takes the stage; the other jars stand below."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from bot.games.abominations.events import AnyEvent, AwardTurned
from bot.games.abominations.rules import Face
from bot.games.abominations.state import Phase
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from render.abominations.body import draw_creature
from render.abominations.cards import draw_buffet_column
from render.abominations.changes import Change, changes_in, draw_under, tag_places
from render.abominations.grid import Grid, fit
from render.abominations.icons import die, icon
from render.abominations.jar import GAP, room_in, shelf_of, standing_room
from render.abominations.lab import MARGIN, OUTLINE, PLANK, WIDTH, plaque, stack, tablecloth, wall
from render.abominations.prizes import draw_prizes, notice_board
from render.abominations.rect import Rect, even_rows
from render.abominations.tallies import draw_foot, draw_lid, draw_turn_frame
from render.abominations.words import face_name
from render.kit.badges import crown
from render.kit.cache import remembered, sprite
from render.kit.ink import place, stamp
from render.kit.lettering import label, text_width
from render.kit.names import drawable_name
from render.kit.palette import GOLD, INK, WHITE
from render.kit.seats import pawn
from render.protocol import Sitter

_HEADER, _BUFFET = 112, 184
_BANNER = Rect(MARGIN, 10, WIDTH - 2 * MARGIN, 100)
# The heights of the stage and of a shelf, by how many sit at the table.
_HEIGHTS = {2: (620, 500), 3: (640, 480), 4: (640, 400), 5: (600, 340), 6: (580, 350)}
_LARGEST_SHELVED = 108


class Shelf(NamedTuple):
    height: int
    jars: tuple[Rect, ...]


def table_picture(view: View, events: Sequence[AnyEvent], sitters: Sequence[Sitter]) -> Image.Image:
    changes = changes_in(view, events)
    seats, shelves = arrange(view, changes)
    bands = [_stage(shelves[0]), *(shelf_of(shelf.jars, shelf.height) for shelf in shelves[1:])]
    picture, areas = stack(_header(), *bands, notice_board(view, with_blanks=True))
    jars = [
        jar.lowered(area.top) for shelf, area in zip(shelves, areas[1:], strict=False) for jar in shelf.jars
    ]
    _draw_banner(picture, view, sitters)
    draw_buffet_column(picture, Rect(WIDTH - _BUFFET, _HEADER, _BUFFET, shelves[0].height - PLANK), view)
    totals = view.totals()
    for seat, jar in zip(seats, jars, strict=True):
        if seat == view.to_play and not view.result:
            draw_turn_frame(picture, jar)
        draw_contents(picture, jar, view, seat, changes)
        draw_lid(picture, jar, seat, sitters[seat], totals)
    fresh = [event.award for event in events if isinstance(event, AwardTurned)]
    draw_prizes(picture, areas[-1], view, with_blanks=True, fresh=fresh)
    return picture


def arrange(view: View, changes: Sequence[Change]) -> tuple[list[Seat], list[Shelf]]:
    """Who stands in which jar. Two changed creatures share the stage if that shows the smaller larger."""
    count = len(view.creatures)
    by_weight = [
        each for kind in ("stolen", "played", "bolted") for each in changes[::-1] if each.kind == kind
    ]
    winners = view.result.winners if view.result else ()
    stars = list(dict.fromkeys(change.on for change in by_weight))[:2] or [(*winners, view.to_play)[0]]
    seats = stars + [seat for seat in range(count) if seat not in stars]

    def smallest_star(shelves: list[Shelf]) -> int:
        jars = [jar for shelf in shelves for jar in shelf.jars]
        return min(_grid(view, seat, jar, changes).size for seat, jar in zip(stars, jars, strict=False))

    if len(stars) == 1 or count <= 3:
        return seats, _shelves(count, 1)
    return seats, max(_shelves(count, 1), _shelves(count, 2), key=smallest_star)


def _shelves(count: int, on_stage: int) -> list[Shelf]:
    rows = even_rows(count - on_stage, 3)
    stage, shelf = _HEIGHTS[count if len(rows) > 1 else min(count, 4)]
    shelves = [Shelf(stage, standing_room(stage, WIDTH - _BUFFET).columns(on_stage, GAP))]
    return shelves + [Shelf(shelf, standing_room(shelf).columns(jars, GAP)) for jars in rows]


def _grid(view: View, seat: Seat, jar: Rect, changes: Sequence[Change]) -> Grid:
    cells = [change.placed.cell for change in changes if change.on == seat]
    return fit(view.creatures[seat], room_in(jar), cells, 168 if jar.height > 480 else _LARGEST_SHELVED)


def draw_contents(
    picture: Image.Image, jar: Rect, view: View, seat: Seat, changes: Sequence[Change] = ()
) -> None:
    creature, grid = view.creatures[seat], _grid(view, seat, jar, changes)
    own = [change for change in changes if change.on == seat]
    draw_under(picture, own, grid)
    draw_creature(picture, creature, grid)
    for sign, spot in tag_places(own, creature, grid, room_in(jar)) if own else ():
        place(picture, sign, spot.left, spot.top)
    draw_foot(picture, jar, view, seat)


@sprite
def _stage(shelf: Shelf) -> Image.Image:
    band, height = shelf_of(shelf.jars, shelf.height).copy(), shelf.height - PLANK - 2
    band.paste(INK, (WIDTH - _BUFFET, 8, WIDTH, height))
    band.paste(tablecloth(_BUFFET, height - 8 - OUTLINE), (WIDTH - _BUFFET + OUTLINE, 8 + OUTLINE))
    return band


@remembered
def _header() -> Image.Image:
    band = wall(_HEADER).copy()
    place(band, plaque(_BANNER.width, _BANNER.height, GOLD, 28), _BANNER.left, _BANNER.top)
    return band


def _draw_banner(picture: Image.Image, view: View, sitters: Sequence[Sitter]) -> None:
    y, right = _BANNER.y - 3, _BANNER.right - 116.0
    if view.result:
        label(picture, "Game over!", _BANNER.x, y, 68)
        for side in (-1, 1):
            stamp(picture, crown(80), _BANNER.x + side * 240, y)
        return
    face = view.roll or Face.DRAW
    bolting = view.phase is Phase.BOLT
    stamp(picture, icon("bolt", 96) if bolting else die(face, 116), _BANNER.right - 58, y + 3)
    task = "Bolts" if bolting else face_name(face)
    right -= label(picture, f"{task}!", right, y, 54, WHITE, anchor="rm", outline=6)
    stamp(picture, pawn(view.to_play, 76), _BANNER.left + 58, y + 1)
    # The name is fitted alone, so that a long one never pushes "turn" off the end.
    x, name = _BANNER.left + 110.0, drawable_name(sitters[view.to_play].name, view.to_play)
    x += label(picture, name, x, y, 68, anchor="lm", width=right - x - text_width("’s turn", 68) - 30)
    label(picture, "’s turn", x, y, 68, anchor="lm")
