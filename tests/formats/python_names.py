"""Public Python names, a line each: `module:name`, and for a function or class its parameters."""

import inspect
from importlib import import_module
from inspect import Parameter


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
