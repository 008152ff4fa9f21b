import pytest

from bot.games.protocol import Refusal
from bot.host.tournaments.calendar import EXAMPLES, SOON, read_start
from bot.wording import Language
from bot.wording.languages import NAMES
from tests.host.tournaments.test_calendar import NOW, ZONE, at

READINGS = {
    "2027-03-27 19:00": {
        "de": "Samstag 19:00|am Samstag um 19 Uhr|Sa. 19:00 Uhr|27. März 19 Uhr|27.3. 19:00|Sa 7 Uhr abends",
        "es": "sábado 19:00|el sabado a las 7 de la tarde|27 de marzo a las 19:00|sáb 27 mar 19:00",
        "fr": "samedi 19h|samedi à 19 h 00|le 27 mars à 19 heures|sam. 19:00|samedi prochain 19 h",
        "pt_BR": "sábado 19:00|no sábado às 19h|dia 27 de março às 7 da noite|27/03/2027 19h",
        "ja": "土曜 19:00|土曜日19時|3月27日(土) １９：００|2027年3月27日 午後7時|土曜の夜7時から",
    },
    "2027-03-23 19:30": {
        "de": "morgen 19:30|Dienstag 19 Uhr 30|morgen um 19.30 Uhr",
        "es": "mañana 19:30|mar 19:30|mañana a las 7:30 de la tarde",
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
        "es": "en una hora y 30 minutos|hoy 15:30",
        "fr": "dans 1 heure et 30 minutes|aujourd’hui à 15h30",
        "pt_BR": "em 90 minutos|hoje 15h30",
        "ja": "1時間30分後|今日の15時半",
    },
    "2027-04-03 09:00": {
        "de": "3.4. 9 Uhr|3. April 09:00",
        "es": "3/4 9 de la mañana",
        "fr": "3/4 9h",
        "pt_BR": "3/4 9h",
        "ja": "4/3 午前9時",
    },
}


@pytest.mark.parametrize("code", [code for code in NAMES if code != "en"])
def test_a_start_is_read_in_the_organizers_language_and_in_english(code):
    cases = {typed: wall for wall, each in READINGS.items() for typed in each[code].split("|")}
    cases |= dict.fromkeys(
        ["Saturday 7pm", "27 March 19:00", "3/27 7 p.m.", "2027-03-27 19:00"], "2027-03-27 19:00"
    )

    def reading(typed):
        try:
            return read_start(typed, ZONE, NOW, Language(code))
        except Refusal as refusal:
            return str(refusal)

    assert {typed: reading(typed) for typed, wall in cases.items() if reading(typed) != at(wall)} == {}


@pytest.mark.parametrize("code", NAMES)
def test_each_example_that_is_shown_means_what_its_english_does(code):
    language, now = Language(code), at("2030-03-20 14:00")

    for example in (*EXAMPLES, SOON):
        assert read_start(language(example), ZONE, now, language) == read_start(example, ZONE, now)


@pytest.mark.parametrize(
    ("code", "typed"), [("de", "Samstag"), ("ja", "土曜 7時"), ("fr", "31/02 19h"), ("es", "ñ")]
)
def test_what_is_unclear_is_still_refused(code, typed):
    with pytest.raises(Refusal):
        read_start(typed, ZONE, NOW, Language(code))
