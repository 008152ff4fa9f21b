"""Alt text and the text view are enough to play by."""

from itertools import product

import pytest

from bot.games.monster.cards import Card, Kind, Part, Slot
from bot.games.monster.events import Discarded, Played
from bot.games.monster.rules import Rules
from bot.games.monster.views import DayView
from render.monster import words
from render.monster.focus import Focus
from render.monster.gallery import MOST_RULES
from render.monster.naming import name_of
from render.monster.news import news_of
from render.monster.panel.picture import draw_panel
from render.protocol import ALT_TEXT_LIMIT, Sitter
from render.samples import SITTERS
from tests.render.monster.tables import ARTIST, GAME, dawn, day_view, history, monster, night, night_state

pytestmark = pytest.mark.usefixtures("sketched")

TWO = SITTERS[:2]
VIEW = day_view("RRM.D", "FFRTT", totals=(12, 9), deck_size=40, top_discard=Card(Kind.DRYAD, Part.LEG))


def alt_of(view, events, sitters):
    return words.post_alt(view, news_of(view, events) if isinstance(view, DayView) else None, sitters)


def test_a_turns_alt_text_tells_the_move_who_is_up_every_board_and_the_piles():
    events = [
        Discarded(0, Card(Kind.MUMMY, Part.HEAD)),
        Played(1, Card(Kind.ROBOT, Part.ARM), Slot.RIGHT_ARM, covered=Card(Kind.DRYAD, Part.ARM)),
    ]

    assert alt_of(VIEW, events, TWO) == (
        "Day 1 of 2, turn 1 of 3. Ben played a Robot arm over a Dryad arm. Waiting for Amara. "
        "Amara, 12 points: head Robot; arms Robot, Mummy; legs empty, Dryad. "
        "Ben, 9 points: head Frankenstein; arms Frankenstein, Robot; legs Tentacles, Tentacles. "
        "Deck: 40. Discard: Dryad leg. Before that: Amara discarded a Mummy head."
    )


def test_the_text_view_has_all_that_a_move_depends_on():
    assert ARTIST.describe(VIEW, 0, TWO).splitlines() == [
        "Amara has 12 points and 3 cards in hand.",
        "A, head: Robot.",
        "B, left arm: Robot.",
        "C, right arm: Mummy.",
        "D, left leg: empty.",
        "E, right leg: Dryad.",
        "Now worth 20: 3 for 1 Mummy, 9 for 2 Robot, 8 for 1 Dryad.",
        "Deck: 40. Discard: Dryad leg.",
        "Day 1 of 2, turn 1 of 3. Waiting for Amara.",
        "Ben, 9 points: head Frankenstein; arms Frankenstein, Robot; legs Tentacles, Tentacles.",
        "1 to 5 Frankenstein parts score 1, 7, 9, 13, 15.",
        "1 to 5 Mummy parts score 3, 6, 9, 12, 15.",
        "1 to 5 Tentacles parts score 2, 5, 10, 14, 15.",
        "Most Robot parts scores 9, second most 4.",
        "Leading Robot: Amara.",
        "Most Dryad parts scores 8, second most 5.",
        "Leading Dryad: Amara.",
        "Five of a kind at dawn wins.",
    ]


def test_the_text_view_tells_how_a_total_came_about():
    view = history(2)[-1].view

    told = [line for line in ARTIST.describe(view, 1, TWO).splitlines() if line.startswith("Score")]

    assert len(told) == 2
    assert sum(int(line.split()[3].rstrip(":")) for line in told) == view.totals[1]


def test_the_text_view_at_night_tells_which_slots_can_be_swapped():
    view = night(2, Rules(lights_out=True)).view

    slots = ARTIST.describe(view, 0, TWO).splitlines()[1:6]

    assert [line.endswith("face down.") for line in slots] == list(view.filled[0])


def test_dawns_alt_text_tells_each_gain_and_what_changed():
    moment = dawn(3)
    news, alt = news_of(moment.view, moment.events), alt_of(moment.view, moment.events, SITTERS[:3])

    assert any(news.changed)
    for sitter, gain, slots in zip(SITTERS, news.scored.scores, news.changed, strict=False):
        assert f"{sitter.name} +{gain.points}" in alt
        assert (f"Changed for {sitter.name}: " in alt) is bool(slots)


@pytest.mark.parametrize("rules", [Rules(), MOST_RULES], ids=["standard", "the most"])
def test_six_long_names_never_push_a_board_out_of_the_alt_text(rules):
    sitters = [Sitter(letter * 32) for letter in "ABCDEF"]
    for moment in history(6, rules):
        alt = alt_of(moment.view, moment.events, sitters)

        assert alt.count(" points: ") == 6
        assert len(alt) <= ALT_TEXT_LIMIT


def test_namesakes_are_told_apart():
    assert words.names_of([Sitter("Sam"), Sitter("Jo"), Sitter("Sam")]) == [
        "Sam (Heart)",
        "Jo",
        "Sam (Clover)",
    ]


def test_a_panels_alt_text_numbers_the_hand_and_tells_the_swap():
    view = GAME.view(night_state(3), 0)

    alt = draw_panel(view, SITTERS[:3], Focus(slot=Slot.HEAD, target=(2, Slot.HEAD))).alt

    assert all(f"{n} {card.kind.title()} {card.part}" in alt for n, card in enumerate(view.hand, 1))
    assert "You give your head for Chloé's head." in alt


def test_a_monsters_name_comes_from_its_parts():
    assert name_of(monster("FRMTT")) == "Professor Dusty Frankenslurp"
    assert name_of(monster("R....")) == "Little Robobottom"
    assert name_of(monster("RRRRR")) == "Mega Clank 5000"
    assert len({name_of(each) for each in product(Kind, repeat=5)}) > 500
