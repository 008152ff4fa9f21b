"""The `.env` file, as python-dotenv parses it."""

import os
import re
import tempfile
from collections.abc import Collection
from io import StringIO
from pathlib import Path

from dotenv import set_key
from dotenv.parser import Binding, parse_stream

from bot.cli.configuration.values import visible
from bot.cli.mistakes import Mistake
from bot.host.house_rules.decoding import decode
from bot.store.private_files import restrict_on_windows

# What stands before a name in a line that was copied from a shell, or from YAML or JSON.
_LEAD = r"""[\t "'`“$-]*(?:(?:export|setx?|env)[\t :"']+)?"""


def env_file() -> Path:
    return Path(os.environ.get("IGOR_ENV_FILE") or ".env").absolute()


def text_of(file: Path) -> str:
    try:
        # Some people call their virtual environment .env.
        return "" if file.is_dir() else visible(decode(file.read_bytes()))
    except FileNotFoundError:
        return ""
    except OSError as error:
        raise Mistake(f"Can't read {file}: {error.strerror}.") from None


def values_in(text: str, names: Collection[str]) -> dict[str, str]:
    """Those that are not blank, by upper-case name. Only `names` are checked: others may use the file too."""
    values = {}
    for binding in parse_stream(StringIO(text, newline=None)):
        key = (binding.key or "").upper()
        if key not in names or binding.value is None:
            _refuse_if_meant(binding, names)
        if value := (binding.value or "").strip():
            values[key] = value
    return values


def _refuse_if_meant(binding: Binding, names: Collection[str]) -> None:
    """The library passes over a line that it cannot read, and the default would be used in silence."""
    text = binding.original.string
    first = binding.original.line + text.removesuffix(text.lstrip()).count("\n")  # After any blank lines.
    for number, line in enumerate(text.lstrip().split("\n") if binding.error else [binding.key or ""], first):
        for name in names:
            if re.match(rf"(?i){_LEAD}{name.replace('_', '[ _-]')}(?![\w.-])", line):
                raise Mistake(
                    f"Line {number} of {env_file()} cannot be read. Write it as {name}=value, and close "
                    "every quotation mark in it or above it."
                )


def save(file: Path, name: str, value: str) -> None:
    """Set one name and keep every other line, in UTF-8. Only the file's owner may read the result."""
    target = file.resolve()
    try:
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".env.") as folder:
            (draft := Path(folder, ".env")).touch(mode=0o600)
            draft.write_text(text_of(file), encoding="utf-8", newline="")
            set_key(draft, name, value, quote_mode="never")
            restrict_on_windows(draft)
            draft.replace(target)
    except OSError as error:
        raise Mistake(f"Can't write {file}: {error.strerror}. Run Igor in a folder of your own.") from None
