"""`igor rules`: check a house-rules file."""

from pathlib import Path
from typing import Annotated

import typer


def rules(file: Annotated[Path, typer.Argument(metavar="FILE")]) -> None:
    """Check a house-rules file and print it in full, in canonical form."""
    raise NotImplementedError
