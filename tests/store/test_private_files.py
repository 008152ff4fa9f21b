"""Windows is not run here, so a script stands for its `icacls`."""

import os

import pytest

from bot.cli.configuration import env_file
from bot.store.backends import backend_of
from bot.store.store import Store
from tests.store.rows import contents, contents_of, furnish

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the stand-in is a shell script")


@pytest.mark.parametrize("status", [0, 5])
async def test_on_windows_each_file_is_restricted_and_a_failure_loses_nothing(
    tmp_path, sqlite, monkeypatch, caplog, status
):
    (icacls := tmp_path / "System32" / "icacls.exe").parent.mkdir()
    icacls.write_text(f'#!/bin/sh\necho "$@" >> "$0.log"\nexit {status}\n')
    icacls.chmod(0o700)
    monkeypatch.setenv("SYSTEMROOT", str(tmp_path))
    monkeypatch.setattr("bot.store.private_files.IS_WINDOWS", True)
    monkeypatch.setattr("os.getlogin", lambda: "ann")

    env_file.save(tmp_path / ".env", "DISCORD_TOKEN", "secret")
    await furnish(store := await Store.open(sqlite))
    await backend_of(sqlite).back_up(backup := tmp_path / "monday.db")

    calls = [
        line.rpartition(os.sep + name)[2]
        for line, name in zip(
            icacls.with_name("icacls.exe.log").read_text().splitlines(),
            (".env", "igor.db", "igor.db-wal", "monday.db"),
            strict=True,
        )
    ]
    assert calls == [" /inheritance:r /grant:r ann:F *S-1-3-4:F *S-1-5-18:F *S-1-5-32-544:F"] * 4
    assert caplog.text.count("could not be made private") == (4 if status else 0)
    assert (tmp_path / ".env").read_text() == "DISCORD_TOKEN=secret\n"
    assert await contents_of(backup) == await contents(store)
    await store.close()
