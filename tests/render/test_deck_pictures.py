import pytest

from bot.games.abominations.tiles import BOX
from bot.host.house_rules import STANDARDS, changed
from bot.wording import Language
from bot.wording.languages import NAMES
from render.lettered import lettering_for
from render.registry import DECKS
from tests.render.proofreading import proofreading

pytestmark = pytest.mark.usefixtures("sketched")


@pytest.mark.parametrize("code", NAMES)
@pytest.mark.parametrize("game", DECKS)
def test_nothing_on_a_deck_is_clipped_or_runs_together(game, code):
    with proofreading() as proof:
        picture = DECKS[game].draw(STANDARDS[game], lettering_for(Language(code)))

    assert proof.faults() + proof.faults_on_screen(picture) == []


def test_every_design_has_its_number():
    with proofreading() as proof:
        DECKS["abominations"].draw(STANDARDS["abominations"])

    assert {str(number + 1) for number in range(len(BOX.designs))} <= set(proof.texts)


@pytest.mark.parametrize(
    ("game", "key", "value", "told"),
    [
        ("abominations", "colors", 4, "Colors: 4"),
        ("abominations", "copies.forks", 0, "Fork copies: ×0"),
        ("abominations", "designs_left_out", ["Wagger"], "Designs left out: Wagger"),
        ("abominations", "awards_left_out", ["eyes"], "Awards left out: Eyes"),
        ("monster", "deck.robot", [0, 6, 6], "Robot head: 0"),
    ],
)
def test_each_rule_of_a_deck_shows_in_its_picture_and_its_alt_text(game, key, value, told):
    draw, standard = DECKS[game].draw, STANDARDS[game]
    picture = draw(changed(standard, {key: value}))

    assert told in picture.alt
    assert picture.data != draw(standard).data
