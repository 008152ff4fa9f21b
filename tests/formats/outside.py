"""Every name and shape that something outside the code may rely on, a line each."""

import msgspec
import typer
from msgspec import inspect

from bot.cli.main import app
from bot.cli.settings import Settings
from bot.games.abominations.tiles import BOX
from bot.games.house_rules import preset_rules
from bot.games.registry import GAMES
from bot.host.daily.model import DailyDeal, DailyPost
from bot.host.house_rules.reading import RULES
from bot.host.house_rules.server import ServerRules
from bot.host.people.preferences import Preferences
from bot.host.tables.model.log import Deal, LoggedBeat
from bot.host.tables.model.posts import Post
from bot.host.tables.model.reasons import Why
from bot.host.tables.model.secrets import Secrets
from bot.host.tables.model.table import Table
from bot.host.tournaments.model import Tournament
from bot.host.tournaments.posts import TournamentPost
from cogs.commands.house_rules.ids import EditorAction

REQUIRED = "is required"


def promises(client):
    records = (Table, Post, Deal, LoggedBeat, Preferences, ServerRules, Secrets, Tournament, TournamentPost)
    records += (DailyDeal, DailyPost)
    lines = {line for shape in records for line in _stored("host", inspect.type_info(shape))}
    for key, game in GAMES.items():
        shapes = game.shapes
        for shape in (shapes.state, shapes.move, shapes.view, shapes.event, shapes.rules):
            lines.update(_stored(key, inspect.type_info(shape)))
        lines.update(f"preset {key} {name}" for name in game.presets if preset_rules(game, name))
    for name, route in client.services.router._routes.items():
        lines.add(" ".join(["button", name, *(shape.__name__ for shape in route.shapes)]))
    for command in client.command_definitions():
        lines.update(_slash("slash /", command))
    root = typer.main.get_command(app)
    for name, command in {"": root, **root.commands}.items():
        flags = [flag for each in command.params for flag in each.opts]
        lines.update(" ".join(filter(None, ["terminal igor", name, flag])) for flag in ["", *flags])
    lines.update(f"button step {step}" for step in EditorAction)
    lines.update(f"setting {name.upper()}" for name in Settings.model_fields)
    lines.update(f"house rule {key}" for key in RULES)
    lines.update(f"tile {design}" for design in BOX.designs)
    return lines


def _slash(within, part):
    here = f"{within}{part['name']}"
    yield f"{here}, of type {part['type']}"
    if part.get("required"):
        yield f"{here} {REQUIRED}"
    for choice in part.get("choices", ()):
        yield f"{here} = {choice['value']}"
    for option in part.get("options", ()):
        yield from _slash(f"{here} ", option)


def _stored(owner, shape):
    """A default is part of the format, since a value that equals it is often left out."""
    match shape:
        case inspect.StructType():
            name = f"stored {owner} {shape.cls.__name__}"
            yield f"{name}, tagged {shape.tag}" if shape.tag else name
            for place, field in enumerate(shape.fields):
                here = f"{name} .{field.encode_name}"
                yield f"{here} {REQUIRED}" if field.required else f"{here} defaults to {_default(field)}"
                yield from (f"{here} holds {kind}" for kind in _kinds(field.type))
                if shape.array_like:
                    yield f"{here} is item {place}"
        case inspect.EnumType():
            yield from (f"stored {owner} {shape.cls.__name__} = {each.value}" for each in shape.cls)
        case inspect.CustomType() if shape.cls is Why:
            yield from (
                f"stored {owner} Why = {each.value}" for sort in Why.__subclasses__() for each in sort
            )
    for inner in _within(shape):
        yield from _stored(owner, inner)


def _default(field):
    value = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
    return "its fields' defaults" if _is_all_defaults(value) else msgspec.json.encode(value).decode()


def _is_all_defaults(value):
    try:
        return isinstance(value, msgspec.Struct) and value == type(value)()
    except TypeError:
        return False


def _kinds(shape):
    match shape:
        case inspect.Metadata() | inspect.UnionType():
            return [kind for inner in _within(shape) for kind in _kinds(inner)]
        case inspect.StructType() | inspect.EnumType() | inspect.CustomType():
            return [shape.cls.__name__]
        case inspect.LiteralType():
            return list(map(repr, shape.values))
        case inspect.IntType() if shape.ge is not None and shape.le is not None:
            return [f"int from {shape.ge} to {shape.le}"]
    name = type(shape).__name__.removesuffix("Type").lower()
    parts = [f"{place}:{kind}" for place, inner in enumerate(_within(shape)) for kind in _kinds(inner)]
    return [f"{name} of {part}" for part in parts] or [name]


def _within(shape):
    if isinstance(shape, inspect.StructType):
        return [field.type for field in shape.fields]
    parts = [getattr(shape, name, None) for name in ("type", "item_type", "key_type", "value_type")]
    parts += [*getattr(shape, "types", ()), *getattr(shape, "item_types", ())]
    return [part for part in parts if part is not None]
