"""The private picture: one creature large, the others small, the prizes, and the tiles to choose from."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PIL import Image

from bot.games.abominations.creature import STEP, Cell, Creature, beside
from bot.games.abominations.legal import plays
from bot.games.abominations.state import Digging, Phase
from bot.games.abominations.tiles import Tile
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from bot.games.tuples import put
from render.abominations.alt import panel_alt
from render.abominations.focus import DIG_PAGE, Focus
from render.abominations.parts.sprites import part
from render.abominations.scene import overlays
from render.abominations.scene.body import draw_creature
from render.abominations.scene.cards import CARD_HEIGHT, draw_buffet_row, draw_numbered, draw_plain_row
from render.abominations.scene.grid import Grid, fit
from render.abominations.scene.icons import icon
from render.abominations.scene.jar import GAP, lid_height, room_in, shelf_of, standing_room
from render.abominations.scene.lab import WIDTH, draw_number, plaque, stack, tablecloth, workbench
from render.abominations.scene.overlays import sized
from render.abominations.scene.prizes import draw_prizes, notice_board
from render.abominations.scene.rect import Rect, even_rows
from render.abominations.scene.tallies import draw_counters, draw_crown, draw_lid, draw_turn_frame
from render.abominations.table.layout import Shelf, jars_on, shelf_for
from render.abominations.table.picture import draw_contents
from render.kit.badges import letter_badge, tag
from render.kit.encode import still
from render.kit.ink import place, stamp
from render.kit.lettering import label
from render.kit.palette import BARK, CHERRY, LEAF, PLUM, WHITE, WOOD, darker
from render.kit.prompt import Prompt, with_prompt
from render.kit.seats import name_plate
from render.marks import LETTERS
from render.protocol import Picture, Sitter

_POINTING = (Phase.PLAY, Phase.STEAL, Phase.BOLT)  # The choice is a place on a creature.
_HEADING, _PLAIN_ROW = 52, 136
_COMFORTABLE = 108  # A cell size at which a smaller stage will do.
_CRAMPED = 72  # With cells smaller than this, the stage is made taller.


class Tray(NamedTuple):
    """A band of tiles: its bare surface, and what draws the tiles on it."""

    surface: Image.Image
    fill: Callable[[Image.Image, Rect], None]
    heading: str = ""


def draw_panel(view: View, sitters: Sequence[Sitter], focus: Focus, prompt: Prompt | None = None) -> Picture:
    picture = with_prompt(panel_picture(view, sitters, focus), prompt)
    return still(picture, panel_alt(view, outcome(view, focus), sitters, focus))


def outcome(view: View, focus: Focus) -> View:
    """The table as it would be after the choice in hand."""
    creature = view.creatures[focus.on]
    if focus.ghost:
        creature = creature.with_tile(focus.ghost)
    elif view.phase is Phase.BOLT:
        creature = creature.with_bolts(focus.chosen)
    elif focus.chosen:
        creature = creature.without(focus.chosen[0])
    return replace(view, creatures=put(view.creatures, focus.on, creature))


def panel_picture(view: View, sitters: Sequence[Sitter], focus: Focus) -> Image.Image:
    after, pointing = outcome(view, focus), view.seat == view.to_play and view.phase in _POINTING
    shelves, trays = shelves_for(view, focus, pointing), _trays(view, focus, pointing)
    bands = [shelf_of(shelf.jars, shelf.height) for shelf in shelves]
    picture, areas = stack(*bands, notice_board(view, with_blanks=False), *(tray.surface for tray in trays))
    seats = [focus.on, *(seat for seat in range(len(view.creatures)) if seat != focus.on)]
    before, totals = view.totals(), after.totals()
    for seat, jar in zip(seats, jars_on(shelves), strict=True):
        if seat == view.to_play != view.seat and not view.result:
            draw_turn_frame(picture, jar)
        if seat == focus.on:
            _draw_focus(picture, room_in(jar), view, after.creatures[seat], focus)
            draw_counters(picture, jar, after, seat)
        else:
            draw_contents(picture, jar, view, seat)
        if totals[seat] != before[seat] or (seat == focus.on and focus.ghost):
            _draw_forecast(picture, jar, seat, sitters[seat], before[seat], totals)
        else:
            draw_lid(picture, jar, seat, sitters[seat], totals)
    draw_prizes(picture, areas[len(shelves)], after, with_blanks=False, seat=view.seat)
    for tray, area in zip(trays, areas[len(shelves) + 1 :], strict=True):
        if tray.heading:
            stamp(picture, tag(tray.heading, 50, PLUM), area.x, area.top + 26)
        tray.fill(picture, area)
    return picture


def shelves_for(view: View, focus: Focus, pointing: bool) -> list[Shelf]:
    """The focus first. It gets the least room that shows it well, which keeps the picture short."""
    others = len(view.creatures) - 1
    if not pointing:
        return [_side_by_side(580, 430 if others == 5 else 522, others, (others + 1) // 2)]
    beside = [[_side_by_side(760, 700, others, 1)]] if others <= 3 else []
    usual, tall = ([shelf_for(1, height), shelf_for(others, 280)] for height in (660, 940))
    options = [*beside, usual]
    sizes = [min(_COMFORTABLE, _grid(view, focus, room_in(each[0].jars[0])).size) for each in options]
    return tall if max(sizes) < _CRAMPED else options[sizes.index(max(sizes))]


def _side_by_side(height: int, width: int, others: int, across: int) -> Shelf:
    room = standing_room(height)
    rest = Rect(room.left + width + GAP, room.top, room.width - width - GAP, room.height)
    return Shelf(height, (room._replace(width=width), *rest.shared(others, across, GAP + 4)))


def _trays(view: View, focus: Focus, pointing: bool) -> list[Tray]:
    if view.digging:
        return _dig_trays(view, view.digging, focus)
    buffet = Tray(
        tablecloth(WIDTH, CARD_HEIGHT + _HEADING + 12), partial(draw_buffet_row, view=view), "Buffet"
    )
    return [*([] if pointing else [buffet]), *_numbered(view, view.hand, "Your hand", WOOD, focus.tile, 6)]


def _dig_trays(view: View, digging: Digging, focus: Focus) -> list[Tray]:
    pages, heading = -(-len(digging.rest) // DIG_PAGE), f"Inside pile {LETTERS[digging.pile]}"
    if pages > 1:
        heading += f", page {focus.page + 1} of {pages}"
    page = digging.rest[focus.page * DIG_PAGE :][:DIG_PAGE]
    rows = [
        (words, tiles) for words, tiles in (("Put back", digging.put_back), ("Your hand", view.hand)) if tiles
    ]
    plain = [
        Tray(workbench(_PLAIN_ROW), partial(draw_plain_row, heading=words, tiles=tiles))
        for words, tiles in rows
    ]
    return _numbered(view, page, heading, darker(BARK, 0.2), focus.tile, 5) + plain


def _numbered(
    view: View, tiles: Sequence[Tile], heading: str, wood: str, lifted: Tile | None, across: int
) -> list[Tray]:
    trays: list[Tray] = []
    done, misfits = 0, _misfits(view)
    for count in reversed(even_rows(len(tiles), across)):
        fill = partial(
            draw_numbered,
            tiles=tiles[done : done + count],
            first=done + 1,
            view=view,
            lifted=lifted,
            misfits=misfits,
        )
        surface = workbench(CARD_HEIGHT + (36 if done else _HEADING + 20), wood)
        trays.append(Tray(surface, fill, "" if done else heading))
        done += count
    return trays


def _misfits(view: View) -> set[Tile]:
    """The tiles in hand that cannot be played, while one is being chosen."""
    if view.phase is not Phase.PLAY or view.seat != view.to_play:
        return set()
    return set(view.hand) - {play.tile for play in plays(view.hand, view.creatures, view.to_play, view.rules)}


def _grid(view: View, focus: Focus, room: Rect) -> Grid:
    """While a tile is being played every opening has room, so the creature keeps still from step to step."""
    creature = view.creatures[focus.on]
    openings = creature.openings if view.phase is Phase.PLAY and view.seat == view.to_play else ()
    return fit(creature, room, [*openings, *focus.spots, *([focus.ghost.cell] if focus.ghost else [])])


def _draw_focus(picture: Image.Image, room: Rect, view: View, after: Creature, focus: Focus) -> None:
    creature, grid = view.creatures[focus.on], _grid(view, focus, room)
    chosen = (focus.ghost.cell,) if focus.ghost else focus.chosen
    for cell in focus.spots:
        if cell not in chosen and (cell not in creature.at or grid.size >= overlays.RINGED_BELOW):
            stamp(picture, sized(overlays.open_cell, grid.size), *grid.centers[cell])
    marker = (
        overlays.chosen_cell if focus.ghost else overlays.glint if view.phase is Phase.BOLT else overlays.hole
    )
    for cell in chosen:
        stamp(picture, sized(marker, grid.size), *grid.centers[cell])
    if focus.ghost:
        draw_creature(picture, after, grid, ghost=focus.ghost.cell, marked=focus.spots)
    elif chosen and chosen[0] not in after.at:
        draw_creature(picture, after, grid, covered=chosen[0], marked=chosen)
        loot = creature.at[chosen[0]]
        stamp(picture, part(loot.tile, loot.turns, grid.size * 7 // 8), *grid.centers[loot.cell])
    else:
        draw_creature(picture, after, grid, marked=focus.spots)
    for cell in chosen if grid.size < overlays.RINGED_BELOW else ():
        stamp(picture, overlays.ring(grid.size, overlays.FLASH), *grid.centers[cell])
    for index, cell in enumerate(focus.spots):
        spot = letter_place(creature, cell, grid, room, filled=cell in creature.at or cell in chosen)
        stamp(picture, letter_badge(index, spot.width), spot.x, spot.y)


def letter_place(creature: Creature, cell: Cell, grid: Grid, room: Rect, filled: bool) -> Rect:
    """In the corner of a tile, or in the middle of an empty cell, clear of the bones that reach into it."""
    x, y = grid.centers[cell]
    if filled:
        size = 56 if grid.size >= 124 else 44 if grid.size >= 54 else 32
        reach = (grid.size - size) / 2 + (grid.size * 0.08 if grid.size >= 54 else 0)
        return Rect.around(x - reach, max(y - reach, room.top + size / 2), size, size)
    size = 64 if grid.size >= 82 else 44 if grid.size >= 40 else 32
    pushes = [STEP[side] for source, side in creature.loose_ends if beside(source, side) == cell]
    dx, dy = (sum(push[axis] for push in pushes) * grid.size * 0.1 for axis in (0, 1))
    return Rect.around(x + dx, y + dy, size, size)


def _draw_forecast(
    picture: Image.Image, jar: Rect, seat: Seat, sitter: Sitter, before: int, totals: Sequence[int]
) -> None:
    """A lid that shows how the choice would change the score: "7 to 10", or on a small jar just "+3"."""
    lid, gain = lid_height(jar), totals[seat] - before
    has_room = jar.width > 330
    board = Rect(0, jar.top, 280 if jar.width > 600 else 150 if has_room else lid * 3 // 2, lid)
    board = board._replace(left=jar.right - board.width)
    place(picture, name_plate(seat, sitter, jar.width - board.width, lid), jar.left, jar.top)
    paper, y = darker(LEAF, 0.25) if gain > 0 else CHERRY if gain else PLUM, board.y - 3
    place(picture, plaque(board.width, lid, paper, 24), board.left, board.top)
    if has_room:
        third, size = board.width * 0.3, lid * 3 // 4
        draw_number(picture, before, board.x - third, y, size - 8, third, WHITE)
        stamp(picture, icon("arrow", board.width // 5), board.x - 3, y + 2)
        draw_number(picture, totals[seat], board.x + third * 0.92, y, size, third * 1.1, WHITE)
    else:
        label(picture, f"{gain:+d}", board.x, y, lid * 3 // 4, WHITE)
    draw_crown(picture, board.left, jar, seat, totals)
