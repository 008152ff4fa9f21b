"""The steps and words of Hideous Abominations, on tables written as text."""

from itertools import product

import pytest
from msgspec.structs import replace

from bot.games.abominations.creature import Cell, Placed
from bot.games.abominations.events import AwardTurned, Bolted, Played, Stole, WentMad
from bot.games.abominations.moves import Bolt, Dig, Discard, GoMad, Pass, Play, Steal, Take, Unearth
from bot.games.abominations.rules import Face
from bot.games.abominations.state import Digging, Phase
from bot.games.abominations.tiles import Feature, full_deck
from bot.games.protocol import Refusal
from cogs.games.abominations.panel import tile_code
from cogs.ui.screens import Menu, Screen
from render.kit.prompt import Prompt
from render.marks import LETTER_EMOJI
from tests.cogs.games.panels import CAST, LONGEST_CAST, PRESENTERS, Player, labels, prompt
from tests.games.abominations.boards import (
    ANN,
    BEN,
    COMPLETE,
    EAST,
    GAME,
    NORTH,
    SOUTH,
    moves_of,
    only,
    play,
    table,
    tile,
    with_deck_of,
)

PRESENTER = PRESENTERS["abominations"]
HAND = "red Boot, blue Elbow, green Flapper, pink Hand"
ALMOST = """
    . ^ .
    < T >"""
ARM = "T -r -g >b"
PILES = ("red Bull, red Claw, red Knee", "blue Bull, blue Claw", "green Bull")


def focus(screen):
    return screen.picture.args[2]


def tell(state, *moves):
    events = []
    for move in moves:
        step = GAME.apply(state, state.to_play, move)
        state, events = step.state, [*events, *(each for each in step.events if each.reaches(None))]
    return PRESENTER.tell(GAME.view(state, None), events, CAST)


def sprawling(state, seat, length):
    """`state` with a row of crosses as one seat's creature, far larger than the deck would allow."""
    crosses = [replace(each, ends="NESW") for each in full_deck(6)[:length]]
    creature = state.creatures[seat]
    for x, cross in enumerate(crosses, 1):
        creature = creature.with_tile(Placed(Cell(x, 0), cross))
    return replace(state, creatures=(*state.creatures[:seat], creature, *state.creatures[seat + 1 :]))


def test_no_two_tiles_share_a_code():
    assert len(set(map(tile_code, full_deck(6)))) == len(full_deck(6))


def test_a_draw_names_each_pile_and_marks_what_counts_toward_an_award():
    ann = Player(GAME, table("T", "T", piles=PILES, awards=1))
    assert labels(ann.step) == ["From the deck", "Red Bull", "Blue Bull", "Green Bull"]
    assert "🇦 **red Bull**: 1 end, 1 head🏆, 2 eyes, 2 horns, 1 nose (2 more beneath)" in ann.step.text
    assert ann.press("Blue Bull") == Take(1)


def test_a_tile_shows_first_as_a_ghost_on_your_own_creature():
    state = table("T", "T", phase=Phase.PLAY, hand=HAND)
    ben = Player(GAME, replace(state, turn=3, hands=state.hands[::-1]), BEN)
    ghost = ben.press("Red Boot")
    assert ghost.text.splitlines()[:5] == [
        "**Play the red Boot on your creature?**",
        "Spot 🇦, above the Torso, with its end pointing down.",
        "That leaves 3 loose ends.",
        "Your score goes 1 → **4** (+3). Others: ❤️ 1 → 3",
        "You gain 1 point for your main color (red) and Most Colors. You lose Fewest Tiles.",
    ]
    assert focus(ghost).on == BEN
    assert focus(ghost).ghost == Placed(NORTH, tile("red Boot"), turns=2)
    assert ben.press("Below the Torso", "Confirm") == Play(tile("red Boot"), BEN, SOUTH, 0)


def test_turn_goes_round_the_legal_rotations_only():
    ann = Player(GAME, table("T", "T", phase=Phase.PLAY, hand=HAND))
    ann.press("Blue Elbow", "Right of the Torso")
    assert [focus(ann.press("Turn")).ghost.ends for _ in range(3)] == ["NW", "SW", "NW"]
    assert "Turn" not in labels(ann.press("Back", "Green Flapper"))


def test_a_tile_that_fits_only_a_rival_says_so():
    text = Player(GAME, table(COMPLETE, "T", phase=Phase.PLAY, hand=HAND)).press("Red Boot").text
    assert text.startswith("It doesn't fit your own creature.\n**Play the red Boot on 💧 Ben's creature?**")


def test_closing_a_creature_says_so_and_whether_the_game_ends():
    early = Player(GAME, table(ALMOST, "T", phase=Phase.PLAY, hand=HAND, awards=1)).press("Red Boot").text
    late = Player(GAME, table(ALMOST, "T", phase=Phase.PLAY, hand=HAND, awards=3)).press("Red Boot").text
    assert "**This completes the creature:**" in early
    assert "The game ends after 2 more 🏆 Awards." in early
    assert "**This ends the game!** You would win." in late


def test_a_pass_that_ends_the_game_says_so():
    ann = Player(GAME, table("T", COMPLETE, phase=Phase.PLAY, hand=HAND, awards=3))
    assert "**This ends the game!** You would not win." in ann.press("Pass").text
    assert prompt(ann.step) == Prompt("Pass? That ends the game!", is_warning=True)
    assert ann.press("Confirm") == Pass()


def test_with_nothing_that_fits_one_press_passes():
    ann = Player(GAME, table(COMPLETE, COMPLETE, phase=Phase.PLAY, hand=HAND, must_play=True))
    assert "None of your tiles fits" in ann.step.text
    assert ann.press("Confirm") == Pass()


@pytest.mark.parametrize(("phase", "due"), [(Phase.DRAW, 2), (Phase.DRAW, 1), (Phase.DIG, 2)])
def test_emptying_the_deck_needs_confirm_and_says_just_what_the_rules_then_do(phase, due):
    for size in (1, 2, 3):
        state = replace(with_deck_of(size, table("T", "T", phase=phase, piles=PILES)), tiles_due=due)
        for move in moves_of(state):
            ann, after = Player(GAME, state), play(state, move)
            step = ann.send(PRESENTER.hint(ann.sight, move).code)
            assert isinstance(step, Screen) == (not after.deck)
            if not after.deck:
                assert "deck's last tile" in step.text
                assert ("This ends the game!" in step.text) == bool(after.result)
                assert ann.press("Confirm") == move


def test_going_mad_warns_of_a_choice_that_ends_the_game():
    state = table("T", COMPLETE, phase=Phase.GO_MAD, awards=2)
    assert "**the game's last turn**" in Player(GAME, state).press("Award").text
    assert Player(GAME, state).press("Dig") == GoMad(Face.DIG)
    assert "This ends the game!" in Player(GAME, with_deck_of(0, state)).press("Dig").text
    assert Player(GAME, with_deck_of(0, state)).press("Steal") == GoMad(Face.STEAL)


def test_a_theft_says_what_it_would_sever():
    ann = Player(GAME, table("T", ARM, phase=Phase.STEAL))
    shown = ann.press("Red")
    assert "✂️ This cuts off 2 more tiles: green Peeping Neck and blue Cyclops." in shown.text
    assert "They get 2 bolts" in shown.text
    assert focus(shown).chosen == (EAST,)
    assert "Nothing else is cut off." in ann.press("Back", "Blue").text
    assert ann.press("Confirm") == Steal(BEN, Cell(3, 0))


@pytest.mark.parametrize("phase", [Phase.UNEARTH, Phase.PUT_BACK])
def test_a_dig_of_a_hundred_tiles_is_paged_even_with_the_wordiest_first(phase):
    wordiest = sorted(full_deck(6), key=lambda each: -len(each.features))
    hand = ", ".join(
        f"yellow {name}" for name in ("Chicken Legs", "Peeping Neck", "Grinning Gut", "Eavesdropper") * 2
    )
    state = table("T", "T", phase=phase, hand=hand, awards=12)
    state = replace(state, digging=Digging(0, tuple(wordiest[:100])))
    screens, moves = Player(GAME, state).crawl()
    assert set(moves) == set(moves_of(state))
    for screen in screens.values():
        first = state.digging.rest[focus(screen).page * 10]
        assert first.design in screen.rows[0][0].label
        assert first.design in screen.text


def test_sixty_spots_are_paged_and_lettered_as_in_the_picture():
    state = sprawling(table("T", "T", phase=Phase.PLAY, hand="red Boot"), ANN, 28)
    assert len(state.creatures[ANN].openings) == 60
    screens, moves = Player(GAME, state).crawl()
    assert set(moves) == set(moves_of(state))
    for screen in screens.values():
        if isinstance(menu := screen.rows[0], Menu):
            (current,) = (index for index, choice in enumerate(menu.choices) if choice.selected)
            assert focus(screen).spots[current] == focus(screen).ghost.cell
            assert f"Spot {LETTER_EMOJI[current]}," in screen.text
            assert menu.choices[current].emoji == LETTER_EMOJI[current]


def test_every_tile_of_a_huge_creature_can_be_stolen():
    state = sprawling(table("T", "T", ARM, phase=Phase.STEAL), BEN, 60)
    assert set(Player(GAME, state, cast=LONGEST_CAST).crawl()[1]) == set(moves_of(state))


def test_bolts_are_ticked_and_unticked_and_then_confirmed():
    ann = Player(GAME, replace(table(ARM, "T", phase=Phase.BOLT), bolts=(2, 0)))
    assert "Confirm" not in labels(ann.press("Red"))
    assert not any("Blue" in label for label in labels(ann.press("Green")))
    assert ann.press("Green", "Blue", "Confirm") == Bolt((EAST, Cell(3, 0)))


@pytest.mark.parametrize("size", [100, 190])
def test_twenty_bolts_among_many_tiles_are_one_move(size):
    ann = Player(GAME, replace(sprawling(table("T", "T", phase=Phase.BOLT), ANN, size), bolts=(20, 0)))
    picked = []
    for page in range(-(-size // 25)):
        if page:
            ann.press(f"Page {page + 1} of")
        if page >= -(-size // 25) - 4:
            menu = ann.step.rows[0]
            picked += focus(ann.step).spots[-5:]
            ann.send(menu.code + ",".join(choice.code for choice in menu.choices[-5:]))
    assert focus(ann.step).chosen == tuple(picked)
    assert ann.press("Confirm") == Bolt(tuple(picked))
    assert len(picked) == 20


def test_a_pick_from_the_bolt_menu_replaces_that_page_and_cannot_overspend():
    ann = Player(GAME, replace(sprawling(table("T", "T", phase=Phase.BOLT), ANN, 30), bolts=(2, 0)))
    ann.send(ann.step.rows[0].code + "1_0,2_0")
    assert focus(ann.send(ann.step.rows[0].code + "3_0")).chosen == (Cell(3, 0),)
    menu = ann.press("Page 2").rows[0]
    assert menu.most == 1
    for picks in ("26_0,27_0", "ok"):
        with pytest.raises(Refusal):
            ann.send(menu.code + picks)


def test_the_next_players_award_gets_its_own_line():
    state = table("T", ARM, phase=Phase.STEAL, die=only("award"), bolts_per_steal=0)
    loot = state.creatures[BEN].at[EAST].tile
    assert tell(state, Steal(BEN, EAST), Play(loot, ANN, NORTH, 0)) == [
        "❤️ Ann stole 💧 Ben's **red Peeping Neck** (cutting off 2 more) and added it to their own creature.",
        "💧 Ben turned up the 🏆 **Most Bendy Bits** Award.",
    ]


def test_turns_that_share_a_post_get_a_line_each_and_a_dig_stays_private():
    state = table("T", "T", phase=Phase.DIG, hand="red Boot", piles=PILES, die=only("draw"))
    ann = Dig(0), Unearth(tile("red Claw")), Unearth(tile("red Knee")), Play(tile("red Boot"), BEN, SOUTH, 0)
    ben = Take(1), Take(1), Pass(), Discard(tile("blue Bull"), 0), Discard(tile("blue Claw"), 0)
    assert tell(state, *ann, *ben) == [
        "❤️ Ann dug through a pile and added the **red Boot** to 💧 Ben's creature.",
        "💧 Ben passed.",
    ]


@pytest.mark.parametrize(("mad", "completed"), list(product([Face.STEAL, Face.AWARD], [True, False])))
def test_the_busiest_turn_with_the_longest_names_fits_a_line(mad, completed):
    stolen, played = Placed(EAST, tile("yellow Chicken Legs")), Placed(EAST, tile("purple Eavesdropper"))
    gain = Stole(ANN, 1, stolen, 100, 2) if mad is Face.STEAL else AwardTurned(ANN, Feature.BENDY_BITS)
    events = [Bolted(ANN, (EAST,) * 20), WentMad(ANN, mad), gain, Played(ANN, 2, played, 100, completed)]
    (line,) = PRESENTER.tell(GAME.view(table("T", "T", "T"), None), events, LONGEST_CAST)
    assert len(line) <= 200
    assert "purple Eavesdropper" in line


def test_a_recap_puts_your_own_creature_first():
    boot = Placed(EAST, tile("red Boot"))
    since = [AwardTurned(1, Feature.EYES), Played(1, 2, boot, 0, True), Stole(2, ANN, boot, 1, 2)]
    assert PRESENTER.recap(Player(GAME, table("T", "T", "T")).sight, since) == [
        "🧤 🍀 Cat stole your **red Boot** (cutting off 1 more).",
        "🏆 New Award: **Most Eyes**.",
        "🔒 🍀 Cat's creature was completed.",
    ]


def test_progress_names_every_leader_and_how_near_the_end_is():
    assert PRESENTER.progress(GAME.view(table("T", ARM, awards=2), None), CAST).splitlines() == [
        "**Score now:** ❤️ 3 · 💧 10",
        "👑 Completed: nobody · Most Colors: 💧 · Fewest Tiles: ❤️",
        "🏆 Most Heads: 💧 · Most Eyes: 💧",
        "⏳ To end: turn up 1 more Award + a complete creature",
    ]


def test_no_award_is_promised_by_a_die_that_has_none():
    ann = Player(GAME, table(ALMOST, "T", phase=Phase.PLAY, hand=HAND, die=only("draw")))
    assert "Award" not in ann.press("Red Boot").text + PRESENTER.progress(ann.sight.view, CAST)


def test_a_hint_names_the_points_and_the_prize():
    ann = Player(GAME, table(ALMOST, "T", phase=Phase.PLAY, hand=HAND))
    hint = PRESENTER.hint(ann.sight, Play(tile("red Boot"), ANN, SOUTH, 0))
    assert (
        hint.text == "Play the red Boot below the Torso: that completes your creature, and you gain 6 points."
    )
    ann = Player(GAME, table("T", "T", phase=Phase.PLAY, hand=HAND))
    hint = PRESENTER.hint(ann.sight, Play(tile("red Boot"), ANN, SOUTH, 0))
    assert hint.text.endswith("you gain 3 points, with Most Colors.")


@pytest.mark.parametrize(("arm", "verb"), [("T -r >r", "is"), ("T -r >b", "would become")])
def test_a_hint_calls_a_color_the_main_one_only_if_it_leads_alone(arm, verb):
    ann = Player(GAME, table(arm, "T", piles=PILES))
    assert PRESENTER.hint(ann.sight, Take(0)).text == f"Take the red Bull: red {verb} your main color."


@pytest.mark.parametrize("phase", [Phase.GO_MAD, Phase.DRAW, Phase.DIG, Phase.STEAL, Phase.PLAY])
def test_the_last_turn_is_announced_before_a_tile_is_chosen(phase):
    def opening(awards, turn):
        state = table(ARM, COMPLETE, phase=phase, hand=HAND, piles=PILES, awards=awards, max_turns=5)
        return Player(GAME, replace(state, turn=turn, hands=state.hands[:1] * 2), seat=turn % 2).step.text

    assert "🏁" not in opening(awards=2, turn=2)
    assert "The game ends after your play" in opening(awards=3, turn=2)
    assert "This is the game's last turn" in opening(awards=2, turn=9)


def test_a_first_hint_speaks_of_no_main_color_or_award():
    ann = Player(GAME, table("T", "T", piles=PILES))
    assert PRESENTER.hint(ann.sight, Take(None)).text == "Draw from the deck: no tile on show stands out yet."


def test_a_dig_offers_piles_by_size():
    assert labels(Player(GAME, table("T", "T", phase=Phase.DIG, piles=PILES)).step) == [
        "Pile of 3",
        "Pile of 2",
        "Pile of 1",
    ]


def test_the_only_tile_to_steal_takes_one_press_and_the_roll_is_named():
    ann = Player(GAME, replace(table("T", "T >b", phase=Phase.STEAL), roll=Face.STEAL))
    assert ann.step.text.startswith("🎲 You rolled Steal. There is only one tile to take.")
    assert ann.press("Confirm") == Steal(BEN, EAST)


@pytest.mark.parametrize(("roll", "opening"), [(Face.AWARD, "🎲 You rolled Award: 🏆"), (Face.GO_MAD, "🏆")])
def test_an_award_is_named_as_it_is_turned_up(roll, opening):
    sight = Player(GAME, replace(table("T", "T", awards=1), roll=roll)).sight
    screen = PRESENTER.press(replace(sight, heard=[AwardTurned(ANN, Feature.EYES)]), "")
    assert screen.text.startswith(f"{opening} **Most Eyes** is a new prize to win!")


@pytest.mark.parametrize(("steal", "is_warned"), [("any", True), ("off", False)])
def test_completing_early_warns_of_thieves_if_there_can_be_any(steal, is_warned):
    ann = Player(GAME, table(ALMOST, "T", phase=Phase.PLAY, hand=HAND, steal=steal))
    assert ("A theft can open it again" in ann.press("Red Boot").text) == is_warned


@pytest.mark.parametrize(("steal", "is_warned"), [("any", True), ("tips", False)])
def test_where_only_tips_can_be_stolen_a_creature_with_every_tip_bolted_is_safe(steal, is_warned):
    gap = """
        .  ^* .  .
        <* T  .  >*
        .  v* .  ."""
    text = Player(GAME, table(gap, "T", phase=Phase.PLAY, hand=HAND, steal=steal)).press("Flapper").text
    assert "This completes the creature" in text
    assert ("A theft can open it again" in text) == is_warned


def test_a_few_tiles_to_steal_are_named_on_their_buttons():
    (buttons,) = Player(GAME, table("T", ARM, phase=Phase.STEAL)).step.rows
    assert [each.label for each in buttons] == ["Red Peeping Neck", "Green Peeping Neck", "Blue Cyclops"]


def test_five_of_six_tied_for_every_prize_still_fit():
    state = table(*["T"] * 6, awards=12, max_turns=5)
    grown = sprawling(state, ANN, 32).creatures[ANN]
    view = GAME.view(
        with_deck_of(5, replace(state, creatures=(*[grown] * 5, state.creatures[5]), turn=18)), None
    )
    assert "Most Bendy Bits: ❤️💧🍀⭐🔶\n" in PRESENTER.progress(view, LONGEST_CAST)
    assert len(PRESENTER.progress(view, LONGEST_CAST)) <= 700
    assert len("\n".join(PRESENTER.breakdown(view, ANN, LONGEST_CAST))) <= 600
