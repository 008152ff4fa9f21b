"""What must hold of every panel and post, over seeded random games."""

import re
from functools import cache
from random import Random
from typing import NamedTuple

import pytest

from bot.games.monster.moves import CloseEyes, Play
from bot.games.monster.views import NightView
from bot.games.protocol import Refusal
from bot.games.registry import GAMES
from cogs.ui.screens import BACK, CODE_LIMIT, Screen, Sight
from tests.cogs.games.panels import LONGEST_CAST, PRESENTERS, Player, choices, first_move, posts, words
from tests.games.hidden import reshuffled
from tests.games.play import house_rules, random_moves

TABLES = {
    "monster-2": ("monster", 2, {}),
    "monster-3-head": ("monster", 3, {"start": "head", "hand_size": 5, "day_turns": 1, "rounds": 4}),
    "monster-4-any": ("monster", 4, {"day_order": "any", "must_fill": False, "whole_monster": "points"}),
    "monster-5-at-once": ("monster", 5, {"hand_size": 2, "rounds": 1, "whole_monster": "wins_at_once"}),
    "monster-3-sitting": ("monster", 3, {"day_order": "sitting", "night_swaps": 2, "rounds": 1}),
    "monster-2-dark": ("monster", 2, {"lights_out": True, "day_turns": 1, "rounds": 4, "start": "head"}),
    "monster-6": ("monster", 6, {"rounds": 3, "lights_out": True}),
    "monster-4-teams": ("monster", 4, {"teams": True, "rounds": 1}),
    "abominations-4-teams": ("abominations", 4, {"teams": True, "max_turns": 6}),
    "abominations-2": ("abominations", 2, {}),
    "abominations-3-thieves": ("abominations", 3, {"die": {"steal": 3}, "max_turns": 12}),
    "abominations-4-own": ("abominations", 4, {"play_on": "own", "must_play": True, "steal": "tips"}),
    "abominations-5-awards": ("abominations", 5, {"starting_awards": 7, "hand_limit": 6, "colors": 3}),
    "abominations-3-any": ("abominations", 3, {"turn_order": "any", "bolting": "guard", "max_turns": 8}),
    "abominations-2-copies": (
        "abominations",
        2,
        {"colors": 3, "copies": {"caps": 4, "corners": 0}, "least_tiles": 6, "max_turns": 10},
    ),
    "abominations-6": ("abominations", 6, {"hand_limit": 2, "bolts_per_steal": 1, "max_turns": 6}),
}
SAMPLES = 3  # Of each kind of move in a game: crawling every decision would take minutes.
every_table = pytest.mark.parametrize("table", TABLES)


class Decision(NamedTuple):
    game: object
    state: object
    seat: int
    move: object
    heard: list

    def player(self, seat=None, state=None):
        return Player(
            self.game, state or self.state, self.seat if seat is None else seat, self.heard, LONGEST_CAST
        )


@cache
def played(table):
    key, seats, changes = TABLES[table]
    game = GAMES[key]
    steps, decisions = [game.setup(seats, house_rules(game, **changes), seed=seats)], []
    events = list(steps[0].events)
    for state, seat, move, step in random_moves(game, steps[0].state, seed=seats):
        decisions.append(Decision(game, state, seat, move, [each for each in events if each.reaches(seat)]))
        steps.append(step)
        events += step.events
    return game, steps, decisions


@cache
def crawled(table):
    by_kind = {}
    for decision in played(table)[2]:
        by_kind.setdefault(type(decision.move), []).append(decision)
    sample = [each for kind in by_kind.values() for each in Random(0).sample(kind, min(SAMPLES, len(kind)))]
    return [(decision, *decision.player().crawl()) for decision in sample]


def distinct(view, moves):
    """Two slots of a monster are one choice where they hold the same, and a last look comes first."""
    if isinstance(view, NightView) and view.is_last_look:
        return set(moves) & {CloseEyes()}
    return {
        (each.card, view.monsters[view.seat][each.slot]) if isinstance(each, Play) else each for each in moves
    }


@every_table
def test_the_moves_within_reach_are_exactly_the_legal_ones(table):
    for (game, state, seat, *_), _, moves in crawled(table):
        view = game.view(state, seat)
        assert set(moves) <= set(game.legal_moves(view))
        assert distinct(view, moves) == distinct(view, game.legal_moves(view))


def test_the_crawl_meets_every_kind_of_move():
    met = {type(move) for table in TABLES for _, _, moves in crawled(table) for move in moves}
    assert met == {kind for game in GAMES.values() for kind in game.shapes.move.__args__}


@every_table
def test_every_confirm_is_green_and_has_a_way_back(table):
    for _, screens, _ in crawled(table):
        for code, screen in screens.items():
            styles = {choice.label: choice.style for choice, _ in choices(screen)}
            if "Confirm" in styles:
                assert styles["Confirm"] == "go"
                assert BACK in styles or not code


@every_table
def test_back_never_makes_a_move(table):
    for _, screens, _ in crawled(table):
        for screen in screens.values():
            assert all(code in screens for choice, code in choices(screen) if choice.label == BACK)


@every_table
def test_a_hint_gives_a_reason_and_leads_to_its_move(table):
    for decision in played(table)[2]:
        player = decision.player()
        if player.presenter.is_dark(player.sight.view):
            continue
        hint = player.presenter.hint(player.sight, decision.move)
        assert re.fullmatch(r"[A-Z].+(: [a-z]|\. [A-Z]).+[.!]", hint.text)
        assert len(hint.text) <= 200
        assert len(hint.code) <= CODE_LIMIT
        assert isinstance(player.send(hint.screen), Screen)
        step = player.send(hint.code)
        assert first_move(player.go() if isinstance(step, Screen) else step) == decision.move


@every_table
def test_junk_is_refused(table):
    junk = [
        "x",
        "ok",
        "-1",
        "²",
        " ",
        "\0",
        "9" * 5000,
        "play",
        "page,99",
        "bolt,0,-1",
        "bolt,0,0x1",
        "give,9",
    ]
    for decision, screens, _ in crawled(table):
        player = decision.player()
        for code in [*junk, *(f"{code},junk" for code in list(screens)[-5:])]:
            with pytest.raises(Refusal):
                player.send(code)


@every_table
def test_a_code_from_another_moment_is_refused_or_still_legal(table):
    codes = sorted(
        {code for _, screens, _ in crawled(table) for each in screens.values() for _, code in choices(each)}
    )
    random, refused = Random(0), 0
    for decision, _, moves in crawled(table):
        player = decision.player()
        for code in random.sample(codes, 20):
            try:
                step = player.send(code)
            except Refusal:
                refused += 1
            else:
                legal = decision.game.legal_moves(player.sight.view)
                assert isinstance(step, Screen) or first_move(step) in [*moves, *legal]
    assert refused


@every_table
def test_no_word_changes_when_all_that_is_hidden_is_reshuffled(table):
    for decision, screens, _ in crawled(table):
        other = decision.player(state=reshuffled(decision.game, decision.state, decision.seat, seed=1))
        for code in Random(0).sample(sorted(screens), min(8, len(screens))):
            assert words(other.send(code)) == words(screens[code])


@every_table
def test_every_post_has_news_and_fits(table):
    game, steps, _ = played(table)
    presenter, announced = PRESENTERS[game.key], list(posts(game, steps))
    _, seats, rules = TABLES[table]
    half_made = 2 * (seats - 1) if rules.get("turn_order") == "any" else 0  # A rival's bolts and their roll.
    for view, events in announced[:-1]:
        lines = presenter.tell(view, events, LONGEST_CAST)
        assert 1 <= len(lines) <= 4 + half_made
        assert all(0 < len(line) <= 200 and "\n" not in line for line in lines)
        assert 0 < len(presenter.progress(view, LONGEST_CAST)) <= 700
        assert presenter.call(view, ["Ann"]).startswith("Ann, ")


@every_table
def test_a_recap_of_the_whole_game_is_still_short(table):
    for decision, _, _ in crawled(table):
        sight = decision.player().sight
        lines = PRESENTERS[decision.game.key].recap(sight, sight.heard)
        assert len(lines) <= 12
        assert all(0 < len(line) <= 200 for line in lines)


@every_table
def test_the_end_is_explained_and_each_breakdown_adds_up(table):
    game, steps, _ = played(table)
    presenter, state = PRESENTERS[game.key], steps[-1].state
    view = game.view(state, None)
    assert 0 < len(presenter.ending(view, LONGEST_CAST)) <= 200
    for seat, total in enumerate(game.result(state).totals):
        text = "\n".join(presenter.breakdown(view, seat, LONGEST_CAST))
        assert 0 < len(text) <= 600
        assert sum(map(int, re.findall(r"\+(\d+)", text))) == total
        screen = Player(game, state, seat, cast=LONGEST_CAST).step
        assert "The game is over" in screen.text
        assert not screen.rows


@pytest.mark.parametrize("key", GAMES)
def test_an_onlooker_has_no_panel(key):
    game = GAMES[key]
    view = game.view(game.setup(2, house_rules(game), seed=0).state, None)
    with pytest.raises(Refusal, match="Only the players"):
        PRESENTERS[key].press(Sight(view, (), LONGEST_CAST), "")


@pytest.mark.parametrize("key", GAMES)
def test_the_pitch_is_two_lines(key):
    assert len(PRESENTERS[key].pitch.splitlines()) == 2
