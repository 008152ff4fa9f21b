"""Writes both games' contact sheets: each at full size, as small as a phone shows it, and in gray."""

from pathlib import Path
from typing import Annotated

import typer
from PIL import Image, ImageOps

from render.abominations import gallery as abominations
from render.monster import gallery as monster

PHONE_WIDTH = 270


def write_sheet(sheet: Image.Image, folder: Path, name: str) -> None:
    full = sheet.convert("RGB")
    phone = ImageOps.contain(full, (PHONE_WIDTH, full.height), Image.Resampling.LANCZOS)
    for suffix, image in (("", full), (f"-{PHONE_WIDTH}", phone), ("-gray", full.convert("L"))):
        image.save(folder / f"{name}{suffix}.png", compress_level=2)


def main(
    folder: Annotated[Path, typer.Argument(metavar="DIR", file_okay=False, help="Where the pictures go.")],
) -> None:
    """Draw every part, and sample tables, of both games."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for game, sheets in (("monster", monster.sheets), ("abominations", abominations.sheets)):
            for name, sheet in sheets():
                write_sheet(sheet, folder, f"{game}-{name}")
                typer.echo(folder / f"{game}-{name}.png")
    except OSError as error:
        raise typer.BadParameter(f"Can't write to {folder}: {error.strerror}.") from error


if __name__ == "__main__":
    typer.run(main)
