"""The album's portraits, and the names that a creature may be given."""

from functools import cache

import pytest

from bot.games.abominations.creature import Creature
from bot.games.house_rules import preset_rules
from bot.games.registry import GAMES
from bot.wording import ENGLISH
from render.abominations.gallery import SPRAWLING
from render.abominations.lessons.samples import table_of
from render.lettered import lettering_for
from render.monster.naming import name_of
from render.protocol import OTHER_NAMES
from render.registry import ARTISTS
from render.samples import posts
from tests.render.monster.tables import monster
from tests.render.proofreading import proofreading
from tests.render.test_languages import LANGUAGES, SITTERS
from tests.wording.made_up import MADE_UP, english_in

pytestmark = pytest.mark.usefixtures("sketched")


@cache
def last_view(key):
    return posts(GAMES[key], 2, preset_rules(GAMES[key]), seed=2)[-1].view


@pytest.mark.parametrize("key", GAMES)
def test_a_creature_has_its_own_name_and_many_different_others(key):
    for seat in range(2):
        own, *others = ARTISTS[key].names_for(last_view(key), seat)

        assert own == ARTISTS[key].creature_name(last_view(key), seat)
        assert len(set(others)) == OTHER_NAMES


def test_a_stored_number_always_means_the_same_name():
    bare = ARTISTS["abominations"].names_for(table_of([Creature()] * 2, SPRAWLING), 1)

    assert [bare[1], bare[24], name_of(monster("FMTDR"), 1), name_of(monster("FFFFF"), 24)] == [
        "Doctor Wagglelugs the Bare",
        "Duke Floppypeep the Bare",
        "Pharaoh Tutanslurp",
        "Professor Willowroot",
    ]


@pytest.mark.parametrize("key", GAMES)
@pytest.mark.parametrize("language", [ENGLISH, *LANGUAGES], ids=lambda language: language.code)
def test_a_portrait_bears_the_chosen_name_legibly(key, language):
    if lettering_for(language) != language:
        pytest.skip("needs Noto CJK: apt install fonts-noto-cjk")
    artist, view = ARTISTS[key].in_language(language), last_view(key)

    for seat in range(2):
        names = [language(name) for name in artist.names_for(view, seat)]
        number = max(range(1, len(names)), key=lambda each: len(names[each]))
        with proofreading() as proof:
            picture = artist.portrait(view, seat, SITTERS[:2], number)

        assert [*proof.faults_on_screen(picture), *proof.faults(), *proof.cut] == []
        assert names[number] in picture.alt
        assert any(len(text) > 4 and text in names[number] for text in proof.texts)
        if language is MADE_UP:
            assert english_in(" ".join([*proof.texts, picture.alt]), ["Amara"]) == []
