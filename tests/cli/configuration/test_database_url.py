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
        ["DATABASE_URL=$MAIN_DB", f'MAIN_DB="{URL}"'],
        ["DATABASE_URL=%MAIN_DB%", f"MAIN_DB={URL}"],
        ["DATABASE_URL=${A}", "A=postgres://igor:${PW}@${PG_HOST:-db}/igor", "PW=sesame"],
        [f'DATABASE_URL="{URL}" # ours'],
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
        "igor.db # our games",
        "'igor.db'  # ours",
        "sqlite3:igor.db",
        "./igor.db",
    ],
)
def test_what_surrounds_a_path_is_not_part_of_it(load, home, written):
    assert load(f"DATABASE_URL={written}").database_url == home / "igor.db"


def test_every_setting_loses_its_quotation_marks_and_comment(load, home):
    settings = load(
        'METRICS_PORT="9464"', "SHARD_COUNT=2 # for now", "BACKUP_DIR=${D}/x", "D=kept", 'DATABASE_URL=""'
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
        ("$NO_SUCH_FOLDER/igor.db", "uses NO_SUCH_FOLDER"),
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
