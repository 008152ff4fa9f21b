"""Look closer: one board, large, over the lines that add up to its score."""

from collections.abc import Sequence

from PIL import Image

from bot.games.monster.scoring import Score, score
from bot.games.monster.views import DayView, NightView, View
from bot.games.protocol import Seat
from bot.wording import ENGLISH, Language, say, say_as
from render.kit.encode import still
from render.kit.ink import place
from render.kit.lettering import label
from render.kit.palette import CREAM, GOLD, INK, WHITE
from render.kit.screen import WIDTH
from render.monster import words
from render.monster.deck import charted
from render.monster.scene.board import day_board, night_board, owners
from render.monster.scene.chart import kind_row, room_for_names, strip
from render.monster.scene.grid import GAP
from render.monster.scene.room import Size, ground
from render.monster.scene.scenery import Hour
from render.monster.scene.tally import GAIN
from render.protocol import Picture, Sitter

_BOARD = Size(WIDTH - 2 * GAP, 1.7, 64)
_ROW, _NAME, _POINTS = 56, 236, 104
_LINE = _BOARD.width - _POINTS


def _words_row(text: str, color: str, aside: str = "") -> Image.Image:
    row = strip(_LINE, _ROW, color).copy()
    taken = label(row, text, _LINE - 18, _ROW / 2 - 1, 34, anchor="rm")
    label(row, aside, 18, _ROW / 2 - 1, 30, anchor="lm", width=_LINE - taken - 56)
    return row


def _sum_rows(view: View, seat: Seat, own: Score, language: Language) -> list[tuple[Image.Image, int | None]]:
    lines = {line.kind: line for line in own.lines}
    rows = [
        (
            kind_row(kind, view.rules, _LINE, _ROW, room_for_names(_NAME, language, " ×5"), line, language),
            line.points if line else None,
        )
        for kind in charted(view.rules)
        for line in [lines.get(kind)]
    ]
    if own.whole_points:
        rows.append((_words_row(language(say("A whole monster!")), GOLD), own.whole_points))
    earlier = [str(each[seat].points) for each in view.scorings] if isinstance(view, DayView) else []
    so_far = say("Scored so far: {sum}", sum=" + ".join(earlier)) if len(earlier) > 1 else ""
    heading = (
        say("Worth at dusk")
        if isinstance(view, NightView)
        else say_as("before the sum of a monster's points", "Worth")
    )
    return [*rows, (_words_row(language(heading), CREAM, language(so_far)), own.points)]


def draw_closer(view: View, seat: Seat, sitters: Sequence[Sitter], language: Language = ENGLISH) -> Picture:
    owner, night = owners(sitters, view.totals, view.awaited)[seat], isinstance(view, NightView)
    hour, rows = Hour.NIGHT if night else Hour.DAY, list[tuple[Image.Image, int | None]]()
    if monsters := words.known_monsters(view):
        board = day_board(
            _BOARD,
            owner,
            monsters[seat],
            None,
            Hour.DUSK if night else hour,
            surround=hour,
            language=language,
        )
        rows += _sum_rows(view, seat, score(monsters, view.rules)[seat], language)
    else:
        board = night_board(_BOARD, owner, words.filled(view, seat), language=language)
        rows += [
            (
                kind_row(
                    kind, view.rules, _BOARD.width, _ROW, room_for_names(_NAME, language), language=language
                ),
                None,
            )
            for kind in charted(view.rules)
        ]
    top = _BOARD.height + 2 * GAP
    picture = Image.new("RGB", (WIDTH, top + len(rows) * _ROW + GAP), ground(hour))
    place(picture, board, GAP, GAP)
    for index, (row, points) in enumerate(rows):
        y, is_sum = top + index * _ROW, index == len(rows) - 1
        place(picture, row, GAP, y)
        if points is not None:
            place(picture, strip(_POINTS, _ROW, GAIN if is_sum else WHITE), GAP + _LINE, y)
            figure, ink = (str(points), WHITE) if is_sum else (f"+{points}", INK)
            label(picture, figure, GAP + _LINE + _POINTS / 2, y + _ROW / 2 - 1, 40, ink)
    return still(picture, language(words.alt_text(words.description(view, seat, sitters))))
