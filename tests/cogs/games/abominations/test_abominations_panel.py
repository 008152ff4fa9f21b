"""The steps of a turn, on tables written as text."""

from itertools import combinations

import pytest
from msgspec.structs import replace

from bot.games.abominations.creature import Cell, Placed
from bot.games.abominations.events import AwardTurned, Got, Passed, Took
from bot.games.abominations.moves import Bolt, Dig, Discard, GoMad, Pass, Play, PutBack, Steal, Take
from bot.games.abominations.rules import Face
from bot.games.abominations.state import WAITING, Digging, Phase, Turn
from bot.games.abominations.tiles import Feature, full_deck
from bot.games.protocol import Refusal
from cogs.games.abominations.buttons import tile_code
from cogs.games.abominations.gathering import gather_code
from cogs.ui.screens import Moves, Planned, Screen
from render.marks import LETTER_EMOJI
from tests.cogs.games.abominations.tables import ALMOST, ARM, HAND, PILES, PRESENTER, focus, sprawling
from tests.cogs.games.panels import LONGEST_CAST, Player, choices, labels
from tests.games.abominations.boards import (
    ANN,
    BEN,
    COMPLETE,
    EAST,
    GAME,
    NORTH,
    SOUTH,
    moves_of,
    now,
    on_turn,
    play,
    table,
    tile,
    tiles,
    to_play,
    with_deck_of,
)

FULL_HAND = HAND + ", yellow Hips"


def test_no_two_tiles_share_a_code():
    assert len(set(map(tile_code, full_deck(6)))) == len(full_deck(6))


def test_a_draw_is_one_press_and_each_button_names_its_tile():
    ann = Player(GAME, table("T", "T", piles=("red Bull", "blue Bull", "green Claw")))
    assert labels(ann.step) == ["Red Bull", "Blue Bull", "Claw", "From the deck"]
    assert ann.press("Blue Bull") == Take(1)


def test_going_mad_and_the_draw_that_follows_have_the_same_picture():
    state = table("T", "T", phase=Phase.GO_MAD)
    mad, draw = (Player(GAME, each).step.picture() for each in (state, play(state, GoMad(Face.DRAW))))
    assert mad.data == draw.data


def test_a_tile_says_its_points_and_shows_first_as_a_ghost():
    state = table("T", "T", phase=Phase.PLAY, hand=HAND)
    ben = Player(GAME, replace(on_turn(3, state), hands=state.hands[::-1]), BEN)
    ghost = ben.press("Boot +3")
    assert ghost.text.splitlines() == ["**The red Boot here: +3**", "-# Colors +3, Consistency +1, Fewest -1"]
    assert focus(ghost).on == BEN
    assert focus(ghost).ghost == Placed(NORTH, tile("red Boot"), turns=2)
    assert ben.press("Below the Torso +3", "Play +3") == Play(tile("red Boot"), BEN, SOUTH, 0)


@pytest.mark.parametrize(("hints", "cell"), [(True, EAST), (False, NORTH)])
def test_a_tile_opens_on_its_best_spot_or_without_hints_on_the_first(hints, cell):
    state = table("T . -g -g >g", "T", phase=Phase.PLAY, hand=HAND)
    assert focus(Player(GAME, state, allows_hints=hints).press("Flapper")).ghost.cell == cell


def test_one_press_plays_and_discards_onto_the_smallest_pile():
    state = table("T", "T", phase=Phase.PLAY, hand=FULL_HAND, piles=PILES)
    ann = Player(GAME, state)
    assert ann.press("Boot").text.endswith("Play it, and discard which tile?")
    discards = [choice.label for choice, _ in choices(ann.step) if choice.emoji == "🗑️"]
    assert discards == ["Elbow", "Flapper", "Hand", "Hips"]
    step = ann.press("Flapper")
    assert step == Moves([Play(tile("red Boot"), ANN, NORTH, 2), Discard(tile("green Flapper"), 2)])
    assert to_play(play(state, *step.moves)) == BEN
    assert Player(GAME, state).press("Boot", "Play only") == step.moves[0]


def test_a_large_hand_discards_from_a_menu():
    hand = FULL_HAND + ", red Claw, red Knee, red Bull"
    ann = Player(GAME, table("T", "T", phase=Phase.PLAY, hand=hand, hand_limit=6))
    assert ann.press("Boot", "Play, discard the red Bull").moves[1].tile == tile("red Bull")


def test_a_copy_of_the_played_tile_can_be_the_discard():
    ann = Player(GAME, table("T", "T", phase=Phase.PLAY, hand=HAND + ", red Boot"))
    assert labels(ann.step).count("Boot +3") == 1
    assert ann.press("Boot", "Boot").moves[1].tile == tile("red Boot")


def test_a_discard_by_itself_is_one_press_onto_any_pile_and_two_without_undo():
    state = table("T", "T", phase=Phase.DISCARD, hand=HAND, piles=PILES)
    assert Player(GAME, state, allows_undo=True).press("Boot") == Discard(tile("red Boot"), 2)
    assert Player(GAME, state, allows_undo=True).press("Use pile A", "Boot") == Discard(tile("red Boot"), 0)
    assert Player(GAME, state).press("Boot", "Pile B") == Discard(tile("red Boot"), 1)


def test_the_games_last_play_asks_for_no_discard():
    state = on_turn(9, table("T", "T", phase=Phase.PLAY, hand=FULL_HAND, max_turns=5))
    state = replace(state, hands=state.hands[::-1])
    ben = Player(GAME, state, BEN)
    assert "This ends the game" in ben.press("Boot").text
    assert play(state, *ben.go().moves).result.ending == "turns"


@pytest.mark.parametrize(
    ("phase", "choice", "move"),
    [(Phase.PLAY, "Pass", Pass()), (Phase.STEAL, "Cyclops", Steal(BEN, Cell(3, 0)))],
)
def test_confirm_is_asked_only_where_undo_cannot_follow(phase, choice, move):
    state = table("T", ARM, phase=phase, hand=HAND)
    assert Player(GAME, state, allows_undo=True).press(choice) == move
    assert Player(GAME, state).press(choice, "Confirm") == move


def test_a_pass_that_ends_the_turn_and_so_rolls_for_the_next_is_confirmed():
    ann = Player(GAME, table("T", "T", phase=Phase.PLAY), allows_undo=True)
    assert ann.press("Pass", "Confirm") == Pass()


def test_rotate_goes_round_the_legal_rotations_only():
    ann = Player(GAME, table("T", "T", phase=Phase.PLAY, hand=HAND))
    ann.press("Elbow", "Right of the Torso")
    first = focus(ann.step).ghost.ends
    ways = [focus(ann.press("Rotate")).ghost.ends for _ in range(2)]
    assert (sorted(ways), ways[1]) == (["NW", "SW"], first)
    assert "Rotate" not in labels(ann.press("Back", "Flapper"))


def test_a_tile_that_fits_only_a_rival_says_whose_creature_it_is_on():
    ghost = Player(GAME, table(COMPLETE, "T", phase=Phase.PLAY, hand=HAND)).press("💧")
    assert ghost.text.startswith("**The red Boot on 💧 Ben: ")
    assert ghost.subject == BEN


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ({"awards": 1}, "🔒 This completes the creature."),
        ({"awards": 3}, "🏁 **This ends the game, and you win!**"),
        ({"awards": 3, "extra_awards": 1}, "🔒 This completes the creature."),
        ({"awards": 3, "least_tiles": 6}, "⚠️ This closes it too small: a complete creature needs 6 tiles."),
    ],
)
def test_closing_a_creature_says_what_that_does_under_the_tables_rules(rules, words):
    state = table(ALMOST, "T", phase=Phase.PLAY, hand=HAND, play_on="own", **rules)
    assert Player(GAME, state).press("Boot").text.splitlines()[1] == words


def test_a_pass_that_ends_the_game_says_so():
    state = table("T", COMPLETE, phase=Phase.PLAY, hand=HAND, awards=3)
    ann = Player(GAME, state, allows_undo=True)
    assert "This ends the game, and you don't win." in ann.press("Pass").text
    assert ann.press("Confirm") == Pass()
    book = replace(state, rules=replace(state.rules, ends_on="completing"))
    assert Player(GAME, book, allows_undo=True).press("Pass") == Pass()


def test_with_nothing_that_fits_one_press_passes():
    ann = Player(GAME, table(COMPLETE, COMPLETE, phase=Phase.PLAY, hand=HAND, must_play=True))
    assert "None of your tiles fits" in ann.step.text
    assert ann.go() == Pass()


def test_the_tiles_that_came_this_turn_are_marked_until_it_ends():
    boot, elbow, flapper, hand = tiles(HAND)
    heard = [Got(elbow), Passed(ANN), Took(BEN, 0, boot), Took(ANN, 0, flapper), Got(hand)]
    assert focus(Player(GAME, table("T", "T", phase=Phase.PLAY, hand=HAND), heard=heard).step).new == 2
    heard.append(Passed(ANN))
    assert focus(Player(GAME, table("T", "T", phase=Phase.DISCARD, hand=HAND), heard=heard).step).new == 2
    assert focus(Player(GAME, table("T", "T", hand=HAND), heard=heard).step).new == 0


@pytest.mark.parametrize(("phase", "due"), [(Phase.DRAW, 2), (Phase.DRAW, 1), (Phase.DIG, 2)])
def test_emptying_the_deck_needs_confirm_and_says_just_what_the_rules_then_do(phase, due):
    for size in (1, 2, 3):
        state = with_deck_of(size, table("T", "T", phase=phase, piles=PILES)).with_turn(ANN, tiles_due=due)
        for move in moves_of(state):
            ann, after = Player(GAME, state), play(state, move)
            step = ann.send(gather_code(ann.sight.view, move))
            assert isinstance(step, Screen) == (not after.deck)
            if not after.deck:
                assert "deck" in step.text.splitlines()[-1]
                assert ("This ends the game" in step.text) == bool(after.result)
                assert ann.press("Confirm") == move
                assert ann.send(PRESENTER.hint(ann.sight, move).screen).text == step.text


def test_going_mad_warns_of_a_choice_that_ends_the_game():
    state = table("T", COMPLETE, phase=Phase.GO_MAD, awards=2)
    assert "the next play can end the game" in Player(GAME, state).press("Award").text
    assert Player(GAME, state).press("Dig") == GoMad(Face.DIG)
    assert "This ends the game" in Player(GAME, with_deck_of(0, state)).press("Dig").text
    assert Player(GAME, with_deck_of(0, state)).press("Steal") == GoMad(Face.STEAL)


def test_a_theft_says_what_the_victim_loses_and_what_it_severs():
    ann = Player(GAME, table("T", ARM, phase=Phase.STEAL))
    assert labels(ann.step) == ["Red Peeping Neck 💧-3", "Green Peeping Neck 💧+0", "Cyclops 💧+0"]
    shown = ann.press("Red")
    assert "✂️ This cuts off 2 more tiles." in shown.text
    assert focus(shown).chosen == (EAST,)
    assert "cuts off" not in ann.press("Back", "Cyclops").text


def test_the_only_tile_to_steal_takes_one_press():
    ann = Player(GAME, table("T", "T >b", phase=Phase.STEAL))
    assert "It's the only tile to take." in ann.step.text
    assert ann.go() == Steal(BEN, EAST)


def digging(pile):
    return play(table("T", "T", phase=Phase.DIG, piles=[pile]), Dig(0))


def keep(ann, *options):
    menu = ann.step.rows[0]
    return ann.send(menu.code + ",".join(menu.choices[index].code for index in options))


@pytest.mark.parametrize(
    "pile", [PILES[0], PILES[0] + ", red Hips", "red Bull, red Claw, red Bull, red Hips"]
)
def test_a_dig_takes_both_tiles_in_one_choice(pile):
    state = digging(pile)
    ann = Player(GAME, state)
    assert (ann.step.rows[0].fewest, ann.step.rows[0].most) == (2, 2)
    after = play(state, *keep(ann, 0, 2).moves)
    assert (now(after).phase, after.hands[ANN][-2:]) == (Phase.PLAY, tiles(pile)[0:3:2])


def test_a_dig_is_restacked_on_request():
    state = digging(PILES[0] + ", red Hips")
    ann = Player(GAME, state)
    ann.press("Restack")
    state = play(state, *keep(ann, 0, 1).moves)
    assert Player(GAME, state).press("Red Hips") == PutBack(tile("red Hips"))
    assert "Restack too" not in labels(Player(GAME, digging(PILES[0])).step)


@pytest.mark.parametrize("options", [(0, 0), (0, 1, 2)])
def test_a_dig_keeps_no_tile_twice_and_no_third(options):
    with pytest.raises(Refusal):
        keep(Player(GAME, digging(PILES[0])), *options)


@pytest.mark.parametrize("phase", [Phase.UNEARTH, Phase.PUT_BACK])
def test_a_dig_of_a_hundred_tiles_is_paged(phase):
    state = table("T", "T", phase=phase, awards=12).with_turn(ANN, digging=Digging(0, full_deck(6)[:100]))
    screens, moves = Player(GAME, state).crawl()
    assert set(moves) == set(moves_of(state))
    for screen in screens.values():
        assert now(state).digging.rest[focus(screen).page * 10].design in screen.rows[0].choices[0].label


def test_sixty_spots_are_paged_and_lettered_as_in_the_picture():
    state = sprawling(table(*["T"] * 6, phase=Phase.PLAY, hand="red Boot"), ANN, 28)
    assert len(state.creatures[ANN].openings) == 60
    ann = Player(GAME, state)
    screens, moves = ann.crawl()
    assert set(moves) == set(moves_of(state))
    for screen in screens.values():
        for choice, code in choices(screen):
            if choice.emoji in LETTER_EMOJI:
                assert (
                    focus(screens[code]).ghost.cell == focus(screen).spots[LETTER_EMOJI.index(choice.emoji)]
                )


def test_every_tile_of_a_huge_creature_can_be_stolen():
    state = sprawling(table("T", "T", ARM, phase=Phase.STEAL), BEN, 60)
    assert set(Player(GAME, state, cast=LONGEST_CAST).crawl()[1]) == set(moves_of(state))


@pytest.mark.parametrize(("hints", "cell"), [(True, Cell(1, 0)), (False, Cell(-1, 0))])
def test_bolts_open_on_the_dearest_tiles_and_a_menu_picks_others(hints, cell):
    state = replace(table("<b T -g -g >g", "T", phase=Phase.BOLT), bolts=(1, 0))
    assert Player(GAME, state, allows_hints=hints).go() == Bolt((cell,))
    ann = Player(GAME, state, allows_hints=hints)
    keep(ann, 3)
    assert ann.go() == Bolt((Cell(3, 0),))


@pytest.mark.parametrize("size", [100, 190])
def test_twenty_bolts_among_many_tiles_are_one_move(size):
    state = replace(sprawling(table("T", "T", phase=Phase.BOLT), ANN, size), bolts=(20, 0))
    ann, picked, pages = Player(GAME, state, allows_hints=False), [], -(-size // 25)
    for page in range(1, pages):
        ann.press(f"Page {page + 1} of", *["Clear"] * (page == 1))
        if page >= pages - 3:
            count = 10 if page == pages - 1 else 5
            picked += focus(ann.step).spots[-count:]
            keep(ann, *range(-count, 0))
    assert len(picked) == 20
    assert ann.go() == Bolt(tuple(picked))


def test_a_pick_from_the_bolt_menu_replaces_that_page_and_cannot_overspend():
    ann = Player(GAME, replace(sprawling(table("T", "T", phase=Phase.BOLT), ANN, 30), bolts=(2, 0)))
    ann.send(ann.step.rows[0].code + "1_0,2_0")
    assert focus(ann.send(ann.step.rows[0].code + "3_0")).chosen == (Cell(3, 0),)
    menu = ann.press("Page 2").rows[0]
    assert menu.most == 1
    for picks in ("26_0,27_0", "ok"):
        with pytest.raises(Refusal):
            ann.send(menu.code + picks)


@pytest.mark.parametrize("phase", [Phase.GO_MAD, Phase.DRAW, Phase.DIG, Phase.STEAL, Phase.PLAY])
def test_the_last_turn_is_announced_before_a_tile_is_chosen(phase):
    def opening(awards, turn):
        state = table(ARM, COMPLETE, phase=phase, hand=HAND, piles=PILES, awards=awards, max_turns=5)
        return Player(GAME, replace(on_turn(turn, state), hands=state.hands[:1] * 2), seat=turn % 2).step.text

    assert "🏁" not in opening(awards=2, turn=2)
    assert "The game can end with your play" in opening(awards=3, turn=2)
    assert "This is the game's last turn" in opening(awards=2, turn=9)


def test_a_dig_offers_piles_by_size():
    assert labels(Player(GAME, table("T", "T", phase=Phase.DIG, piles=PILES)).step) == [
        "Pile of 3",
        "Pile of 2",
        "Pile of 1",
    ]


def test_an_award_is_named_as_it_is_turned_up():
    state, heard = table("T", "T", awards=1), [AwardTurned(ANN, Feature.EYES)]
    assert Player(GAME, state, heard=heard).step.text.startswith("🏆 New Award: **Most Eyes**!")
    assert "🏆" not in Player(GAME, play(state, Take(None)), heard=heard).step.text


def off_turn(*creatures, bolts=0, **changes):
    return replace(on_turn(3, table(*creatures, hand=HAND, **changes)), bolts=(bolts, 0))


def test_off_turn_every_play_can_be_tried_and_planned():
    state = off_turn(ARM, "T")
    planned = set(Player(GAME, state).crawl()[1])
    playing = replace(state, turn=2, turns=(Turn(Phase.PLAY), WAITING))
    assert planned == {Planned(move) for move in moves_of(playing) if move != Pass()}
    assert all(GAME.can_plan(GAME.view(state, ANN), each.move) for each in planned)


def test_off_turn_waiting_bolts_can_be_planned():
    state = off_turn(ARM, "T", bolts=2)
    planned = {each.move for each in Player(GAME, state).crawl()[1] if isinstance(each.move, Bolt)}
    assert planned == set(map(Bolt, combinations(state.creatures[ANN].unbolted, 2)))
    assert "Plan bolts" not in labels(Player(GAME, off_turn(ARM, "T", bolts=3)).step)


def test_a_plan_is_named_and_shown_in_place_when_its_step_comes():
    plan = [Bolt((Cell(3, 0),)), Play(tile("red Boot"), BEN, SOUTH, 0)]
    state = replace(table(ARM, "T", phase=Phase.PLAY, hand=HAND), bolts=(1, 0))
    ann = Player(GAME, state, plan=plan)
    assert PRESENTER.planned(ann.sight) == "Your plan: 1 bolt and the red Boot."
    assert (focus(ann.step).on, focus(ann.step).ghost.cell) == (BEN, SOUTH)
    assert Player(GAME, state.with_turn(ANN, phase=Phase.BOLT), plan=plan).go() == plan[0]


def test_a_plan_pressed_once_the_turn_has_come_is_not_taken_for_a_move():
    ann = Player(GAME, off_turn("T", "T"))
    (code,) = (code for choice, code in choices(ann.press("Boot")) if choice.style == "go")
    with pytest.raises(Refusal, match="It's your turn now"):
        Player(GAME, table("T", "T", phase=Phase.PLAY, hand=HAND)).send(code)
