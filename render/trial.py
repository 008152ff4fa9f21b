"""The chart of a trial: some house rules beside Standard."""

from collections.abc import Sequence

from msgspec import Struct
from PIL import Image

from bot.wording import ENGLISH, Language, joined, layout, say, say_as, say_count, with_commas
from render.kit.encode import still
from render.kit.ink import Pen, place, stamp
from render.kit.lettering import label, text_width
from render.kit.palette import CHERRY, CREAM, GOLD, INK, PLUM, STEEL
from render.kit.screen import SMALLEST, TALLEST, WIDTH, scale_on_screen
from render.kit.seats import pawn
from render.kit.shapes import box
from render.protocol import Picture

_EDGE, _PAD, _GAP = 16, 26, 14
_LEFT, _RIGHT = _EDGE + _PAD, WIDTH - _EDGE - _PAD
_HEADING, _BARS_FROM, _ROOM_FOR_FIGURE, _COLUMN = 64, 340, 104, 110
_THICKEST, _BETWEEN_ROWS = 38, 12
_COLORS = (GOLD, STEEL)
_TURNS = say("Turns each")


class Series(Struct, frozen=True):
    """Endings and wins are fractions of the games. Every series of a chart has the same endings."""

    name: str
    games: int
    turns_each: float
    endings: dict[str, float]
    wins: Sequence[float]


def _layout(series: Sequence[Series]) -> tuple[int, int, list[int]]:
    """The heights of the chart, of a row of bars, and of each card."""
    fixed = (30 + 50 * len(series), _HEADING + 6, _HEADING + 6, _HEADING + _COLUMN + 110)
    rows = (0, 1, len(series[0].endings), 0)
    frame = 2 * _EDGE + 3 * _GAP + sum(fixed)
    row = min(len(series) * _THICKEST + _BETWEEN_ROWS, (TALLEST - frame) // sum(rows))
    heights = [height + row * count for height, count in zip(fixed, rows, strict=True)]
    return frame + row * sum(rows), row, heights


def height_on_screen(series: Sequence[Series]) -> int:
    height = _layout(series)[0]
    return round(height * scale_on_screen((WIDTH, height)))


def trial_chart(series: Sequence[Series], language: Language = ENGLISH) -> Picture:
    """Of one series or two."""
    whole, row, heights = _layout(series)
    sheet = _Sheet(whole, row, _bars_from(series[0], language), language)
    cards = zip((_key, _length, _endings, _wins), heights, strict=True)
    top = _EDGE
    for draw, height in cards:
        sheet.pen.form(box(_EDGE, top, WIDTH - _EDGE, top + height, 26), CREAM, line=1.8, depth=0)
        draw(sheet, top, series)
        top += height + _GAP
    return still(sheet.finish(), language(joined(" ", map(_in_words, series))))


def _bars_from(series: Series, language: Language) -> int:
    """The bars give way to a long name."""
    widest = max(text_width(language(name), SMALLEST) for name in (_TURNS, *series.endings))
    return max(_BARS_FROM, _LEFT + round(widest) + 16)


class _Sheet:
    """Shapes are drawn large and scaled down; words and pawns go on afterwards, to stay sharp."""

    def __init__(self, height: int, row: int, bars_from: int, language: Language) -> None:
        self.bars_from, self.language = bars_from, language
        self.row = row  # The height of a name's bars, which is less where a game has many endings.
        self.pen = Pen.page(WIDTH, height)
        self.front = Image.new("RGBA", (WIDTH, height))

    def bar(self, left: float, top: float, right: float, bottom: float, color: str) -> None:
        radius = min(9, (right - left) / 2, (bottom - top) / 2)
        self.pen.form(box(left, top, right, bottom, radius), color, line=1.4, depth=2)

    def heading(self, top: float, words: str, aside: str = "", aside_color: str = PLUM) -> None:
        room: float = _RIGHT - _LEFT
        if aside:
            room -= label(self.front, aside, _RIGHT, top + 37, 32, aside_color, anchor="rm") + 60
        label(self.front, self.language(words), _LEFT, top + 35, 42, anchor="lm", width=room)

    def bars(self, top: float, name: str, values: Sequence[float], longest: float, form: str) -> None:
        bar = (self.row - _BETWEEN_ROWS) / len(values)
        size, middle = max(SMALLEST, round(bar) - 2), top + len(values) * bar / 2
        label(
            self.front,
            self.language(name),
            _LEFT,
            middle,
            34,
            PLUM,
            anchor="lm",
            width=self.bars_from - _LEFT - 14,
        )
        for index, value in enumerate(values):
            y = top + index * bar
            right = self.bars_from + max(5, value / longest * (_RIGHT - self.bars_from - _ROOM_FOR_FIGURE))
            self.bar(self.bars_from, y + 4, right, y + bar - 4, _COLORS[index])
            label(self.front, format(value, form), right + 14, y + bar / 2, size, anchor="lm")

    def finish(self) -> Image.Image:
        picture = Image.new("RGB", self.front.size, PLUM)
        for layer in (self.pen.finish(), self.front):
            place(picture, layer, 0, 0)
        return picture


def _games(series: Series) -> str:
    return say_count("{count} game", "{count} games", series.games)


def _key(sheet: _Sheet, top: float, series: Sequence[Series]) -> None:
    for index, each in enumerate(series):
        y = top + 40 + 50 * index
        sheet.bar(_LEFT, y - 16, _LEFT + 52, y + 16, _COLORS[index])
        label(sheet.front, sheet.language(each.name), _LEFT + 72, y, 40, anchor="lm")
        label(sheet.front, sheet.language(_games(each)), _RIGHT, y, 36, PLUM, anchor="rm")


def _length(sheet: _Sheet, top: float, series: Sequence[Series]) -> None:
    lengths = [each.turns_each for each in series]
    sheet.heading(top, say_as("of a game", "Length"))
    sheet.bars(top + _HEADING, _TURNS, lengths, max(lengths), ".1f")


def _endings(sheet: _Sheet, top: float, series: Sequence[Series]) -> None:
    sheet.heading(top, say("How games end"))
    for index, ending in enumerate(series[0].endings):
        y = top + _HEADING + index * sheet.row
        sheet.bars(y, ending, [each.endings[ending] for each in series], 1, ".0%")


def _wins(sheet: _Sheet, top: float, series: Sequence[Series]) -> None:
    seats, floor = len(series[0].wins), top + _HEADING + 36 + _COLUMN
    scale = _COLUMN / max(share for each in series for share in each.wins)
    step = (_RIGHT - _LEFT) / seats
    width = min(84, (step - 14) / len(series))
    fair = sheet.language(say("fair share: {percent}", percent=f"{100 / seats:.0f}"))
    sheet.heading(top, say("Wins by seat, in %"), fair, CHERRY)
    dashes = [(x, floor - scale / seats) for x in range(_LEFT, _RIGHT - 8, 24)]
    dashes += [(_RIGHT - round(text_width(fair, 32)) - gap, top + 39) for gap in (50, 26)]
    for seat in range(seats):
        middle = _LEFT + step * (seat + 0.5)
        for index, each in enumerate(series):
            left, share = middle + width * (index - len(series) / 2), each.wins[seat]
            peak = floor - max(5, share * scale)
            sheet.bar(left + 4, peak, left + width - 4, floor, _COLORS[index])
            figure = f"{100 * share:.0f}"
            size = max(SMALLEST, min(36, int(36 * (width - 8) / text_width(figure, 36))))
            label(sheet.front, figure, left + width / 2, peak - 22, size, INK, outline=2, outline_color=CREAM)
        stamp(sheet.front, pawn(seat, 44), middle - 19, floor + 40)
        label(sheet.front, str(seat + 1), middle + 25, floor + 40, 38)
    sheet.pen.fill([box(x, y - 2.5, x + 14, y + 2.5, 2)[0] for x, y in dashes], CHERRY)


def _in_words(series: Series) -> str:
    endings = with_commas(layout("{} {:.0%}", *each) for each in series.endings.items())
    wins = ", ".join(f"{share:.0%}" for share in series.wins)
    return say(
        "{rules}, {games}: {turns} turns each. Endings: {endings}. Wins by seat: {wins}.",
        rules=series.name,
        games=_games(series),
        turns=f"{series.turns_each:.1f}",
        endings=endings,
        wins=wins,
    )
