import tomllib

import pytest
import typer
from typer.testing import CliRunner

from bot.cli.mistakes import Mistake
from bot.cli.rules import rules

app = typer.Typer()
app.command()(rules)


@pytest.fixture
def check(tmp_path):
    def check(data):
        (path := tmp_path / "rules.toml").write_bytes(data)
        return CliRunner().invoke(app, [str(path)], catch_exceptions=False)

    return check


def test_prints_every_table_in_full(check):
    printed = tomllib.loads(check("[Abominations]\r\nHand-Limit = '4'\r\n".encode("utf-16")).stdout)
    assert list(printed) == ["monster", "abominations", "table"]
    assert (printed["abominations"]["hand_limit"], printed["abominations"]["die"]["dig"]) == (4, 1)


def test_the_canonical_form_is_its_own_canonical_form(check):
    once = check(b"[table]\nturn_time = 12 hours\nchannels = 2, 1").stdout
    assert 'turn_time = "12h"' in once
    assert check(once.encode()).stdout == once


def test_an_empty_file_is_standard_and_is_remarked_on(check):
    result = check(b"")
    assert "has no rules in it" in result.stderr
    assert result.stdout == check(b"[monster]").stdout


@pytest.mark.parametrize(
    ("data", "message"),
    [(b"[monster]\nrounds = 9", "Line 2: `monster.rounds` must be"), (b"#" * 70_000, "over 64 kB")],
    ids=["value", "size"],
)
def test_a_bad_file_is_a_mistake_that_names_it_and_the_cause(check, data, message):
    with pytest.raises(Mistake, match=rf"(?s)rules\.toml.*{message}"):
        check(data)


@pytest.mark.parametrize("name", ["missing.toml", "."])
def test_a_file_that_cannot_be_read_is_a_mistake(tmp_path, name):
    with pytest.raises(Mistake, match="Can't read"):
        rules(tmp_path / name)
