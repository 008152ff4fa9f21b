"""The picture of a post: the bench, every board and the chart, with the score track round them all."""

from collections.abc import Sequence

from PIL import Image

from bot.games.monster.scoring import score
from bot.games.monster.views import DayView, NightView, View
from render.kit.ink import place
from render.monster.news import News
from render.monster.scene import chart
from render.monster.scene.board import Marks, day_board, night_board, owners
from render.monster.scene.grid import GAP, Grid
from render.monster.scene.room import Size
from render.monster.scene.scenery import Hour
from render.monster.table import bench
from render.monster.table.pawns import draw_pawns
from render.monster.table.track import BORDER, Track, paving
from render.protocol import Sitter

_ROOMY, _SNUG = Size(490, 1.36, 68, 100), Size(323, 1.1, 58, 90)


def layout(seats: int) -> tuple[Grid, Track]:
    grid = Grid(_ROOMY, 2, seats) if seats <= 4 else Grid(_SNUG, 3, seats)
    inside = bench.HEIGHT + grid.height + chart.HEIGHT + 2 * GAP
    return grid, Track(bench.WIDTH + 2 * BORDER, inside + 2 * BORDER)


def _laid(view: View, hour: Hour, top: Image.Image, boards: Sequence[Image.Image]) -> Image.Image:
    grid, track = layout(len(boards))
    picture = paving(track, hour is Hour.NIGHT).copy()
    place(picture, top, BORDER, BORDER)
    origin = complex(BORDER, BORDER + bench.HEIGHT + GAP)
    grid.draw(picture, origin, boards, view.rules, hour)
    monsters = view.monsters if isinstance(view, DayView) else ()
    light = Hour.NIGHT if hour is Hour.NIGHT else Hour.DAY
    chart.draw_chart(picture, origin + (grid.height + GAP) * 1j, bench.WIDTH, view.rules, light, monsters)
    draw_pawns(picture, track, view.totals, hour is Hour.NIGHT)
    return picture


def day_table(view: DayView, news: News, sitters: Sequence[Sitter]) -> Image.Image:
    size = layout(len(sitters))[0].size
    scores = news.scored.scores if news.scored else score(view.monsters, view.rules)
    boards = [
        day_board(size, owner, scores[owner.seat], news.hour, Marks(news.changed[owner.seat]))
        for owner in owners(sitters, view.totals, view.awaited)
    ]
    if news.scored:
        top = bench.dawn_bench(news.scored, view.rules.rounds)
        return _laid(view, news.hour, top, boards)
    top = bench.day_bench(view, news.moves[-1] if news.moves else None, sitters)
    return _laid(view, news.hour, top, boards)


def night_table(view: NightView, sitters: Sequence[Sitter]) -> Image.Image:
    size = layout(len(sitters))[0].size
    boards = [
        night_board(size, owner, view.filled[owner.seat])
        for owner in owners(sitters, view.totals, view.awaited)
    ]
    return _laid(view, Hour.NIGHT, bench.night_bench(view), boards)
