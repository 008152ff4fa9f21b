"""The winners' portraits, with the other creatures on a shelf below."""

from collections.abc import Sequence

from PIL import Image

from bot.games.abominations.views import View
from bot.games.protocol import Seat
from render.abominations.body import draw_creature
from render.abominations.frames import MOLDING, bunting, gilt_frame, scatter_confetti, scroll
from render.abominations.grid import fit
from render.abominations.jar import FOOT, GAP, room_in, shelf_of, standing_room
from render.abominations.lab import WIDTH, stack, wall
from render.abominations.naming import creature_name
from render.abominations.prizes import rosette
from render.abominations.rect import Rect, even_rows
from render.abominations.tallies import draw_lid
from render.kit.badges import crown
from render.kit.ink import place, stamp
from render.kit.lettering import label
from render.kit.palette import WHITE
from render.kit.seats import name_plate
from render.protocol import Sitter

_BUNTING, _SHELF, _LOW_SHELF = 96, 400, 320


def winners_of(view: View) -> tuple[Seat, ...]:
    if view.result is None:
        raise ValueError("Only a finished game has a finale.")
    return view.result.winners


def finale_picture(view: View, sitters: Sequence[Sitter]) -> Image.Image:
    winners, totals = winners_of(view), view.totals()
    others = sorted(
        (seat for seat in range(len(totals)) if seat not in winners), key=lambda seat: -totals[seat]
    )
    rows = even_rows(len(others), 3)
    height = _SHELF if len(rows) == 1 else _LOW_SHELF
    shelves = [standing_room(height).columns(count, GAP) for count in rows]
    hall = {1: 1000, 2: 800}.get(len(winners), 1180)
    picture, (top, *below) = stack(wall(hall), *(shelf_of(jars, height) for jars in shelves))
    scatter_confetti(picture, top)
    place(picture, bunting(_BUNTING), 0, 0)
    gallery = Rect(20, _BUNTING, WIDTH - 40, hall - _BUNTING - 6)
    for seat, spot in zip(
        winners, gallery.shared(len(winners), 2 if len(winners) <= 4 else 3, 8), strict=True
    ):
        _draw_portrait(picture, spot, view, seat, sitters[seat])
    jars = [jar.lowered(area.top) for row, area in zip(shelves, below, strict=True) for jar in row]
    for seat, jar in zip(others, jars, strict=True):
        creature = view.creatures[seat]
        draw_creature(picture, creature, fit(creature, room_in(jar), largest=108))
        draw_lid(picture, jar, seat, sitters[seat], totals)
        name = creature_name(view, seat)
        shown = name if jar.width > 500 else name.partition(" the ")[0]
        label(picture, shown, jar.x, jar.bottom - FOOT / 2 - 2, 36, WHITE, outline=4, width=jar.width - 30)
    return picture


def _draw_portrait(picture: Image.Image, spot: Rect, view: View, seat: Seat, sitter: Sitter) -> None:
    grand, creature = spot.width > 600, view.creatures[seat]
    plate, banner = (96, 132) if grand else (64, 92)
    frame = Rect(spot.left, spot.top + plate // 3, spot.width, spot.height - plate // 3 - banner // 2)
    place(picture, gilt_frame(frame.width, frame.height), frame.left, frame.top)
    room = Rect(
        frame.left + MOLDING,
        spot.top + plate + 6,
        frame.width - 2 * MOLDING,
        spot.height - plate - banner - 12,
    )
    won = [standing for standing in view.standings() if seat in standing.leaders] if grand else []
    if won:
        room = room._replace(left=room.left + 90, width=room.width - 180)
    draw_creature(picture, creature, fit(creature, room, largest=256))
    step = min(140, (room.height - 60) // max(1, (len(won) + 1) // 2))
    for index, standing in enumerate(won):
        x, y = (frame.left + 76, frame.right - 76)[index % 2], room.top + 84 + index // 2 * step
        stamp(picture, rosette(standing.prize, 108), x, y)
        label(picture, f"+{standing.points}", x, y + 44, 38, WHITE, outline=5)
    width = min(620, spot.width - 60)
    stamp(picture, name_plate(seat, sitter, width, plate, view.totals()[seat]), spot.x, spot.top + plate / 2)
    stamp(
        picture,
        crown(plate),
        spot.x if grand else spot.x + width / 2 - plate * 1.45,
        spot.top - plate * (0.28 if grand else -0.05),
    )
    stamp(picture, scroll(spot.width, banner), spot.x, spot.bottom - banner / 2)
    name, middle, room_for_name = (
        creature_name(view, seat),
        spot.bottom - banner * 0.62,
        spot.width - banner * 1.2 - 24,
    )
    if grand:
        label(picture, name, spot.x, middle, 62, width=room_for_name)
    else:
        first, the, looks = name.partition(" the ")
        label(picture, first, spot.x, middle - 13, 32 if spot.width > 400 else 26, width=room_for_name)
        label(picture, the.lstrip() + looks, spot.x, middle + 16, 26, width=room_for_name)
