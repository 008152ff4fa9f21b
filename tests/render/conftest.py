"""Sprites go in a folder of the test run's own, never in the user's cache."""

import os

import pytest

from render.kit import cache


@pytest.fixture(scope="session", autouse=True)
def _sprites_of_the_run(tmp_path_factory):
    base = tmp_path_factory.getbasetemp()
    shared_by_workers = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("IGOR_CACHE_DIR", str(shared_by_workers / "cache"))
        yield


@pytest.fixture
def sprite_folder(tmp_path, monkeypatch):
    """A first start: nothing in memory, and a folder that is yet to be made."""
    monkeypatch.setenv("IGOR_CACHE_DIR", str(tmp_path / "cache"))
    cache.forget_all()
    return tmp_path / "cache" / "sprites"
