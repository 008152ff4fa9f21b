"""Sprites on disk: whatever state the folder is in, the right image comes back."""

import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from PIL import Image

from render.kit import cache, disk_cache
from render.kit.cache import sprite


def speckled(seed, mode="RGBA"):
    return Image.frombytes(mode, (40, 30), random.Random(seed).randbytes(40 * 30 * len(mode)))


@pytest.fixture
def drawn():
    return []


@pytest.fixture
def after_a_start(sprite_folder, drawn):
    @sprite
    def speckles(seed, mode):
        drawn.append(seed)
        return speckled(seed, mode)

    def fetch(seed, mode="RGBA"):
        cache.forget_all()
        return speckles(seed, mode)

    return fetch


@pytest.mark.parametrize("mode", ["L", "RGB", "RGBA", "RGBa"])
def test_a_later_start_reads_a_sprite_back_exactly_and_does_not_draw_it(after_a_start, drawn, mode):
    after_a_start(1, mode)

    assert after_a_start(1, mode) == speckled(1, mode)
    assert drawn == [1]


DAMAGE = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[:-9],
    "one bit flipped": lambda data: data[:900] + bytes([data[900] ^ 1]) + data[901:],
    "zeroed": lambda data: bytes(len(data)),
    "another kind of file": lambda data: disk_cache.zlib.compress(b"Dear diary, today I built a monster."),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_sprite_is_drawn_again_and_mended(after_a_start, drawn, sprite_folder, damage):
    after_a_start(1)
    (file,) = sprite_folder.iterdir()
    file.write_bytes(DAMAGE[damage](file.read_bytes()))

    assert after_a_start(1) == after_a_start(1) == speckled(1)
    assert drawn == [1, 1]


def test_a_sprite_from_other_art_is_not_used(after_a_start, drawn, monkeypatch):
    after_a_start(1)
    monkeypatch.setattr(disk_cache, "fingerprint", lambda package: b"the next release")

    after_a_start(1)

    assert drawn == [1, 1]


@pytest.mark.parametrize(
    ("edited", "stale"), [("kit", True), ("monster/kinds", True), ("abominations", False)]
)
def test_a_games_sprites_go_stale_with_its_own_art_or_the_kit(tmp_path, monkeypatch, edited, stale):
    monkeypatch.setattr(disk_cache, "_RENDER", tmp_path)
    source = tmp_path / edited / "art.py"
    source.parent.mkdir(parents=True)
    source.write_text("COLOR = 'red'")
    before = disk_cache.fingerprint.__wrapped__("monster")

    source.write_text("COLOR = 'tan'")

    assert (disk_cache.fingerprint.__wrapped__("monster") != before) is stale


def test_sprites_go_stale_when_a_deck_is_edited(tmp_path, monkeypatch):
    assert list(disk_cache._DATA.glob("*.toml"))
    monkeypatch.setattr(disk_cache, "_DATA", tmp_path)
    (tmp_path / "deck.toml").write_text("eyes = 2")
    before = disk_cache.fingerprint.__wrapped__("abominations")

    (tmp_path / "deck.toml").write_text("eyes = 3")

    assert disk_cache.fingerprint.__wrapped__("abominations") != before


def test_a_folder_that_cannot_be_made_costs_only_time(after_a_start, drawn, sprite_folder):
    sprite_folder.parent.write_text("a file is in the way")

    assert after_a_start(1) == after_a_start(1) == speckled(1)
    assert drawn == [1, 1]


def test_a_write_that_fails_leaves_no_draft_behind(after_a_start, sprite_folder, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(Path, "replace", refuse)

    assert after_a_start(1) == speckled(1)
    assert list(sprite_folder.iterdir()) == []


def test_an_account_with_no_home_folder_still_gets_pictures(after_a_start, monkeypatch):
    def homeless(_):
        raise RuntimeError("could not determine the home directory")

    monkeypatch.delenv("IGOR_CACHE_DIR")
    monkeypatch.setattr(disk_cache.platformdirs, "user_cache_dir", homeless)

    assert after_a_start(1) == speckled(1)


def test_the_folder_stays_within_its_limit_by_losing_its_oldest_sprites(
    after_a_start, drawn, sprite_folder, monkeypatch
):
    monkeypatch.setattr(disk_cache, "DISK_LIMIT", 30_000)
    sprite_folder.mkdir(parents=True)
    (sprite_folder / "notes.txt").write_text("not Igor's")
    seen = set()
    for seed in range(20):
        after_a_start(seed)
        (newest,) = set(sprite_folder.glob("*.sprite")) - seen
        os.utime(newest, (1e9 + seed, 1e9 + seed))
        seen.add(newest)
        assert sum(file.stat().st_size for file in sprite_folder.glob("*.sprite")) <= 30_000

    drawn.clear()
    for seed in (19, 18, 0):
        after_a_start(seed)
    assert drawn == [0]
    assert (sprite_folder / "notes.txt").exists()


def test_sprites_that_were_never_tallied_count_toward_the_limit(after_a_start, sprite_folder, monkeypatch):
    monkeypatch.setattr(disk_cache, "DISK_LIMIT", 30_000)
    sprite_folder.mkdir(parents=True)
    (old := sprite_folder / "old.sprite").write_bytes(bytes(29_000))

    after_a_start(0)

    assert not old.exists()


def test_threads_that_want_the_same_new_sprite_draw_it_once(after_a_start, drawn):
    with ThreadPoolExecutor(4) as threads:
        images = list(threads.map(after_a_start, [1, 2] * 8))

    assert images == [speckled(1), speckled(2)] * 8
    assert sorted(drawn) == [1, 2]


WRITER = """
import sys
from pathlib import Path
from PIL import Image
from render.kit import disk_cache

path, images = Path(sys.argv[1]), [Image.new("RGB", (64, 64), color) for color in ("red", "blue")]
print(flush=True)
sys.stdin.readline()
for _ in range(150):
    disk_cache.save(path, images[int(sys.argv[2])])
    found = disk_cache.load(path)
    assert found in images or (found is None and sys.platform == "win32")
"""


def test_two_processes_writing_one_sprite_never_see_half_of_it(sprite_folder):
    path, root = sprite_folder / "contested.sprite", Path(disk_cache.__file__).parents[2]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, path, n], cwd=root, **pipes) for n in "01"]
    for writer in writers:
        writer.stdout.readline()
    for writer in writers:
        writer.stdin.write(b"\n")
        writer.stdin.flush()
    for writer in writers:
        writer.communicate()

    assert [writer.returncode for writer in writers] == [0, 0]
    assert list(sprite_folder.iterdir()) == [path]


def test_arguments_that_read_differently_at_each_start_are_refused(after_a_start):
    with pytest.raises(TypeError, match="read the same at every start"):
        after_a_start(object())
