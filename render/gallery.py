"""Writes the contact sheets: each at full size, as small as a phone shows it, and in gray."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path
from typing import Annotated

import typer
from PIL import Image, ImageOps

from render.abominations import gallery as abominations
from render.monster import gallery as monster
from render.samples import TRIALS
from render.trial import trial_chart

PHONE_WIDTH = 270


def write_sheet(sheet: Image.Image, folder: Path, name: str) -> None:
    full = sheet.convert("RGB")
    phone = ImageOps.contain(full, (PHONE_WIDTH, full.height), Image.Resampling.LANCZOS)
    for suffix, image in (("", full), (f"-{PHONE_WIDTH}", phone), ("-gray", full.convert("L"))):
        image.save(folder / f"{name}{suffix}.png", compress_level=2)


def trial_sheets() -> Iterator[tuple[str, Image.Image]]:
    for name, series in TRIALS.items():
        yield name, Image.open(BytesIO(trial_chart(series).data))


def main(
    folder: Annotated[Path, typer.Argument(metavar="DIR", file_okay=False, help="Where the pictures go.")],
) -> None:
    """Draw every part and sample tables of both games, and the chart of Try it out."""
    subjects = {"trial": trial_sheets, "monster": monster.sheets, "abominations": abominations.sheets}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for subject, sheets in subjects.items():
            for name, sheet in sheets():
                write_sheet(sheet, folder, f"{subject}-{name}")
                typer.echo(folder / f"{subject}-{name}.png")
    except OSError as error:
        raise typer.BadParameter(f"Can't write to {folder}: {error.strerror}.") from error


if __name__ == "__main__":
    typer.run(main)
