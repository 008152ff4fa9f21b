"""Writes the contact sheets: each at full size, as small as Discord shows it, and in gray."""

from collections.abc import Iterator
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import Annotated

import typer
from PIL import Image, ImageOps

from bot.games.house_rules import preset_rules
from bot.games.registry import GAMES
from bot.wording import ENGLISH, Language
from bot.wording.languages import NAMES
from render.kit.screen import BOX
from render.lettered import lettering_for
from render.registry import ARTISTS, DECKS, SHEETS, Sheets
from render.samples import SITTERS, TRIALS, posts
from render.trial import trial_chart


def write_sheet(sheet: Image.Image, folder: Path, name: str) -> None:
    full = sheet.convert("RGB")
    phone = ImageOps.contain(full, BOX, Image.Resampling.LANCZOS)
    for suffix, image in (("", full), (f"-{BOX[0]}", phone), ("-gray", full.convert("L"))):
        image.save(folder / f"{name}{suffix}.png", compress_level=1)


def trial_sheets(language: Language = ENGLISH) -> Iterator[tuple[str, Image.Image]]:
    for name, series in TRIALS.items():
        yield name, Image.open(BytesIO(trial_chart(series, language).data))


def deck_sheets(language: Language = ENGLISH) -> Iterator[tuple[str, Image.Image]]:
    for key, deck in DECKS.items():
        yield key, Image.open(BytesIO(deck.draw(preset_rules(GAMES[key]), language).data))


def sample_sheets(key: str, language: Language = ENGLISH) -> Iterator[tuple[str, Image.Image]]:
    """What any artist can draw."""
    artist, sitters = ARTISTS[key].in_language(language), SITTERS[:2]
    history = posts(GAMES[key], len(sitters), preset_rules(GAMES[key]), seed=0)
    pictures = {
        "cover": artist.cover(),
        "post": artist.post(history[len(history) // 2], sitters),
        "closer": artist.closer(history[-1].view, 0, sitters),
        "finale": artist.finale(history[-1].view, sitters),
    }
    for name, picture in pictures.items():
        yield name, Image.open(BytesIO(picture.data))


def main(
    folder: Annotated[Path, typer.Argument(metavar="DIR", file_okay=False, help="Where the pictures go.")],
    only: Annotated[
        str | None, typer.Option(help="Draw just one game, by its key, or `trial` or `deck`.")
    ] = None,
    language: Annotated[str, typer.Option(metavar="CODE", help=f"One of {', '.join(NAMES)}.")] = "en",
) -> None:
    """Draw every part and sample tables of each game, and the chart of Try it out."""
    if language not in NAMES:
        raise typer.BadParameter(f"Choose one of {', '.join(NAMES)}.", param_hint="--language")
    if lettering_for(chosen := Language(language)) != chosen:
        raise typer.BadParameter(
            f"No font here can write {chosen.name}. Install Noto Sans CJK.", param_hint="--language"
        )
    subjects: dict[str, Sheets] = {
        "trial": trial_sheets,
        "deck": deck_sheets,
        **{key: SHEETS.get(key, partial(sample_sheets, key)) for key in ARTISTS},
    }
    if only is not None:
        if only not in subjects:
            raise typer.BadParameter(f"Choose one of {', '.join(subjects)}.", param_hint="--only")
        subjects = {only: subjects[only]}
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for subject, sheets in subjects.items():
            # A game whose sheets know only English need not take a language.
            for name, sheet in sheets() if chosen == ENGLISH else sheets(chosen):
                write_sheet(sheet, folder, f"{subject}-{name}")
                typer.echo(folder / f"{subject}-{name}.png")
    except OSError as error:
        raise typer.BadParameter(f"Can't write to {folder}: {error.strerror}.") from error


if __name__ == "__main__":
    typer.run(main)
