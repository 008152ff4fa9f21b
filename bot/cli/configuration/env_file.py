"""The `.env` file: reading it however it was typed or saved, and saving a setting in it.

python-dotenv would take the backslashes of a quoted Windows path for escapes, and skips lines it cannot read.
"""

import os
import re
import tempfile
from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path

from bot.cli.mistakes import Mistake
from bot.host.services.house_rules.decoding import decode

QUOTES = "\"'`“”„‘’«»"
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff\x00\x1a]")
_LINE = re.compile(
    r"\s*(?:export\s+|set\s+|\$env:)?(?P<name>[\w-]+(?: \w+(?==))?)\s*(?:[=:](?P<value>.*))?", re.IGNORECASE
)
_QUOTED = re.compile(rf"[{QUOTES}](?P<text>.*?)[{QUOTES}];?\s*(?:#.*)?")


def env_file() -> Path:
    return Path(os.environ.get("IGOR_ENV_FILE") or ".env").absolute()


def visible(text: str) -> str:
    """Without what copying from a web page leaves in and around it."""
    return _INVISIBLE.sub("", text).strip()


def read(file: Path, names: Collection[str]) -> dict[str, str]:
    """Every value, by upper-case name. Only `names` are checked: the file may be another program's too."""
    values: dict[str, str] = {}
    strangers: dict[str, int] = {}
    for number, line in enumerate(_lines(file), 1):
        if not (match := _LINE.match(visible(line))):
            continue
        name = match["name"].upper()
        if name not in names:
            strangers[name] = number
            values[name] = unquoted(match["value"] or "") or ""
        elif match["value"] is None:
            raise Mistake(f"Line {number} of {file} has no = sign. Write it as {name}=value.")
        elif (value := unquoted(match["value"])) is None:
            raise Mistake(
                f"Line {number} of {file} opens a quotation mark after {name}= and never closes it."
            )
        elif value:
            values[name] = value
    for name, number in strangers.items():
        for meant in get_close_matches(name, names, n=1, cutoff=0.86):
            if meant not in values and not os.environ.get(meant):
                raise Mistake(f"Line {number} of {file} sets {name}. Did you mean {meant}?")
    return values


def save(file: Path, name: str, value: str) -> None:
    """Set one name and keep every other line. Only the file's owner may read the result."""
    lines = _lines(file)
    places = [
        place
        for place, line in enumerate(lines)
        if (match := _LINE.match(visible(line))) and match["name"].upper() == name
    ]
    for place in places:
        lines[place] = f"{name}={value}"
    if not places:
        lines.append(f"{name}={value}")
    target = file.resolve()
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".env.") as folder:
            (draft := Path(folder, ".env")).touch(mode=0o600)
            draft.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
            draft.replace(target)
    except OSError as error:
        raise Mistake(f"Can't write {file}: {error.strerror}. Run Igor in a folder of your own.") from None


def _lines(file: Path) -> list[str]:
    try:
        # Some people call their virtual environment .env.
        return [] if file.is_dir() else decode(file.read_bytes()).splitlines()
    except FileNotFoundError:
        return []
    except OSError as error:
        raise Mistake(f"Can't read {file}: {error.strerror}.") from None


def unquoted(written: str) -> str | None:
    """A value without its quotation marks or a comment after it. None if a mark is never closed."""
    if quoted := _QUOTED.fullmatch(written.strip()):
        return quoted["text"].strip()
    value = re.sub(r"\s#.*", "", written).strip()
    return None if value and value[0] in QUOTES else value
