import pickle

import pytest

from bot.games.protocol import Refusal
from bot.wording import (
    ENGLISH,
    Code,
    Language,
    Person,
    altered,
    declared,
    joined,
    layout,
    listed,
    noun,
    option_called,
    say,
    say_as,
    say_count,
    with_commas,
)
from bot.wording.languages import Catalog
from tests.wording.made_up import MADE_UP, english_in, made_up

FRENCH = {
    (None, "{name} took the {tile}."): ["{name} a pris {tile:f=la |v=l’|*=le }{tile}."],
    (None, "{count} bolt"): ["{count} boulon", "{count} boulons"],
    (None, "{others} and {last}"): ["{others} et {last}"],
    (None, "Draw"): ["Piocher"],
    ("a tie", "Draw"): ["Égalité"],
    ("noun", "Claw"): ["[f] Griffe"],
    ("noun", "Eye"): ["[v] Œil"],
    ("noun", "green {design}"): ["{design} {design:f=verte|*=vert}"],
}


@pytest.fixture
def french(monkeypatch):
    monkeypatch.setattr(
        "bot.wording.languages.catalog_of", lambda *_: Catalog(FRENCH, lambda count: int(count > 1))
    )
    return Language("fr")


def test_text_reads_as_english_until_it_is_put_into_a_language(french):
    text = layout("**{}**", say("Draw")) + " " + listed(["Ann", "Ben", say_as("a tie", "Draw")])

    assert text == ENGLISH(text) == "**Draw** Ann, Ben and Draw"
    assert french(text) == "**Piocher** Ann, Ben et Égalité"
    assert type(french(text)) is type(ENGLISH(text)) is str


@pytest.mark.parametrize(
    ("count", "english", "translated"),
    [(0, "0 bolts", "0 boulon"), (1, "1 bolt", "1 boulon"), (2, "2 bolts", "2 boulons")],
)
def test_each_language_has_its_own_plurals(french, count, english, translated):
    text = say_count("{count} bolt", "{count} bolts", count)

    assert (text, french(text)) == (english, translated)


@pytest.mark.parametrize(
    ("tile", "words"),
    [
        (noun("Claw"), "la Griffe"),
        (noun("Eye"), "l’Œil"),
        (layout("**{}**", noun("green {design}", design=noun("Claw"))), "la **Griffe verte**"),
        (noun("Tail"), "le Tail"),
        ("Bob", "le Bob"),
    ],
)
def test_a_sentence_agrees_with_its_noun(french, tile, words):
    assert french(say("{name} took the {tile}.", name="Ann", tile=tile)) == f"Ann a pris {words}."


def test_a_missing_message_stays_english_round_what_is_translated(french):
    assert french(say_count("{count} {what}", "{count} {what}s", 2, what=say("Draw"))) == "2 Piochers"


def test_what_users_typed_is_never_a_template_or_translated(french):
    assert french(say("{name} took the {tile}.", name="{tile}", tile="Draw")) == "{tile} a pris le Draw."
    assert french(declared("{0} {")) == "{0} {"


def test_a_change_is_made_to_the_translation(french):
    assert french(altered(joined("+", [say("Draw"), "x"]), str.upper)) == "PIOCHER+X"


def test_a_refusal_is_english_and_keeps_its_message_even_from_another_process(french):
    refusal = pickle.loads(
        pickle.dumps(Refusal(say("{name} took the {tile}.", name=Person(7), tile=Code("x"))))
    )

    assert str(refusal) == "<@7> took the `x`."
    assert french(str(refusal)).startswith("<@7> a pris")


@pytest.mark.parametrize(
    ("locale", "code"), [("es-419", "es"), ("pt-BR", "pt_BR"), ("en-GB", "en"), ("fi", "en")]
)
def test_a_locale_gets_the_nearest_language(locale, code):
    assert Language.of_locale(locale).code == code


def test_the_made_up_language_is_longer_and_shows_up_english():
    english = "Press the green button when you are all ready, and wait for {name}."

    assert 1.3 < len(made_up(english)) / len(english) < 1.45
    assert english_in(MADE_UP(say(english, name="Ann") + " Oops <@1> `/hand`"), ["Ann"]) == ["Oops"]


@pytest.mark.parametrize(
    ("count", "form"), [(0.5, "boulon"), (1.0, "boulon"), (1.5, "boulon"), (2.5, "boulons")]
)
def test_a_fraction_has_its_language_s_plural(french, count, form):
    text = say_count("{count} bolt", "{count} bolts", count)

    assert french(text).split()[1] == form
    assert text.endswith("s") == (count != 1)


def test_an_option_is_called_what_discord_shows():
    text = say("Give {option}.", option=option_called("time_zone"))

    assert (text, Language("de")(text)) == ("Give `time_zone`.", "Give `zeitzone`.")


@pytest.mark.parametrize(
    ("last", "word"),
    [("Igor", "e"), ("🤖 **Igor**", "e"), ("Hilda", "e"), ("Íñigo", "e"), ("Hielo", "y"), ("Luis", "y")],
)
def test_a_spanish_list_says_e_before_the_sound_of_i(last, word):
    assert Language("es")(listed(["Ana", "Bea", last])) == f"Ana, Bea {word} {last}"


@pytest.mark.parametrize(
    ("last", "word"),
    [('"off"', "u"), ("hoy", "u"), ("8", "u"), ("11:00", "u"), ('"auto"', "o"), ("18", "o"), ("110", "o")],
)
def test_a_spanish_choice_says_u_before_the_sound_of_o(last, word):
    assert Language("es")(say("{others} or {last}", others="7", last=last)) == f"7 {word} {last}"


def test_a_list_has_its_languages_own_commas():
    cards = with_commas(["A", "B"])

    assert (cards, Language("ja")(cards)) == ("A, B", "A、B")


def test_japanese_sentences_have_no_space_between_them():
    taken, other = say("There's already a game here."), say("Try another channel!")
    japanese = Language("ja")

    for both in joined(" ", [taken, other]), taken + " " + other:
        assert (both, japanese(both)) == (f"{taken} {other}", japanese(taken) + japanese(other))
    assert (
        joined(" ", ["🌙", "**夜です！**", "どうぞ。", "**はい！**", "**勝ち！**"])
        == "🌙 **夜です！**どうぞ。**はい！** **勝ち！**"
    )
