"""What a reader is told to type must work in their language."""

import re

import pytest

from bot.games.protocol import Refusal
from bot.host.people.time_zones import find_zone
from bot.host.tournaments.calendar import A_DATE, read_start
from bot.wording import Language
from bot.wording.languages import NAMES
from cogs.commands.settings import A_CITY

NOW = 1_800_000_000


@pytest.mark.parametrize("language", [Language(code) for code in NAMES], ids=list(NAMES))
def test_the_date_and_the_city_can_be_read(language):
    start = read_start(f"{language(A_DATE)} 19:00", "UTC", NOW, language)

    assert start == read_start("2027-04-03 19:00", "UTC", NOW)
    assert find_zone(language(A_CITY), NOW) == "Europe/London"


@pytest.mark.parametrize(("code", "typed"), [("de", "morgen 7:30"), ("ja", "明日7時半")])
def test_an_unclear_hour_is_answered_with_both_of_its_24_hour_forms(code, typed):
    language = Language(code)
    with pytest.raises(Refusal) as refused:
        read_start(typed, "UTC", NOW, language)

    forms = re.findall("`(.*?)`", language(str(refused.value)))
    assert forms == ["07:30", "19:30"]
    morning, evening = (read_start(f"2027-04-03 {each}", "UTC", NOW, language) for each in forms)
    assert evening - morning == 12 * 3600
