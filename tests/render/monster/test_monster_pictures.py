"""The pictures tell the truth about the game."""

import re
import unicodedata
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import pairwise

import pytest
from msgspec.structs import replace
from PIL import ImageChops

from bot.games.monster.cards import PART_AT, SLOTS, Card, Kind, Part, Slot, card_at
from bot.games.monster.events import Dawn, Discarded, Played, Scored
from bot.games.monster.moves import Swap
from bot.games.monster.rules import Amount, Most, Rules, cards_of
from bot.games.monster.scoring import score
from render.kit import cache
from render.marks import SEAT_MARKS
from render.monster import ahead
from render.monster.finale.film import shots
from render.monster.focus import KIND_EMOJI, Focus
from render.monster.gallery import LESSONS, MOST_RULES, ODD_DECK
from render.monster.lessons import pages
from render.monster.news import news_of
from render.monster.nouns import card_name
from render.monster.panel import hand as tray
from render.monster.panel import picture as panel
from render.monster.panel.hand import _marks
from render.monster.scene import board, figure, piles
from render.monster.scene.figure import spot_of
from render.monster.scene.grid import GAP
from render.monster.scene.scenery import Hour
from render.monster.table.bench import HEIGHT
from render.monster.table.picture import day_table, layout
from render.monster.table.track import BORDER
from render.protocol import Moment, Sitter
from render.samples import SITTERS
from tests.render.monster.tables import (
    ARTIST,
    GAME,
    dawn,
    day,
    day_view,
    history,
    monster,
    night,
    night_state,
    posts_with,
    states,
)
from tests.render.proofreading import opened, proofreading, solid_box

pytestmark = pytest.mark.usefixtures("sketched")

TWO = SITTERS[:2]


@pytest.mark.parametrize("slot", SLOTS)
def test_the_card_just_played_is_marked_in_its_slot_and_on_no_other_board(slot):
    view, (grid, _) = day_view("RRMMD", "FFRTT"), layout(2)
    played = Played(1, Card(view.monsters[1][slot], Part.HEAD), slot, None)
    plain, marked = (day_table(view, news_of(view, events), TWO) for events in ([], [played]))

    top = BORDER + HEIGHT + GAP
    changed = ImageChops.difference(plain, marked).crop((BORDER, top, plain.width, plain.height))
    left, upper, right, lower = changed.getbbox()

    spot = grid.corner_of(1) + spot_of(slot, grid.size.feet, grid.size.unit)
    assert grid.size.width < left < spot.real < right < left + 0.7 * grid.size.width
    assert upper < spot.imag < lower <= grid.size.height


def numbers_in(draw, *args):
    """Besides those of the score track."""
    with proofreading() as proof:
        draw(*args)
    track = Counter(map(str, range(0, 60, 10))) if draw == ARTIST.post else Counter()
    return Counter(text for text in proof.texts if text.lstrip("+").isdigit()) - track


@pytest.mark.parametrize("number", [1, 2])
def test_dawn_gives_each_number_once(number):
    moment = posts_with(Scored, 3)[number - 1]
    scored = next(event for event in moment.events if isinstance(event, Scored))

    read = numbers_in(ARTIST.post, moment, SITTERS[:3])

    gains, totals = {f"+{each.points}" for each in scored.scores}, set(map(str, scored.totals))
    assert set(read) == (gains if number == 1 else gains | totals)
    assert read.total() <= 3 * number


def test_at_dawn_each_monster_thinks_of_just_the_parts_that_it_lost(monkeypatch):
    before, view = (monster("RRMMD"), monster("FFRTT")), day_view("FRMMT", "RFRTD")
    events = [
        Dawn(1, ((Slot.HEAD, Slot.RIGHT_LEG),) * 2, before),
        Scored(1, score(view.monsters, view.rules), (0, 0)),
    ]
    missed, draw = [], board.loose_part
    monkeypatch.setattr(board, "loose_part", lambda card, size: missed.append(card) or draw(card, size))

    with proofreading() as proof:
        picture = ARTIST.post(Moment(view, events), TWO)

    assert [card_name(card) for card in missed] == [
        "Robot head",
        "Dryad leg",
        "Frankenstein head",
        "Tentacles leg",
    ]
    assert "Gone from Amara's monster: Robot head, Dryad leg." in picture.alt
    assert "That's not my monster!" in proof.texts


def test_a_dawn_at_which_nothing_changed_does_not_cry_out():
    view = day_view("FRMMT", "RFRTD")

    with proofreading() as proof:
        ARTIST.post(
            Moment(view, [Dawn(1, ((), ())), Scored(1, score(view.monsters, view.rules), (0, 0))]), TWO
        )

    assert "Good morning!" in proof.texts


def test_a_sittings_post_marks_and_tells_every_move():
    view, slots = day_view("RRMMD", "FFRTT", rules=Rules(day_order="sitting")), (Slot.RIGHT_LEG, Slot.HEAD)
    events = [Played(1, card_at(view.monsters[1], slot), slot, None) for slot in slots]
    events.append(Discarded(1, view.top_discard))

    with proofreading() as proof:
        picture = ARTIST.post(Moment(view, events), TWO)

    assert news_of(view, events).changed == ((), slots)
    assert proof.texts.count("New!") >= 1
    assert picture.alt.startswith(
        "Day 1 of 2. Ben played a Tentacles leg. Ben played a Frankenstein head. Ben discarded a "
    )
    assert picture.data != ARTIST.post(Moment(view, events[1:]), TWO).data
    assert picture.data != ARTIST.post(Moment(view, events[:-1]), TWO).data


def test_look_closer_shows_the_lines_that_add_up_to_a_score():
    with proofreading() as proof:
        ARTIST.closer(day_view("RRM.D", "FFRTT"), 0, TWO)

    assert {"Mummy ×1", "Robot ×2", "Dryad ×1", "Tentacles", "20"} <= set(proof.texts)
    assert [text for text in proof.texts if text.startswith("+")] == ["+3", "+9", "+8"]


def test_with_lights_on_the_nights_panel_shows_the_boards_as_at_dusk():
    view = GAME.view(night_state(2), 0)
    robots, mummies = (
        panel.draw_panel(replace(view, dusk=(view.dusk[0], monster(each))), TWO, Focus())
        for each in ("RRRRD", "MMMMD")
    )

    assert robots.data != mummies.data
    assert "as they lay at dusk" in robots.alt
    assert "Ben, 0 points: head Robot; arms Robot, Robot; legs Robot, Dryad." in robots.alt


def test_several_swaps_are_numbered_at_both_ends():
    view = GAME.view(night_state(2, Rules(night_swaps=3)), 0)
    chosen = (Swap(Slot.LEFT_ARM, 1, Slot.RIGHT_ARM), Swap(view.hand[0], 1, Slot.HEAD))

    with proofreading() as proof:
        picture = panel.draw_panel(view, TWO, Focus(chosen=chosen, slot=Slot.LEFT_LEG))

    assert {"1", "2", "Give"} <= set(proof.texts)
    assert picture.alt.count("You give") == 3


def test_the_card_just_drawn_is_marked_as_new():
    hand = (Card(Kind.MUMMY, Part.ARM),) * 4
    drawn = day_view("MMF..", "RRT..", seat=0, hand=hand)

    assert list(_marks(drawn, Focus())) == [3]
    assert list(_marks(replace(drawn, hand=hand[:3]), Focus())) == []


def test_no_kind_wears_a_players_mark():
    """Marks are plain shapes and flowers, so a kind's emoji is no shape, leaf or flower."""
    names = [unicodedata.name(emoji[0]) for emoji in KIND_EMOJI.values()]

    assert not {mark.emoji for mark in SEAT_MARKS} & set(KIND_EMOJI.values())
    assert not [name for name in names if re.search("TRIANGLE|LEAF|TREE|SIGN|CYCLONE|STAR|HEART", name)]


def test_after_drawing_ahead_a_games_posts_need_no_new_part(monkeypatch):
    def parts_in(drawings):
        asked = set()
        monkeypatch.setattr(figure, "part", lambda *key: asked.add(key) or part(*key))
        cache.forget_all()
        for draw in drawings:
            draw()
        return asked

    part = figure.part
    monkeypatch.setattr(figure, "_edged_part", lambda *key: figure.part(*key[:-1]))

    played = parts_in(partial(ARTIST.post, moment, TWO) for moment in (day(2), dawn(2)))

    assert played <= parts_in(ahead.drawings(2))


def test_a_figure_stands_alone_and_whole_on_the_bottom_edge():
    alone = ARTIST.figure(day_view("TTMTF", "RRT.."), 0, 320, 400)

    left, top, right, bottom = solid_box(alone, 0, 0)
    assert alone.size == (320, 400)
    assert min(left, top, 320 - right) > 0
    assert 390 < bottom < 400


def test_a_move_after_dawn_makes_the_dawn_old_news():
    morning, move = dawn(3), day(3).events[-1]

    assert news_of(morning.view, morning.events).hour is Hour.DAWN
    assert news_of(morning.view, [*morning.events, move]).hour is Hour.DAY


def test_the_panel_shows_what_a_card_would_be_worth_before_it_is_played():
    card = Card(Kind.MUMMY, Part.ARM)
    view = day_view("MMF..", "RRT..", seat=0, hand=(card,) * 4)

    with proofreading() as proof:
        picture = panel.draw_panel(view, TWO, Focus(card=card, slot=Slot.RIGHT_ARM))

    assert {"worth", "9", "Here?"} <= set(proof.texts)
    assert "goes from 7 to 9. Out goes the Frankenstein arm." in picture.alt


def test_cards_that_may_not_be_played_are_dimmed(monkeypatch):
    head, leg = Card(Kind.ROBOT, Part.HEAD), Card(Kind.ROBOT, Part.LEG)
    view = day_view("MMF..", "RRT..", seat=0, hand=(head, leg, leg, leg))
    dimmed, dim = [], tray.dimmed_face
    monkeypatch.setattr(tray, "dimmed_face", lambda card, *rest: dimmed.append(card) or dim(card, *rest))

    panel.draw_panel(view, TWO, Focus())
    panel.draw_panel(replace(view, rules=Rules(must_fill=False)), TWO, Focus())

    assert dimmed == [head]


def test_the_rules_pages_follow_the_house_rules():
    rules = Rules(
        amount=Amount(mummy=(21, 22, 23, 24, 25)), most=Most(robot=(29, 28)), whole_monster="points"
    )

    with proofreading() as proof:
        scoring, winning = pages.score_page(rules), pages.winning_page(rules)
        others = [pages.kinds_page(), pages.night_page(), pages.day_page(MOST_RULES)]

    assert proof.faults() == []
    assert not any("…" in text for text in proof.texts)
    assert {"21", "25", "29", "28", "Five of a kind scores 35 more."} <= set(proof.texts)
    assert "Mummy parts score 21, 22, 23, 24, 25" in scoring.alt
    assert "35" in winning.alt
    assert others[-1].data != pages.day_page(Rules()).data


@pytest.mark.parametrize(
    ("rules", "prize"),
    [
        (Rules(), "at dawn wins"),
        (Rules(whole_monster="wins_at_once"), "wins at once"),
        (Rules(whole_monster="points", whole_points=0), "scores nothing extra"),
        (ODD_DECK, "cannot make five of a kind"),
    ],
)
def test_the_winning_page_says_what_a_whole_monster_does(rules, prize):
    assert prize in pages.winning_page(rules).alt


def test_the_lessons_show_only_cards_that_are_in_the_deck(monkeypatch):
    shown, part, art = set(), figure.part, piles.card_art
    monkeypatch.setattr(
        figure,
        "part",
        lambda kind, slot, *rest: shown.add(Card(kind, PART_AT[slot])) or part(kind, slot, *rest),
    )
    monkeypatch.setattr(piles, "card_art", lambda card, width: shown.add(card) or art(card, width))
    cache.forget_all()

    told = " ".join(page(ODD_DECK).alt for page in LESSONS)

    assert shown == set(cards_of(ODD_DECK.deck))
    assert "Frankenstein" not in told
    assert "1 to 2 Mummy parts score 3, 6." in told


def test_a_game_that_ran_out_of_time_has_no_dawn_in_its_film():
    moments = history(2)[:3]
    turns = moments[-1].view.turns
    ending = GAME.stop(next(state for state in states(2) if state.turns == turns))

    reel = shots([*moments, Moment(GAME.view(ending.state, None), ending.events)], TWO)

    assert reel[-1].heading == "Time's up!"
    assert all(shot.hour is Hour.DAY for shot in reel)


@pytest.mark.parametrize("seats", range(2, 7))
def test_the_film_opens_on_the_ending_and_then_tells_every_swap_in_order(seats):
    last, reel = history(seats)[-1].view, shots(history(seats), SITTERS[:seats])

    assert (reel[0].monsters, reel[0].winners) == (last.monsters, last.result.winners)
    assert reel[1].monsters == history(seats)[0].view.monsters
    assert tuple(shot.swap for shot in reel if shot.swap) == last.nights
    for before, shot in pairwise(reel):
        if shot.hour is Hour.DAWN:
            assert before.monsters == shot.monsters


def test_the_film_names_both_sides_of_a_swap_in_their_own_scripts():
    with proofreading() as proof:
        film = ARTIST.film(history(2, Rules(rounds=1)), [Sitter("Дима"), Sitter("สมชาย")])

    assert "Night 1 Дима สมชาย" in " ".join(proof.texts)
    assert "Night 1: Дима gave สมชาย a " in film.alt
    assert opened(film).is_animated


def test_a_game_stopped_early_still_has_a_finale_and_a_film():
    asleep = history(2).index(night(2))

    assert ARTIST.finale(day(2).view, TWO).alt.startswith("Day 2 of 2")
    assert [shots(history(2)[:end], TWO)[0].heading for end in (1, asleep + 1)] == ["The story so far"] * 2
    assert opened(ARTIST.film(history(2)[:1], TWO)).n_frames == 2


def test_pictures_drawn_side_by_side_are_the_same_as_those_drawn_alone():
    moments = [day(3), night(3), dawn(3), *history(3)[:3]] * 2

    def draw(moment):
        return ARTIST.post(moment, SITTERS[:3])

    def draw_alone(moment):
        cache.forget_all()
        return draw(moment)

    alone = [draw_alone(moment) for moment in moments[:6]] * 2
    cache.forget_all()
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(draw, moments)) == alone
