"""Pointing out what the last turns did: a shape behind each cell, and a tag beside it where there is room."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from PIL import Image

from bot.games.abominations.creature import Cell, Creature, Placed
from bot.games.abominations.events import AnyEvent, Bolted, Played, Stole
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from bot.wording import ENGLISH, Language, say, say_as
from render.abominations.scene import overlays
from render.abominations.scene.grid import Grid, bare_ends
from render.abominations.scene.overlays import FLASH, sized
from render.abominations.scene.rect import Rect
from render.kit.badges import tag
from render.kit.cache import remembered
from render.kit.ink import place, premultiplied, stamp
from render.kit.palette import CHERRY, INK, SKY, WHITE
from render.kit.seats import pawn

Kind = Literal["bolted", "played", "stolen"]
TAG_COLORS = {"bolted": (SKY, INK), "played": (FLASH, INK), "stolen": (CHERRY, WHITE)}
_TAG_WORDS = {
    "bolted": say_as("said of a tile", "Bolted"),
    "played": say("New!"),
    "stolen": say_as("said of a tile", "Stolen"),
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
    """The latest change to each cell, oldest first. A new tile is still news once it is bolted."""
    latest: dict[tuple[Seat, Cell], Change] = {}
    for event in events:
        for change in changes_by(view, event):
            where = change.on, change.placed.cell
            if change.kind != "bolted" or where not in latest:
                latest.pop(where, None)
                latest[where] = change
    return list(latest.values())


def changes_by(view: View, event: AnyEvent) -> list[Change]:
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


def draw_under(picture: Image.Image, changes: Sequence[Change], grid: Grid, brine: Rect) -> None:
    """A mark is larger than its cell, so it is cut off at the glass."""
    for kind, shape in (("bolted", overlays.glint), ("played", overlays.burst), ("stolen", overlays.hole)):
        for placed in (change.placed for change in changes if change.kind == kind):
            mark = sized(shape, grid.size)
            spot = Rect.around(*grid.centers[placed.cell], *mark.size)
            seen = spot.within(brine)
            place(picture, mark.crop(seen.moved(-spot.left, -spot.top).corners), seen.left, seen.top)
            if kind == "stolen":
                chalk = overlays.chalk_outline(placed.tile, placed.turns, grid.size)
                stamp(picture, chalk, *grid.centers[placed.cell])


def draw_over(picture: Image.Image, changes: Sequence[Change], grid: Grid) -> None:
    """A bold ring round each small cell whose tile came or went."""
    for change in changes:
        if grid.size < overlays.RINGED_BELOW and change.kind != "bolted":
            ring = overlays.ring(grid.size, TAG_COLORS[change.kind][0])
            stamp(picture, ring, *grid.centers[change.placed.cell])


@remembered
def _signed_tag(kind: Kind, words: str, by: Seat | None, height: int) -> Image.Image:
    """With the pawn of whoever did it, unless that was the creature's owner."""
    pill = tag(words, height, *TAG_COLORS[kind])
    if by is None:
        return premultiplied(pill)
    signed = Image.new("RGBA", (pill.width + height * 7 // 8, height * 9 // 8))
    place(signed, pill, 0, height // 16)
    stamp(signed, pawn(by, height), signed.width - height * 0.56, signed.height / 2)
    return premultiplied(signed)


def tag_places(
    changes: Sequence[Change], creature: Creature, grid: Grid, room: Rect, language: Language = ENGLISH
) -> list[tuple[Image.Image, Rect]]:
    """A tag that would hide a tile, a bone or another tag is left out: the post's text says it too."""
    taken = [grid.square(cell) for cell in grid.centers]
    taken += [Rect.around(*grid.edge(*end), grid.size // 2, grid.size // 2) for end in bare_ends(creature)]
    found = []
    last_bolt = [change for change in changes if change.kind == "bolted"][-1:]
    for change in [*(each for each in reversed(changes) if each.kind != "bolted"), *last_bolt]:
        by, square = (None if change.by == change.on else change.by), grid.square(change.placed.cell)
        words = language(_TAG_WORDS[change.kind])
        signs = [_signed_tag(change.kind, words, by, height) for height in (52, 44)[room.width < 400 :]]
        signs += [] if by is None else [_signed_tag(change.kind, words, None, 44)]
        options = (
            (sign, spot) for ways in _WAYS for sign in signs for spot in _spots(square, ways, sign, room)
        )
        clear = (each for each in options if not any(each[1].overlaps(other) for other in taken))
        if best := next(clear, None):
            found.append(best)
            taken.append(best[1])
    return found


def _spots(square: Rect, ways: Ways, sign: Image.Image, room: Rect) -> Iterator[Rect]:
    """Nearest first. Above or below a cell, a tag may slide sideways to get clear of a neighbor."""
    slack = max(0, sign.width - square.width) // 2 + 1
    for gap in (1, square.width // 4 + 2):
        for dx, dy in ways:
            x = square.x + dx * (gap + (square.width + sign.width) / 2)
            y = square.y + dy * (gap + (square.height + sign.height) / 2)
            for slide in (0,) if dx else (0, slack, -slack):
                if room.holds(spot := Rect.around(x + slide, y, *sign.size)):
                    yield spot
