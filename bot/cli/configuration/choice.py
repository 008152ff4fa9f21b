"""Which database Igor opens: never a new one by accident, and none while games are left behind in silence."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from bot.cli.configuration import earlier_files
from bot.cli.configuration.database_url import database_in
from bot.cli.configuration.earlier_files import holds_something, left_behind, without_password
from bot.cli.configuration.sources import Sources
from bot.cli.mistakes import Mistake
from bot.store.backends import Database

NAME = "DATABASE_URL"


class Choice(NamedTuple):
    database: Database
    warnings: Sequence[str] = ()
    misnamed: Path | None = None  # A file that is to be moved to `database`.


def choose_database(sources: Sources, default: Path, is_moving: bool) -> Choice:
    first = earlier_files.file_of_release_1(sources.values.get(NAME, ""), sources.folder_of(NAME))
    second = _file_of_release_2(sources, default)
    try:
        meant = sources.read(NAME, database_in) or default
    except Mistake:
        if not first:
            raise
        return _going_on_with(first, second or first)
    if isinstance(meant, str):
        if (old := first or second) and not is_moving:
            raise left_behind(old, meant)
        return Choice(meant, misnamed=old)
    if first and not _is_same(first, meant):
        return _going_on_with(first, meant)
    if second and not _is_same(second, meant):
        if not holds_something(meant):
            raise left_behind(second, meant)
        shown = without_password(second)
        return Choice(meant, [f"An earlier Igor took {NAME} to mean {shown}, which is no longer used."])
    if NAME not in sources.values and not holds_something(default) and (doubt := sources.doubt_about(NAME)):
        raise Mistake(f"{doubt} To start a new database all the same, set {NAME}={default}")
    return Choice(meant)


def _file_of_release_2(sources: Sources, default: Path) -> Path | None:
    if written := sources.environment.get(NAME) or earlier_files.line_of_release_2(sources.env_text):
        return earlier_files.file_of_release_2(written, sources.values, sources.folder_of(NAME))
    return default if holds_something(default) else None


def _going_on_with(old: Path, meant: Path) -> Choice:
    if without_password(old) != str(old) or (holds_something(meant) and not _is_same(old, meant)):
        raise left_behind(old, meant)
    warning = (
        f"An earlier Igor took {NAME} another way, so the games are in {old}. "
        f"Stop Igor, give that file a plain name, and set {NAME} to it."
    )
    return Choice(old, [warning])


def _is_same(file: Path, other: Path) -> bool:
    return holds_something(other) and file.samefile(other)
