"""Any name fits, and no box is ever drawn for a missing letter."""

import pytest
from PIL import Image, ImageFont, features

from render.kit import fonts, names
from render.kit.lettering import fitted, label, phrase
from render.kit.names import drawable_name, spoken_name, undrawable_scripts
from render.kit.seats import name_plate
from render.protocol import Sitter
from tests.render.proofreading import proofreading

needs_raqm = pytest.mark.skipif(not features.check("raqm"), reason="needs Pillow's Raqm layout")

AWKWARD = [
    *("W" * 32, "Maximiliana Wolfeschlegelsteinhausen", "Nguyễn Thị Hồng", "Łukasz Żółć", "Şükrü İğne"),
    *(
        "Дима " * 6,
        "Αλέξης",
        "נועה" * 8,
        "ليلى " * 6,
        "प्रिया",
        "สมชาย" * 6,
        "山田太郎",
        "민준",
        "ኣበበ",
        "Ben 山田",
    ),
    *(
        "Дима ไทย",
        "🔥𝓕𝓪𝓷𝓬𝔂🔥",
        "👨‍👩‍👧",
        "🇳🇴",
        "꧁༒Ben༒꧂",
        "Z" + "\u0351\u036b\u0343" * 9 + "algo",
        "(╯°□°)╯︵ ┻━┻",
    ),
    *("", "   ", "\u3164", "\u2800", "\u200b", "a\nb\tc\0", "\u202eneB", "\ud800", "\ue000", "%s {0} \\"),
]


@pytest.fixture(autouse=True)
def _no_fonts_of_the_host(monkeypatch):
    monkeypatch.setattr(fonts, "_HOST_FONTS", ())
    drawable_name.cache_clear()
    yield
    drawable_name.cache_clear()


def boxes_in(writing):
    """The characters that come out as the font's sign for a missing letter."""
    font = ImageFont.truetype(
        fonts.font(writing.size, writing.face).path, 40, layout_engine=ImageFont.Layout.BASIC
    )
    box = bytes(font.getmask("\U0010fffd"))
    return [each for each in writing.text if not each.isspace() and bytes(font.getmask(each)) == box]


@pytest.mark.parametrize("name", AWKWARD, ids=ascii)
def test_any_name_fits_a_narrow_plate_with_no_box(name):
    with proofreading() as proof:
        name_plate(2, Sitter(name, "normal"), 323, 58, 288, leading=True)

    shown, score = proof.written
    assert score.text == "288"
    assert any(character.isalnum() for character in shown.text)
    assert boxes_in(shown) == []
    assert shown.size >= 22
    assert proof.faults() == []


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Chloé", "Chloé"),
        ("Chloe\u0301", "Chloé"),
        ("Дима", "Дима"),
        ("Αλέξης", "Αλέξης"),
        ("🔥𝓕𝓪𝓷𝓬𝔂🔥", "Fancy"),
        ("🅱🅴🅽", "BEN"),
        ("Ｂｅｎ", "Ben"),
        ("꧁Ben꧂", "Ben"),
        pytest.param("ليلى", "ليلى", marks=needs_raqm),
        pytest.param("נועה", "נועה", marks=needs_raqm),
        ("山田太郎", "Clover"),
        ("Ben 山田", "Clover"),
        ("🔥🔥", "Clover"),
        ("\u3164", "Clover"),
        ("", "Clover"),
    ],
)
def test_a_name_is_drawn_as_itself_where_a_font_allows_and_else_as_the_seats_label(name, drawn):
    assert drawable_name(name, seat=2) == drawn


@pytest.mark.parametrize(
    ("name", "spoken"),
    [
        ("山田太郎", "山田太郎"),
        ("𝓕𝓪𝓷𝓬𝔂", "Fancy"),
        ("🔥🐙", "Clover 🔥🐙"),
        ("\u2800", "Clover"),
        ("a\nb", "a b"),
    ],
)
def test_text_keeps_the_name_that_no_font_can_draw(name, spoken):
    assert spoken_name(name, seat=2) == spoken


def test_without_raqm_a_right_to_left_name_is_not_drawn_backward(monkeypatch):
    monkeypatch.setattr(names.features, "check", lambda feature: False)

    assert drawable_name("ليلى", 0) == "Heart"
    assert undrawable_scripts() == ["Hebrew", "Arabic", "Devanagari", "Chinese", "Japanese", "Korean"]


def test_a_font_that_is_not_installed_is_named_and_passed_over(monkeypatch):
    assert fonts.missing_fonts() == []

    monkeypatch.setattr(fonts, "_WEIGHTS", {"Lost Sans": 400} | fonts._WEIGHTS)

    assert fonts.missing_fonts() == ["Lost Sans"]
    assert drawable_name("Дима", 0) == "Дима"


def test_a_label_that_no_one_font_covers_draws_no_box():
    with proofreading() as proof:
        label(Image.new("RGB", (600, 80)), "Дима robs 山田 🔥", 300, 40, 40)

    assert proof.texts[0].strip() == "Дима robs"


def test_a_phrase_keeps_names_of_different_scripts_whole_and_within_its_width():
    pieces = [("Дима", "red"), Image.new("RGBA", (30, 30), "blue"), ("swaps with", "white"), ("สมชาย", "red")]

    with proofreading() as proof:
        phrase(Image.new("RGB", (400, 80)), pieces, 200, 40, 50, 390)

    assert proof.texts == ["Дима", "swaps with", "สมชาย"]
    assert [boxes_in(each) for each in proof.written] == [[], [], []]
    assert proof.faults() == []


@needs_raqm
def test_a_sentence_that_begins_with_a_right_to_left_name_keeps_its_order():
    def start_of(text):
        picture = Image.new("RGB", (400, 80), "white")
        label(picture, text, 10, 40, 40, anchor="lm")
        return picture.crop((0, 0, 70, 80))

    assert start_of("ليلى wins!") == start_of("ليلى plays")


def test_a_long_label_shrinks_before_it_is_cut():
    shrunk, smaller = fitted("Doctor Brain", 40, 180)
    cut, smallest = fitted("Doctor Brain", 40, 100)

    assert (shrunk, cut[-1]) == ("Doctor Brain", "…")
    assert 40 > smaller.size > smallest.size
    assert smaller.getlength(shrunk) <= 180
    assert smallest.getlength(cut) <= 100


def test_no_name_or_score_is_ever_written_to_disk(sprite_folder):
    name_plate(0, Sitter("Amara"), 323, 58, 12)
    files = set(sprite_folder.iterdir())

    name_plate(0, Sitter("Ben"), 323, 58, 40)

    assert set(sprite_folder.iterdir()) == files
