"""The pictures tell the truth about the game."""

from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import pytest
from msgspec.structs import replace
from PIL import ImageChops

from bot.games.monster.cards import SLOTS, Card, Kind, Part, Slot
from bot.games.monster.events import Played, Scored
from bot.games.monster.rules import Amount, Most, Rules
from render.kit import cache
from render.monster.finale.film import shots
from render.monster.focus import Focus
from render.monster.gallery import MOST_RULES
from render.monster.lessons import pages
from render.monster.news import news_of
from render.monster.panel import picture as panel
from render.monster.scene.figure import spot_of
from render.monster.scene.grid import GAP
from render.monster.scene.scenery import Hour
from render.monster.table.bench import HEIGHT
from render.monster.table.picture import day_table, layout
from render.monster.table.track import BORDER
from render.protocol import Sitter
from render.samples import SITTERS
from tests.render.monster.tables import ARTIST, dawn, day, day_view, history, night, posts_with
from tests.render.proofreading import opened, proofreading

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
    assert grid.size.width < left < spot.real < right < left + 0.6 * grid.size.width
    assert upper < spot.imag < lower <= grid.size.scene


def test_dawn_writes_out_each_sum_from_the_parts_to_the_new_total():
    moment = posts_with(Scored, 3)[-1]
    scored = next(event for event in moment.events if isinstance(event, Scored))

    with proofreading() as proof:
        ARTIST.post(moment, SITTERS[:3])

    read = " ".join(proof.texts)
    for each, total in zip(scored.scores, scored.totals, strict=True):
        assert " + ".join(str(line.points) for line in each.lines) in " ".join(
            text for text in proof.texts if text.isdigit() or text == "+"
        )
        assert f"{total - each.points} +{each.points} = {total}" in read


def test_a_move_after_dawn_makes_the_dawn_old_news():
    morning, move = dawn(3), day(3).events[-1]

    assert news_of(morning.view, morning.events).hour is Hour.DAWN
    assert news_of(morning.view, [*morning.events, move]).hour is Hour.DAY


def test_the_panel_shows_what_a_card_would_be_worth_before_it_is_played():
    card = Card(Kind.MUMMY, Part.ARM)
    view = day_view("MMF..", "RRT..", seat=0, hand=(card,) * 4)

    with proofreading() as proof:
        picture = panel.draw_panel(view, TWO, Focus(card=card, slot=Slot.RIGHT_ARM))

    assert {"Worth 9, was 7", "Out goes the Frankenstein arm"} <= set(proof.texts)
    assert "goes from 7 to 9" in picture.alt


def test_cards_that_may_not_be_played_are_dimmed(monkeypatch):
    head, leg = Card(Kind.ROBOT, Part.HEAD), Card(Kind.ROBOT, Part.LEG)
    view = day_view("MMF..", "RRT..", seat=0, hand=(head, leg, leg, leg))
    dimmed, dim = [], panel.dimmed_face
    monkeypatch.setattr(panel, "dimmed_face", lambda card, width: dimmed.append(card) or dim(card, width))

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
    assert {"21", "25", "29", "28", "A whole monster scores 35 more!"} <= set(proof.texts)
    assert "Mummy parts: 21, 22, 23, 24, 25" in scoring.alt
    assert "35" in winning.alt
    assert others[-1].data != pages.day_page(Rules()).data


@pytest.mark.parametrize(
    ("rules", "prize"),
    [
        (Rules(), "wins at dawn"),
        (Rules(whole_monster="wins_at_once"), "wins at once"),
        (Rules(whole_monster="points", whole_points=0), "scores nothing extra"),
    ],
)
def test_the_winning_page_says_what_a_whole_monster_does(rules, prize):
    assert prize in pages.winning_page(rules).alt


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

    assert "Night 1: Дима swaps with สมชาย" in " ".join(proof.texts)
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
