"""What only finished art can show."""

from itertools import combinations

from msgspec.structs import replace
from PIL import Image, ImageChops

from bot.games.monster.cards import SLOTS, Kind
from render.kit.encode import MOST_BYTES
from render.monster.finale import film
from render.monster.gallery import HARD_NAMES, MOST_RULES
from render.monster.scene.figure import draw_monster
from render.protocol import ALT_TEXT_LIMIT
from tests.render.monster.tables import ARTIST, day, history
from tests.render.proofreading import opened


def test_the_busiest_post_is_a_small_file():
    assert len(ARTIST.post(day(6, MOST_RULES), HARD_NAMES).data) <= MOST_BYTES


def test_kinds_differ_in_gray_in_every_slot():
    def gray(kind, slot):
        sheet = Image.new("RGB", (340, 290), "white")
        draw_monster(sheet, [kind if each is slot else None for each in SLOTS], 170 + 280j, 1.1)
        return sheet.convert("L").reduce(4)  # As small as on a phone.

    for slot in SLOTS:
        for one, other in combinations([gray(kind, slot) for kind in Kind], 2):
            assert sum(ImageChops.difference(one, other).histogram()[48:]) >= 100


def test_the_longest_film_stays_small():
    """Its weight is reckoned from a short one's, which is much quicker to make."""
    short = ARTIST.film(history(6, replace(MOST_RULES, rounds=1, day_turns=1, night_swaps=1)), HARD_NAMES)
    frames = len(film.shots(history(6, MOST_RULES), HARD_NAMES))

    assert frames <= 94
    assert len(short.data) / opened(short).n_frames * frames <= 6_000_000
    assert len(short.alt) <= ALT_TEXT_LIMIT
