import pytest

from bot.games.protocol import Refusal
from bot.host.tournaments.calendar import FROM_NOW, LONGEST_TEXT, ON_A_DAY, read_start, suggestions
from bot.wording import Language
from bot.wording.languages import NAMES
from tests.host.tournaments.test_calendar import NOW, ZONE, at

READINGS = {
    "2027-03-27 19:00": {
        "de": "Samstag 19:00|Samstag 19 Uhr|am Samstag um 19 Uhr|Sa. 19:00 Uhr|27. März 19 Uhr|27.3. 19:00",
        "es": "sábado 19:00|el sabado a las 7pm|27 de marzo a las 19:00|sáb 27 mar 19:00",
        "fr": "samedi 19h|samedi à 19 h 00|le 27 mars à 19 h|sam. 19:00",
        "pt_BR": "sábado 19:00|no sábado às 19h|dia 27 de março às 19:00|27/03/2027 19h",
        "ja": "土曜 19:00|土曜日19時|3月27日(土) １９：００|2027年3月27日 午後7時",
    },
    "2027-03-23 19:30": {
        "de": "morgen 19:30|Dienstag 19 Uhr 30|morgen um 19.30 Uhr",
        "es": "mañana 19:30|mar 19:30",
        "fr": "demain 19h30|mar. 19h30",
        "pt_BR": "amanhã às 19h30|terça-feira 19:30|terça 19:30",
        "ja": "火曜日19:30|明日19時半|明日の19時30分|明日 19:30",
    },
    "2027-03-25 14:00": {
        "de": "in 3 Tagen|in 72 Stunden",
        "es": "en 3 días|dentro de 3 dias",
        "fr": "dans 3 jours",
        "pt_BR": "em 3 dias|daqui a 3 dias",
        "ja": "3日後|72時間後",
    },
    "2027-03-22 15:30": {
        "de": "in 90 Minuten|heute 15:30",
        "es": "en 1 hora 30 minutos|hoy 15:30",
        "fr": "dans 1 heure 30 minutes|aujourd’hui à 15h30",
        "pt_BR": "em 90 minutos|hoje 15h30",
        "ja": "1時間30分後|今日の15時半",
    },
    "2027-04-03 09:00": {
        "de": "3.4. 09 Uhr|3. April 09:00",
        "es": "3/4 9 a. m.",
        "fr": "3/4 09h",
        "pt_BR": "3/4 09h",
        "ja": "4/3 午前9時",
    },
}
WEDNESDAY = at("2027-03-17 14:00")


@pytest.mark.parametrize("code", [code for code in NAMES if code != "en"])
def test_a_start_is_read_in_the_organizers_language_and_in_english(code):
    cases = {typed: wall for wall, each in READINGS.items() for typed in each[code].split("|")}
    cases |= dict.fromkeys(["Saturday 7pm", "27 March 19:00", "2027-03-27 19:00"], "2027-03-27 19:00")

    def reading(typed):
        try:
            return read_start(typed, ZONE, NOW, Language(code))
        except Refusal as refusal:
            return str(refusal)

    assert {typed: reading(typed) for typed, wall in cases.items() if reading(typed) != at(wall)} == {}


@pytest.mark.parametrize(
    ("code", "typed", "wall"),
    [
        ("de", "19.30 Uhr", "2027-03-17 19:30"),
        ("fr", "20 h", "2027-03-17 20:00"),
        ("de", "übermorgen 20 Uhr", "2027-03-19 20:00"),
        ("ja", "明日19時", "2027-03-18 19:00"),
        ("en", "15:00 UTC - 5", "2027-03-17 21:00"),
    ],
)
def test_a_time_of_day_is_never_taken_for_a_span_or_a_date(code, typed, wall):
    assert read_start(typed, ZONE, WEDNESDAY, Language(code)) == at(wall)


@pytest.mark.parametrize("code", NAMES)
def test_what_is_unclear_is_read_in_no_language(code):
    unclear = (
        "20日19時|土曜の夜12時|土曜 7時|午後12時|à midi|7 - 10pm|Saturday night at 12|Samstag 8 Uhr|samedi 8h"
    )

    for typed in [
        *unclear.split("|"),
        "um 7 am Samstag",
        "samedi prochain 19h",
        "mañana a las 7",
        "19.03",
        "ñ",
    ]:
        with pytest.raises(Refusal, match="rather not guess"):
            read_start(typed, ZONE, WEDNESDAY, Language(code))


@pytest.mark.parametrize("code", ["es", "fr"])
def test_a_weekday_is_not_taken_for_an_english_month(code):
    with pytest.raises(Refusal):
        read_start("mar 30 19:00", ZONE, NOW, Language(code))


@pytest.mark.parametrize("code", NAMES)
def test_each_example_that_is_shown_means_what_its_english_does(code):
    language = Language(code)

    for example in (ON_A_DAY, FROM_NOW):
        assert read_start(language(example), ZONE, NOW, language) == read_start(example, ZONE, NOW)


@pytest.mark.parametrize("code", NAMES)
def test_a_suggestion_means_the_same_if_a_phone_sends_its_words(code):
    language = Language(code)

    for days in range(1, 365, 11):
        for zone in ("", " UTC-10:30"):
            ((words, figures),) = suggestions(f"in {days} days{zone}", ZONE, NOW, language).items()
            assert len(words) <= LONGEST_TEXT
            assert read_start(words, ZONE, NOW, language) == NOW + days * 86400
            assert read_start(figures, ZONE, NOW, language) == NOW + days * 86400


@pytest.mark.parametrize(
    ("code", "typed", "words"),
    [
        ("de", "überm", "Mittwoch, 24. März 2027 · 19:00"),
        ("fr", "samedi 8h", "samedi 27 mars 2027 · 20:00"),
        ("ja", "明日2", "2027年3月23日火曜日 · 14:00"),
    ],
)
def test_suggestions_are_in_the_organizers_language(code, typed, words):
    assert next(iter(suggestions(typed, ZONE, NOW, Language(code)))) == words
