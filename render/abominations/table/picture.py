"""The public picture after a turn. What changed takes the stage; the other jars stand below."""

from collections.abc import Sequence

from PIL import Image

from bot.games.abominations.events import AnyEvent, AwardTurned
from bot.games.abominations.rules import Face
from bot.games.abominations.state import Phase
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from render.abominations.scene.body import draw_creature
from render.abominations.scene.cards import draw_buffet_column, draw_buffet_strip
from render.abominations.scene.changes import Change, changes_in, draw_over, draw_under, tag_places
from render.abominations.scene.icons import die, icon
from render.abominations.scene.jar import creature_room, shelf_of
from render.abominations.scene.lab import MARGIN, OUTLINE, PLANK, WIDTH, plaque, stack, tablecloth, wall
from render.abominations.scene.prizes import draw_prizes, notice_board
from render.abominations.scene.rect import Rect
from render.abominations.scene.tallies import draw_counters, draw_lid, draw_turn_frame
from render.abominations.table.layout import (
    BUFFET_HEIGHT,
    BUFFET_WIDTH,
    Layout,
    Shelf,
    arrange,
    grid_in,
    jars_on,
)
from render.abominations.table.news import draw_news, headlines, news_board
from render.abominations.words import task_name
from render.kit.badges import crown
from render.kit.cache import remembered, sprite
from render.kit.ink import place, stamp
from render.kit.lettering import label, text_width
from render.kit.names import drawable_name
from render.kit.palette import GOLD, INK, WHITE
from render.kit.seats import pawn
from render.protocol import Sitter

_HEADER = 104
_BANNER = Rect(MARGIN, 8, WIDTH - 2 * MARGIN, 94)


def table_picture(view: View, events: Sequence[AnyEvent], sitters: Sequence[Sitter]) -> Image.Image:
    changes = changes_in(view, events)
    seats, layout = arrange(view, changes)
    news = headlines(events)
    heading = [_header(), *([news_board(len(news))] if news else [])]
    picture, areas = stack(*heading, *_furniture(layout), notice_board(view, with_blanks=True))
    stage = areas[len(heading)]
    _draw_banner(picture, view, sitters)
    if news:
        draw_news(picture, areas[1], news, sitters)
    if layout.buffet_beside:
        column = Rect(WIDTH - BUFFET_WIDTH, stage.top, BUFFET_WIDTH, stage.height - PLANK)
        draw_buffet_column(picture, column, view)
    else:
        draw_buffet_strip(picture, areas[-2], view)
    fresh = [event.award for event in events if isinstance(event, AwardTurned)]
    draw_prizes(picture, areas[-1], view, with_blanks=True, fresh=fresh)
    jars, totals = dict(zip(seats, jars_on(layout.shelves, stage.top), strict=True)), view.totals()
    if not view.result:
        draw_turn_frame(picture, jars[view.to_play])
    for seat, jar in jars.items():
        draw_contents(picture, jar, view, seat, changes)
        draw_lid(picture, jar, seat, sitters[seat], totals)
    return picture


def _furniture(layout: Layout) -> list[Image.Image]:
    first, *rest = layout.shelves
    below = [shelf_of(shelf.jars, shelf.height) for shelf in rest]
    if layout.buffet_beside:
        return [_stage(first), *below]
    return [shelf_of(first.jars, first.height), *below, tablecloth(WIDTH, BUFFET_HEIGHT)]


def draw_contents(
    picture: Image.Image, jar: Rect, view: View, seat: Seat, changes: Sequence[Change] = ()
) -> None:
    creature, grid = view.creatures[seat], grid_in(jar, view, seat, changes)
    own = [change for change in changes if change.on == seat]
    draw_under(picture, own, grid, jar)
    draw_creature(picture, creature, grid, marked=[change.placed.cell for change in own])
    draw_over(picture, own, grid)
    for sign, spot in tag_places(own, creature, grid, creature_room(jar)) if own else ():
        place(picture, sign, spot.left, spot.top)
    draw_counters(picture, jar, view, seat)


@sprite
def _stage(shelf: Shelf) -> Image.Image:
    band, height = shelf_of(shelf.jars, shelf.height).copy(), shelf.height - PLANK - 2
    band.paste(INK, (WIDTH - BUFFET_WIDTH, 8, WIDTH, height))
    band.paste(tablecloth(BUFFET_WIDTH, height - 8 - OUTLINE), (WIDTH - BUFFET_WIDTH + OUTLINE, 8 + OUTLINE))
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
    stamp(picture, icon("bolt", 88) if bolting else die(face, 108), _BANNER.right - 58, y + 3)
    right -= label(picture, f"{task_name(view)}!", right, y, 54, WHITE, anchor="rm", outline=6)
    stamp(picture, pawn(view.to_play, 72), _BANNER.left + 58, y + 1)
    # The name is fitted alone, so that a long one never pushes "turn" off the end.
    x, name = _BANNER.left + 110.0, drawable_name(sitters[view.to_play].name, view.to_play, longest=18)
    room = right - x - 30
    size = next((size for size in (68, 56) if text_width(f"{name}’s turn", size) <= room), 48)
    x += label(picture, name, x, y, size, anchor="lm", width=room - text_width("’s turn", size))
    label(picture, "’s turn", x, y, size, anchor="lm")
