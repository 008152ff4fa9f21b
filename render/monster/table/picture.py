"""The picture of a post: the bench and every board, with the score track round them all."""

from collections.abc import Sequence
from dataclasses import replace

from PIL import Image

from bot.games.monster.events import Discarded, Scored
from bot.games.monster.scoring import score
from bot.games.monster.views import DayView, NightView, View
from bot.wording import ENGLISH, Language
from render.kit.ink import place
from render.kit.screen import WIDTH
from render.monster.news import News
from render.monster.scene.board import Marks, dawn_board, day_board, night_board, owners, ticked
from render.monster.scene.grid import GAP, Grid
from render.monster.scene.room import Size
from render.monster.scene.scenery import Hour
from render.monster.table import bench
from render.monster.table.pawns import draw_pawns
from render.monster.table.track import BORDER, Track, paving
from render.protocol import Sitter

_ROOMY, _SNUG = Size(363, 1.2, 56), Size(239, 0.8, 52, headroom=58)


def layout(seats: int) -> tuple[Grid, Track]:
    grid = Grid(_ROOMY, 2, seats) if seats <= 4 else Grid(_SNUG, 3, seats)
    return grid, Track(WIDTH, bench.HEIGHT + GAP + grid.height + 2 * BORDER)


def _laid(
    view: View, hour: Hour, top: Image.Image, boards: Sequence[Image.Image], language: Language
) -> Image.Image:
    grid, track = layout(len(boards))
    picture = paving(track, Hour.DAY if hour is Hour.DUSK else hour).copy()
    place(picture, top, BORDER, BORDER)
    grid.draw(picture, complex(BORDER, BORDER + bench.HEIGHT + GAP), boards, hour, language)
    draw_pawns(picture, track, view.totals, hour)
    return picture


def _dawn_table(
    view: DayView, news: News, scored: Scored, sitters: Sequence[Sitter], language: Language
) -> Image.Image:
    """Each number is given once, so the first Score, whose gains are the totals, shows only the gains."""
    size, gains = layout(len(sitters))[0].size, [each.points for each in scored.scores]
    boards = []
    for owner, each in zip(owners(sitters, view.totals, ()), scored.scores, strict=True):
        if list(view.totals) == gains:
            owner = replace(owner, total=None, leading=False)
        changed, lost = news.changed[owner.seat], news.lost[owner.seat]
        best = each.points == max(gains) > min(gains)
        boards.append(dawn_board(size, owner, each.monster, changed, lost, each.points, best, language))
    return _laid(view, Hour.DAWN, bench.dawn_bench(any(news.changed), language), boards, language)


def day_table(
    view: DayView, news: News, sitters: Sequence[Sitter], language: Language = ENGLISH
) -> Image.Image:
    if news.scored:
        return _dawn_table(view, news, news.scored, sitters, language)
    size, scores = layout(len(sitters))[0].size, score(view.monsters, view.rules)
    boards = [
        day_board(
            size,
            owner,
            each.monster,
            each.points,
            news.hour,
            Marks(news.changed[owner.seat]),
            language=language,
        )
        for owner, each in zip(owners(sitters, view.totals, view.awaited), scores, strict=True)
    ]
    discarded = any(isinstance(move, Discarded) and move.card == view.top_discard for move in news.moves)
    return _laid(view, news.hour, bench.day_bench(view, discarded, language), boards, language)


def night_table(view: NightView, sitters: Sequence[Sitter], language: Language = ENGLISH) -> Image.Image:
    size, boards = layout(len(sitters))[0].size, []
    for owner in owners(sitters, view.totals, view.awaited):
        board = night_board(size, owner, view.filled[owner.seat], language=language)
        boards.append(board if owner.awaited else ticked(board, size))
    return _laid(view, Hour.NIGHT, bench.night_bench(language), boards, language)
