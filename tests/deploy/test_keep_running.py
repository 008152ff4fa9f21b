import os
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="It runs in a Linux container")
KEEP_RUNNING = Path(__file__).parents[2] / "deploy" / "keep-running"


def test_it_waits_longer_after_each_crash_and_never_restarts_after_status_2(tmp_path):
    sleep = tmp_path / "sleep"
    sleep.write_text('#!/bin/sh\necho "wait $1"\n')
    sleep.chmod(0o755)
    crashes_nine_times = 'echo >> runs; [ "$(wc -l < runs)" -gt 9 ] && exit 2; exit 1'

    result = subprocess.run(
        [KEEP_RUNNING, "sh", "-c", crashes_nine_times],
        cwd=tmp_path,
        env={"PATH": f"{tmp_path}:{os.environ['PATH']}"},
        capture_output=True,
        text=True,
    )

    *waits, for_ever = [int(word) for word in result.stdout.split()[1::2]]
    assert waits == [10, 20, 40, 80, 160, 320, 640, 900, 900]
    assert for_ever > 10**9
    assert (tmp_path / "runs").read_text() == "\n" * 10


def test_it_hands_sigterm_on_and_waits_for_the_bot_to_stop():
    bot = "trap 'sleep 0.1; echo saved; exit 0' TERM; sleep 0.1; echo ready; while true; do sleep 0.05; done"
    with subprocess.Popen([KEEP_RUNNING, "sh", "-c", bot], stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout.readline() == "ready\n"

        process.terminate()

        assert process.stdout.read() == "saved\n"
    assert process.returncode == 0
