"""In any order: what Ann is told when Ben moves between her look and her press."""

import pytest
from msgspec.structs import replace

from bot.games.abominations.creature import Cell
from bot.games.abominations.moves import (
    Dig,
    GoMad,
    Pass,
    Play,
    Roll,
    Steal,
    Take,
)
from bot.games.abominations.rules import Face
from bot.games.abominations.state import Phase, Turn
from bot.games.protocol import Refusal
from bot.games.tuples import put
from cogs.ui.screens import Screen
from tests.cogs.games.abominations.tables import ARM, HAND, PILES
from tests.cogs.games.panels import Player, choices
from tests.games.abominations.boards import (
    ANN,
    BEN,
    CAT,
    COMPLETE,
    EAST,
    GAME,
    NORTH,
    table,
    tile,
    tiles,
)


def at_once(anns, bens, *creatures, bens_hand="red Claw, red Hips", **changes):
    """Ann and Ben are both in mid-turn, at these steps, and anyone else has yet to roll."""
    state = table(*creatures, phase=anns, hand=HAND, turn_order="any", **changes)
    turns = state.turns[ANN], Turn(bens, tiles_due=2), *[Turn(Phase.ROLL)] * (len(creatures) - 2)
    return replace(state, turns=turns, hands=put(state.hands, BEN, tiles(bens_hand)))


def overtaken(state, presses, *bens_moves):
    """Ann makes all but her last press, Ben moves, and she makes it."""
    ann = Player(GAME, state, allows_undo=True)
    code = next(code for choice, code in choices(ann.press(*presses[:-1])) if presses[-1] in choice.label)
    for move in bens_moves:
        state = GAME.apply(state, BEN, move).state
    ann = Player(GAME, state, allows_undo=True)
    ann.send(code)
    return ann


def test_each_seat_has_its_own_step():
    state = at_once(Phase.PLAY, Phase.DIG, "T", "T", "T")
    texts = [Player(GAME, state, seat).step.text for seat in (ANN, BEN, CAT)]
    assert ["Pick a tile to play" in texts[0], "Dig!" in texts[1], "Roll the die" in texts[2]] == [True] * 3
    assert Player(GAME, state, CAT).go() == Roll()


@pytest.mark.parametrize(
    ("anns", "press", "bens", "move", "reason"),
    [
        (Phase.DRAW, "Red Bull", Phase.DRAW, Take(0), "a different tile on top"),
        (Phase.DRAW, "Red Bull", Phase.DIG, Dig(0), "Ben is digging through that pile"),
        (Phase.DIG, "Pile of 3", Phase.DIG, Dig(0), "Ben is digging through that pile"),
    ],
)
def test_a_pile_that_a_rival_got_to_first(anns, press, bens, move, reason):
    with pytest.raises(Refusal, match=reason):
        overtaken(at_once(anns, bens, "T", "T", piles=PILES), [press], move)


def test_a_choice_that_the_rivals_move_did_not_touch_stands():
    state = at_once(Phase.DRAW, Phase.DRAW, "T", "T", piles=PILES)
    assert overtaken(state, ["Blue Bull"], Take(0)).step == Take(1)


def test_a_discard_onto_a_pile_that_is_now_being_dug():
    with pytest.raises(Refusal, match="Ben is digging"):
        overtaken(at_once(Phase.DISCARD, Phase.DIG, "T", "T", piles=PILES), ["Use pile A", "Boot"], Dig(0))


@pytest.mark.parametrize(
    ("cats", "bolting", "reason"),
    [
        (ARM, "next_turn", "Someone else stole that tile first"),
        (ARM, "guard", "A waiting bolt guards 🍀 Cat's creature"),
    ],
)
def test_a_tile_that_a_rival_stole_first(cats, bolting, reason):
    state = at_once(Phase.STEAL, Phase.STEAL, "T", "T >k", cats, bolting=bolting)
    code = Player(GAME, state).presenter.hint(Player(GAME, state).sight, Steal(CAT, EAST)).code
    with pytest.raises(Refusal, match=reason):
        Player(GAME, GAME.apply(state, BEN, Steal(CAT, EAST)).state).send(code + ",ok")


def test_with_nothing_left_to_steal_you_roll_again():
    state = at_once(Phase.STEAL, Phase.STEAL, "T", "T", "T >b").with_turn(ANN, roll=Face.STEAL)
    with pytest.raises(Refusal, match="Nothing is left to steal, so you roll again"):
        overtaken(state, ["Steal it"], Steal(CAT, EAST))


def test_a_guarded_seat_is_named_and_not_offered():
    state = replace(at_once(Phase.STEAL, Phase.ROLL, "T", ARM, ARM, bolting="guard"), bolts=(0, 2, 0))
    screens, moves = Player(GAME, state).crawl()
    assert "Guarded by bolts: 💧" in screens[""].text
    assert {move.victim for move in moves} == {CAT}


def test_bolts_chosen_before_another_theft():
    state = replace(at_once(Phase.BOLT, Phase.STEAL, "<b T -g -g -g -g >g", "T"), bolts=(1, 0))
    with pytest.raises(Refusal, match="robbed again"):
        overtaken(state, ["Bolt these"], Steal(ANN, Cell(5, 0)))


def test_a_spot_that_a_rival_filled_first():
    with pytest.raises(Refusal, match="put a tile in that spot"):
        overtaken(
            at_once(Phase.PLAY, Phase.PLAY, "T", "T"),
            ["Boot", "Play +"],
            Play(tile("red Claw"), ANN, NORTH, 0),
        )


@pytest.mark.parametrize("presses", [["Boot", "Play +"], ["Pass"]])
def test_a_move_that_would_now_end_the_game_is_asked_again(presses):
    state = at_once(Phase.PLAY, Phase.GO_MAD, "T", COMPLETE, awards=2)
    assert not isinstance(overtaken(state, presses, GoMad(Face.DRAW)).step, Screen)
    ann = overtaken(state, presses, GoMad(Face.AWARD))
    assert "The table has changed" in ann.step.text
    assert "This ends the game" in ann.step.text
    assert isinstance(ann.go(), Play | Pass)
