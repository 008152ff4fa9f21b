"""With lights out, nothing drawn or said at Night tells what lies face down."""

import pytest

from bot.games.monster.cards import Kind, Slot
from bot.games.monster.rules import Rules
from render.kit import cache
from render.monster.focus import Focus
from render.monster.panel.picture import draw_panel
from render.protocol import Moment
from render.samples import SITTERS
from tests.games.hidden import reshuffled
from tests.render.monster.tables import ARTIST, GAME, night, night_state

pytestmark = pytest.mark.usefixtures("sketched")

SEATS, DARK = 3, Rules(lights_out=True)


def all_shown_to(seat, state):
    cache.forget_all()
    view, sitters = GAME.view(state, seat), SITTERS[:SEATS]
    shown = [ARTIST.describe(view, 1, sitters), ARTIST.creature_name(view, 1)]
    if seat is None:
        return [
            *shown,
            ARTIST.post(Moment(view, ()), sitters),
            ARTIST.closer(view, 1, sitters),
            ARTIST.finale(view, sitters),
        ]
    return [
        *shown,
        ARTIST.closer(view, seat, sitters),
        draw_panel(view, sitters, Focus(slot=Slot.HEAD, target=(2, Slot.HEAD))),
    ]


@pytest.mark.parametrize("seat", [None, 0], ids=["an onlooker", "a player"])
def test_night_pictures_and_their_words_are_identical_whatever_lies_face_down(seat):
    state = night_state(SEATS, DARK)
    other_world = reshuffled(GAME, state, seat, seed=1)
    assert all(one != other for one, other in zip(state.monsters, other_world.monsters, strict=True))

    assert all_shown_to(seat, state) == all_shown_to(seat, other_world)


def test_a_night_posts_alt_text_names_no_kind():
    alt = ARTIST.post(night(SEATS, DARK), SITTERS[:SEATS]).alt

    assert "asleep" in alt
    assert not any(kind in alt.lower() for kind in Kind)


def test_a_panel_cannot_be_drawn_for_an_onlooker():
    with pytest.raises(ValueError, match="seat's view"):
        draw_panel(night(SEATS).view, SITTERS[:SEATS], Focus())
