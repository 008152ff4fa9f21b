"""The pawns on the score track. Those on one total share a mat, which stretches to hold them all."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import ceil, floor

from PIL import Image

from bot.games.protocol import Seat
from render.kit.cache import sprite
from render.kit.ink import Pen, stamp
from render.kit.palette import GOLD, INK, WHITE, lighter
from render.kit.seats import token
from render.kit.shapes import box
from render.monster.scene.scenery import Hour
from render.monster.table.track import SQUARES, Track, rub_out

_MAT, _PAWN = 44, 42
_PAWN_ROOM, _BETWEEN_MATS = 38, 12  # In pixels along the track.


@dataclass(frozen=True)
class Piece:
    """A seat's pawn. `at` counts stones, and may lie between two."""

    total: int
    seat: Seat
    at: float


def _room_between(one: Piece, other: Piece) -> float:
    return _PAWN_ROOM + _BETWEEN_MATS * (one.total != other.total)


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


@lru_cache(maxsize=256)  # Totals change only at dawn.
def pieces(track: Track, totals: tuple[int, ...]) -> list[Piece]:
    """Each pawn on its stone, or as near it as the others allow. The boards give the exact totals."""
    line = [Piece(total, seat, total % SQUARES) for seat, total in enumerate(totals)]
    return _shuffled_along(track, sorted(line, key=lambda piece: (piece.at, piece.total)))


@sprite
def _tile(side: int, color: str) -> Image.Image:
    pen = Pen.sheet(side + 4, side + 4, 1)
    pen.fill(box(-side / 2, -side / 2, side / 2, side / 2, side / 2 - 10), color)
    return pen.finish()


def _draw_mat(picture: Image.Image, track: Track, start: float, end: float, color: str) -> None:
    steps = ceil((end - start) * 2)
    # Whole stones are among the stops, so that a mat goes right into a corner.
    stops = [start + (end - start) * step / max(1, steps) for step in range(steps + 1)]
    spots = [track.along(stop) for stop in (*stops, *range(ceil(start), ceil(end)))]
    for tile in (_tile(_MAT + 4, INK), _tile(_MAT, color)):
        for spot in spots:
            stamp(picture, tile, spot.real, spot.imag)


def draw_pawns(picture: Image.Image, track: Track, totals: tuple[int, ...], hour: Hour) -> None:
    """A mat is gold once its pawns have been all the way round."""
    line = pieces(track, totals)
    for square in {
        near % SQUARES for piece in line for near in (ceil(piece.at - 0.8), floor(piece.at + 0.8))
    }:
        if square % 10 == 0:
            rub_out(picture, track, square, hour)
    for total in sorted(set(totals)):
        places = [piece.at for piece in line if piece.total == total]
        _draw_mat(picture, track, places[0], places[-1], WHITE if total < SQUARES else lighter(GOLD))
    for piece in line:
        spot = track.along(piece.at)
        stamp(picture, token(piece.seat, _PAWN), spot.real, spot.imag)
