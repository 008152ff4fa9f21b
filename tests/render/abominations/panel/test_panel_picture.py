from itertools import combinations

import pytest
from msgspec.structs import replace

from render.abominations.focus import outcome
from render.abominations.gallery import ODD_SITTERS
from render.abominations.panel import stage, trays
from render.abominations.panel.closer import closer_picture
from render.abominations.panel.picture import panel_picture
from render.abominations.scene.rect import Rect
from render.kit.lettering import text_width
from render.kit.screen import WIDTH
from tests.render.proofreading import proofreading

pytestmark = pytest.mark.usefixtures("sketched")


@pytest.fixture
def drawn(monkeypatch, steps):
    """Draws a step, and returns the arguments of each call to one function on the way."""

    def drawn(step, module, function):
        calls, real = [], getattr(module, function)

        def spy(*args):
            calls.append(args)
            return real(*args)

        monkeypatch.setattr(module, function, spy)
        view, focus = steps[step]
        panel_picture(view, ODD_SITTERS, focus)
        return calls

    return drawn


def test_every_step_and_look_closer_can_be_read_on_a_phone(steps, hard):
    with proofreading() as proof:
        pictures = [panel_picture(view, ODD_SITTERS, focus) for view, focus in steps.values()]
        pictures += [closer_picture(hard[name].view, 1, ODD_SITTERS) for name in ("most", "190")]
    assert [fault for picture in pictures for fault in proof.faults_on_screen(picture)] == []
    assert proof.faults() == []


def test_the_largest_score_and_its_change_stay_on_their_plaque(steps):
    view, focus = steps["theft"]
    points = type(view.rules.points)(*[20] * 6)
    with proofreading() as proof:
        panel_picture(replace(view, rules=replace(view.rules, points=points)), ODD_SITTERS, focus)
    changes = [each for each in proof.written if "-" in each.text or "+" in each.text]
    assert changes
    assert all(text_width(each.text, each.size) <= 124 for each in changes)


@pytest.mark.parametrize("step", ["ghost", "steal", "bolt", "steal-forty", "steal-snake", "ghost-forty"])
def test_each_spot_has_its_letter_but_the_one_that_the_ghost_is_in(steps, drawn, step):
    focus = steps[step][1]
    free = [index for index, cell in enumerate(focus.spots) if not focus.ghost or cell != focus.ghost.cell]
    assert [index for index, _ in drawn(step, stage, "letter_badge")] == free


def test_tiles_are_numbered_like_their_buttons_across_rows(drawn):
    assert [number for number, _ in drawn("discard", trays, "number_badge")] == list(range(1, 9))


@pytest.mark.parametrize(("step", "notes"), [("no-fit", ["No fit"] * 8), ("play", ["New"] * 2), ("draw", [])])
def test_new_tiles_and_those_that_cannot_be_played_are_marked(drawn, step, notes):
    assert [text for text, *_ in drawn(step, trays, "tag")] == notes


def test_a_choice_is_forecast_on_the_creature_that_it_changes(steps):
    view, focus = steps["ghost"]
    assert outcome(view, focus).creatures[focus.on].tiles[-1] == focus.ghost
    view, focus = steps["theft"]
    assert focus.chosen[0] not in outcome(view, focus).creatures[focus.on].at
    view, focus = steps["bolt"]
    assert outcome(view, focus).creatures[focus.on].at[focus.chosen[0]].bolted


@pytest.mark.parametrize("count", range(1, 9))
def test_a_row_of_cards_fits_the_picture(count):
    tray = Rect(0, 0, WIDTH, 250)
    places = trays.places(tray, count, 166)
    assert all(map(tray.holds, places))
    assert not any(a.overlaps(b) for a, b in combinations(places, 2))
