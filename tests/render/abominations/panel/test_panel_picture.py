from itertools import combinations

import pytest

from render.abominations.gallery import ODD_SITTERS
from render.abominations.panel import picture as panel
from render.abominations.scene import cards
from render.abominations.scene.cards import card_places
from render.abominations.scene.lab import WIDTH
from render.abominations.scene.prizes import lineup_for
from render.abominations.scene.rect import Rect
from render.kit.lettering import text_width


@pytest.fixture
def drawn(monkeypatch, steps):
    """Draws a step, and returns the arguments and result of each call to one function on the way."""

    def drawn(step, module, function):
        calls, real = [], getattr(module, function)

        def spy(*args, **kwargs):
            calls.append((args, real(*args, **kwargs)))
            return calls[-1][1]

        monkeypatch.setattr(module, function, spy)
        view, focus = steps[step]
        panel.panel_picture(view, ODD_SITTERS, focus)
        return calls

    return drawn


@pytest.mark.parametrize("step", ["ghost", "steal", "bolt", "steal-forty", "steal-snake", "ghost-forty"])
def test_each_spot_has_a_letter_on_its_own_cell_that_no_other_letter_covers(steps, drawn, step):
    calls = drawn(step, panel, "letter_place")
    assert tuple(cell for (_, cell, _, _), _ in calls) == steps[step][1].spots
    for (_, cell, grid, _), badge in calls:
        assert grid.square(cell).holds(Rect(badge.x, badge.y, 1, 1))
        assert badge.width >= 44
    assert not any(a.overlaps(b) for (_, a), (_, b) in combinations(calls, 2))


def test_tiles_are_numbered_like_their_buttons_across_rows(drawn):
    assert [number for (number, _), _ in drawn("discard", cards, "number_badge")] == list(range(1, 9))


@pytest.mark.parametrize(("step", "misfits"), [("no-fit", 8), ("steal-snake", 0), ("play", 0)])
def test_only_a_tile_that_cannot_be_played_says_no_fit(drawn, step, misfits):
    assert [text for (text, *_), _ in drawn(step, cards, "tag")].count("No fit") == misfits


def test_a_choice_is_forecast_on_the_creature_that_it_changes(steps):
    view, focus = steps["ghost"]
    assert panel.outcome(view, focus).creatures[focus.on].tiles[-1] == focus.ghost
    view, focus = steps["theft"]
    assert focus.chosen[0] not in panel.outcome(view, focus).creatures[focus.on].at
    view, focus = steps["bolt"]
    assert panel.outcome(view, focus).creatures[focus.on].at[focus.chosen[0]].bolted


@pytest.mark.parametrize("count", range(1, 7))
def test_a_row_of_cards_fits_the_picture(count):
    tray = Rect(0, 0, WIDTH, 320)
    places = card_places(tray, count)
    assert all(map(tray.holds, places))
    assert not any(a.overlaps(b) for a, b in combinations(places, 2))


@pytest.mark.parametrize("leaders", range(1, 7))
@pytest.mark.parametrize("count", ["", "7", "48"])
def test_every_leader_of_a_prize_has_room_on_the_narrowest_card(count, leaders):
    sizes = lineup_for(count, leaders, room=182)
    assert sizes.icon + text_width(count, sizes.digits) + leaders * sizes.pawn <= 182
    assert sizes.pawn >= (36 if leaders <= 3 else 22)
