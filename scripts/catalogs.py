"""Brings data/locales/ up to date with the code: scripts/uv run --all-extras python -m scripts.catalogs"""

import ast
import asyncio
import re
import tempfile
from collections.abc import Iterator
from functools import cache, partial
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages import Catalog
from babel.messages.pofile import read_po, write_po

from bot.cli.simulated.simulation import Simulation
from bot.games.registry import GAMES
from bot.host.house_rules.kinds import Names, Options
from bot.host.house_rules.reading import RULES
from bot.store.store import Store
from bot.wording.languages import COMMANDS, MESSAGES, NAMES
from bot.wording.text import COMMAND_NAME, NOUN, OPTION_NAME, Message, Text, declared

ROOT = Path(__file__).parents[1]
LOCALES = ROOT / "data" / "locales"
LANGUAGES = [code for code in NAMES if code != "en"]
SUBCOMMAND_TYPES = (1, 2)
_UNFILLED_HEADERS = re.compile(rb'^"(Project-Id|Report-|POT?-|Last-Trans|Language-Team|Generated-).*\n', re.M)
_MESSAGE_OF = {
    "say": lambda english: Message(english),
    "say_as": lambda context, english: Message(english, context),
    "say_count": lambda one, many: Message(one, None, many),
    "noun": lambda english: Message(english, NOUN),
}


@cache
def nodes() -> list[tuple[str, ast.expr]]:
    """Every expression, with its file, in the source that uses messages."""
    files = [file for package in ("bot", "cogs", "render") for file in (ROOT / package).rglob("*.py")]
    sources = {file.relative_to(ROOT).as_posix(): file.read_text("utf-8") for file in files}
    return [
        (name, node)
        for name, source in sources.items()
        if "wording" in name + source
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.expr)
    ]


@cache
def calls() -> list[tuple[str, ast.Call]]:
    """Every call of a plain name, in the order of the source."""
    found = [
        (file, node)
        for file, node in nodes()
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
    ]
    return sorted(found, key=lambda each: (each[0], each[1].lineno, each[1].col_offset))


def said() -> Iterator[tuple[str, Message, ast.Call]]:
    for file, call in calls():
        if make := _MESSAGE_OF.get(call.func.id):
            words = call.args[: make.__code__.co_argcount]
            if not all(isinstance(each, ast.Constant) for each in words):
                raise ValueError(f"{file}:{call.lineno}: a message's English must be a literal")
            yield file, make(*(each.value for each in words)), call


def declarations() -> Iterator[tuple[str, str]]:
    """Everything that is shown through `declared`, with where it comes from."""
    for key, game in GAMES.items():
        yield f"game:{key}", declared(game.title)
        for name, preset in game.presets.items():
            yield from ((f"preset:{key}.{name}", declared(words)) for words in (preset.name, preset.about))
    for key, rule in RULES.items():
        words = [
            rule.title,
            rule.meaning,
        ]
        words += rule.kind.meanings.values() if isinstance(rule.kind, Options) else ()
        words += rule.kind.names.values() if isinstance(rule.kind, Names) else ()
        yield from ((f"rule:{key}", each) for each in words)


def messages() -> Catalog:
    catalog = _blank()
    for file, message, _ in said():
        id = (message.english, message.plural) if message.plural else message.english
        catalog.add(id, context=message.context, locations=[(file, 0)])
    for place, text in declarations():
        if isinstance(text, Text) and isinstance(text.make, Message):
            catalog.add(text.make.english, context=text.make.context, locations=[(place, 0)])
    return catalog


def commands() -> Catalog:
    def add(part: dict[str, Any], within: str, is_command: bool) -> None:
        place = [(here := f"{within}{part['name']}", 0)]
        catalog.add(part["name"], context=COMMAND_NAME if is_command else OPTION_NAME, locations=place)
        for words in (part["description"], *(choice["name"] for choice in part.get("choices", ()))):
            catalog.add(str.__str__(words), locations=place)
        for option in part.get("options", ()):
            add(option, f"{here}.", option["type"] in SUBCOMMAND_TYPES)

    catalog = _blank()
    for command in asyncio.run(_definitions()):
        add(command, "/", is_command=True)
    return catalog


async def _definitions() -> list[dict[str, Any]]:
    with tempfile.TemporaryDirectory() as folder:
        async with Simulation(partial(Store.open, Path(folder) / "igor.db")) as simulation:
            return simulation.bot.command_definitions()


TEMPLATES = {MESSAGES: messages, COMMANDS: commands}


def read(file: Path) -> Catalog:
    with file.open("rb") as opened:
        return read_po(opened)


def write(catalog: Catalog, file: Path) -> None:
    for entry in catalog:
        entry.flags.discard("python-format")  # Babel takes any percent sign for one.
    write_po(
        text := BytesIO(),
        catalog,
        width=0,
        include_lineno=False,
        ignore_obsolete=True,
        no_location=bool(catalog.locale),
    )
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(_UNFILLED_HEADERS.sub(b"", text.getvalue()))


def _blank(locale: str | None = None) -> Catalog:
    about = (
        "# Model-made, and checked by no native speaker. See docs/languages.md."
        if locale
        else "# Made from the code."
    )
    return Catalog(locale, header_comment=about, fuzzy=False)


def main() -> None:
    for domain, extract in TEMPLATES.items():
        write(template := extract(), LOCALES / f"{domain}.pot")
        for code in LANGUAGES:
            file = LOCALES / code / f"{domain}.po"
            catalog = read(file) if file.exists() else _blank(code)
            catalog.update(template, no_fuzzy_matching=True)
            write(catalog, file)
            missing = sum(
                not all(each.string if each.pluralizable else [each.string]) for each in catalog if each.id
            )
            print(f"{file.relative_to(ROOT)}: {missing} of {len(catalog)} to translate")


if __name__ == "__main__":
    main()
