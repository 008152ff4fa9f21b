"""The pawns on the score track. Those on one total share a mat, which stretches to hold them all."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from math import ceil, floor

from PIL import Image

from bot.games.protocol import Seat
from render.kit.cache import sprite
from render.kit.ink import Pen, stamp
from render.kit.lettering import label
from render.kit.palette import GOLD, INK, WHITE, lighter
from render.kit.seats import pawn
from render.kit.shapes import box
from render.monster.table.track import SQUARES, Track, rub_out

_MAT, _PAWN, _SHARING_PAWN = 64, 62, 54
_PAWN_ROOM, _NUMBER_ROOM = 48, 58  # In pixels along the track.
_BETWEEN_MATS = 16
_ASTRAY = 0.3  # Of a stone: a pawn nudged further than this needs its total written beside it.


@dataclass(frozen=True)
class Piece:
    """A seat's pawn, or with no `seat` the total in figures. `at` counts stones, and may lie between two."""

    total: int
    seat: Seat | None
    at: float


def _lined_up(totals: Sequence[int], numbered: Collection[int]) -> list[Piece]:
    line = []
    for total in sorted(set(totals), key=lambda each: (each % SQUARES, each)):
        seats: list[Seat | None] = [seat for seat, own in enumerate(totals) if own == total]
        if total in numbered:
            seats.insert(ceil(len(seats) / 2), None)
        line += [Piece(total, seat, total % SQUARES) for seat in seats]
    return line


def _room_between(one: Piece, other: Piece) -> float:
    own = sum(_NUMBER_ROOM if piece.seat is None else _PAWN_ROOM for piece in (one, other)) / 2
    return own + _BETWEEN_MATS * (one.total != other.total)


def _shuffled_along(track: Track, line: Sequence[Piece]) -> list[Piece]:
    """Pieces in order round the track nudge their neighbors until each has elbow room."""
    places, pitch = [piece.at for piece in line], max(track.pitch)
    needs = [_room_between(line[ahead - 1], line[ahead]) for ahead in range(len(line))]
    for _ in range(300):
        settled = True
        for ahead, need in enumerate(needs):
            stones = places[ahead] - places[ahead - 1] + (0 if ahead else SQUARES)
            if stones > 3:
                continue
            # Round a corner, two pieces are closer than the way between them.
            apart = track.along(places[ahead]) - track.along(places[ahead - 1])
            gap = max(abs(apart.real), abs(apart.imag)) if stones > 0 else stones * pitch
            if gap < need - 1:
                places[ahead] += (need - gap) / pitch / 2
                places[ahead - 1] -= (need - gap) / pitch / 2
                settled = False
        if settled:
            break
    return [Piece(piece.total, piece.seat, place) for piece, place in zip(line, places, strict=True)]


def pieces(track: Track, totals: Sequence[int]) -> list[Piece]:
    """A total is written out wherever the place alone would not tell it: shared, lapped or nudged aside."""
    numbered = {total for total in totals if total >= SQUARES or totals.count(total) > 1}
    while True:
        line = _shuffled_along(track, _lined_up(totals, numbered))
        astray = {piece.total for piece in line if abs(piece.at - piece.total % SQUARES) > _ASTRAY}
        if astray <= numbered:
            return line
        numbered |= astray


@sprite
def _tile(side: int, color: str) -> Image.Image:
    pen = Pen.sheet(side + 4, side + 4, 1)
    pen.fill(box(-side / 2, -side / 2, side / 2, side / 2, side / 2 - 16), color)
    return pen.finish()


def _draw_mat(picture: Image.Image, track: Track, start: float, end: float, color: str) -> None:
    steps = ceil((end - start) * 4)
    # Whole stones are among the stops, so that a mat goes right into a corner.
    stops = [start + (end - start) * step / max(1, steps) for step in range(steps + 1)]
    spots = [track.along(stop) for stop in (*stops, *range(ceil(start), ceil(end)))]
    for tile in (_tile(_MAT + 6, INK), _tile(_MAT, color)):
        for spot in spots:
            stamp(picture, tile, spot.real, spot.imag)


def _draw_total(picture: Image.Image, total: int, spot: complex) -> None:
    if laps := total // SQUARES:
        label(picture, f"lap {laps + 1}", spot.real, spot.imag - 18, 22, width=_NUMBER_ROOM - 4)
    label(picture, str(total), spot.real, spot.imag + (9 if laps else -1), 42, width=_NUMBER_ROOM - 4)


def draw_pawns(picture: Image.Image, track: Track, totals: Sequence[int], night: bool) -> None:
    line = pieces(track, totals)
    for square in {
        near % SQUARES for piece in line for near in (ceil(piece.at - 0.8), floor(piece.at + 0.8))
    }:
        rub_out(picture, track, square, night)
    for total in sorted(set(totals)):
        places = [piece.at for piece in line if piece.total == total]
        _draw_mat(picture, track, places[0], places[-1], WHITE if total < SQUARES else lighter(GOLD))
    for piece in sorted(line, key=lambda piece: piece.seat is None):
        spot, alone = track.along(piece.at), sum(other.total == piece.total for other in line) == 1
        if piece.seat is None:
            _draw_total(picture, piece.total, spot)
        else:
            stamp(picture, pawn(piece.seat, _PAWN if alone else _SHARING_PAWN), spot.real, spot.imag)
