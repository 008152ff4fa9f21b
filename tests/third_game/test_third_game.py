import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).parent


def test_a_game_that_shared_code_has_never_heard_of_can_be_played():
    """In a process of its own, since commands and house rules are made from the games at import."""
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "-p",
        "tests.third_game.registration",
        HERE / "played.py",
    ]

    run = subprocess.run(command, cwd=HERE.parents[1], capture_output=True, text=True, check=False)

    assert run.returncode == 0, run.stdout + run.stderr
