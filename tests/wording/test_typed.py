import pytest

from bot.games.registry import GAMES
from bot.host.house_rules.actions import changes
from bot.host.house_rules.server import STANDARD, ServerRules
from cogs.messages import text

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
PERSIAN, FAMILY, RAINBOW = "علی\u200cرضا", "👩\u200d👩\u200d👧", "🏳\ufe0f\u200d🌈"


@pytest.mark.parametrize("name", [PERSIAN, FAMILY, RAINBOW, f"Isla {SCOTLAND}", "क्\u200cष"])
def test_a_name_keeps_the_joiners_that_it_needs(name):
    game = GAMES["monster"]

    assert text.plain(name, 32) == name
    assert name in text.safe(name)
    assert name in [each.name for each in changes.copy(ServerRules(), game, STANDARD, name).presets(game)]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("A\u200cnn\u202e", "Ann"),
        ("Ann\U000e0068\U000e0069\U000e007f", "Ann"),
        ("@\u200ceveryone", "@\u200beveryone"),
        ("<@\u200d1>", "<\u200b@\u200b\u200d1\\>"),
        (f"{SCOTLAND}*a*", f"{SCOTLAND}\\*a\\*"),
    ],
)
def test_other_invisible_characters_go_and_a_name_stays_inert(name, shown):
    assert text.safe(name) == shown


def test_a_name_is_not_cut_within_a_flag_or_after_a_joiner():
    assert text.plain(f"Isla{SCOTLAND}", 9) == "Isla…"
    assert text.plain(f"A{SCOTLAND}bc", 9) == f"A{SCOTLAND}…"
    assert text.plain(f"Ann{FAMILY}", 6) == "Ann👩…"
