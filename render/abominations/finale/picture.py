"""The winners' portraits, with the other creatures on a shelf below."""

from collections.abc import Sequence

from PIL import Image

from bot.games.abominations.creature import Creature
from bot.games.abominations.scoring import Prize, consistency
from bot.games.abominations.tiles import Color
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from render.abominations.finale.frames import MOLDING, bunting, gilt_frame, scatter_confetti, scroll
from render.abominations.naming import creature_name
from render.abominations.scene.body import draw_creature
from render.abominations.scene.grid import fit
from render.abominations.scene.jar import FOOT, GAP, room_in, shelf_of, standing_room
from render.abominations.scene.lab import WIDTH, stack, wall
from render.abominations.scene.prizes import rosette
from render.abominations.scene.rect import Rect, even_rows
from render.abominations.scene.tallies import draw_lid
from render.kit.badges import crown
from render.kit.ink import place, stamp
from render.kit.lettering import label
from render.kit.palette import GOLD, WHITE
from render.kit.seats import name_plate
from render.protocol import Sitter

_BUNTING, _TITLE, _SHELF = 96, 96, 424
_ROSETTES_ACROSS = 8


def finale_picture(view: View, winners: Sequence[Seat], sitters: Sequence[Sitter]) -> Image.Image:
    totals = view.totals()
    others = sorted(
        (seat for seat in range(len(totals)) if seat not in winners), key=lambda seat: -totals[seat]
    )
    rows = even_rows(len(others), 3)
    shelves = [standing_room(_SHELF).columns(count, GAP) for count in rows]
    hall = {1: 1160, 2: 900, 3: 760}.get(len(winners), 1340)
    picture, (top, *below) = stack(wall(hall), *(shelf_of(jars, _SHELF) for jars in shelves))
    scatter_confetti(picture, top)
    place(picture, bunting(_BUNTING), 0, 0)
    _draw_title(picture, "The winner!" if len(winners) == 1 else "The winners!")
    gallery = Rect(20, _BUNTING + _TITLE, WIDTH - 40, hall - _BUNTING - _TITLE - 6)
    for seat, spot in zip(
        winners, gallery.shared(len(winners), 2 if len(winners) == 4 else 3, 8), strict=True
    ):
        _draw_portrait(picture, spot, view, seat, sitters[seat])
    jars = [jar.lowered(area.top) for row, area in zip(shelves, below, strict=True) for jar in row]
    for seat, jar in zip(others, jars, strict=True):
        creature = _body_of(view.creatures[seat])
        draw_creature(picture, creature, fit(creature, room_in(jar), largest=108))
        draw_lid(picture, jar, seat, sitters[seat], totals)
        name = creature_name(view, seat)
        shown = name if jar.width > 500 else name.partition(" the ")[0]
        label(picture, shown, jar.x, jar.bottom - FOOT / 2 - 2, 36, WHITE, outline=4, width=jar.width - 30)
    return picture


def _body_of(creature: Creature) -> Creature:
    """Severed tiles do not sit for the portrait: they would only make it smaller."""
    return Creature(tuple(placed for placed in creature.tiles if placed.cell in creature.body))


def _draw_title(picture: Image.Image, words: str) -> None:
    y = _BUNTING + _TITLE // 2 - 8
    width = label(picture, words, WIDTH / 2, y, 84, GOLD, outline=7)
    for side in (-1, 1):
        stamp(picture, crown(88), WIDTH / 2 + side * (width / 2 + 66), y)


def winnings(view: View, seat: Seat) -> list[tuple[Prize | Color, int]]:
    """Everything that a seat's total is made of."""
    best = consistency(view.creatures[seat], view.rules.points)
    won: list[tuple[Prize | Color, int]] = [(best.color, best.points)] if best.color else []
    won += [(each.prize, each.points) for each in view.standings() if seat in each.leaders]
    return [each for each in won if each[1]]


def _draw_portrait(picture: Image.Image, spot: Rect, view: View, seat: Seat, sitter: Sitter) -> None:
    grand, creature = spot.width > 600, _body_of(view.creatures[seat])
    plate, banner = (96, 132) if grand else (64, 100)
    frame = Rect(spot.left, spot.top + plate // 3, spot.width, spot.height - plate // 3 - banner // 2)
    place(picture, gilt_frame(frame.width, frame.height), frame.left, frame.top)
    room = Rect(spot.left, spot.top + plate - MOLDING, spot.width, spot.height - plate - banner + 2 * MOLDING)
    room = room.inset(MOLDING + 6)
    if grand:
        room = _pin_rosettes(picture, room, winnings(view, seat), creature)
    draw_creature(picture, creature, fit(creature, room, largest=256))
    width = min(620, spot.width - 40)
    stamp(picture, name_plate(seat, sitter, width, plate, view.totals()[seat]), spot.x, spot.top + plate / 2)
    _draw_name(picture, Rect(spot.left, spot.bottom - banner, spot.width, banner), creature_name(view, seat))


def _pin_rosettes(
    picture: Image.Image, room: Rect, won: Sequence[tuple[Prize | Color, int]], creature: Creature
) -> Rect:
    """Below a wide creature, or on both sides of a tall one. Returns the room that is left for it."""
    size = 108 if len(won) <= _ROSETTES_ACROSS else 84 if len(won) <= 12 else 68
    across, down, rows = size + 8, round(size * 1.32), even_rows(len(won), room.width // (size + 8))
    below = [
        (room.x + (index - (count - 1) / 2) * across, room.bottom - (len(rows) - row - 0.5) * down)
        for row, count in enumerate(rows)
        for index in range(count)
    ]
    sides, top = (room.left + across / 2, room.right - across / 2), room.y - (len(won) - 1) // 2 * down / 2
    beside = [(sides[index % 2], top + index // 2 * down) for index in range(len(won))]
    options = [
        (room._replace(height=room.height - len(rows) * down), below),
        (room._replace(left=room.left + across, width=room.width - 2 * across), beside),
    ]
    left_over, spots = max(options, key=lambda each: fit(creature, each[0], largest=256).size)
    for (prize, points), (x, y) in zip(won, spots, strict=True):
        stamp(picture, rosette(prize, size), x, y)
        label(picture, f"+{points}", x, y + size * 0.42, size * 2 // 5, WHITE, outline=size // 20)
    return left_over


def _draw_name(picture: Image.Image, spot: Rect, name: str) -> None:
    place(picture, scroll(spot.width, spot.height), spot.left, spot.top)
    middle, room = spot.top + spot.height * 0.38, spot.width - spot.height * 1.2 - 28
    if spot.width > 600:
        label(picture, name, spot.x, middle, 62, width=room - 16)
    else:
        title, called, looks = name.split(maxsplit=2)
        upper, lower = (f"{title} {called}", looks) if spot.width > 400 else (title, called)
        label(picture, upper, spot.x, middle - 15, 34, width=room)
        label(picture, lower, spot.x, middle + 17, 32, width=room)
