"""Any name fits, and no box is ever drawn for a missing letter."""

import pytest
from PIL import Image, ImageFont, features

from bot.wording import Language
from render.kit import cache, fonts, lettering, names
from render.kit.ink import place
from render.kit.lettering import block, fitted, label, phrase, wrapped
from render.kit.names import drawable_name, spoken_name
from render.kit.screen import SMALLEST
from render.kit.seats import name_plate
from render.lettered import Lettered
from render.protocol import Picture, Sitter
from tests.render.proofreading import proofreading

needs_raqm = pytest.mark.skipif(not features.check("raqm"), reason="needs Pillow's Raqm layout")
HOST_FONTS, NOTO_STYLES = fonts._HOST_FONTS, fonts._NOTO_STYLES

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
    monkeypatch.setattr(fonts, "_NOTO_STYLES", ())
    forget_fonts()
    yield
    forget_fonts()


def forget_fonts():
    for remembering in (drawable_name, fonts.runs, lettering._fit, lettering._bounds):
        remembering.cache_clear()
    cache.forget_all()


@pytest.fixture
def noto_cjk(monkeypatch, _no_fonts_of_the_host):
    monkeypatch.setattr(fonts, "_HOST_FONTS", HOST_FONTS)
    if not fonts.face_for("山"):
        pytest.skip("needs Noto CJK: apt install fonts-noto-cjk")


@pytest.fixture
def noto_core(monkeypatch, _no_fonts_of_the_host):
    monkeypatch.setattr(fonts, "_NOTO_STYLES", NOTO_STYLES)
    if not (fonts.face_for("ኣ") and features.check("raqm")):
        pytest.skip("needs Noto and Raqm: apt install fonts-noto-core libfribidi0")


def boxes_in(writing):
    """The characters that come out as the font's sign for a missing letter."""
    found = []
    for text, face in fonts.runs(writing.text, writing.face):
        font = ImageFont.truetype(
            fonts.font(writing.size, face).path, 40, layout_engine=ImageFont.Layout.BASIC
        )
        box = bytes(font.getmask("\U0010fffd"))
        found += [
            each for each in text if each not in " " + fonts.JOINERS and bytes(font.getmask(each)) == box
        ]
    return found


@pytest.mark.parametrize("name", AWKWARD, ids=ascii)
def test_any_name_fits_a_narrow_plate_with_no_box(name):
    with proofreading() as proof:
        name_plate(2, Sitter(name, "normal"), 323, 58, 288, leading=True)

    shown, score = proof.written
    assert score.text == "288"
    assert any(character.isalnum() for character in shown.text)
    assert boxes_in(shown) == []
    assert shown.size >= SMALLEST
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
        ("ٹیپو", "Clover"),
        ("Aram Արամ", "Clover"),
        ("Ben \U00031350", "Clover"),
        ("Ben ১২", "Clover"),
        ("★Ben\u09e3\u20d7 ༒", "Ben"),
        ("Ọ̀ṣọ́", "Ọ̀ṣọ́"),
        ("น้ำ", "น้ำ"),
        ("ก" + "\u0e47" * 9, "ก\u0e47"),
        pytest.param("हूज़ूँ", "हूज़ूँ", marks=needs_raqm),
        pytest.param("علی\u200cرضا", "علی\u200cرضا", marks=needs_raqm),
        ("Дима ไทย", "Дима ไทย"),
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


@pytest.mark.parametrize("name", ["ليلى", "Ben נועה", "प्रिया", "प्रेम"])
def test_without_raqm_no_name_is_drawn_backward_or_in_part(monkeypatch, name):
    monkeypatch.setattr(names.features, "check", lambda feature: False)

    assert drawable_name(name, 0) == "Heart"
    assert drawable_name("Дима", 0) == "Дима"


@pytest.mark.parametrize(
    "name",
    [
        *("ٹیپو", "Ali علی ٹیپو", "ښاپېرۍ", "Արամ", "ნინო", "ኣበበ", "রিয়া", "ਸਿਮਰਨ", "પ્રિયા", "ପ୍ରିୟା", "கார்த்திக்"),
        *("లక్ష్మి", "ಲಕ್ಷ್ಮಿ", "ലക്ഷ്മി", "ශ්\u200dරියා", "ສົມໃຈ", "សុភ័ក្ត្រ", "ကျော်", "བསྟན་འཛིན", "ޢަލީ", "ᏣᎳᎩ", "ᓇᓄᖅ"),
    ],
)
def test_with_the_hosts_noto_fonts_a_name_in_any_living_script_is_drawn_whole(name, noto_core):
    with proofreading() as proof:
        name_plate(0, Sitter(name), 500, 58)

    assert proof.texts == [name]
    assert boxes_in(proof.written[0]) + proof.faults() == []


def test_an_ornament_from_another_script_is_dropped_even_where_a_font_has_it(noto_core):
    assert drawable_name("꧁༒Ben༒꧂", 0) == "Ben"


def test_joined_letters_and_right_to_left_words_never_change_face_midway(noto_core):
    assert [text for text, _ in fonts.runs("Ali علی بٹ wins")] == ["Ali ", "علی بٹ ", "wins"]


def test_the_space_after_a_right_to_left_name_in_a_face_of_its_own_stays_after_it(noto_core):
    def start_of(text):
        picture = Image.new("RGB", (400, 80))
        label(picture, text, 10, 40, 40, "white", anchor="lm")
        return picture.getbbox()[0]

    assert start_of("ٹیپو wins") == start_of("ٹیپو")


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


def test_no_name_is_ever_written_to_disk(sprite_folder):
    name_plate(0, Sitter("Amara"), 323, 58, 12)
    files = set(sprite_folder.iterdir())

    for name in ("Ben", "007", "R2"):
        name_plate(0, Sitter(name), 323, 58, 12)

    assert set(sprite_folder.iterdir()) == files


@pytest.mark.parametrize("name", ["Mira ツ", "さくら", "민준 สมชาย", "Дима ไทย 山田"])
def test_with_the_hosts_font_each_letter_of_a_name_is_drawn(name, noto_cjk):
    with proofreading() as proof:
        name_plate(0, Sitter(name), 500, 58)

    assert proof.texts == [name]
    assert boxes_in(proof.written[0]) + proof.faults() == []


@pytest.mark.parametrize("anchor", ["lm", "mm", "rm"])
def test_a_label_in_two_faces_lies_where_one_in_a_single_face_would(anchor):
    picture = Image.new("L", (600, 80)).convert("RGB")

    length = label(picture, "Дима ไทย", 300, 40, 40, "white", anchor=anchor)

    left, top, right, bottom = picture.getbbox()
    assert len(fonts.runs("Дима ไทย")) == 2
    assert left == pytest.approx(300 - length * "lmr".index(anchor[0]) / 2, abs=6)
    assert right - left == pytest.approx(length, abs=8)
    assert 10 < top < 40 < bottom < 70


def test_a_block_wraps_before_it_shrinks_and_loses_no_word():
    with proofreading() as proof:
        block(Image.new("RGB", (300, 200)), "Das ist nicht mein Monster !", 150, 100, 40, (280, 140))

    assert proof.texts == ["Das ist nicht", "mein Monster !"]
    assert {each.size for each in proof.written} == {40}


def test_a_word_that_is_too_long_for_any_line_is_hyphenated():
    assert wrapped("Der Nachziehstapel", SMALLEST, 130) == ["Der", "Nachzie-", "hstapel"]


def test_japanese_wraps_between_letters_but_never_before_a_stop(noto_cjk):
    assert wrapped("これは、ちがう！", 30, 95) == ["これ", "は、ち", "がう！"]


def drawn_in(language):
    return Picture(language.code.encode(), "jpg", f"Alt in {language.code}")


def test_without_a_font_for_japanese_a_picture_is_lettered_in_english():
    assert Lettered(drawn_in)(Language("ja")) == Picture(b"en", "jpg", "Alt in ja")
    assert Lettered(drawn_in)(Language("de")).data == b"de"


def test_with_a_font_for_japanese_a_picture_is_lettered_in_it(noto_cjk):
    assert Lettered(drawn_in)(Language("ja")).data == b"ja"


@pytest.mark.parametrize("height", [46, 48, 50, 52, 56, 58, 60, 64, 80, 96])
def test_a_plate_is_laid_on_as_if_every_pixel_were_blended(height):
    plate = name_plate(1, Sitter("Ben"), 300, height, 12)
    quick, plain = Image.new("RGB", (280, 120), "blue"), Image.new("RGB", (280, 120), "blue")

    place(quick, plate, -9, 7)

    plain.paste(plate, (-9, 7), plate)
    assert quick == plain
