import json

import pytest
import typer
from typer.testing import CliRunner

from bot.cli.mistakes import Mistake
from bot.cli.simulate import simulate

app = typer.Typer()
app.command()(simulate)
KINDS = {"frankenstein", "mummy", "tentacles", "dryad", "robot", None}


def run(words, *more):
    return CliRunner().invoke(app, [*words.split(), *map(str, more)], catch_exceptions=False).stdout


def records_of(words, tmp_path):
    path = tmp_path / "records.jsonl"
    summary = json.loads(run(words, "--json", "--records", path))
    return summary, [json.loads(line) for line in path.read_text().splitlines()]


def test_prints_length_endings_and_wins_by_seat():
    summary = json.loads(run("monster --bots normal,easy --games 10 --json"))
    text = run("monster --bots normal,easy --games 10")
    assert f"{summary['mean_turns']:.1f} turns" in text
    assert f"points {summary['endings']['points']:.1%}" in text
    (line,) = [line for line in text.splitlines() if "easy" in line]
    assert f"{summary['wins'][1]:.1%}" in line


def test_seats_players_in_the_order_given():
    wins = json.loads(run("monster --bots easy,easy,normal --games 30 --json"))["wins"]
    assert wins[2] > 0.5


def test_the_same_seed_plays_the_same_games(tmp_path):
    first, again, other = (records_of(f"abominations --games 2 --seed {n}", tmp_path) for n in (-1, -1, 2))
    assert first == again
    assert first[1] != other[1]


def test_forgives_capitals_and_spaces():
    assert json.loads(run("Monster --games 1 --json --bots", "Normal, EASY,"))["bots"] == ["normal", "easy"]


def test_monster_records_hold_each_seats_five_kinds_at_each_score(tmp_path):
    summary, records = records_of("monster --bots normal,easy,easy --games 5", tmp_path)
    assert summary["games"] == len(records) == 5
    for record in records:
        assert list(record) == ["winners", "totals", "turns", "ending", "scorings"]
        assert record["ending"] in ("whole", "points")
        assert record["turns"] == 9 * len(record["scorings"])
        for scoring in record["scorings"]:
            assert [len(monster) for monster in scoring] == [5, 5, 5]
            assert all(set(monster) <= KINDS for monster in scoring)


def test_abominations_records_hold_the_awards_and_every_tile(tmp_path):
    _, records = records_of("abominations --games 3", tmp_path)
    torso = {"x": 0, "y": 0, "ends": "NESW", "color": None, "features": {}, "bolted": False}
    for record in records:
        assert list(record) == ["winners", "totals", "turns", "ending", "awards", "boards", "objectives"]
        assert record["winners"] == [
            n for n, total in enumerate(record["totals"]) if total == max(record["totals"])
        ]
        assert record["ending"] == "complete"
        assert len(set(record["awards"])) > 2
        assert [board[0] for board in record["boards"]] == [torso, torso]
        for tile in [tile for board in record["boards"] for tile in board[1:]]:
            assert list(tile) == list(torso)
            assert set(tile["ends"]) <= set("NESW")
            assert tile["color"]
            assert min(tile["features"].values()) > 0


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("chess", "no game called 'chess'. Choose monster or abominations"),
        (
            "monster --bots normal,genius",
            "no computer player called 'genius'. Choose from easy, normal, hard",
        ),
        ("monster --bots normal", "2 to 6 players, as in normal,easy, but names 1"),
        ("monster --bots " + "easy," * 7, "but names 7"),
        ("monster --games 0", "at least 1, not 0"),
        ("monster --preset epic", "no preset 'epic'. Choose from standard, original"),
        ("monster --preset quick --rules rules.toml", "Give just one"),
    ],
)
def test_a_mistake_is_named(words, message):
    with pytest.raises(Mistake, match=message):
        run(words)


@pytest.mark.parametrize("name", ["no such folder/records.jsonl", "."])
def test_records_that_cannot_be_written_are_a_mistake(name, tmp_path):
    with pytest.raises(Mistake, match="Can't write the records to"):
        run("monster --games 1000000 --records", tmp_path / name)


def test_plays_by_a_house_rules_file(tmp_path):
    (path := tmp_path / "rules.toml").write_text("[Monster]\nRounds = '1'\nday-turns = 2", encoding="utf-16")
    assert json.loads(run("monster --games 3 --json --rules", path))["mean_turns"] == 4


def test_with_objectives_the_totals_include_them(tmp_path):
    points = "consistency completed most_colors fewest_tiles award tie".replace(" ", " = 0\n") + " = 0"
    (path := tmp_path / "rules.toml").write_text(
        f"[abominations]\nobjectives = true\nmax_turns = 8\n[abominations.points]\n{points}"
    )
    run("abominations --games 4 --rules", path, "--records", kept := tmp_path / "records.jsonl")
    records = [json.loads(line) for line in kept.read_text().splitlines()]

    assert all(each["totals"] == [it["points"] for it in each["objectives"]] for each in records)
    assert any(6 in each["totals"] for each in records)


def test_a_rules_file_for_the_other_game_is_remarked_on(tmp_path):
    (path := tmp_path / "rules.toml").write_text("[abominations]\ncolors = 3")
    result = CliRunner().invoke(app, ["monster", "--games", "3", "--rules", str(path)])
    assert "has no [monster] table" in result.stderr
    assert result.stdout == run("monster --games 3")


def test_a_bad_rules_file_is_a_mistake(tmp_path):
    (path := tmp_path / "rules.toml").write_text("[monster]\nround = 1")
    with pytest.raises(Mistake, match="nearest is `rounds`"):
        run("monster --rules", path)


def test_plays_by_a_preset_called_by_its_key_or_its_name(tmp_path):
    (path := tmp_path / "rules.toml").write_text("[abominations]\nturn_order = any")
    words = "abominations --games 3 --json"
    by_key, by_name = (run(words, "--preset", name) for name in ("book", "By the Book"))
    assert by_key == by_name
    assert run(words, "--preset", "Workday") == run(words, "--rules", path) != by_key


@pytest.mark.parametrize("game", ["monster", "abominations"])
def test_with_teams_the_winners_are_a_whole_side(game, tmp_path):
    (rules := tmp_path / "rules.toml").write_text(f"[{game}]\nteams = true\n")
    words = f"{game} --rules {rules} --games 3 --bots normal,normal,normal,normal"

    summary, records = records_of(words, tmp_path)

    assert all(each["winners"] in ([0, 2], [1, 3], [0, 1, 2, 3]) for each in records)
    assert f"seats 0, 2 wins {sum(summary['wins'][::2]):.1%}" in run(words)
    with pytest.raises(Mistake, match="needs 4 or 6 players, but names 2"):
        run(f"{game} --rules {rules}")
