"""Files for their owner's eyes only, since they hold the token, or everybody's hands."""

import logging
import os
import subprocess
from pathlib import Path

log = logging.getLogger(__name__)

IS_WINDOWS = os.name == "nt"
# The file's owner, the system and the administrators, as in Python's own private folders.
_ALLOWED = ("*S-1-3-4", "*S-1-5-18", "*S-1-5-32-544")


def create(path: Path) -> None:
    """Make the file, if it is missing."""
    # Closing any descriptor of a database that is open would drop SQLite's locks on it.
    if not path.exists():
        path.touch(mode=0o600)
        restrict_on_windows(path)


def restrict_on_windows(path: Path) -> None:
    """It ignores a file's mode, and gives it its folder's permissions. A failure leaves those."""
    if IS_WINDOWS:
        icacls = Path(os.environ.get("SYSTEMROOT", r"C:\Windows"), "System32", "icacls.exe")
        try:
            # The user is named too, since what an elevated prompt makes belongs to the administrators.
            grants = [f"{who}:F" for who in (os.getlogin(), *_ALLOWED)]
            command = [icacls, path.absolute(), "/inheritance:r", "/grant:r", *grants]
            subprocess.run(list(map(str, command)), check=True, capture_output=True)
        except (OSError, subprocess.CalledProcessError):
            log.warning("%s could not be made private, and has its folder's permissions", path)
