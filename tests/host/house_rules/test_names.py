"""A preset's name in a file."""

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from bot.cli.rules import rules
from bot.host.house_rules import STANDARDS, BadRules, RulesFile, read_file, write
from bot.host.house_rules.tidying import LONGEST_NAME, preset_name


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text(st.characters() | st.sampled_from("\"'\\`#&;<>{}[],=:/“” "), max_size=LONGEST_NAME))
def test_any_name_comes_back_from_its_file(typed):
    try:
        file = RulesFile({"monster": STANDARDS["monster"]}, {"monster": preset_name(typed)})
    except BadRules:
        reject()
    assert read_file(write(file.sections, file.names).encode()) == file


@pytest.mark.parametrize(
    "text",
    [
        "[monster]\nname = Friday, Late // ours",
        "[Monster]\r\n> NAME:\t“Friday, Late”,",
        "monster.name = &quot;Friday, Late&quot;",
        "monster = { name = 'Friday, Late', rounds = 3 }",
        "monster = {\n  # name = Monday\n  name = “Friday, Late”, rounds = 3\n}",
    ],
)
def test_a_name_keeps_its_capitals_however_it_is_typed(text):
    assert read_file(text.encode()).names == {"monster": "Friday, Late"}


def test_igor_rules_keeps_the_name(tmp_path, capsys):
    (path := tmp_path / "rules.toml").write_text("[monster]\nname = Friday")
    rules(path)
    assert 'name = "Friday"' in capsys.readouterr().out
