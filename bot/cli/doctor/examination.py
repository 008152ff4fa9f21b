"""`igor doctor`: what is wrong on this machine, and how to mend it."""

import logging
import os
import stat
from collections.abc import AsyncIterator, Iterator
from pathlib import Path

from bot.cli.configuration.env_file import env_file
from bot.cli.doctor.discord_checks import check_discord
from bot.cli.doctor.findings import Finding, Verdict, fault, fine, note
from bot.cli.doctor.font_check import check_fonts
from bot.cli.event_loop import run_async
from bot.cli.housekeeping import NoRoom, check_room
from bot.cli.logs import start_logging
from bot.cli.mistakes import Mistake
from bot.cli.settings import Settings
from bot.store.backends.sqlite import check_writable, translate_errors
from bot.store.driver import Unusable
from bot.store.migrations import newest_format


def examine(*, register: bool, channel: int | None = None) -> bool:
    """Print each finding as it is made. Returns whether all is well."""

    async def report() -> int:
        faults = 0
        async for finding in _findings(register, channel):
            print(finding, flush=True)
            faults += finding.verdict is Verdict.FAULT
        return faults

    faults = run_async(report())
    print(f"\n{faults} {'fault' if faults == 1 else 'faults'} to mend." if faults else "\nAll is well.")
    return not faults


async def _findings(register: bool, channel: int | None) -> AsyncIterator[Finding]:
    try:
        settings = Settings.load()
    except Mistake as mistake:
        yield fault("Settings", f"{mistake} The other checks wait for this one.")
        return
    start_logging(settings.secrets, logging.ERROR)
    for finding in (*_settings(settings), await _database(settings), _backups(settings), *check_fonts()):
        yield finding
    async for finding in check_discord(settings, register=register, channel=channel):
        yield finding


def _settings(settings: Settings) -> Iterator[Finding]:
    file = env_file()
    yield fine("Settings", f"Read from the environment{f' and {file}' if file.is_file() else ''}.")
    if os.name == "posix" and file.is_file() and file.stat().st_mode & stat.S_IROTH:
        yield fault("Settings", f"Every user of this machine can read the token. Run: chmod 600 {file}")
    yield from (note("Settings", warning) for warning in settings.warnings)
    shares_shards = settings.shard_ids and len(settings.shard_ids) != settings.shard_count
    if shares_shards and isinstance(settings.database_url, Path):
        yield note(
            "Settings", "SHARD_IDS leaves shards to other processes, which cannot share a SQLite file."
        )


async def _database(settings: Settings) -> Finding:
    try:
        found = await (backend := settings.backend).examine()
    except Unusable as unusable:
        return fault("Database", str(unusable))
    if not found:
        return fine("Database", f"{backend} is new, and will be set up at the first start.")
    if found < newest_format():
        return fine("Database", f"{backend} will be backed up and brought up to date at the next start.")
    return fine("Database", f"{backend} is in order.")


def _backups(settings: Settings) -> Finding:
    if not (folder := settings.daily_folder):
        return note("Backups", "None are made, since BACKUP_DIR is off.")
    try:
        with translate_errors(folder):
            check_writable(folder / "igor-daily.db")
            check_room(folder)
    except NoRoom as no_room:
        return fault("Backups", str(no_room))
    except Unusable as unusable:
        return fault("Backups", f"{unusable} Check BACKUP_DIR.")
    return fine("Backups", f"One a day goes to {folder}.")
