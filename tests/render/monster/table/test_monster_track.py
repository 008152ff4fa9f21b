from itertools import combinations
from random import Random

import pytest
from PIL import Image

from render.monster.scene.scenery import Hour
from render.monster.table.pawns import draw_pawns, pieces
from render.monster.table.picture import layout
from render.monster.table.track import BORDER, SQUARES

pytestmark = pytest.mark.usefixtures("sketched")

TRACKS = {seats: layout(seats)[1] for seats in (2, 4, 6)}


def reach(one, other):
    return max(abs((one - other).real), abs((one - other).imag))


def crowds(seats):
    """Close totals at every stone, some of them a lap or more ahead."""
    random = Random(seats)
    for start in range(SQUARES):
        yield (start,) * seats
        yield tuple(start + random.randrange(4) + SQUARES * random.choice((0, 0, 1, 7)) for _ in range(seats))


@pytest.mark.parametrize("seats", TRACKS)
def test_the_stones_run_unbroken_round_the_outside(seats):
    track = TRACKS[seats]
    for square in range(SQUARES):
        spot = track.center(square)
        from_edge = min(spot.real, spot.imag, track.width - spot.real, track.height - spot.imag)

        assert 22 <= from_edge <= BORDER - 22
        assert 42 <= reach(spot, track.center(square + 1)) <= 60


def test_a_pawn_with_room_stands_on_its_own_total():
    assert [(each.seat, each.at) for each in pieces(TRACKS[4], (17, 3, 59, 18))] == [
        (1, 3),
        (0, 17),
        (3, 18),
        (2, 59),
    ]


def test_pawns_that_share_a_total_stand_either_side_of_its_stone():
    before, after = pieces(TRACKS[2], (7, 7))

    assert (before.seat, after.seat) == (0, 1)
    assert before.at < 7 < after.at


def test_a_total_past_the_end_goes_round_again_on_a_mat_of_another_color():
    track = TRACKS[2]
    first, third = (Image.new("RGB", (track.width, track.height)) for _ in range(2))

    draw_pawns(first, track, (5, 30), Hour.DAY)
    draw_pawns(third, track, (125, 30), Hour.DAY)

    assert pieces(track, (125, 30))[0].at == 5
    assert first != third


@pytest.mark.parametrize("seats", TRACKS)
def test_in_any_crowd_every_pawn_can_be_seen_near_its_stone(seats):
    track = TRACKS[seats]
    for totals in crowds(seats):
        line = pieces(track, totals)

        assert sorted((each.seat, each.total) for each in line) == list(enumerate(totals))
        assert all(abs(each.at - each.total % SQUARES) < 3 for each in line), totals
        assert all(reach(track.along(a.at), track.along(b.at)) >= 36 for a, b in combinations(line, 2)), (
            totals
        )
