"""The public picture after a turn: every creature, who leads each prize, the Buffet and how near the end is.

The post's text says who did what and who is next, so the picture only points.
"""

from collections.abc import Sequence

from PIL import Image

from bot.games.abominations.creature import Creature
from bot.games.abominations.events import AnyEvent
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from bot.wording import ENGLISH, Language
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
from render.kit.cache import briefly_remembered, sprite
from render.kit.captions import wrapped
from render.kit.ink import place, stamp
from render.kit.lettering import label
from render.kit.palette import CHERRY, INK, PLUM, WHITE
from render.kit.screen import SMALLEST, WIDTH
from render.protocol import Sitter

BUFFET_CARD = 84
_BUFFET_WIDTH = 300
_NOTE_WIDTH = WIDTH - _BUFFET_WIDTH - 6 - MARGIN


def table_picture(
    view: View, events: Sequence[AnyEvent], sitters: Sequence[Sitter], language: Language = ENGLISH
) -> Image.Image:
    changes, fresh, standings = changes_in(view, events), fresh_awards(events), view.standings()
    seats, layout = arrange(view, changes)
    shelves = shelf_of(layout.jars, layout.height, footed=False)
    end = outlook(view)
    footer = _footer(language(end.words), end.is_near)
    picture, (_, board, foot) = stack(shelves, notice_board(len(standings)), footer)
    draw_prizes(picture, board, standings, fresh, language)
    draw_buffet(picture, foot._replace(width=_BUFFET_WIDTH), view, BUFFET_CARD)
    jars, totals, gains = (
        dict(zip(seats, layout.jars, strict=True)),
        view.totals(),
        windfalls(standings, fresh),
    )
    for seat in view.awaited:
        draw_turn_frame(picture, jars[seat])
    for seat, jar in jars.items():
        draw_contents(picture, jar, view, seat, changes, language)
        draw_lid(picture, jar, seat, sitters, totals, language)
        if seat in gains:
            sign = windfall_tag(gains[seat])
            place(picture, sign, jar.right - sign.width, jar.top + lid_height(jar) - 5)
    return picture


def draw_contents(
    picture: Image.Image,
    jar: Rect,
    view: View,
    seat: Seat,
    changes: Sequence[Change] = (),
    language: Language = ENGLISH,
) -> None:
    creature, room = view.creatures[seat], footless_room(jar)
    if own := [change for change in changes if change.on == seat]:
        grid = grid_in(jar, view, seat, own)
        draw_under(picture, own, grid, brine_in(jar, footed=False))
        draw_creature(picture, creature, grid, marked=[change.placed.cell for change in own], seat=seat)
        draw_over(picture, own, grid)
        for sign, spot in tag_places(own, creature, grid, room, language):
            place(picture, sign, spot.left, spot.top)
    else:
        place(picture, _at_rest(creature, seat, jar.width, jar.height), room.left, room.top)
    roll = view.turns[seat].roll if seat in view.awaited else None
    counters = counter_plate(view, seat, jar.width - (56 if roll else 0), language)
    place(picture, counters, jar.left, jar.bottom - counters.height + 10)
    if roll:
        stamp(picture, die(roll, 60), jar.right - 26, jar.bottom - 18)


@sprite
def _brine(width: int, height: int) -> Image.Image:
    return glass(width, height, False).crop(footless_room(Rect(0, 0, width, height)).corners).convert("RGB")


@briefly_remembered
def _at_rest(creature: Creature, seat: Seat, width: int, height: int) -> Image.Image:
    """A creature in its brine. Most are the same from one post to the next."""
    jar = Rect(0, 0, width, height)
    room, grid = footless_room(jar), grid_for(creature, jar, ())
    brine = _brine(width, height).copy()
    draw_creature(brine, creature, grid.moved(-room.left, -room.top), seat=seat)
    return brine


@sprite
def _bare_footer(is_near: bool, height: int) -> Image.Image:
    band = wall(height).copy()
    band.paste(INK, (0, 0, _BUFFET_WIDTH, height))
    band.paste(tablecloth(_BUFFET_WIDTH - OUTLINE, height), (0, OUTLINE))
    place(band, plaque(_NOTE_WIDTH, height - 4, CHERRY if is_near else PLUM), _BUFFET_WIDTH + 6, 0)
    return band


@sprite
def _footer(words: str, is_near: bool) -> Image.Image:
    """It grows for a third line, which only a language longer than English needs."""
    lines = wrapped(words, _NOTE_WIDTH - 20)
    band = _bare_footer(is_near, 100 if len(lines) < 3 else 124).copy()
    x, size = _BUFFET_WIDTH + 6 + _NOTE_WIDTH / 2, 32 if len(lines) == 1 else SMALLEST
    for index, line in enumerate(lines):
        y = band.height / 2 - 4 + 36 * (index - (len(lines) - 1) / 2)
        label(band, line, x, y, size, WHITE, width=_NOTE_WIDTH - 20)
    return band
