"""A creature fills its jar as far as it can."""

import pytest

from bot.games.abominations.creature import Creature
from render.abominations.lessons.samples import SHOW_OFF, grown, snake, sprawl
from render.abominations.scene.grid import bare_ends
from render.abominations.table.layout import LAYOUTS, footless_room, grid_for

JARS = sorted({jar for layouts in LAYOUTS.values() for layout in layouts for jar in layout.jars})
LARGEST = 168


@pytest.mark.parametrize("creature", [Creature(), grown(SHOW_OFF), snake(4), sprawl(7, 1), sprawl(14, 2)])
def test_in_every_jar_of_a_post_it_nearly_spans_the_width_or_the_height(creature):
    for jar in JARS:
        grid, room = grid_for(creature, jar, ()), footless_room(jar)
        squares = [grid.square(cell) for cell in creature.at]
        bones = grid.size // 2 if bare_ends(creature) else 0
        width = max(each.right for each in squares) - min(each.left for each in squares) + bones
        height = max(each.bottom for each in squares) - min(each.top for each in squares) + bones

        assert grid.size == LARGEST or max(width / room.width, height / room.height) > 0.82
