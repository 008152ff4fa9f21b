"""The band over a picture that gives the teams' sums, and any head starts."""

from collections.abc import Sequence
from math import ceil

from PIL import Image

from bot.wording import Language, labeled, layout, say, with_commas
from render.kit.ink import stamp
from render.kit.lettering import label
from render.kit.names import drawable_name
from render.kit.palette import GOLD, INK, WHITE
from render.kit.screen import BOX, WIDTH
from render.kit.seats import pawn
from render.kit.teams import TEAM_COLORS, TEAM_INKS, team_badge
from render.protocol import Sitter
from render.teams import TEAMS, team_sums

ROW = 56
ROW_ON_SCREEN = ceil(ROW * BOX[0] / WIDTH)
_HALF, _PAWN, _EDGE = WIDTH // 2, 40, 3
_HEAD_START = say("Head start")


def bannered(
    picture: Image.Image,
    alt: str,
    totals: Sequence[int],
    sitters: Sequence[Sitter],
    language: Language,
    *,
    is_brief: bool = False,
) -> tuple[Image.Image, str]:
    """A picture and its alt text, unchanged with no teams or head start. In brief, it has only the teams."""
    if any(sitter.head_start for sitter in sitters) and not is_brief:
        picture = _under(_head_starts(sitters, language), picture)
    return _with_team_sums(picture, totals, sitters), _in_words(totals, sitters, language) + alt


def _with_team_sums(picture: Image.Image, totals: Sequence[int], sitters: Sequence[Sitter]) -> Image.Image:
    if not (sums := team_sums(totals, sitters)):
        return picture
    row = Image.new("RGB", (WIDTH, ROW), INK)
    for number, team in enumerate(TEAMS):
        left, middle = number * _HALF, ROW / 2
        row.paste(TEAM_COLORS[number], (left + _EDGE, _EDGE, left + _HALF - _EDGE, ROW - _EDGE))
        stamp(row, team_badge(number, ROW - 6), left + 40, middle)
        seats = [seat for seat, sitter in enumerate(sitters) if sitter.team == number]
        for index, seat in enumerate(seats):
            stamp(row, pawn(seat, _PAWN), left + 108 + index * (_PAWN + 12), middle)
        label(row, str(sums[team]), left + _HALF - 24, middle - 1, 48, TEAM_INKS[number], anchor="rm")
    return _under(row, picture)


def _in_words(totals: Sequence[int], sitters: Sequence[Sitter], language: Language) -> str:
    sums = [layout("{} {}", team.name, total) for team, total in team_sums(totals, sitters).items()]
    given = [
        layout("{} +{}", drawable_name(sitter.name, seat), sitter.head_start)
        for seat, sitter in enumerate(sitters)
        if sitter.head_start
    ]
    lists = ((say("Teams"), sums), (_HEAD_START, given))
    return "".join(language(labeled(title, with_commas(items))) + ". " for title, items in lists if items)


def _head_starts(sitters: Sequence[Sitter], language: Language) -> Image.Image:
    row, step = Image.new("RGB", (WIDTH, ROW), INK), 108
    given = [(seat, sitter.head_start) for seat, sitter in enumerate(sitters) if sitter.head_start]
    room = WIDTH - 28 - step * len(given)
    left = 28 + label(row, language(_HEAD_START), 12, ROW / 2, 34, GOLD, anchor="lm", width=room)
    for index, (seat, points) in enumerate(given):
        stamp(row, pawn(seat, _PAWN), left + index * step + _PAWN / 2, ROW / 2)
        label(row, f"+{points}", left + index * step + _PAWN + 4, ROW / 2, 34, WHITE, anchor="lm")
    return row


def _under(row: Image.Image, picture: Image.Image) -> Image.Image:
    whole = Image.new("RGB", (WIDTH, ROW + picture.height))
    whole.paste(row, (0, 0))
    whole.paste(picture, (0, ROW))
    return whole
