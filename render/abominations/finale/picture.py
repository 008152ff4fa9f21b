"""The winners' portraits, with the other creatures on a shelf below."""

from collections.abc import Sequence

from PIL import Image

from bot.games.abominations.creature import Creature
from bot.games.abominations.scoring import consistency
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from bot.wording import ENGLISH, Language
from render.abominations.finale.frames import MOLDING, bunting, gilt_frame, scatter_confetti, scroll
from render.abominations.naming import creature_names
from render.abominations.objectives import objective_points
from render.abominations.scene.body import draw_creature
from render.abominations.scene.grid import fit
from render.abominations.scene.jar import FOOT, GAP, lid_height, room_in, shelf_of, standing_room
from render.abominations.scene.lab import draw_number, plaque, stack, wall
from render.abominations.scene.prizes import Winning, rosette
from render.abominations.scene.rect import Rect, even_rows
from render.abominations.scene.tallies import draw_lid
from render.kit.badges import crown
from render.kit.captions import first_that_fits
from render.kit.ink import place, stamp
from render.kit.lettering import label
from render.kit.names import drawable_name
from render.kit.palette import CREAM, WHITE
from render.kit.screen import WIDTH
from render.kit.seats import SEAT_TINTS, name_plate, pawn
from render.protocol import Sitter, in_order

_BUNTING, _SHELF = 96, 280
_HALL, _CROWDED_HALL, _ALONE = 680, 770, 820
_ROOM_FOR_A_NAME = 240  # On a jar's lid.
_GRAND = 600  # A portrait this wide has rosettes and a scroll.


def finale_picture(
    view: View, winners: Sequence[Seat], sitters: Sequence[Sitter], language: Language = ENGLISH
) -> Image.Image:
    totals = view.totals()
    others = in_order(set(range(len(totals))) - set(winners), totals, sitters)
    jars = standing_room(_SHELF).columns(len(others), GAP) if others else ()
    hall = _CROWDED_HALL if len(winners) > 3 else _HALL
    picture, (top, *_) = stack(wall(hall), *([shelf_of(jars, _SHELF)] if jars else []))
    scatter_confetti(picture, top)
    place(picture, bunting(_BUNTING), 0, 0)
    gallery = Rect(8, _BUNTING - 36, WIDTH - 16, hall - _BUNTING + 34)
    spots = gallery.shared(len(winners), 2 if len(winners) == 4 else 3, 8)
    for seat, spot in zip(winners, spots, strict=True):
        _draw_portrait(picture, spot, view, seat, sitters[seat], language)
    for seat, jar in zip(others, jars, strict=True):
        _draw_runner_up(picture, jar.lowered(hall), view, seat, sitters, language)
    return picture


def portrait_picture(
    view: View, seat: Seat, sitter: Sitter, name_number: int, language: Language = ENGLISH
) -> Image.Image:
    """One creature alone, for the album."""
    picture, _ = stack(wall(_ALONE))
    _draw_portrait(picture, Rect(8, 12, WIDTH - 16, _ALONE - 16), view, seat, sitter, language, name_number)
    return picture


def figure(view: View, seat: Seat, width: int, height: int) -> Image.Image:
    """The creature alone on a clear ground, standing on the bottom edge."""
    sheet, creature = Image.new("RGBA", (width, height)), _body_of(view.creatures[seat])
    draw_creature(sheet, creature, fit(creature, Rect(0, 0, width, height).inset(6)), seat=seat)
    bottom = (sheet.getbbox() or (0, 0, width, height))[3]
    return sheet.crop((0, bottom - height, width, bottom))


def _draw_runner_up(
    picture: Image.Image, jar: Rect, view: View, seat: Seat, sitters: Sequence[Sitter], language: Language
) -> None:
    """A narrow lid has no room for the player's name, so that takes the creature's place on the foot."""
    creature, lid, room = _body_of(view.creatures[seat]), lid_height(jar), jar.width - 24
    draw_creature(picture, creature, fit(creature, room_in(jar)), seat=seat)
    if jar.width >= _ROOM_FOR_A_NAME:
        draw_lid(picture, jar, seat, sitters, view.totals(), language)
        name = first_that_fits(map(language, creature_names(view, seat)), room)
    else:
        place(picture, plaque(jar.width, lid, SEAT_TINTS[seat], 14), jar.left, jar.top)
        stamp(picture, pawn(seat, 36), jar.x - 36, jar.top + lid / 2 - 1)
        draw_number(picture, view.totals()[seat], jar.x + 24, jar.top + lid / 2 - 2, 36, 76)
        name = language(drawable_name(sitters[seat].name, seat))
    label(picture, name, jar.x, jar.bottom - FOOT / 2 - 2, 32, WHITE, width=room, outline=3)


def _body_of(creature: Creature) -> Creature:
    """Severed tiles do not sit for the portrait: they would only make it smaller."""
    return Creature(tuple(placed for placed in creature.tiles if placed.cell in creature.body))


def winnings(view: View, seat: Seat) -> list[tuple[Winning, int]]:
    """Everything that a seat's total is made of."""
    best = consistency(view.creatures[seat], view.rules.points)
    won: list[tuple[Winning, int]] = [(best.color, best.points)] if best.color else []
    won += [(each.prize, each.points) for each in view.standings() if seat in each.leaders]
    won.append(("objective", objective_points(view, seat)))
    return [each for each in won if each[1]]


def _draw_portrait(
    picture: Image.Image,
    spot: Rect,
    view: View,
    seat: Seat,
    sitter: Sitter,
    language: Language,
    name_number: int = 0,
) -> None:
    grand, creature = spot.width > _GRAND, _body_of(view.creatures[seat])
    plate, banner = (76, 96) if grand else (48, 52)
    frame = Rect(spot.left, spot.top + plate // 4, spot.width, spot.height - plate // 4 - banner // 3)
    place(picture, gilt_frame(frame.width, frame.height), frame.left, frame.top)
    top, bottom = (
        max(spot.top + plate, frame.top + MOLDING),
        min(spot.bottom - banner, frame.bottom - MOLDING),
    )
    room = Rect(spot.left + MOLDING, top, spot.width - 2 * MOLDING, bottom - top).inset(4)
    if grand:
        room = _pin_rosettes(picture, room, winnings(view, seat), creature)
    draw_creature(picture, creature, fit(creature, room), seat=seat)
    width = min(500, spot.width)
    stamp(
        picture,
        name_plate(seat, sitter, width, plate, view.totals()[seat], language=language),
        spot.x,
        spot.top + plate / 2,
    )
    for side in (-1, 1) if grand and view.result and seat in view.result.winners else ():
        stamp(picture, crown(plate + 8), spot.x + side * (width / 2 + 44), spot.top + plate / 2 - 4)
    _draw_name(
        picture,
        Rect(spot.left, spot.bottom - banner, spot.width, banner),
        [language(name) for name in creature_names(view, seat, name_number)],
    )


def _pin_rosettes(
    picture: Image.Image, room: Rect, won: Sequence[tuple[Winning, int]], creature: Creature
) -> Rect:
    """Below a wide creature, or on both sides of a tall one. Returns the room that is left for it."""
    size = 78 if len(won) <= 8 else 70
    across, down, rows = size + 6, round(size * 1.32), even_rows(len(won), room.width // (size + 6))
    below = [
        (room.x + (index - (count - 1) / 2) * across, room.bottom - (len(rows) - row - 0.5) * down)
        for row, count in enumerate(rows)
        for index in range(count)
    ]
    columns = even_rows(len(won), room.height // down)[::-1]
    beside = [
        (
            room.x + (-1) ** (column + 1) * (room.width / 2 - (column // 2 + 0.5) * across),
            room.y + (index - (count - 1) / 2) * down,
        )
        for column, count in enumerate(columns)
        for index in range(count)
    ]
    left, taken = -(-len(columns) // 2) * across, len(columns) * across
    options = [
        (room._replace(left=room.left + left, width=room.width - taken), beside),
        (room._replace(height=room.height - len(rows) * down), below),
    ]
    left_over, spots = max(options, key=lambda each: fit(creature, each[0]).size)
    for (prize, points), (x, y) in zip(won, spots, strict=True):
        stamp(picture, rosette(prize, size), x, y)
        label(picture, f"+{points}", x, y + size * 0.44, size * 2 // 5, WHITE, outline=4)
    return left_over


def _draw_name(picture: Image.Image, spot: Rect, names: Sequence[str]) -> None:
    if spot.width > _GRAND:
        place(picture, scroll(spot.width, spot.height), spot.left, spot.top)
        y, size, room = spot.top + spot.height * 0.38, 44, spot.width - spot.height * 1.6
    else:
        place(picture, plaque(spot.width, spot.height, CREAM), spot.left, spot.top)
        y, size, room = spot.y - 2, 32, spot.width - 24
    label(picture, first_that_fits(names, room), spot.x, y, size, width=room)
