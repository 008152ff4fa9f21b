"""Public Python names, a line each: `module:name`, and for a function or class its parameters."""

import inspect
from enum import Enum
from importlib import import_module
from inspect import Parameter
from pathlib import Path
from pkgutil import walk_packages

PUBLIC_PACKAGES = ("bot.games", "bot.players", "bot.cli.simulated")
PUBLIC_MODULES = (
    *("bot.cli.main", "bot.cli.client", "bot.cli.settings", "bot.host.host", "bot.store.store"),
    *("render.protocol", "render.registry", "cogs.games.registry"),
    *("cogs.ui.screens", "cogs.ui.ids", "cogs.ui.renderer"),
)


def listed():
    return [
        line for file in Path(__file__).parent.glob("python_*.txt") for line in file.read_text().splitlines()
    ]


def new_public_names():
    """The lines that today's code adds to those of earlier releases."""
    packages = [
        each.name for name in PUBLIC_PACKAGES for each in walk_packages(find(name).__path__, f"{name}.")
    ]
    lines = {line for name in (*packages, *PUBLIC_MODULES) for line in _lines_of(name)}
    return sorted(lines - set(listed()))


def _lines_of(module):
    for name, thing in vars(find(module)).items():
        if name.startswith("_") or getattr(thing, "__module__", None) != module:
            continue
        is_plain_class = inspect.isclass(thing) and not issubclass(thing, Enum | Exception)
        if inspect.isfunction(thing) or is_plain_class:
            yield " ".join([f"{module}:{name}", "(", *parameters_of(thing), ")"])
        for member, each in vars(thing).items() if inspect.isclass(thing) else ():
            if inspect.isfunction(each) and not member.startswith("_"):
                yield " ".join([f"{module}:{name}.{member}", "(", *parameters_of(each), ")"])


def find(path):
    module, _, name = path.partition(":")
    found = import_module(module)
    for part in filter(None, name.split(".")):
        found = getattr(found, part)
    return found


def parameters_of(thing):
    """Such as `seat`, `*rest`, `seed=` for one with a default, and `*` before the keyword-only ones."""
    words = []
    for each in inspect.signature(thing).parameters.values():
        if each.kind is Parameter.KEYWORD_ONLY and not any(word.startswith("*") for word in words):
            words.append("*")
        stars = {Parameter.VAR_POSITIONAL: "*", Parameter.VAR_KEYWORD: "**"}.get(each.kind, "")
        words.append(stars + each.name + ("" if each.default is Parameter.empty else "="))
    return words


def accepts_old_calls(old, new):
    """Whether every call that fitted the parameters `old` fits `new`, and means the same."""
    is_kept = all(word in new or f"{word}=" in new for word in old if word != "*")
    is_optional = all(word in old or word.startswith("*") or word.endswith("=") for word in new)
    return is_kept and is_optional and _positional(new)[: len(_positional(old))] == _positional(old)


def _positional(words):
    stars = [place for place, word in enumerate(words) if word.startswith("*")]
    return [word.rstrip("=") for word in words[: min(stars, default=None)]]
