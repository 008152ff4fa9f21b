from itertools import combinations
from random import Random

import pytest
from PIL import Image

from render.monster.table.pawns import draw_pawns, pieces
from render.monster.table.picture import layout
from render.monster.table.track import BORDER, SQUARES
from tests.render.proofreading import proofreading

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

        assert 31 <= from_edge <= BORDER - 31
        assert 62 <= reach(spot, track.center(square + 1)) <= 90


def test_a_pawn_with_room_stands_on_its_own_total():
    assert [(each.seat, each.at) for each in pieces(TRACKS[4], (17, 3, 59, 18))] == [
        (1, 3),
        (0, 17),
        (3, 18),
        (2, 59),
    ]


def test_pawns_that_share_a_total_stand_either_side_of_its_number():
    before, number, after = pieces(TRACKS[2], (7, 7))

    assert (before.seat, number.seat, after.seat) == (0, None, 1)
    assert number.at == pytest.approx(7, abs=0.05)


def test_a_total_past_the_end_goes_round_again_and_says_so():
    track = TRACKS[2]

    with proofreading() as proof:
        draw_pawns(Image.new("RGB", (track.width, track.height)), track, (125, 30), night=False)

    assert proof.texts == ["lap 3", "125"]
    assert abs(pieces(track, (125, 30))[0].at - 5) < 1


@pytest.mark.parametrize("seats", TRACKS)
def test_in_any_crowd_every_pawn_can_be_seen_and_its_total_told(seats):
    track = TRACKS[seats]
    for totals in crowds(seats):
        line = pieces(track, totals)
        numbered = {each.total for each in line if each.seat is None}

        assert sorted((each.seat, each.total) for each in line if each.seat is not None) == list(
            enumerate(totals)
        )
        assert all(round(each.at) == each.total or each.total in numbered for each in line), totals
        assert all(reach(track.along(a.at), track.along(b.at)) >= 44 for a, b in combinations(line, 2)), (
            totals
        )


def test_no_number_on_a_crowded_track_is_covered():
    track = TRACKS[6]

    with proofreading() as proof:
        for totals in (
            (0,) * 6,
            (13, 13, 73, 14, 15, 15),
            (59, 60, 61, 119, 480, 0),
            (29, 30, 31, 89, 90, 91),
        ):
            draw_pawns(Image.new("RGB", (track.width, track.height)), track, totals, night=False)

    assert proof.faults() == []
