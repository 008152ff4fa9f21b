"""Nothing is clipped or overlaps, and no picture outgrows its bounds."""

from itertools import combinations, product

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from bot.games.monster.cards import SLOTS, SLOTS_FOR, Kind, Slot
from bot.games.monster.scoring import score
from bot.games.monster.views import DayView
from bot.games.protocol import Result
from render.kit import ink
from render.kit.encode import MOST_BYTES
from render.monster.finale import film
from render.monster.focus import Focus
from render.monster.gallery import HARD_NAMES, MOST_RULES
from render.monster.panel import picture as panel
from render.monster.panel.picture import card_spots, draw_panel
from render.monster.parts.cards import ASPECT
from render.monster.scene import board
from render.monster.scene.board import Marks, Owner, day_board, night_board
from render.monster.scene.figure import draw_monster
from render.monster.scene.scenery import Hour
from render.monster.table import picture as table
from render.protocol import ALT_TEXT_LIMIT, Moment, Sitter
from render.samples import SITTERS
from tests.render.monster.tables import (
    ARTIST,
    GAME,
    STANDARD,
    dawn,
    day,
    history,
    monster,
    night,
    night_state,
    states,
)
from tests.render.proofreading import opened, overlap, proofreading, solid_box, within

POST_SIZES = [table.layout(seats)[0].size for seats in (4, 6)]
SMALL_SIZES = [panel._RIVALS[4], film._SIZES[3]]
TABLES = [(STANDARD, SITTERS[:seats]) for seats in (2, 3, 5)] + [(MOST_RULES, HARD_NAMES)]
each_table = pytest.mark.parametrize(("rules", "sitters"), TABLES, ids=["2", "3", "5", "6 at the most"])


def assert_fit_to_send(picture):
    width, height = opened(picture).size
    assert 1000 <= width <= 1200
    assert height <= 1800
    assert len(picture.data) <= MOST_BYTES
    assert 0 < len(picture.alt) <= ALT_TEXT_LIMIT


def assert_readable(proof):
    assert proof.faults() == []
    assert [
        text for text in proof.texts if text.endswith("…") and not text.startswith(("Maxi", "Choosing"))
    ] == []


@each_table
def test_every_kind_of_post_can_be_read(rules, sitters):
    seats = len(sitters)
    moments = [history(seats, rules)[0], *(pick(seats, rules) for pick in (day, night, dawn))]

    with proofreading() as proof:
        for moment in moments:
            assert_fit_to_send(ARTIST.post(moment, sitters))

    assert_readable(proof)


@pytest.mark.parametrize(("rules", "sitters"), TABLES[2:], ids=["5", "6 at the most"])
def test_every_step_of_the_panel_can_be_read(rules, sitters):
    views = [GAME.view(state, 0) for state in states(len(sitters), rules)]
    drawn = [view for view in views if isinstance(view, DayView) and view.has_drawn][-1]
    asleep, card = GAME.view(night_state(len(sitters), rules), 0), drawn.hand[0]
    steps = [
        (views[0], Focus()),
        (drawn, Focus()),
        (drawn, Focus(card=card, slot=SLOTS_FOR[card.part][-1])),
        (drawn, Focus(card=card, discarding=True)),
        (asleep, Focus(slot=Slot.HEAD, target=(1, Slot.HEAD))),
    ]

    with proofreading() as proof:
        for view, focus in steps:
            assert_fit_to_send(draw_panel(view, sitters, focus))

    assert_readable(proof)


@pytest.mark.parametrize(("seats", "winners"), [(2, 1), (3, 1), (6, 1), (6, 2), (6, 5)])
def test_a_finale_shows_everyone_and_their_totals(seats, winners):
    totals = (488,) * winners + tuple(range(101, 101 + seats - winners))
    result = Result(tuple(range(winners)), totals, 9, "points")
    view = replace(history(seats)[-1].view, totals=totals, result=result)

    with proofreading() as proof:
        assert_fit_to_send(ARTIST.finale(view, HARD_NAMES[:seats]))

    assert_readable(proof)
    assert sorted(int(text) for text in proof.texts if text.isdigit()) == sorted(totals)
    assert (ARTIST.creature_name(view, 0) in proof.texts) is (winners < 3)


def test_look_closer_and_the_cover_can_be_read():
    with proofreading() as proof:
        assert_fit_to_send(ARTIST.closer(day(6, MOST_RULES).view, 0, HARD_NAMES))
        assert_fit_to_send(ARTIST.closer(night(6, MOST_RULES).view, 0, HARD_NAMES))
        assert_fit_to_send(ARTIST.cover())

    assert_readable(proof)


@pytest.mark.parametrize("size", POST_SIZES + SMALL_SIZES, ids=lambda size: size.width)
def test_the_longest_sums_fit_under_a_monster(size):
    scores = score([monster("FMTDR"), monster("RRRRR")], MOST_RULES)[1:] + score(
        [monster("FMTDR")], MOST_RULES
    )
    owner = Owner(0, Sitter("Grandpa Jo"), 488, leading=True)

    with proofreading() as proof:
        for each, hour in product(scores, (Hour.DAY, Hour.DAWN)):
            day_board(size, owner, each, hour)

    assert proof.faults() == []
    assert {"150", "+150", "80", "+80", "50", "30", "488"} <= set(proof.texts)


@pytest.mark.parametrize("size", POST_SIZES + SMALL_SIZES, ids=lambda size: size.width)
def test_every_kind_stands_clear_of_its_rooms_walls(size):
    for kind in Kind:
        sheet = Image.new("RGBA", (size.width + 100, size.scene + 100))

        draw_monster(sheet, (kind,) * len(SLOTS), size.feet + 50 + 50j, size.unit)

        assert within(solid_box(sheet, -54, -54), size.width - 8, size.scene), kind


@pytest.mark.parametrize("size", [*POST_SIZES, panel._RIVALS[4], panel._OWN], ids=lambda size: size.width)
def test_marks_on_a_monster_stay_on_its_board_and_off_each_other(size, monkeypatch):
    pinned, pin, owner = [], board._pin, Owner(0, Sitter("Amara"), 0)

    def noting(*args):
        with monkeypatch.context() as patch:
            patch.setattr(ink, "place", lambda _, image, *corner: pinned.append(solid_box(image, *corner)))
            pin(*args)

    monkeypatch.setattr(board, "_pin", noting)
    scored, filled = score([monster("RRRRR")], STANDARD)[0], (True,) * len(SLOTS)
    boards = [(day_board, scored, Hour.DAWN, Marks(SLOTS)), (night_board, filled, Marks(lettered=SLOTS))]
    boards += [(night_board, filled, Marks(taken=slot)) for slot in SLOTS]
    for draw, *rest in boards:
        pinned.clear()
        draw.__wrapped__(size, owner, *rest)

        assert pinned
        assert all(within(box, size.width, size.scene) for box in pinned)
        assert not any(overlap(*pair) for pair in combinations(pinned, 2)), rest[-1]


@pytest.mark.parametrize(("count", "height"), [(3, 300), (6, 370), *((count, 500) for count in range(3, 8))])
def test_the_cards_of_a_hand_lie_side_by_side(count, height):
    width, spots = card_spots(count, height)

    half = complex(width, width * ASPECT) / 2
    cards = [
        ((a := spot - half).real, a.imag - panel._HEADING, (b := spot + half).real, b.imag - panel._HEADING)
        for spot in spots
    ]
    assert len(cards) == count
    assert all(within(card, panel._TRAY, height) for card in cards)
    assert not any(overlap(*pair) for pair in combinations(cards, 2))


@pytest.mark.parametrize("seats", [3, 6])
def test_the_turns_change_and_the_totals_are_large_enough_for_a_phone(seats):
    moment = day(seats)
    view, card = replace(moment.view, totals=tuple(range(31, 31 + 4 * seats, 4))), moment.events[-1].card

    with proofreading() as proof:
        scale = 270 / opened(ARTIST.post(Moment(view, moment.events), SITTERS[:seats])).width

    sizes = {each.text: each.size * scale for each in proof.written}
    assert all(sizes[text] >= 10 for text in (f"{card.kind.title()} {card.part}", *map(str, view.totals)))


def test_kinds_differ_in_gray_in_every_slot():
    def gray(kind, slot):
        sheet = Image.new("RGB", (340, 290), "white")
        draw_monster(sheet, [kind if each is slot else None for each in SLOTS], 170 + 280j, 1.1)
        return sheet.convert("L").reduce(4)  # As small as on a phone.

    for slot in SLOTS:
        for one, other in combinations([gray(kind, slot) for kind in Kind], 2):
            assert sum(ImageChops.difference(one, other).histogram()[48:]) >= 100


def test_the_longest_film_stays_small():
    picture = ARTIST.film(history(6, MOST_RULES), HARD_NAMES)

    assert opened(picture).n_frames <= 46
    assert len(picture.data) <= 4_000_000
    assert len(picture.alt) <= ALT_TEXT_LIMIT
