"""Pointing out what the last turns did: a shape behind each cell, and a tag beside it where there is room."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from PIL import Image

from bot.games.abominations.creature import Cell, Creature, Placed
from bot.games.abominations.events import AnyEvent, Bolted, Played, Stole
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from render.abominations import trimmings
from render.abominations.grid import Grid, bare_ends
from render.abominations.rect import Rect
from render.abominations.trimmings import sized
from render.kit.badges import tag
from render.kit.cache import remembered
from render.kit.ink import place, stamp
from render.kit.palette import CHERRY, INK, SKY, WHITE
from render.kit.seats import pawn

Kind = Literal["bolted", "played", "stolen"]
_TAGS = {
    "bolted": ("Bolted", SKY, INK),
    "played": ("New!", "#fff06a", INK),
    "stolen": ("Stolen", CHERRY, WHITE),
}
Ways = tuple[tuple[int, int], ...]
# Beside a cell is clearer than at its corner.
_WAYS: tuple[Ways, ...] = (((0, -1), (1, 0), (-1, 0), (0, 1)), ((1, -1), (-1, -1), (1, 1), (-1, 1)))


class Change(NamedTuple):
    kind: Kind
    on: Seat
    by: Seat
    placed: Placed


def changes_in(view: View, events: Iterable[AnyEvent]) -> list[Change]:
    """The latest change to each cell, oldest first."""
    latest: dict[tuple[Seat, Cell], Change] = {}
    for event in events:
        for change in _changes_by(view, event):
            latest.pop((change.on, change.placed.cell), None)
            latest[change.on, change.placed.cell] = change
    return list(latest.values())


def _changes_by(view: View, event: AnyEvent) -> list[Change]:
    match event:
        case Played():
            return [Change("played", event.on, event.seat, event.placed)]
        case Stole():
            return [Change("stolen", event.victim, event.seat, event.placed)]
        case Bolted():
            tiles = view.creatures[event.seat].tiles
            return [
                Change("bolted", event.seat, event.seat, each) for each in tiles if each.cell in event.cells
            ]
    return []


def draw_under(picture: Image.Image, changes: Sequence[Change], grid: Grid) -> None:
    for kind, shape in (("bolted", trimmings.glint), ("played", trimmings.burst), ("stolen", trimmings.hole)):
        for change in changes:
            if change.kind == kind:
                placed = change.placed
                stamp(picture, sized(shape, grid.size), *grid.centers[placed.cell])
                if kind == "stolen":
                    chalk = trimmings.chalk_outline(placed.tile, placed.turns, grid.size)
                    stamp(picture, chalk, *grid.centers[placed.cell])


@remembered
def _signed_tag(kind: Kind, by: Seat | None, height: int) -> Image.Image:
    """With the pawn of whoever did it, unless that was the creature's owner."""
    text, paper, ink = _TAGS[kind]
    pill = tag(text, height, paper, ink)
    if by is None:
        return pill
    signed = Image.new("RGBA", (pill.width + height * 7 // 8, height * 9 // 8))
    place(signed, pill, 0, height // 16)
    stamp(signed, pawn(by, height), signed.width - height * 0.56, signed.height / 2)
    return signed


def tag_places(
    changes: Sequence[Change], creature: Creature, grid: Grid, room: Rect
) -> list[tuple[Image.Image, Rect]]:
    """Tags and where they go. A tag that would hide a tile, a bone or another tag is left out."""
    taken = [grid.square(cell) for cell in grid.centers]
    taken += [Rect.around(*grid.edge(*end), grid.size // 2, grid.size // 2) for end in bare_ends(creature)]
    found = []
    last_bolt = [change for change in changes if change.kind == "bolted"][-1:]
    for change in [*(each for each in reversed(changes) if each.kind != "bolted"), *last_bolt]:
        by, square = (None if change.by == change.on else change.by), grid.square(change.placed.cell)
        signs = [_signed_tag(change.kind, by, height) for height in (58, 44)[room.width < 400 :]]
        options = [
            (sign, spot) for ways in _WAYS for sign in signs for spot in _spots(square, ways, sign, room)
        ]
        if by is not None:  # With no room for words, a pawn alone still says who it was.
            options += [
                (pawn(by, 36), spot) for ways in _WAYS for spot in _spots(square, ways, pawn(by, 36), room)
            ]
        clear = (each for each in options if not any(each[1].overlaps(other) for other in taken))
        if best := next(clear, None):
            found.append(best)
            taken.append(best[1])
        elif change.kind == "stolen" and square.width >= 76:  # The corner of the hole itself is always free.
            found.append(
                (pawn(change.by, 36), Rect(square.left - 6, square.top - 6, *pawn(change.by, 36).size))
            )
    return found


def _spots(square: Rect, ways: Ways, sign: Image.Image, room: Rect) -> list[Rect]:
    """Nearest first. Above or below a cell, a tag may slide sideways to get clear of a neighbor."""
    spots, slack = [], max(0, sign.width - square.width) // 2 + 1
    for gap in (1, square.width // 4 + 2):
        for dx, dy in ways:
            x = square.x + dx * (gap + (square.width + sign.width) / 2)
            y = square.y + dy * (gap + (square.height + sign.height) / 2)
            spots += [Rect.around(x + slide, y, *sign.size) for slide in ((0,) if dx else (0, slack, -slack))]
    return [spot for spot in spots if room.holds(spot)]
