"""DATABASE_URL never opens a new, empty database by accident, and never shows a password."""

import asyncio
from pathlib import Path

import pytest

from bot.cli.mistakes import Mistake
from bot.cli.settings import Settings
from bot.store.store import Store
from tests.store.rows import contents_of, furnish

URL = "postgresql://igor:sesame@db/igor"


@pytest.fixture(params=["file", "environment"])
def load(request, home, monkeypatch):
    """Each line is given in `.env`, or as `docker run --env-file` would pass it."""

    def load(*lines):
        if request.param == "file":
            (home / ".env").write_text("\n".join(lines), "utf-8")
        else:
            for line in lines:
                monkeypatch.setenv(*line.split("=", 1))
        return Settings.load()

    return load


@pytest.mark.parametrize(
    "lines",
    [
        ["DATABASE_URL=${MAIN_DB}", f"MAIN_DB={URL}"],
        ["DATABASE_URL=${MAIN_DB}", f'MAIN_DB="{URL}"'],
        ["DATABASE_URL=${A}", "A=postgres://igor:${PW}@${PG_HOST:-db}/igor", "PW=sesame"],
        [f'DATABASE_URL="{URL}"'],
    ],
)
def test_a_placeholder_is_filled_in(load, lines):
    settings = load(*lines)

    assert settings.database_url == URL
    assert "sesame" in settings.secrets


@pytest.mark.parametrize(
    "written",
    [
        "sqlite:///igor.db?mode=rwc",
        "igor.db?cache=shared&timeout=5",
        "'igor.db'",
        "sqlite3:igor.db",
        "./igor.db",
    ],
)
def test_what_surrounds_a_path_is_not_part_of_it(load, home, written):
    assert load(f"DATABASE_URL={written}").database_url == home / "igor.db"


def test_every_setting_loses_its_quotation_marks(load, home):
    settings = load(
        'METRICS_PORT="9464"', "SHARD_COUNT='2'", "BACKUP_DIR=${D}/x", "D=kept", 'DATABASE_URL=""'
    )

    assert (settings.metrics_port, settings.shard_count, settings.backup_dir) == (
        9464,
        2,
        home / "kept" / "x",
    )
    assert settings.database_url == home / "data" / "igor.db"


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("${NO_SUCH_DB}", "uses NO_SUCH_DB, which is not set"),
        ("$NO_SUCH_FOLDER/igor.db", "placeholder for NO_SUCH_FOLDER"),
        ("%APPDATA%/igor.db", "placeholder for APPDATA"),
        ("${NO_SUCH_FOLDER}/igor.db", "uses NO_SUCH_FOLDER"),
        ("${NO_SUCH_DB:-}", "uses NO_SUCH_DB"),
        ("${NO_SUCH_DB:?}", "placeholder for NO_SUCH_DB"),
        ("postgres://igor:a$(sesame@db/igor", "has a placeholder that"),
        ("~no-such-user/igor.db", "nobody's home"),
        *[
            (written, "must be a path")
            for written in ("=igor.db", "#igor.db", "igor.db BACKUP_DIR=x", "//igor:sesame@db/igor")
        ],
        ("postgres://igor:sesame@${NO_SUCH_HOST}/igor", "uses NO_SUCH_HOST"),
        ("${DATABASE_URL}", "made from itself"),
        ("${{Postgres.DATABASE_URL}}", "placeholder for Postgres.DATABASE_URL"),
        ("${db.DATABASE_URL}", "placeholder for db.DATABASE_URL"),
        ("{{ database_url }}", "placeholder for database_url"),
        ("$(cat secret)", "placeholder for cat"),
        ("sqlite:///igor.db?mode=memory", "cannot keep games"),
        *[
            (written, "must be the path")
            for written in (
                "127.0.0.1:5432/igor",
                "[::1]:5432/igor",
                "db.example.com/igor",
                "localhost/igor",
                "my-user:sesame@db/igor",
                "u:sesame@db/igor",
                "igor@db/igor",
                "Host=db;Password=sesame",
                "undefined",
                "<your database>",
            )
        ],
    ],
)
def test_what_is_no_database_is_refused_with_its_cause(load, written, cause):
    with pytest.raises(Mistake, match=f"DATABASE_URL .*{cause}") as mistake:
        load(f"DATABASE_URL={written}")

    assert "sesame" not in str(mistake.value)


def test_each_source_fills_in_from_the_other_and_the_environment_comes_first(home, monkeypatch):
    (home / ".env").write_text("DATABASE_URL=${OUTER}/${BOTH}.db\nBOTH=file\nINNER=kept")
    for name, value in {"OUTER": "/x", "BOTH": "environment", "BACKUP_DIR": "${INNER}"}.items():
        monkeypatch.setenv(name, value)

    settings = Settings.load()

    assert (settings.database_url, settings.backup_dir) == (Path("/x/environment.db"), home / "kept")


@pytest.mark.parametrize("written", ["disk #2/igor.db", "igor #2.db", "igor#2.db", '"disk # 2/igor.db"'])
def test_in_the_environment_a_hash_is_part_of_a_path(home, monkeypatch, written):
    monkeypatch.setenv("DATABASE_URL", written)

    assert Settings.load().database_url == home / written.strip('"')


@pytest.mark.parametrize(
    "line",
    [
        "DATABASE_URL=igor.db # our games",
        "DATABASE_URL=igor.db #ours",
        "DATABASE_URL=igor.db # dev/test",
        "DATABASE_URL='igor.db'  # ours",
        f'DATABASE_URL="{URL}" # ours',
        "BACKUP_DIR=kept # daily",
        "SHARD_COUNT=2 # for now",
    ],
)
def test_a_comment_is_dropped_in_the_file_and_refused_by_name_in_the_environment(home, monkeypatch, line):
    (home / ".env").write_text(line.partition(" #")[0])
    plain = Settings.load()
    (home / ".env").write_text(line)
    assert Settings.load() == plain

    name, value = line.split("=", 1)
    monkeypatch.setenv(name, value)
    with pytest.raises(Mistake, match=rf"^{name} \(in the environment\) seems to end in a comment"):
        Settings.load()


def test_a_comment_does_not_slip_in_through_a_placeholder(home, monkeypatch):
    (home / ".env").write_text("DATABASE_URL=${MAIN_DB}")
    monkeypatch.setenv("MAIN_DB", "igor.db # ours")

    with pytest.raises(Mistake, match="seems to end in a comment"):
        Settings.load()


def made_by_release_1(file):
    async def make():
        await furnish(store := await Store.open(file))
        await store.close()
        return await contents_of(file)

    return asyncio.run(make())


@pytest.mark.parametrize(
    "written", ["igor.db?mode=rwc", "igor.db # our games", "127.0.0.1:5432/igor", "${GONE}"]
)
def test_games_in_a_misnamed_file_are_played_on_with_a_word(igor, home, monkeypatch, written):
    made_by_release_1(home / written)
    monkeypatch.setenv("DATABASE_URL", written)

    assert Settings.load().database_url == home / written
    assert f"so the games are in {home / written}" in igor("doctor").out


def test_a_misnamed_file_beside_the_one_that_was_meant_is_asked_about(igor, home):
    for name in ("igor.db?mode=rwc", "igor.db"):
        made_by_release_1(home / name)

    outcome = igor("backup", "x.db", DATABASE_URL="igor.db?mode=rwc")

    assert outcome.status == 2
    assert "kept its games in" in outcome.err


@pytest.mark.parametrize("command", [["doctor"], ["backup", "x.db"], []])
def test_a_file_named_after_a_url_is_told_of_without_its_password(igor, home, command):
    made_by_release_1(home / Path(URL))

    outcome = igor(*command, DATABASE_URL="${MAIN_DB}", MAIN_DB=URL, DISCORD_TOKEN="a.b.c")

    assert outcome.status != 0
    assert "igor move-to-postgres" in outcome.out + outcome.err
    assert "sesame" not in outcome.out + outcome.err


def test_a_file_named_after_a_url_is_moved_to_that_url(igor, home, postgres):
    held = made_by_release_1(home / Path(postgres))
    settings = {"DATABASE_URL": "${MAIN_DB}", "MAIN_DB": postgres}

    assert igor("move-to-postgres", **settings).status == 0

    assert asyncio.run(contents_of(postgres)) == held
    assert "is in order" in igor("doctor", **settings).out


@pytest.mark.parametrize(
    ("in_file", "in_environment", "old", "meant"),
    [
        ("'DATABASE_URL'=meant.db", "", "data/igor.db", "meant.db"),
        ('DATABASE_URL=meant.db\nNOTE="\nDATABASE_URL=trial.db\n"', "", "trial.db", "meant.db"),
        ('NOTE="\nDATABASE_URL=trial.db\n"', "", "trial.db", "data/igor.db"),
        (r"DATABASE_URL='a\\b.db'", "", r"a\\b.db", r"a\b.db"),
        ("", "disk #2/igor.db", "disk", "disk #2/igor.db"),
    ],
)
def test_games_where_release_2_misread_the_setting_are_not_left_behind_in_silence(
    home, monkeypatch, in_file, in_environment, old, meant
):
    (home / ".env").write_text(in_file)
    monkeypatch.setenv("DATABASE_URL", in_environment)
    made_by_release_1(home / old)

    with pytest.raises(Mistake) as mistake:
        Settings.load()
    made_by_release_1(home / meant)
    settings = Settings.load()

    assert f"kept its games in {home / old}." in str(mistake.value)
    assert settings.database_url == home / meant
    assert str(home / old) in settings.warnings[0]


def test_games_are_not_left_behind_for_a_postgres_that_release_2_overlooked(home, usual):
    (home / ".env").write_text(f"'DATABASE_URL'={URL}")

    with pytest.raises(Mistake, match="igor move-to-postgres"):
        Settings.load()
    assert Settings.load(is_moving=True).misnamed_file == usual
