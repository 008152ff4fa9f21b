"""What a seat is told of its own secret objective, and everyone of them all at the end."""

import pytest
from msgspec.structs import replace

from bot.games.abominations.objectives import OBJECTIVES
from bot.games.house_rules import preset_rules
from bot.players.choose import choose
from bot.players.playout import Playout
from bot.players.strengths import Strength
from bot.wording import Language
from cogs.games.abominations.lessons import lessons
from cogs.games.abominations.outlook import verdict
from cogs.ui.screens import Sight
from render.abominations.finale.picture import finale_picture, winnings
from render.abominations.focus import Focus
from render.abominations.lessons.objectives import every_objective
from render.abominations.objectives import objective_name
from render.abominations.panel.picture import panel_picture
from render.samples import SITTERS
from tests.cogs.games.abominations.tables import PRESENTER
from tests.cogs.games.panels import CAST, cast_of, choices
from tests.games.abominations.boards import ANN, BEN, GAME, play
from tests.games.abominations.owls import WINGS, nearly_an_owl
from tests.render.abominations.test_on_screen import words_of

SECRETS = preset_rules(GAME, "secrets")
AN_OWL = "T -r -r -r -r -g >r", "Peeping Neck, Centipede, Flapper, Grinning Gut, Peeping Neck, Honker"


def sight_of(state, seat=ANN):
    return Sight(GAME.view(state, seat), (), cast_of(["Ann", "Ben"]))


def preview(state):
    return PRESENTER.press(sight_of(state), PRESENTER.hint(sight_of(state), WINGS).screen)


def test_it_counts_in_the_buttons_and_the_hint():
    tables = [nearly_an_owl(it, awards=0) for it in ((), ("Owl", "Crab"))]
    plain, secret = (
        next(each.label for each, _ in choices(preview(it)) if each.label.startswith("Play "))
        for it in tables
    )

    assert int(secret.split()[1]) == int(plain.split()[1]) + 6
    assert "That meets your secret objective." in PRESENTER.hint(sight_of(tables[1]), WINGS).text


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ({}, "and you win"),
        ({"objectives": ("Dragon", "Crab"), "consistency": 9}, "you don't win"),
        ({"objectives": ("Dragon", "Crab"), "rival": AN_OWL, "consistency": 2}, "secret objectives decide"),
    ],
)
def test_an_ending_is_called_only_where_no_secret_could_change_it(table, words):
    state = nearly_an_owl(
        **{"rival": ("T -r -r -r -r", "Peeping Neck, Flapper, Centipede, Grinning Gut")} | table
    )

    assert words in preview(state).text
    assert words in PRESENTER.hint(sight_of(state), WINGS).text


def test_in_teams_a_win_that_is_called_comes_true_whatever_a_teammates_secret():
    called = set()
    for seed in range(12):
        start = GAME.setup(4, replace(SECRETS, teams=True), seed)
        game = Playout(GAME, start.state, start.events)
        while (seat := game.next_seat()) is not None:
            view, heard = game.known_to(seat)
            game.apply(seat, move := choose(GAME, view, heard, Strength.NORMAL, seed))
        called.add(word := verdict(view, move))
        assert word == "open" or (word == "won") == (
            game.state.result.winners == (view.seat % 2, view.seat % 2 + 2)
        )
    assert called >= {"won", "open"}


def test_more_and_the_alt_text_say_what_is_missing_to_its_owner_alone():
    state = nearly_an_owl()
    line = "Your secret objective, Owl, gives +6 for 3 eyes and 2 wings. Still to grow: 2 wings."

    assert line in PRESENTER.chase(GAME.view(state, ANN), ANN)
    assert line in PRESENTER.press(sight_of(state), "").picture().alt
    for seat in BEN, None:
        view = GAME.view(state, seat)
        told = [PRESENTER.chase(view, ANN), *PRESENTER.breakdown(view, ANN, CAST)]
        assert "Owl" not in " ".join([*told, *PRESENTER.unmask(view, ANN, CAST)])


def test_at_the_end_each_is_told_met_or_not():
    view = GAME.view(play(nearly_an_owl(), WINGS), None)

    assert PRESENTER.breakdown(view, ANN, CAST)[-1] == "+6 Secret objective: Owl (3 eyes and 2 wings)"
    assert PRESENTER.breakdown(view, BEN, CAST)[-1].startswith("Secret objective missed: Crab")
    assert [PRESENTER.unmask(view, seat, CAST)[-1] for seat in (ANN, BEN)] == ["🎯 Owl +6", "❌ Crab"]
    assert sum(points for _, points in winnings(view, ANN)) == view.result.totals[ANN]
    assert "+6" in words_of(finale_picture, view, [ANN], SITTERS[:2])


def test_the_panel_shows_it_as_the_choice_in_hand_would_leave_it():
    state = nearly_an_owl()
    before, after = (
        words_of(panel_picture, *screen.picture.args)
        for screen in (PRESENTER.press(sight_of(state), ""), preview(state))
    )

    assert {"Secret: Owl", "3/3", "0/2", "+6"} <= before
    assert "2/2" in after


@pytest.mark.parametrize("code", ["en", "de", "es", "fr", "ja", "pt_BR"])
def test_every_name_is_legible_in_every_language(code):
    language, view = Language(code), GAME.view(nearly_an_owl(), ANN)
    names = [language(objective_name(each)) for each in OBJECTIVES]
    longest = OBJECTIVES[names.index(max(names, key=len))]
    panel = words_of(
        panel_picture, replace(view, objectives=(longest, None)), SITTERS[:2], Focus(on=ANN), language
    )

    assert len(set(names)) == len(names)
    assert set(names) <= words_of(every_objective, SECRETS, language)
    assert any(max(names, key=len) in words for words in panel)


def test_the_rules_teach_them_only_at_a_table_that_has_them():
    secrets, standard = ({page.title for page in lessons(it)} for it in (SECRETS, preset_rules(GAME)))

    assert secrets - standard == {"Secret objectives"}
