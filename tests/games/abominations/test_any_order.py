"""Each round in any order, with several turns under way at once."""

import pytest
from msgspec.structs import replace

from bot.games.abominations.creature import Cell
from bot.games.abominations.events import Bolted, Rolled
from bot.games.abominations.moves import (
    Bolt,
    Dig,
    Discard,
    GoMad,
    Pass,
    Play,
    PutBack,
    Roll,
    Steal,
    Take,
    Unearth,
)
from bot.games.abominations.rules import Face
from bot.games.abominations.state import Phase, Turn
from bot.games.protocol import Announce, Refusal
from tests.games.abominations.boards import ANN, BEN, CAT, EAST, GAME, only, table, tile, with_deck_of
from tests.games.play import events_of, house_rules

DAN = 3
DEEP = [f"{color} Bull, {color} Claw, {color} Boot, {color} Hand" for color in ("red", "blue", "pink")]
ONE_END_LEFT = """
    . ^ .
    < T .
    . v ."""


def new_round(*creatures, face="draw", **setting):
    """The second round, before anyone has opened their turn."""
    state = table(*creatures, phase=Phase.ROLL, turn_order="any", **{"die": only(face)} | setting)
    return replace(state, turns=(Turn(Phase.ROLL),) * len(creatures))


def after(state, seat, *moves):
    for move in moves:
        state = GAME.apply(state, seat, move).state
    return state


def offered(state, seat):
    return list(GAME.legal_moves(GAME.view(state, seat)))


def finished(state, seat):
    """The rest of a turn, by the first move on offer, but with no tile played."""
    turn = state.turn
    while state.turn == turn and not state.result:
        moves = offered(state, seat)
        state = after(state, seat, Pass() if Pass() in moves else moves[0])
    return state


def with_steals(state, *thieves):
    """They have each rolled Steal."""
    turns = [
        Turn(Phase.STEAL, Face.STEAL) if seat in thieves else turn for seat, turn in enumerate(state.turns)
    ]
    return replace(state, turns=tuple(turns))


def test_the_first_round_awaits_everyone_with_a_draw():
    state = GAME.setup(3, house_rules(GAME, turn_order="any"), seed=1).state

    assert GAME.awaited(state) == (ANN, BEN, CAT)
    assert all(Take(None) in offered(state, seat) for seat in range(3))
    assert state.hands == GAME.setup(3, house_rules(GAME), seed=1).state.hands


def test_a_player_rolls_on_opening_their_turn_and_not_before():
    state = new_round("T", "T")
    assert [GAME.opening_move(GAME.view(state, seat)) for seat in (ANN, BEN, None)] == [Roll(), Roll(), None]

    step = GAME.apply(state, BEN, Roll())

    assert step.events == (Rolled(BEN, Face.DRAW),)
    assert [GAME.view(step.state, None).turns[seat].roll for seat in (ANN, BEN)] == [None, Face.DRAW]
    assert GAME.opening_move(GAME.view(step.state, BEN)) is None


def test_a_half_made_turn_holds_nobody_up_until_the_round_s_end():
    state = after(new_round("T", "T", "T"), ANN, Roll(), Take(None))

    state = finished(finished(state, CAT), BEN)

    view = GAME.view(state, ANN)
    assert GAME.awaited(state) == view.awaited == (ANN,)
    assert view.awaited == (ANN,)
    assert (view.phase, view.tiles_due, view.round) == (Phase.DRAW, 1, 2)
    with pytest.raises(Refusal, match="had your turn this round"):
        after(state, CAT, Roll())


def test_the_last_turn_of_a_round_begins_the_next_for_everyone():
    state = finished(finished(new_round("T", "T"), BEN), ANN)

    assert GAME.view(state, None).round == 3
    assert offered(state, ANN) == offered(state, BEN) == [Roll()]


def test_each_finished_turn_is_announced():
    state = after(new_round("T", "T", hand="red Bull"), ANN, Roll(), Take(None), Take(None))
    assert [beat.announce for beat in GAME.apply(state, ANN, Pass()).beats] == [Announce.TURN]


def test_the_game_ends_on_the_spot_and_the_round_is_not_finished():
    state = after(new_round(ONE_END_LEFT, "T", hand="red Curly Tail", awards=3), BEN, Roll(), Take(None))

    state = after(state, ANN, Roll(), Take(None), Take(None), Play(tile("red Curly Tail"), ANN, EAST, 0))

    assert state.result.ending == "complete"
    assert GAME.awaited(state) == ()
    assert offered(state, BEN) == []


def test_the_turn_limit_waits_for_the_last_turn_of_the_last_round():
    state = finished(replace(new_round("T", "T", max_turns=5), turn=8), BEN)
    assert state.result is None
    assert finished(state, ANN).result.ending == "turns"


def test_the_deck_running_out_ends_the_game_if_a_rival_is_owed_a_tile():
    state = after(with_deck_of(2, new_round("T", "T")), ANN, Roll(), Take(None))

    assert after(state, ANN, Take(None)).result is None
    assert after(after(state, BEN, Roll()), ANN, Take(None)).result.ending == "deck"


def test_a_pile_being_dug_is_out_of_reach_and_secret():
    state = after(new_round("T", "T", face="go_mad", piles=DEEP), ANN, Roll(), GoMad(Face.DIG), Dig(1))
    drawing, digging = (after(state, BEN, Roll(), GoMad(face)) for face in (Face.DRAW, Face.DIG))
    discarding = after(drawing, BEN, Take(None), Take(None), Pass())

    assert offered(drawing, BEN) == [Take(None), Take(0), Take(2)]
    assert offered(digging, BEN) == [Dig(0), Dig(2)]
    assert {move.pile for move in offered(discarding, BEN)} == {0, 2}
    view = GAME.view(drawing, BEN)
    assert (view.diggers, view.digging, view.piles[1].top, view.piles[1].size) == ({1: ANN}, None, None, 4)
    for moment, move in (drawing, Take(1)), (digging, Dig(1)), (discarding, Discard(view.hand[0], 1)):
        with pytest.raises(Refusal, match="Someone is digging"):
            after(moment, BEN, move)


def with_every_pile_dug():
    state = after(new_round("T", "T", "T", "T", face="dig", piles=DEEP), DAN, Roll())
    for seat in ANN, BEN, CAT:
        state = after(state, seat, Roll(), Dig(seat))
    return state


def test_with_no_pile_to_dig_a_dig_is_a_draw():
    state = with_every_pile_dug()

    assert offered(state, DAN) == [Take(None)]
    with pytest.raises(Refusal, match="your Dig is a Draw"):
        after(state, DAN, Dig(2))


def test_with_every_pile_being_dug_a_discard_goes_under_one():
    state = after(with_every_pile_dug(), DAN, Take(None), Take(None), Pass())
    first, second = state.hands[DAN][:2]

    state = after(state, DAN, Discard(first, 0), Discard(second, 0))
    assert GAME.awaited(state) == (ANN, BEN, CAT)

    state = after(state, ANN, Unearth(tile("red Bull")), Unearth(tile("red Claw")), PutBack(None))
    assert state.piles[0] == (second, first, tile("red Hand"), tile("red Boot"))


def test_with_nothing_left_to_steal_a_player_rolls_again():
    state = after(with_steals(new_round("T >", "T", "T"), BEN, CAT), BEN, Steal(ANN, EAST))

    assert GAME.opening_move(GAME.view(state, CAT)) == Roll()
    with pytest.raises(Refusal, match="nothing left to steal"):
        after(state, CAT, Steal(ANN, EAST))
    assert Take(None) in offered(after(state, CAT, Roll()), CAT)


def test_a_steal_stands_if_loot_turns_up_before_the_second_roll():
    state = after(with_steals(new_round("T >", "T", "T"), BEN, CAT), BEN, Steal(ANN, EAST))

    state = after(state, BEN, next(move for move in offered(state, BEN) if move.cell == EAST))

    assert offered(state, CAT) == [Steal(BEN, EAST)]


def test_a_second_roll_places_no_bolts():
    state = with_steals(new_round("T", "T >", "T", "T >", bolting="guard"), BEN, CAT)
    state = after(state, CAT, Steal(DAN, EAST))
    state = replace(state, bolts=(0, 2, 0, 2))

    assert events_of(Bolted, GAME.apply(state, BEN, Roll())) == []


def test_a_theft_gives_bolts_to_place_to_someone_who_has_not_yet_rolled():
    state = after(with_steals(new_round("T - - - - >", "T", "T"), BEN, CAT), BEN, Steal(ANN, Cell(5, 0)))
    two = Bolt((EAST, Cell(2, 0)))

    assert GAME.opening_move(GAME.view(state, ANN)) is None
    assert [type(event) for event in GAME.apply(state, ANN, two).events] == [Bolted, Rolled]
    with pytest.raises(Refusal, match="bolted on"):
        after(after(state, ANN, two), CAT, Steal(ANN, EAST))
    with pytest.raises(Refusal, match="robbed again"):
        after(after(state, CAT, Steal(ANN, Cell(4, 0))), ANN, two)


def test_a_play_is_refused_once_its_spot_is_filled():
    state = new_round("T", "T", hand="red Curly Tail")
    for seat in ANN, BEN:
        state = after(state, seat, Roll(), Take(None), Take(None))
    rival = next(move for move in offered(state, BEN) if (move.on, move.cell) == (ANN, EAST))

    with pytest.raises(Refusal, match="a tile in that spot now"):
        after(after(state, BEN, rival), ANN, Play(tile("red Curly Tail"), ANN, EAST, 0))
