"""docs/house-rules.md says what the declaration says. A failure prints the table to paste in."""

import re
from pathlib import Path

import pytest

from bot.games.house_rules import preset_rules
from bot.games.registry import GAMES
from bot.host.house_rules.declaration import STANDARDS, declared
from bot.host.house_rules.kinds import Options
from bot.host.house_rules.reading import read
from bot.host.house_rules.writing import as_toml

DOCS = Path(__file__).parents[3] / "docs" / "house-rules.md"


def table(*rows):
    head, *body = ("| " + " | ".join(row) + " |" for row in rows)
    return "\n".join([head, "|---" * len(rows[0]) + "|", *body])


def values_of(kind):
    if isinstance(kind, Options):
        return "<br>".join(f"`{as_toml(value)}`: {meaning}" for value, meaning in kind.meanings.items())
    return kind.allowed.removeprefix("a whole number from ").replace("whole numbers, each from", "numbers,")


def rules_table(section):
    rows = [
        (f"`{key}`", f"**{rule.title}.** {rule.meaning}", values_of(rule.kind), f"`{as_toml(rule.standard)}`")
        for key, rule in declared(STANDARDS[section]).items()
    ]
    return table(("Key", "Rule", "Values", "Standard"), *rows)


def presets_table(game):
    def settings(rules):
        values = {key: rule.value_in(rules) for key, rule in declared(rules).items()}
        unusual = [key for key, rule in declared(rules).items() if values[key] != rule.standard]
        return ", ".join(f"`{key} = {as_toml(values[key])}`" for key in unusual) or "nothing"

    rows = [(each.name, each.about, settings(preset_rules(game, key))) for key, each in game.presets.items()]
    return table(("Preset", "About", "Changes"), *rows)


TABLES = {f"{name} rules": rules_table(name) for name in STANDARDS} | {
    f"{name} presets": presets_table(game) for name, game in GAMES.items()
}


@pytest.mark.parametrize("name", TABLES)
def test_the_reference_is_in_step_with_the_declaration(name):
    if f"\n\n{TABLES[name]}\n\n" not in DOCS.read_text(encoding="utf-8") + "\n":
        pytest.fail(f"{DOCS.name} should have this table:\n\n{TABLES[name]}", pytrace=False)


def test_the_example_file_is_accepted():
    *_, example = re.findall(r"```toml\n(.*?)```", DOCS.read_text(encoding="utf-8"), re.DOTALL)
    assert list(read(example.encode())) == list(STANDARDS)
