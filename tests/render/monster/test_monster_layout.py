"""Nothing is clipped or overlaps, and no picture outgrows its bounds."""

from itertools import combinations, cycle, product

import pytest
from msgspec.structs import replace
from PIL import Image

from bot.games.monster.cards import SLOTS, SLOTS_FOR, Kind, Slot, cards_on
from bot.games.monster.views import DayView
from bot.games.protocol import Result
from render.kit import ink
from render.kit.names import drawable_name
from render.kit.screen import TALLEST, WIDTH
from render.marks import SYMBOLS
from render.monster.finale import film
from render.monster.finale.picture import draw_cover
from render.monster.focus import Focus
from render.monster.gallery import HARD_NAMES, LESSONS, MOST_RULES, ODD_DECK
from render.monster.panel import picture as panel
from render.monster.panel.hand import card_spots
from render.monster.panel.picture import draw_panel
from render.monster.parts.cards import ASPECT
from render.monster.scene import board
from render.monster.scene.board import TAKE, End, Marks, Owner, dawn_board, day_board, night_board
from render.monster.scene.figure import draw_monster
from render.monster.table import picture as table
from render.protocol import ALT_TEXT_LIMIT, Sitter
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

pytestmark = pytest.mark.usefixtures("sketched")

POST_SIZES = [table.layout(seats)[0].size for seats in (4, 6)]
PANEL_SIZES = [panel._OWN, *dict.fromkeys(panel._AT_NIGHT.values())]
TABLES = [(STANDARD, SITTERS[:2]), (ODD_DECK, SITTERS[:3]), (STANDARD, SITTERS[:4]), (ODD_DECK, SITTERS[:5])]
TABLES += [(MOST_RULES, HARD_NAMES)]
each_table = pytest.mark.parametrize(("rules", "sitters"), TABLES, ids=["2", "3", "4", "5", "6 at the most"])


def assert_readable(proof, pictures, tallest=TALLEST):
    """Only names are ever cut short."""
    for picture in pictures:
        assert proof.faults_on_screen(picture) == []
        assert opened(picture).width == WIDTH
        assert opened(picture).height <= tallest
        assert 0 < len(picture.alt) <= ALT_TEXT_LIMIT
    assert proof.faults() == []
    names = [drawable_name(sitter.name, 0) for sitter in (*SITTERS, *HARD_NAMES)]
    cut = [text[:-1] for text in proof.texts if text.endswith("…")]
    assert [text for text in cut if not any(name.startswith(text) for name in names)] == []


@each_table
def test_every_kind_of_post_can_be_read(rules, sitters):
    seats = len(sitters)
    moments = [history(seats, rules)[0], *(pick(seats, rules) for pick in (day, night, dawn))]

    with proofreading() as proof:
        pictures = [ARTIST.post(moment, sitters) for moment in moments]

    assert_readable(proof, pictures)


@each_table
def test_every_step_of_the_panel_can_be_read(rules, sitters):
    views = [GAME.view(state, 0) for state in states(len(sitters), rules)]
    drawn = [view for view in views if isinstance(view, DayView) and view.has_drawn][-1]
    asleep, card = GAME.view(night_state(len(sitters), rules), 0), drawn.hand[0]
    places = product(range(1, len(sitters)), SLOTS)
    steps = [
        (views[0], Focus()),
        (drawn, Focus()),
        (drawn, Focus(card=card, slot=SLOTS_FOR[card.part][-1])),
        (drawn, Focus(card=card, discarding=True)),
        (asleep, Focus(slot=Slot.HEAD, target=(1, Slot.HEAD))),
        (asleep, Focus(card=asleep.hand[0], symbols=tuple(zip(places, cycle(SYMBOLS))))),
        (drawn, Focus(symbols=tuple(dict(zip(drawn.hand, SYMBOLS, strict=False)).items()))),
        (views[0], Focus(symbols=(("deck", SYMBOLS[0]), ("discards", SYMBOLS[1])))),
    ]

    with proofreading() as proof:
        pictures = [draw_panel(view, sitters, focus) for view, focus in steps]

    assert_readable(proof, pictures, tallest=WIDTH * 230 / 277)  # Leaves room for four rows of buttons.


@pytest.mark.parametrize(("seats", "winners"), [(2, 1), (6, 1), (6, 2), (4, 3), (6, 4)])
def test_a_finale_shows_everyone_and_their_totals(seats, winners):
    totals = (488,) * winners + tuple(range(101, 101 + seats - winners))
    result = Result(tuple(range(winners)), totals, 9, "time" if winners != 2 else "points")
    view = replace(history(seats)[-1].view, totals=totals, result=result)

    with proofreading() as proof:
        finale = ARTIST.finale(view, HARD_NAMES[:seats])

    assert_readable(proof, [finale])
    assert ("Time's up!" in proof.texts) is ("Time ran out" in finale.alt) is (winners != 2)
    assert {int(text) for text in proof.texts if text.isdigit()} == set(totals)
    assert (ARTIST.creature_name(view, 0) in proof.texts) is (winners == 1)


def test_look_closer_and_the_cover_can_be_read():
    last = history(6, MOST_RULES)[-1].view
    views = [replace(last, monsters=(monster(each), *last.monsters[1:])) for each in ("FFFFF", "FMTDR")]
    views += [night(6, MOST_RULES).view, night(6, ODD_DECK).view]

    with proofreading() as proof:
        pictures = [ARTIST.closer(view, 0, HARD_NAMES) for view in views] + [draw_cover()]

    assert_readable(proof, pictures)


@pytest.mark.parametrize("rules", [MOST_RULES, ODD_DECK], ids=["the most", "an odd deck"])
def test_the_lessons_can_be_read(rules):
    with proofreading() as proof:
        pictures = [page(rules) for page in LESSONS]

    assert_readable(proof, pictures)


@pytest.mark.parametrize("seats", [2, 6])
def test_the_film_can_be_read(seats):
    reel = film.shots(history(seats), HARD_NAMES[:seats])
    with proofreading() as proof:
        frames = [film._frame(shot, HARD_NAMES[:seats]) for shot in (reel[0], reel[-2], reel[-1])]

    assert [fault for frame in frames for fault in proof.faults_on_screen(frame)] == []


@pytest.mark.parametrize("size", POST_SIZES, ids=lambda size: size.width)
def test_the_largest_numbers_fit_a_board(size):
    owner, robot = Owner(0, Sitter("Grandpa Jo"), 488, leading=True), monster("RRRRR")
    lost = tuple(cards_on(monster("FMTDD")))

    with proofreading() as proof:
        day_board(size, owner, robot, 150)
        dawn_board(size, owner, robot, SLOTS, lost, 150, True)

    assert proof.faults() == []
    assert {"150", "+150", "488", "Grandpa Jo"} <= set(proof.texts)


@pytest.mark.parametrize("size", [*POST_SIZES, *PANEL_SIZES, panel._RIVALS[-1]], ids=lambda size: size.width)
def test_every_kind_stands_clear_of_its_rooms_walls(size):
    for kind in Kind:
        sheet = Image.new("RGBA", (size.width + 100, size.scene + 100))

        draw_monster(sheet, (kind,) * len(SLOTS), size.feet + 50 + 50j, size.unit)

        assert within(solid_box(sheet, -54, -54), size.width - 8, size.scene), kind


@pytest.mark.parametrize("size", PANEL_SIZES, ids=lambda size: size.width)
def test_marks_on_a_monster_stay_on_its_board_and_off_each_other(size, monkeypatch):
    pinned, pin, owner = [], board._pin, Owner(0, Sitter("Amara"), 0)

    def noting(*args):
        with monkeypatch.context() as patch:
            patch.setattr(ink, "place", lambda _, image, *corner: pinned.append(solid_box(image, *corner)))
            pin(*args)

    monkeypatch.setattr(board, "_pin", noting)
    numbered = tuple(End(slot, TAKE, 1 + slot % 3) for slot in SLOTS)
    each_marks = [
        Marks(symbols=tuple(zip(SLOTS, SYMBOLS, strict=False))),
        Marks(ends=numbered),
        *(Marks(ends=(End(s, TAKE),)) for s in SLOTS),
    ]
    if size.unit > 1.4:  # By Day, every kind's arm or leg may be meant for one slot of the player's own.
        each_marks += [Marks(symbols=tuple((slot, each) for each in SYMBOLS[:5])) for slot in SLOTS[1:]]
        each_marks += [Marks(symbols=tuple(product(SLOTS[1:], SYMBOLS[:2])))]
    boards = [(night_board, (True,) * len(SLOTS), marks) for marks in each_marks]
    for draw, *rest in boards:
        pinned.clear()
        draw.__wrapped__(size, owner, *rest)

        assert pinned
        assert all(within(box, size.width, size.scene) for box in pinned)
        assert not any(overlap(*pair) for pair in combinations(pinned, 2)), rest[-1]


@pytest.mark.parametrize(
    ("most", "room"), [(7, 378 + 432j), (6, 378 + 214j), (6, 820 + 178j), (6, 268 + 312j), (6, 405 + 326j)]
)
def test_the_cards_of_a_hand_lie_side_by_side(most, room):
    for count in range(2, most + 1):
        width, spots = card_spots(count, room)

        half = complex(width, width * ASPECT) / 2
        cards = [((a := spot - half).real, a.imag, (b := spot + half).real, b.imag) for spot in spots]
        assert len(cards) == count
        assert all(within(card, room.real, room.imag) for card in cards)
        assert not any(overlap(*pair) for pair in combinations(cards, 2))
