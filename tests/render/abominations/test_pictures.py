"""Whole pictures: their lettering stays apart and in the frame, and their size is bounded."""

import sys
from functools import cache
from io import BytesIO
from itertools import combinations
from typing import NamedTuple

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from bot.games.abominations.creature import Creature
from bot.games.abominations.rules import Points, Rules
from bot.games.abominations.tiles import Feature
from render.abominations.artist import AbominationsArtist
from render.abominations.finale.picture import finale_picture
from render.abominations.gallery import MOST, ODD_SITTERS, PLAIN
from render.abominations.lessons import teaching
from render.abominations.lessons.samples import SHOW_OFF, grown, snake, sprawl, table_of
from render.abominations.scene.rect import Rect
from render.abominations.table.picture import table_picture
from render.kit import lettering
from render.protocol import ALT_TEXT_LIMIT
from render.samples import SITTERS

ARTIST = AbominationsArtist()
HARD = ["forty", "snake", "one-tile", "two-changed", "most", "190"]


class Written(NamedTuple):
    on: Image.Image
    text: str
    box: Rect
    is_cut: bool


@cache
def ink_of(text, size, options):
    sheet = Image.new("RGBA", (2200, 200))
    lettering.label(sheet, text, 1100, 100, size, **dict(options))
    left, top, right, bottom = sheet.getbbox()
    return Rect(left - 1100, top - 100, right - left, bottom - top)


@pytest.fixture
def written(monkeypatch):
    """Every label that this game's modules write during the test."""
    labels = []

    def label(picture, text, x, y, size, *color, **options):
        if text:
            box = ink_of(text, size, tuple(options.items())).moved(round(x), round(y))
            room = options.get("width") and options["width"] - 2 * options.get("outline", 0)
            labels.append(Written(picture, text, box, lettering.fitted(text, size, room)[0] != text))
        return lettering.label(picture, text, x, y, size, *color, **options)

    for name, module in list(sys.modules.items()):
        if name.startswith("render.abominations") and hasattr(module, "label"):
            monkeypatch.setattr(module, "label", label)
    return labels


def assert_tidy(picture, written):
    assert any(each.on is picture for each in written)
    assert [each.text for each in written if not Rect(0, 0, *each.on.size).holds(each.box)] == []
    assert [each.text for each in written if each.is_cut and not each.text.startswith("Bartholomew")] == []
    pairs = combinations(written, 2)
    assert [
        (a.text, b.text) for a, b in pairs if a.on is b.on and a.box.inset(1).overlaps(b.box.inset(1))
    ] == []


@pytest.mark.parametrize("name", HARD)
def test_a_hard_table_is_tidy(hard, written, name):
    assert_tidy(table_picture(hard[name].view, hard[name].events, ODD_SITTERS), written)


@pytest.mark.parametrize("seats", range(2, 7))
def test_the_posts_of_a_game_are_tidy_from_first_to_last(games, written, seats):
    for moment in [*games[seats][::9], games[seats][-1]]:
        written.clear()
        assert_tidy(table_picture(moment.view, moment.events, SITTERS), written)


@pytest.mark.parametrize("winners", [1, 2, 3, 5])
def test_a_finale_is_tidy_however_many_share_the_win(written, winners):
    view = table_of([grown(SHOW_OFF)] * winners + [snake(12)] * (6 - winners), MOST, list(Feature))
    assert_tidy(finale_picture(view, range(winners), ODD_SITTERS), written)


@pytest.mark.parametrize("rules", [Rules(), PLAIN, MOST], ids=["standard", "plain", "most"])
@pytest.mark.parametrize("page", ["growing", "rolling", "stealing", "scoring", "ending"])
def test_a_rules_page_is_tidy(written, page, rules):
    assert_tidy(getattr(teaching, page)(rules), written)


def test_the_rules_pages_say_only_what_the_house_rules_allow(written):
    def words(page, rules):
        written.clear()
        page(rules)
        return {each.text for each in written}

    assert words(teaching.rolling, Rules(steal="off")) & {"Steal", "Go Mad"} == {"Go Mad"}
    assert words(teaching.rolling, PLAIN) & {"Steal", "Award", "Go Mad"} == {"Steal"}
    assert "The owner gets 4 bolts" in words(teaching.stealing, MOST)
    assert words(teaching.stealing, PLAIN) == {
        "Before",
        "A complete creature",
        "Stolen!",
        "Only tips can be taken",
    }
    assert {"Most Eyes", "+20", "+60"} <= words(teaching.scoring, MOST)
    assert "Most Eyes" not in words(teaching.scoring, PLAIN)
    assert {"Or after 60 turns each", "…and more Awards than players"} <= words(teaching.ending, MOST)
    assert "…and more Awards than players" not in words(teaching.ending, PLAIN)


@pytest.mark.parametrize("name", ["forty", "most", "190"])
def test_the_largest_posts_are_bounded(hard, name):
    sitters = ODD_SITTERS[: len(hard[name].view.creatures)]
    post = ARTIST.post(hard[name], sitters)
    width, height = Image.open(BytesIO(post.data)).size
    assert 1000 <= width <= 1200
    assert height <= 1900
    assert len(post.data) <= 400_000
    assert 0 < len(post.alt) <= ALT_TEXT_LIMIT


def test_drawing_leaves_the_shared_sprites_as_they_were(games):
    first, other = games[4][10], games[4][20]
    before = table_picture(first.view, first.events, SITTERS)
    table_picture(other.view, other.events, ODD_SITTERS)
    assert ImageChops.difference(before, table_picture(first.view, first.events, SITTERS)).getbbox() is None


def test_a_post_shows_nothing_of_a_hand_or_a_dig(steps):
    view, _ = steps["put_back"]
    public = replace(view, seat=None, hand=(), digging=None)
    assert table_picture(view, (), SITTERS).tobytes() == table_picture(public, (), SITTERS).tobytes()


def test_the_cover_is_a_picture_with_alt_text():
    cover = ARTIST.cover()
    assert Image.open(BytesIO(cover.data)).format.lower() == cover.suffix
    assert cover.alt.startswith("Hideous Abominations")


@pytest.mark.parametrize("points", [0, 20])
@pytest.mark.parametrize("creature", [snake(12), sprawl(60, 2)], ids=["wide", "square"])
def test_a_portrait_has_room_for_every_rosette_or_for_none(written, creature, points):
    view = table_of([creature, Creature()], Rules(points=Points(*[points] * 6)), list(Feature))
    assert_tidy(finale_picture(view, [0], SITTERS), written)
    assert sum(int(each.text) for each in written if each.text.startswith("+")) == view.totals()[0]
