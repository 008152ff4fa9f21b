"""An imagined state keeps what an attentive player would remember, and guesses the rest."""

from collections import Counter
from itertools import chain, islice

import pytest

from bot.games.house_rules import preset_rules
from bot.games.monster.state import Phase
from bot.games.registry import GAMES
from tests.games.play import heard_by, house_rules, random_moves

MONSTER, ABOMINATIONS = GAMES["monster"], GAMES["abominations"]
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def truths_and_guesses(game, seats=3, **rules):
    """After each move of a random game: the step, and the state that seat 0 imagines."""
    start = game.setup(seats, house_rules(game, **rules), seed=1)
    heard = heard_by(0, start)
    for seed, (_, _, _, step) in enumerate(random_moves(game, start.state, seed=1)):
        heard += heard_by(0, step)
        yield step, game.imagine(game.view(step.state, 0), heard, seed)


@each_game
def test_an_imagined_game_plays_on_to_an_end(game):
    guesses = [guess for _, guess in truths_and_guesses(game) if not game.result(guess)]

    for seed, guess in enumerate(guesses[:: len(guesses) // 15]):
        *_, (_, _, _, last) = random_moves(game, guess, seed)
        assert game.result(last.state).winners


@each_game
def test_the_guess_comes_from_the_callers_seed(game):
    start = game.setup(2, house_rules(game), seed=0)
    first, again, other = (game.imagine(game.view(start.state, 0), start.events, seed) for seed in (1, 1, 2))

    assert first == again
    assert first.deck != other.deck


def test_at_night_the_monsters_are_remembered_from_dusk_and_sealed_swaps_are_guessed():
    nights = [
        (step.state, guess) for step, guess in truths_and_guesses(MONSTER) if guess.phase is Phase.NIGHT
    ]

    assert nights
    for truth, guess in nights:
        assert guess.monsters == truth.monsters
        assert [*map(bool, guess.swaps)] == [*map(bool, truth.swaps)]


def test_the_discards_and_the_order_of_turns_are_remembered_even_across_a_reshuffle():
    for step, guess in truths_and_guesses(MONSTER, 6, hand_size=5, rounds=4, whole_monster="points"):
        assert (guess.discards, guess.waiting) == (step.state.discards, step.state.waiting)


@pytest.mark.parametrize(
    ("game", "took", "piece"), [(MONSTER, "TookDiscard", "card"), (ABOMINATIONS, "Took", "tile")], ids=GAMES
)
def test_what_was_seen_going_into_a_hand_is_imagined_there(game, took, piece):
    seen = [
        getattr(event, piece) in guess.hands[event.seat]
        for step, guess in truths_and_guesses(game)
        for event in step.events
        if type(event).__name__ == took
    ]

    assert Counter(seen).keys() == {True}


@pytest.mark.parametrize("rules", [{}, {"turn_order": "any", "colors": 3, "copies": {"caps": 4}}], ids=str)
def test_with_no_digging_every_pile_is_remembered_in_order(rules):
    for step, guess in truths_and_guesses(ABOMINATIONS, die={"dig": 0, "go_mad": 0}, **rules):
        assert guess.piles == step.state.piles


@pytest.mark.parametrize("order", ["turns", "any"])
def test_a_tile_once_face_up_is_never_imagined_in_the_deck(order):
    face_up = set()
    for step, guess in truths_and_guesses(ABOMINATIONS, die={"dig": 3}, turn_order=order):
        face_up.update(chain(*step.state.piles))
        assert face_up.isdisjoint(guess.deck)


@each_game
def test_the_latest_events_are_enough_to_imagine_what_the_seat_sees_and_could_do(game):
    start = game.setup(3, house_rules(game), seed=1)
    heard, shortened = heard_by(0, start), 0
    for _, _, _, step in random_moves(game, start.state, seed=1):
        heard += heard_by(0, step)
        view = game.view(step.state, 0)
        cut = next((at for at in range(len(heard), 0, -5) if game.is_enough_heard(view, heard[at:])), 0)
        shortened += cut > 0

        guess = game.imagine(view, heard[cut:], 0)

        assert game.view(guess, 0) == game.view(game.imagine(view, heard, 0), 0)
    assert shortened > 10


@pytest.mark.parametrize("is_for_one_day", [False, True])
@pytest.mark.parametrize(("key", "preset"), [(key, each) for key in GAMES for each in GAMES[key].presets])
def test_a_guess_from_the_view_alone_looks_the_same_and_takes_the_same_move(key, preset, is_for_one_day):
    game, rules = GAMES[key], preset_rules(GAMES[key], preset)
    start = game.setup(3, game.for_one_day(rules) if is_for_one_day else rules, seed=1)

    for state, seat, move, _ in islice(random_moves(game, start.state, seed=1), 60):
        view = game.view(state, seat)
        guess = game.imagine(view, (), 0)
        assert game.view(guess, seat) == view
        assert game.apply(guess, seat, move).beats
