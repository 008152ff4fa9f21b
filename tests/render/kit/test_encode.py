import random
import weakref
from functools import partial

import pytest
from PIL import Image, ImageSequence

from render.kit.encode import MOST_BYTES, animation, keepsake, still
from render.protocol import ALT_TEXT_LIMIT
from tests.render.proofreading import opened


def test_a_busy_picture_gives_up_quality_to_fit_but_keeps_its_size():
    noise = Image.frombytes("L", (600, 600), random.Random(1).randbytes(360_000))

    picture = still(noise, "Noise.")

    assert MOST_BYTES / 2 < len(picture.data) <= MOST_BYTES
    assert opened(picture).size == noise.size


@pytest.mark.parametrize(
    ("encode", "file_format", "suffix"), [(still, "JPEG", "jpg"), (keepsake, "WEBP", "webp")]
)
def test_a_file_is_what_its_suffix_says(encode, file_format, suffix):
    picture = encode(Image.new("RGBA", (20, 20), "red"), "Red.")

    assert (opened(picture).format, picture.suffix, picture.alt) == (file_format, suffix, "Red.")


@pytest.mark.parametrize("alt", ["monster " * 200, "m" * 2000])
def test_alt_text_is_cut_to_discords_limit(alt):
    cut = still(Image.new("RGB", (8, 8)), alt).alt

    assert ALT_TEXT_LIMIT - 10 < len(cut) <= ALT_TEXT_LIMIT
    assert cut.endswith(("monster…", "mm…"))


def test_an_animation_loops_through_its_frames_in_order_each_for_its_time():
    frames = [(Image.new("RGB", (32, 32), "red"), 900), (partial(Image.new, "RGB", (32, 32), "lime"), 200)]
    frames.append((Image.new("RGBA", (32, 32), "blue"), 500))

    film = opened(animation(frames, "Colors."))

    seen = [
        (each.convert("RGB").getpixel((9, 9)), each.info["duration"]) for each in ImageSequence.Iterator(film)
    ]
    assert [(color.index(max(color)), time) for color, time in seen] == [(0, 900), (1, 200), (2, 500)]
    assert film.info["loop"] == 0


def test_an_animation_never_holds_all_its_frames_at_once():
    made, alive = [], []

    def frame(shade):
        image = Image.new("RGB", (16, 16), (shade, 0, 0))
        made.append(weakref.ref(image))
        alive.append(sum(each() is not None for each in made))
        return image

    animation([(partial(frame, shade * 20), 100) for shade in range(12)], "Reds.")

    assert len(made) == 12
    assert max(alive) <= 3


def test_an_animation_may_have_one_frame():
    assert opened(animation([(Image.new("RGB", (16, 16)), 100)], "Dark.")).size == (16, 16)
