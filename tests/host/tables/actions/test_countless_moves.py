"""Nothing walks the legal moves of a seat that has millions."""

from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from bot.games.abominations.legal import BoltChoices
from bot.games.abominations.moves import Bolt
from bot.games.abominations.state import Phase
from bot.games.sampling import MOST_TRIED, moves_to_try
from bot.host.house_rules.table_rules import TableRules
from bot.host.tables.actions import plans, undo
from bot.players.choose import choose
from bot.players.strengths import Strength
from tests.cogs.games.abominations.tables import PRESENTER, sprawling
from tests.cogs.games.panels import Player
from tests.games.abominations.boards import ANN, GAME, table, with_deck_of
from tests.host.moving import plannable


@pytest.fixture(autouse=True)
def few_are_made(monkeypatch):
    made, make = [], BoltChoices.__getitem__

    def counted(choices, index):
        made.append(index)
        if len(made) > 1000:
            pytest.fail("The ways to bolt are being walked")
        return make(choices, index)

    monkeypatch.setattr(BoltChoices, "__getitem__", counted)


@pytest.fixture
def state():
    """Ann has 8 bolts for 40 tiles, and with no deck nearly any roll ends the game."""
    start = table("T", "T", phase=Phase.BOLT, bolts_per_steal=4)
    return replace(with_deck_of(0, sprawling(start, ANN, 40)), bolts=(8, 0))


def test_the_moves_to_try_are_few_different_and_legal(state):
    view = GAME.view(state, ANN)
    legal, tried = GAME.legal_moves(view), moves_to_try(GAME, view)

    assert len(legal) == 76_904_685
    assert len(set(tried)) == MOST_TRIED
    assert all(move in legal for move in tried)
    assert (tried[0], tried[-1]) == (legal[0], legal[-1])


def test_a_plan_that_no_move_is_sure_to_keep_is_soon_settled(state):
    view = GAME.view(state, ANN)
    planned = plannable(GAME, view)[:1]

    assert plans.rehearse(GAME, view, ANN, planned) is None
    assert plans.move_towards(GAME, view, ANN, planned, []) in GAME.legal_moves(view)


def test_whether_undo_would_follow_is_soon_known(state):
    person = SimpleNamespace(member=1, is_away=False, wait=None)
    computer = SimpleNamespace(member=None)
    at = SimpleNamespace(
        game=GAME, players=[person, computer], terms=SimpleNamespace(table_rules=TableRules()), awaited=[ANN]
    )

    assert undo.would_follow(at, ANN, GAME.view(state, ANN), ())


@pytest.mark.parametrize("strength", Strength)
def test_every_computer_player_and_its_hint_place_the_bolts(state, strength):
    player = Player(GAME, state)
    move = choose(GAME, GAME.view(state, ANN), (), strength, seed=1)

    hinted = player.send(PRESENTER.hint(player.sight, move).code)

    assert isinstance(move, Bolt)
    assert set(hinted.cells) == set(move.cells)
    assert "8 tiles" in player.send("").text
