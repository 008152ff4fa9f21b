"""Computer players count for their side, and allow for head starts."""

import pytest
from msgspec.structs import replace

from bot.games.abominations.moves import Play
from bot.games.abominations.state import Phase
from bot.games.house_rules import preset_rules
from bot.games.monster.cards import Slot
from bot.games.monster.moves import DrawFromDeck, Swap
from bot.games.monster.moves import Play as PlayCard
from bot.games.registry import GAMES
from bot.players.abominations.outlook import outlook
from bot.players.choose import choose
from bot.players.matches import play_many, summarize
from bot.players.strengths import Strength
from tests.games.abominations import boards as tiles
from tests.games.monster import boards as monsters
from tests.players.positions import limit_work

JUNK = "frankenstein head, frankenstein arm, tentacles head"


def move_of(game, state, strength=Strength.NORMAL, seed=0):
    return choose(game, game.view(state, 0), [], strength, seed)


@pytest.mark.parametrize("strength", [Strength.NORMAL, Strength.HARD])
def test_a_teammates_whole_monster_is_left_alone_and_a_rivals_spoiled(strength, monkeypatch):
    limit_work(monkeypatch, 200)
    boards = "F TT DD", "R RD D.", "M MM MM", "T .. .."

    assert move_of(monsters.GAME, monsters.night(*boards, hands=[JUNK])).victim == 2
    assert move_of(monsters.GAME, monsters.night(*boards, hands=[JUNK], teams=True), strength).victim != 2


def test_a_teammate_is_given_the_part_that_makes_them_whole():
    state = monsters.night("M TT DD", "R RD D.", "F MM MM", "T .. ..", hands=[JUNK], teams=True)

    assert move_of(monsters.GAME, state) == Swap(Slot.HEAD, 2, Slot.HEAD)


@pytest.mark.parametrize(("teams", "card"), [(False, "robot arm"), (True, "mummy arm")])
def test_a_prize_is_not_taken_off_a_teammate(teams, card):
    hand = "robot arm, mummy arm, frankenstein head"
    boards = "R R. ..", "F .. ..", "R R. ..", "T .. .."
    state = monsters.day(*boards, hands=[hand], deck="tentacles head", teams=teams, most={"robot": (12, 2)})

    move = move_of(monsters.GAME, monsters.play(state, 0, DrawFromDeck()))

    assert move == PlayCard(monsters.card(card), Slot.RIGHT_ARM)


def test_the_leading_creature_is_robbed_unless_it_is_a_teammates():
    def victims(teams):
        state = tiles.table("T", "<b T >b", "<r T -r -r >r", "<g T >g", phase=Phase.STEAL, teams=teams)
        return {move_of(tiles.GAME, state, seed=seed).victim for seed in range(4)}

    assert victims(teams=False) == {2}
    assert victims(teams=True) <= {1, 3}


def test_a_game_is_not_ended_while_a_head_start_keeps_a_rival_ahead():
    state = tiles.table(". ^ .\n< T >", "T", phase=Phase.PLAY, hand="red Cyclops", awards=3, play_on="own")
    behind = replace(state, head_starts=(0, 40))

    assert isinstance(move_of(tiles.GAME, state), Play)
    assert not isinstance(move_of(tiles.GAME, behind), Play)
    assert outlook(tiles.GAME.view(behind, 0)) < 0.1 < outlook(tiles.GAME.view(state, 0))


def test_neither_side_of_the_monster_game_wins_ten_points_more_than_its_share():
    rules = replace(preset_rules(game := GAMES["monster"]), teams=True)

    wins = summarize(each.result for each in play_many(game, rules, [Strength.NORMAL] * 4, 200)).wins

    assert 0.4 < sum(wins[::2]) < 0.6
