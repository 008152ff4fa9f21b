"""What holds for the value of any setting. A fault is a `ValueError` that quotes no password."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

from dotenv.variables import Variable, parse_variables

LONGEST = 10_000
QUOTES = "\"'`“”„‘’«»"

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff\x00\x1a]")
# The templates of hosting companies and of other tools.
_FOREIGN = re.compile(r"(?:\$?\{\{|\$\(|\$\{(?!\w+(?::-[^${}]*)?\}))\s*([\w.]*)")
_OF_A_SHELL = re.compile(r"\$([A-Za-z_]\w*)|%([A-Za-z_]\w{2,})%")


def visible(text: str) -> str:
    """Without what copying from a web page leaves in it."""
    return _INVISIBLE.sub("", text)


def unquoted(text: str) -> str:
    """`docker run --env-file` and Windows' `set` hand quotation marks on as part of the value."""
    return re.sub(r"""^(["'])(.*)\1$""", r"\2", visible(text).strip()).strip()


def filled_in(text: str, values: Mapping[str, str], within: tuple[str, ...]) -> str:
    """The library would put nothing in the place of a name that is not set."""
    _refuse_placeholder(_FOREIGN, text)
    filled = ""
    for atom in parse_variables(text):
        if not isinstance(atom, Variable):
            filled += atom.resolve({})
        elif (name := atom.name.upper()) in values and name not in within:
            filled += filled_in(values[name], values, (*within, name))
        elif atom.default:
            filled += atom.default
        elif name in within:
            raise ValueError(f"uses {atom.name}, which is made from itself")
        else:
            raise ValueError(f"uses {atom.name}, which is not set. Set it, or write its value in its place")
        if len(filled) > LONGEST:
            raise ValueError(f"is longer than {LONGEST} characters")
    return filled


def path_in(text: str, folder: Path) -> Path:
    """A relative path starts from `folder`."""
    _refuse_placeholder(_OF_A_SHELL, text)
    if re.search(r"[\x00-\x1f]", text):
        raise ValueError(
            "holds a line break or a tab, which is what \\n and \\t mean in double quotation marks. "
            "Leave those marks out"
        )
    if text[0] in QUOTES:
        raise ValueError("starts with a stray quotation mark. Take it out")
    if re.search(r"^#|(?:^|\s)\w*=|://|:[^/\\]*@", text):
        raise ValueError("must be a path on this machine, with nothing else on its line")
    if (text := os.path.expanduser(text)).startswith("~"):  # noqa: PTH111 (Path's own raises on ~nobody)
        raise ValueError("starts with a ~ that is nobody's home folder. Write the whole path")
    try:
        os.fsencode(text)
    except UnicodeEncodeError:
        raise ValueError("has a letter that this machine's locale lacks. Set LANG=C.UTF-8") from None
    return folder / text


def _refuse_placeholder(pattern: re.Pattern[str], text: str) -> None:
    if found := pattern.search(text):
        may_be_secret = re.search("[@=]|://", text)
        name = "" if may_be_secret else found[found.lastindex or 0]
        raise ValueError(
            f"has a placeholder{f' for {name}' if name else ''} that Igor cannot fill in. "
            "Write it as ${NAME}, or write its value in its place"
        )
