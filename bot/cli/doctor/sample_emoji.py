"""Every emoji that Igor has. Discord refuses a whole message if one on a button is unknown to it."""

import ast
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import bot
import cogs
import render
from render.marks import LETTER_EMOJI

_AS_EMOJI = "\N{VARIATION SELECTOR-16}"
_SYMBOL = re.compile(r"[#*0-9]\ufe0f?\u20e3|[^\x00-\x7f]\ufe0f?(?:\u200d.\ufe0f?)*")


@cache
def every_emoji() -> Sequence[str]:
    """Read from Igor's own source, so that no list can fall behind."""
    found = {symbol for text in _texts() for symbol in _SYMBOL.findall(text) if _is_emoji(symbol)}
    return sorted(found | set(LETTER_EMOJI))


def _texts() -> Iterator[str]:
    for package in (bot, cogs, render):
        for file in Path(package.__path__[0]).rglob("*.py"):
            if not (source := file.read_text("utf-8")).isascii():
                constants = (
                    node.value for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Constant)
                )
                yield from (each for each in constants if isinstance(each, str))


def _is_emoji(symbol: str) -> bool:
    is_picture = unicodedata.category(symbol[0]) == "So" and unicodedata.east_asian_width(symbol[0]) == "W"
    return is_picture or _AS_EMOJI in symbol[1:]
