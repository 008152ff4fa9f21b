"""The public picture after a turn: every creature, who leads each prize, the Buffet and how near the end is.

The post's text says who did what and who is next, so the picture only points.
"""

from collections.abc import Sequence
from textwrap import wrap

from PIL import Image

from bot.games.abominations.creature import Creature
from bot.games.abominations.events import AnyEvent
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from render.abominations.scene.body import draw_creature
from render.abominations.scene.cards import draw_buffet
from render.abominations.scene.changes import Change, changes_in, draw_over, draw_under, tag_places
from render.abominations.scene.icons import die
from render.abominations.scene.jar import brine_in, glass, lid_height, shelf_of
from render.abominations.scene.lab import MARGIN, OUTLINE, plaque, stack, tablecloth, wall
from render.abominations.scene.prizes import draw_prizes, notice_board
from render.abominations.scene.rect import Rect
from render.abominations.scene.tallies import counter_plate, draw_lid, draw_turn_frame
from render.abominations.table.layout import arrange, footless_room, grid_for, grid_in
from render.abominations.table.news import fresh_awards, windfall_tag, windfalls
from render.abominations.words import outlook
from render.kit.cache import remembered, sprite
from render.kit.ink import place, stamp
from render.kit.lettering import label
from render.kit.palette import CHERRY, INK, PLUM, WHITE
from render.kit.screen import WIDTH
from render.protocol import Sitter

_BUFFET = Rect(0, 0, 320, 100)
_NOTE = Rect(_BUFFET.right + MARGIN, 6, WIDTH - _BUFFET.right - 2 * MARGIN, _BUFFET.height - 12)
_NOTE_LETTERS = 30


def table_picture(view: View, events: Sequence[AnyEvent], sitters: Sequence[Sitter]) -> Image.Image:
    changes, fresh, standings = changes_in(view, events), fresh_awards(events), view.standings()
    seats, layout = arrange(view, changes)
    shelves = shelf_of(layout.jars, layout.height, footed=False)
    picture, (_, board, foot) = stack(shelves, notice_board(len(standings)), _footer(*outlook(view)))
    draw_prizes(picture, board, standings, fresh)
    draw_buffet(picture, _BUFFET.lowered(foot.top + 1), view, 84)
    jars, totals, gains = (
        dict(zip(seats, layout.jars, strict=True)),
        view.totals(),
        windfalls(standings, fresh),
    )
    for seat in view.awaited:
        draw_turn_frame(picture, jars[seat])
    for seat, jar in jars.items():
        draw_contents(picture, jar, view, seat, changes)
        draw_lid(picture, jar, seat, sitters[seat], totals)
        if seat in gains:
            sign = windfall_tag(gains[seat])
            place(picture, sign, jar.right - sign.width, jar.top + lid_height(jar) - 5)
    return picture


def draw_contents(
    picture: Image.Image, jar: Rect, view: View, seat: Seat, changes: Sequence[Change] = ()
) -> None:
    creature, room = view.creatures[seat], footless_room(jar)
    if own := [change for change in changes if change.on == seat]:
        grid = grid_in(jar, view, seat, own)
        draw_under(picture, own, grid, brine_in(jar, footed=False))
        draw_creature(picture, creature, grid, marked=[change.placed.cell for change in own], seat=seat)
        draw_over(picture, own, grid)
        for sign, spot in tag_places(own, creature, grid, room):
            place(picture, sign, spot.left, spot.top)
    else:
        place(picture, _at_rest(creature, seat, jar.width, jar.height), room.left, room.top)
    roll = view.turn_of(seat).roll if seat in view.awaited else None
    counters = counter_plate(view, seat, jar.width - (56 if roll else 0))
    place(picture, counters, jar.left, jar.bottom - counters.height + 10)
    if roll:
        stamp(picture, die(roll, 60), jar.right - 26, jar.bottom - 18)


@remembered
def _at_rest(creature: Creature, seat: Seat, width: int, height: int) -> Image.Image:
    """A creature in its brine. Most are the same from one post to the next."""
    jar = Rect(0, 0, width, height)
    room, grid = footless_room(jar), grid_for(creature, jar, ())
    brine = glass(width, height, False).crop(room.corners).convert("RGB")
    draw_creature(brine, creature, grid.moved(-room.left, -room.top), seat=seat)
    return brine


@sprite
def _bare_footer(is_near: bool) -> Image.Image:
    band = wall(_BUFFET.height).copy()
    band.paste(INK, _BUFFET.corners)
    band.paste(tablecloth(_BUFFET.width - OUTLINE, _BUFFET.height), (0, OUTLINE))
    place(band, plaque(_NOTE.width, _NOTE.height, CHERRY if is_near else PLUM), _NOTE.left, _NOTE.top)
    return band


@remembered
def _footer(words: str, is_near: bool) -> Image.Image:
    band, lines = _bare_footer(is_near).copy(), wrap(words, _NOTE_LETTERS)
    for index, line in enumerate(lines):
        y = _NOTE.y - 3 + 35 * (index - (len(lines) - 1) / 2)
        label(band, line, _NOTE.x, y, 32, WHITE, width=_NOTE.width - 24)
    return band
