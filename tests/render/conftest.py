import pytest

from bot.games.abominations.rules import Rules
from render.abominations import gallery
from render.kit import cache
from render.samples import posts
from tests.render.sketching import sketching


@pytest.fixture(scope="module")
def sketched():
    with sketching():
        yield


@pytest.fixture
def sprite_folder(tmp_path, monkeypatch):
    """A first start: nothing in memory, and a folder that is yet to be made."""
    monkeypatch.setenv("IGOR_CACHE_DIR", str(tmp_path / "cache"))
    cache.forget_all()
    return tmp_path / "cache" / "sprites"


@pytest.fixture(scope="session")
def hard():
    """The gallery's hard tables, by name."""
    return gallery.hard_moments()


@pytest.fixture(scope="session")
def steps():
    """A view and a focus for each step of the panel, by name."""
    return gallery.panel_steps(4, 4) | gallery.hard_steps()


@pytest.fixture(scope="session")
def games():
    """The posts of a short game at each size of table."""
    return {seats: posts(gallery.GAME, seats, Rules(max_turns=8), seats) for seats in range(2, 7)}
