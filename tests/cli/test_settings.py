import os
import re
from pathlib import Path

import pytest

from bot.cli.configuration import env_file
from bot.cli.mistakes import Mistake
from bot.cli.settings import Settings

EXAMPLE = Path(__file__).parents[2] / ".env.example"


@pytest.fixture
def load(home):
    def load(text, encoding="utf-8"):
        (home / ".env").write_bytes(text.encode(encoding))
        return Settings.load()

    return load


@pytest.mark.parametrize(
    "line",
    [
        "DISCORD_TOKEN=a.b-c_d",
        '  export DISCORD_TOKEN = "a.b-c_d"  # mine',
        "discord_token='Bot a.b-c_d'",
        "DISCORD_TOKEN=Bot a.b-c_d # mine",
        "DISCORD_TOKEN=“a.b-c_d”",
        "'DISCORD_TOKEN'=a.b-c_d",
        "\u200bDISCORD_TOKEN=<a.b-c_d>\u00a0",
        "DISCORD_TOKEN=\u200ba.b-c_d\u200b",
        "DISCORD_TOKEN=DISCORD_TOKEN=a.b-c_d",
        "DISCORD_TOKEN=old\nDISCORD_TOKEN=a.b-c_d\nDISCORD_TOKEN=\n#DISCORD_TOKEN=older",
        'My settings\nOTHER="never closed\nDISCORD_TOKEN=a.b-c_d\nDISCORD_TOKENS=2',
    ],
)
def test_the_token_is_read_however_it_was_typed(load, line):
    assert load(line).discord_token == "a.b-c_d"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_the_file_is_read_however_it_was_saved(load, home, encoding, line_end):
    settings = load(f"DISCORD_TOKEN=abc{line_end}BACKUP_DIR=José{line_end}", encoding)

    assert (settings.discord_token, settings.backup_dir) == ("abc", home / "José")


def test_the_environment_comes_before_the_file_unless_it_is_blank(load, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", '"Bot outer"')
    monkeypatch.setenv("METRICS_PORT", "")

    settings = load("DISCORD_TOKEN=inner\nMETRICS_PORT=9000")

    assert (settings.discord_token, settings.metrics_port) == ("outer", 9000)


def test_the_example_changes_no_default_and_shows_every_setting_in_a_form_that_works(load, home):
    example = EXAMPLE.read_text(encoding="utf-8")
    as_it_comes = load(example)
    all_turned_on = load(re.sub(r"(?m)^# (?=[A-Z_]+=)", "", example) + "DISCORD_TOKEN=abc")

    assert as_it_comes == load("")
    assert (as_it_comes.database_url, as_it_comes.metrics_host) == (home / "data" / "igor.db", "127.0.0.1")
    assert all_turned_on.model_fields_set == set(Settings.model_fields)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("games/igor #1.db", "games/igor"),
        ('"games/igor #1.db"', "games/igor #1.db"),
        (r"'C:\new\table.db'", r"C:\new\table.db"),
        (r"C:\new\table.db", r"C:\new\table.db"),
        ('"${D:-games}/igor # 1.db"', "games/igor # 1.db"),
        ("sqlite:///igor.db", "igor.db"),
        ("sqlite+aiosqlite:////var/igor.db", "/var/igor.db"),
        ("~/igor.db", Path.home() / "igor.db"),
    ],
)
def test_a_path_is_a_sqlite_file(load, home, written, meant):
    assert load(f"DATABASE_URL={written}").database_url == home / meant


def test_a_path_in_the_file_is_taken_from_the_files_folder(home, monkeypatch):
    (home / "elsewhere").mkdir()
    (home / "elsewhere" / "igor.env").write_text("DATABASE_URL=igor.db")
    monkeypatch.setenv("IGOR_ENV_FILE", "elsewhere/igor.env")

    assert Settings.load().database_url == home / "elsewhere" / "igor.db"


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "PostgreSQL+asyncpg"])
def test_a_postgres_url_is_kept_and_its_password_never_shown(load, scheme):
    settings = load(
        f"DISCORD_TOKEN=sesame1\nDATABASE_URL={scheme}://igor:sesame%40$x@db:5433/igor?password=sesame"
    )

    assert settings.database_url == "postgresql://igor:sesame%40$x@db:5433/igor?password=sesame"
    assert str(settings.backend) == "PostgreSQL at db:5433/igor"
    assert settings.secrets == ["sesame1", "sesame%40$x", "sesame@$x", "sesame"]
    assert "sesame" not in repr(settings)


@pytest.mark.parametrize("written", ["0,1,2,5", "0-2 5", "[5, 0 - 2]", "0;1;2;5;5,"])
def test_shards_are_listed_or_given_as_spans(load, written):
    assert load(f"SHARD_COUNT=6\nSHARD_IDS={written}").shard_ids == (0, 1, 2, 5)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("DISCORD_TOKEN=open sesame", r"DISCORD_TOKEN \(in .*\.env\) holds characters"),
        ("\nDISCORD_TOKEN sesame", "Line 2 .* DISCORD_TOKEN=value"),
        ('DISCORD_TOKEN="sesame', "Line 1 .* close every quotation mark"),
        *[
            (f"# Ours\n\n{line}", "Line 3 .* Write it as DATABASE_URL=value")
            for line in (
                "database url=sesame.db",
                "DATABASE-URL=sesame.db",
                "DATABASE_URL",
                "DATABASE_URL: sesame.db",
                "DATABASE_URL:postgres://igor:sesame@db/igor?ssl=true",
                "set DATABASE_URL=sesame.db",
                'set "DATABASE_URL=sesame.db"',
                '$env:DATABASE_URL="sesame.db"',
                '"DATABASE_URL"=sesame.db',
                "  - DATABASE_URL=sesame.db",
                'DATABASE_URL="sesame.db";',
            )
        ],
        ('OTHER="never closed\nDATABASE_URL="sesame.db"', "Line 2 .* close every quotation mark"),
        (r'DATABASE_URL="C:\new\sesame.db"', "DATABASE_URL .* Leave those marks out"),
        ("DATABASE_URL=“sesame.db”", "stray quotation mark"),
        ("BACKUP_DIR=s3://igor:sesame@bucket", "BACKUP_DIR .* must be a path"),
        ("BACKUP_DIR=$HOME/sesame", "BACKUP_DIR .* placeholder for HOME"),
        ("METRICS_HOST=http://igor:sesame@here", "METRICS_HOST .* must be an address"),
        ("DATABASE_URI=postgres://igor:sesame@db/igor", "Did you mean DATABASE_URL"),
        ("DATABASE_URL=mysql://igor:sesame@db/igor", "must be the path of a SQLite file, or postgresql"),
        ("DATABASE_URL=postgres:/igor:sesame@db/igor", "must be the path"),
        ("DATABASE_URL=host=db password=sesame", "must be the path"),
        ("DATABASE_URL=sqlite:///:memory:", "must be the path"),
        ("DATABASE_URL=postgres://igor:sesame/igor", "must be the path"),
        *[(f"DATABASE_URL=postgres://igor:12{mark}sesame@db/igor", "write @ as %40") for mark in "/@#?["],
        ("METRICS_PORT=http", "METRICS_PORT .* should be a valid integer"),
        ("METRICS_PORT=70000", "METRICS_PORT .* 65535"),
        ("SHARD_COUNT=0", "SHARD_COUNT .* greater than or equal to 1"),
        ("SHARD_IDS=0", "SHARD_IDS needs SHARD_COUNT"),
        ("SHARD_COUNT=4\nSHARD_IDS=1-4", "names shard 4, .* from 0 to 3"),
        ("SHARD_COUNT=4\nSHARD_IDS=3-1", "must list shards"),
    ],
)
def test_a_bad_setting_is_named_and_its_value_is_not(load, text, message):
    with pytest.raises(Mistake, match=message) as mistake:
        load(text)

    assert "sesame" not in str(mistake.value)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (None, "DISCORD_TOKEN=new\n"),
        ("# Café\r\nOTHER='x'", "# Café\nOTHER='x'\nDISCORD_TOKEN=new\n"),
        ("# DISCORD_TOKEN=\nexport DISCORD_TOKEN=\n\nA=1\n", "# DISCORD_TOKEN=\nDISCORD_TOKEN=new\n\nA=1\n"),
    ],
)
def test_saving_the_token_keeps_the_rest_of_the_file_and_shuts_others_out(home, before, after):
    file = home / ".env"
    if before:
        file.write_bytes(before.encode("utf-16"))

    env_file.save(file, "DISCORD_TOKEN", "new")

    assert file.read_text(encoding="utf-8") == after
    assert list(home.iterdir()) == [file]
    assert os.name != "posix" or file.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    "text",
    [
        "'DATABASE_URL'=meant.db",
        'DATABASE_URL=meant.db\nNOTE="For a trial:\nDATABASE_URL=trial.db\n"',
        "DATABASE_URL=meant.db\n# Or:\u2028DATABASE_URL=trial.db",
        "DATABASE_URL=${DATABASE_URL:-meant.db}",
        "DATABASE_URL=meant.db\nDATABASE_URL= # none",
    ],
)
def test_the_line_that_sets_the_database_is_the_one_that_counts(load, home, text):
    assert load(text).database_url == home / "meant.db"


def test_another_programs_lines_are_its_own_business(load, home):
    settings = load(
        "DATABASE_USER=ann\nDATABASE_URL2=${UNSET}\nspring.database_url=x\nMETRICS_PATH=/m\n_env_file=x\n"
        'Some words\nKEY="one\nDATABASE_URL=two\n"\nset OTHER=1'
    )

    assert (settings.database_url, settings.warnings) == (home / "data" / "igor.db", [])


def test_a_slip_in_a_name_is_only_remarked_on_where_no_new_database_comes_of_it(load, usual):
    settings = load("DATABSE_URL=x.db\nBACKUPS_DIR=x")

    assert settings.database_url == usual
    assert [each.split()[-1] for each in settings.warnings] == ["BACKUP_DIR?", "DATABASE_URL?"]


def test_a_named_file_that_is_missing_starts_no_new_database_except_at_a_first_start(home, monkeypatch):
    monkeypatch.setenv("IGOR_ENV_FILE", "gone.env")
    assert Settings.load().discord_token is None

    monkeypatch.setenv("DISCORD_TOKEN", "abc")
    with pytest.raises(Mistake, match=r"no file at .*gone\.env"):
        Settings.load()


def test_a_value_that_doubles_again_and_again_is_refused(load):
    doubling = "".join(f"A{n}=${{A{n + 1}}}${{A{n + 1}}}\n" for n in range(60))

    with pytest.raises(Mistake, match="is longer than"):
        load(doubling + "A60=x\nDATABASE_URL=${A0}")


def test_a_path_that_the_locale_cannot_spell_is_refused(load, monkeypatch):
    monkeypatch.setattr("os.fsencode", lambda text: str(text).encode("ascii"))

    with pytest.raises(Mistake, match=r"BACKUP_DIR .* locale"):
        load("BACKUP_DIR=José")
