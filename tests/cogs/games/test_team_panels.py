"""In teams, what a button or a hint says is about the side."""

import re

from msgspec.structs import replace

from bot.games.abominations.moves import Play
from bot.games.monster.cards import Slot
from bot.games.monster.moves import Swap
from bot.games.monster.night import swapped
from bot.games.monster.scoring import score
from cogs.ui.screens import Sight
from tests.cogs.games.panels import CAST, PRESENTERS, choices
from tests.games.abominations.boards import GAME as TILES
from tests.games.monster.boards import GAME as CARDS
from tests.games.monster.boards import night
from tests.games.play import house_rules, random_moves


def test_a_tiles_preview_and_its_hint_give_the_change_in_the_sides_sum():
    presenter, for_teammates = PRESENTERS["abominations"], 0
    start = TILES.setup(4, house_rules(TILES, teams=True, max_turns=8, starting_awards=3), 0, (0, 3, 0, 0))
    for state, seat, move, step in random_moves(TILES, start.state, seed=0):
        if isinstance(move, Play) and not (view := TILES.view(state, seat)).is_last_turn:
            had, has = view.totals(), replace(view, creatures=step.state.creatures).totals()
            change = sum(has[seat % 2 :: 2]) - sum(had[seat % 2 :: 2])
            hint = presenter.hint(sight := Sight(view, (), CAST), move)
            heading, *lines = presenter.press(sight, hint.screen).text.splitlines()
            assert f": {change:+}**" in heading
            if lines and lines[0].startswith("-#"):
                assert sum(map(int, re.findall(r"[+-]\d+", lines[0]))) == change
            assert (f"You gain {change} point" in hint.text) == (change > 0)
            for_teammates += change != has[seat] - had[seat]
    assert for_teammates


def test_a_swap_with_a_teammate_or_a_rival_shows_both_teams_points():
    presenter, state = PRESENTERS["monster"], night("M RT ..", "R MD D.", "T MM ..", "D TT ..", teams=True)
    sight = Sight(CARDS.view(state, 0), (), CAST)

    shown = [choice for choice, _ in choices(presenter.press(sight, "give,0")) if "/" in choice.label]

    def change(victim, side):
        after = swapped(state.monsters, 0, [Swap(Slot.HEAD, victim, Slot.HEAD)])
        had, has = (
            sum(each.points for each in score(it, state.rules)[side::2]) for it in (state.monsters, after)
        )
        return f"{has - had:+}"

    assert [each.label.split()[-1] for each in shown] == [f"{change(v, 0)}/{change(v, 1)}" for v in (1, 2, 3)]


def test_a_teammates_whole_monster_is_not_one_to_spoil():
    presenter, state = PRESENTERS["monster"], night("F RT ..", "R RD D.", "M MM MM", "D TT ..", teams=True)
    own, rivals = (Sight(CARDS.view(state, seat), (), CAST) for seat in (0, 1))

    assert "Leave it be!" in presenter.press(own, "").text
    assert "breaks up your whole monster" in presenter.press(own, "give,0,2-0").text
    assert "Spoil it!" in presenter.press(rivals, "").text
