"""The copies that an upgrade or a restore leaves. They hold deleted data, so they expire."""

import re
from itertools import count
from pathlib import Path

KEPT_DAYS = 30
# After a crash these hold the latest moves, and beside another database they would ruin it.
COMPANIONS = ("-wal", "-shm", "-journal")


def spare_name(file: Path, label: str) -> Path:
    """`igor.LABEL.db` for `igor.db`, with a number if that is taken."""
    labels = (label if number == 1 else f"{label}-{number}" for number in count(1))
    return next(spare for each in labels if not (spare := file.with_stem(f"{file.stem}.{each}")).exists())


def copies_of(file: Path) -> list[Path]:
    """A copy's age is the time since it was last written to."""
    name = re.compile(rf"{re.escape(file.stem)}\.(format-\d+|replaced)(-\d+)?{re.escape(file.suffix)}")
    return sorted(each for each in file.parent.glob("*") if name.fullmatch(each.name) and each.is_file())


def with_companions(file: Path) -> list[Path]:
    return [part for ending in ("", *COMPANIONS) if (part := Path(f"{file}{ending}")).exists()]


def kept_in(copy: Path) -> str:
    return f"What was there before is kept in {copy}. Igor deletes that file after {KEPT_DAYS} days."
