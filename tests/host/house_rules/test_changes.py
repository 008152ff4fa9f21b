import pytest
from msgspec.structs import replace

from bot.games.house_rules import preset_rules
from bot.games.protocol import Refusal
from bot.games.registry import GAMES
from bot.host.house_rules.actions import changes
from bot.host.house_rules.reading import RulesFile
from bot.host.house_rules.server import DEFAULT, ServerRules

MONSTER, ABOMINATIONS = GAMES["monster"], GAMES["abominations"]


def after(*steps):
    """Each step is a change and its arguments, and makes a version of its own."""
    server = ServerRules()
    for change, *arguments in steps:
        server = replace(change(server, *arguments), version=server.version + 1)
    return server


def names(server, game=MONSTER):
    return [offer.name for offer in server.offers(game)]


def test_changing_a_built_in_default_puts_a_copy_in_its_place():
    server = after(
        (changes.make_default, MONSTER, "quick"), (changes.set_values, MONSTER, DEFAULT, {"hand_size": 4})
    )
    default = server.offer(MONSTER, None)
    assert (default.name, default.rules.rounds, default.rules.hand_size) == ("House", 1, 4)
    assert server.offer(MONSTER, " QUICK ").rules == preset_rules(MONSTER, "quick")
    assert server.offer(ABOMINATIONS, None).name == "Standard"


def test_changing_another_built_in_preset_makes_a_copy_and_leaves_the_default():
    server = after((changes.set_values, MONSTER, "quick", {"hand_size": 4}))
    assert names(server)[:2] == ["Standard", "Quick 2"]
    assert server.offer(MONSTER, "Quick 2").about == "Hand size: 4 · Rounds: 1"


def test_resetting_a_built_in_default_makes_standard_the_default_and_no_copy():
    server = after(
        (changes.make_default, MONSTER, "quick"), (changes.set_values, MONSTER, DEFAULT, {"rounds": 2})
    )
    assert names(server) == names(ServerRules())


def test_a_locked_default_is_the_only_offer():
    server = after((changes.make_default, MONSTER, "memory"), (changes.lock, MONSTER, True))
    assert names(server) == ["Memory"]
    with pytest.raises(Refusal, match="locked"):
        server.offer(MONSTER, "Quick")


def test_deleting_the_default_falls_back_to_standard():
    server = after((changes.set_values, MONSTER, DEFAULT, {"rounds": 4}), (changes.delete, MONSTER, DEFAULT))
    assert names(server) == names(ServerRules())
    with pytest.raises(Refusal, match="has been deleted"):
        server.preset(MONSTER, "1")


def test_a_built_in_preset_is_neither_deleted_nor_renamed():
    with pytest.raises(Refusal, match="built in"):
        after((changes.delete, MONSTER, "quick"))
    with pytest.raises(Refusal, match="built in"):
        after((changes.rename, MONSTER, "quick", "Slow"))


def test_a_server_keeps_25_presets_across_its_games():
    copies = [
        (changes.copy, game, "quick", f"No. {n}") for n, game in enumerate([MONSTER, ABOMINATIONS] * 13)
    ]
    assert len(names(after(*copies[:25]))) == 13 + len(MONSTER.presets)
    with pytest.raises(Refusal, match="can keep 25"):
        after(*copies)


@pytest.mark.parametrize("name", ["FRIDAY", " fri\u200bday\n", "standard", "Custom", "", " \u200d", "x" * 31])
def test_a_name_that_is_taken_empty_or_too_long_is_refused(name):
    with pytest.raises(Refusal, match="name"):
        after((changes.copy, MONSTER, "quick", "Friday"), (changes.copy, MONSTER, "quick", name))


def test_a_preset_may_be_renamed_to_its_own_name_in_other_capitals():
    server = after((changes.copy, MONSTER, "quick", "Friday"), (changes.rename, MONSTER, "1", "FRIDAY"))
    assert server.preset(MONSTER, "1").name == "FRIDAY"


def test_a_change_that_would_break_the_die_is_refused():
    with pytest.raises(Refusal, match="not steal"):
        after(
            *[
                (changes.set_values, ABOMINATIONS, DEFAULT, {f"die.{face}": 0})
                for face in ("draw", "dig", "award", "go_mad")
            ]
        )


def test_a_file_leaves_alone_the_tables_that_it_does_not_have():
    server = after(
        (changes.set_table, {"hints": False}),
        (changes.load, RulesFile({"monster": preset_rules(MONSTER, "quick")})),
    )
    assert (server.table.hints, server.preset(MONSTER).rules.rounds) == (False, 1)
