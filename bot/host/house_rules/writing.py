"""House rules as a file in canonical form: every key, with its meaning and what it may be."""

import re
from collections.abc import Mapping
from itertools import groupby
from typing import Any

from bot.host.house_rules.declaration import TITLES, Rule, declared
from bot.host.house_rules.kinds import Options
from bot.host.house_rules.reading import NAME, Sections

_HEADING = """\
# House rules for Igor. A key that is left out has its Standard value.
# Load this file with /houserules import, or check it with: igor rules FILE"""


def write(sections: Sections, names: Mapping[str, str] = {}) -> str:
    """`names` are those of the presets, by their games."""
    blocks = [_HEADING]
    for name, rules in sections.items():
        blocks.append(f"# ---- {TITLES[name]} ----\n[{name}]")
        if name in names:
            blocks.append(f'# What this preset is called.\n{NAME} = "{_escaped(names[name])}"')
        for subtable, members in groupby(declared(rules).values(), lambda rule: rule.subtable):
            blocks += [f"# -- {subtable.title}: {subtable.meaning}"] if subtable else []
            blocks += [_setting(rule, rule.value_in(rules)) for rule in members]
    return "\n\n".join(blocks) + "\n"


def as_toml(value: Any) -> str:
    import tomlkit  # It takes 1 MB, and most bots never need it.

    return tomlkit.item("none" if value is None else value).as_string()


def _escaped(name: str) -> str:
    """In ASCII, and with nothing that the reader would take for the work of a phone or a chat."""

    def escape(match: re.Match[str]) -> str:
        code = ord(match[0])
        return f"\\u{code:04X}" if code <= 0xFFFF else f"\\U{code:08X}"

    return re.sub(r'[^ -~]|["\\`&<]', escape, name)


def _setting(rule: Rule, value: Any) -> str:
    kind = rule.kind
    comments = [
        f"{rule.title}: {rule.meaning}",
        f"Must be {kind.allowed}. Standard: {as_toml(rule.standard)}.",
    ]
    if isinstance(kind, Options):
        # The file is ASCII, which survives any editor. That leaves out some languages' own names.
        comments += [
            f"  {as_toml(each)}: {words}" for each, words in kind.meanings.items() if words.isascii()
        ]
    return "".join(f"# {comment}\n" for comment in comments) + f"{rule.key} = {as_toml(value)}"
