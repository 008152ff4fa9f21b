import pytest

from render.kit import cache


@pytest.fixture
def sprite_folder(tmp_path, monkeypatch):
    """A first start: nothing in memory, and a folder that is yet to be made."""
    monkeypatch.setenv("IGOR_CACHE_DIR", str(tmp_path / "cache"))
    cache.forget_all()
    return tmp_path / "cache" / "sprites"
