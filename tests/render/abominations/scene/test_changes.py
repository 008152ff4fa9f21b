from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.games.abominations.creature import Cell, Creature
from bot.games.abominations.events import Bolted, Played, Stole
from bot.games.abominations.rules import Rules
from render.abominations.lessons.samples import grown, table_of
from render.abominations.scene.body import draw_creature
from render.abominations.scene.changes import changes_in, draw_under, tag_places
from render.abominations.scene.jar import brine_in
from render.abominations.scene.rect import Rect
from render.abominations.table.layout import LAYOUTS, arrange, footless_room, grid_in
from render.abominations.table.picture import draw_contents
from render.kit.screen import WIDTH

pytestmark = pytest.mark.usefixtures("sketched")

BUNNY = grown("N red Bunny")
HEAD = BUNNY.tiles[-1]
PLAYED, STOLE = Played(1, 0, HEAD, 0, False), Stole(1, 0, HEAD, 0, 2)


def staged(moment):
    changes = changes_in(moment.view, moment.events)
    seats, layout = arrange(moment.view, changes)
    return changes, dict(zip(seats, layout.jars, strict=True))


@pytest.mark.parametrize("name", ["one-tile", "forty", "snake", "two-changed"])
def test_what_changed_is_marked_plainly_enough_for_a_gray_phone(hard, name):
    view, (changes, jars) = hard[name].view, staged(hard[name])
    for change in changes:
        jar = jars[change.on]
        marked, unmarked = (Image.new("RGB", (WIDTH, jar.bottom), "#20708a") for _ in range(2))
        draw_contents(marked, jar, view, change.on, changes)
        grid = grid_in(jar, view, change.on, changes)
        draw_creature(unmarked, view.creatures[change.on], grid)
        around = grid.square(change.placed.cell).inset(-12).corners
        contrast = ImageChops.difference(
            *(each.crop(around).convert("L").reduce(4) for each in (marked, unmarked))
        )
        assert ImageStat.Stat(contrast).mean[0] > 25


@pytest.mark.parametrize("name", ["one-tile", "forty", "snake"])
def test_the_creature_that_changed_has_a_jar_as_large_as_any(hard, name):
    [change], jars = staged(hard[name])
    assert jars[change.on].width * jars[change.on].height == max(
        jar.width * jar.height for jar in jars.values()
    )


def test_a_tag_hides_no_tile_and_no_other_tag_and_stays_in_its_jar(games):
    tagged = 0
    for moment in (moment for game in games.values() for moment in game):
        changes, jars = staged(moment)
        for seat in {change.on for change in changes}:
            grid, room = grid_in(jars[seat], moment.view, seat, changes), footless_room(jars[seat])
            own = [change for change in changes if change.on == seat]
            tags = [spot for _, spot in tag_places(own, moment.view.creatures[seat], grid, room)]
            assert all(map(room.holds, tags))
            assert not any(tag.overlaps(grid.square(cell)) for tag in tags for cell in grid.centers)
            assert not any(a.overlaps(b) for a, b in combinations(tags, 2))
            tagged += len(tags)
    assert tagged > 100


def test_the_burst_behind_a_new_tile_stops_at_the_glass():
    view, jar = table_of([BUNNY, Creature()], Rules()), Rect(100, 100, 260, 290)
    changes, sheet = changes_in(view, [PLAYED]), Image.new("RGBA", (500, 600))
    draw_under(sheet, changes, grid_in(jar, view, 0, changes), brine_in(jar))
    left, top, right, bottom = sheet.getbbox()
    assert top == brine_in(jar).top
    assert brine_in(jar).holds(Rect(left, top, right - left, bottom - top))


def test_a_new_tile_is_still_marked_as_new_once_it_is_bolted():
    view = table_of([BUNNY.with_bolts((HEAD.cell,)), Creature()], Rules())
    assert [each.kind for each in changes_in(view, [PLAYED, Bolted(0, (Cell(0, -1),))])] == ["played"]


def test_a_hole_that_was_filled_again_is_marked_as_new():
    view = table_of([BUNNY, Creature()], Rules())
    assert [each.kind for each in changes_in(view, [STOLE, PLAYED])] == ["played"]


@pytest.mark.parametrize("seats", range(2, 7))
def test_every_layout_has_a_jar_for_each_seat_and_no_two_overlap(seats):
    for layout in LAYOUTS[seats]:
        jars = layout.jars
        assert len(jars) == seats
        assert all(map(Rect(0, 0, WIDTH, layout.height).holds, jars))
        assert not any(a.overlaps(b) for a, b in combinations(jars, 2))
