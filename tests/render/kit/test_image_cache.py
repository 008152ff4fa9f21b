from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image

from render.kit import cache


@pytest.fixture
def drawn():
    cache.forget_all()
    yield []
    cache.forget_all()


@pytest.fixture
def square(drawn):
    @cache.remembered
    def square(shade, side=500):
        drawn.append(shade)
        return Image.new("RGB", (side, side), (shade, 0, 0))

    return square


def test_the_cache_keeps_within_its_limit_by_forgetting_what_was_used_longest_ago(square, drawn):
    count = int(cache.MEMORY_LIMIT) // 1_000_000 + 2
    for shade in range(1, count):
        square(shade)
        square(0)
        assert cache.bytes_held() <= cache.MEMORY_LIMIT

    square(1)

    assert (drawn.count(0), drawn.count(1)) == (1, 2)


def test_an_image_larger_than_the_whole_cache_is_returned_but_not_kept(square, drawn):
    square(1, 10)
    side = int((cache.MEMORY_LIMIT / 4) ** 0.5) + 1

    assert square(2, side).size == (side, side)
    square(1, 10)
    assert drawn == [1, 2]


def test_large_or_passing_images_push_out_nothing_of_another_kind(square, drawn, sprite_folder):
    square(1)
    for keep in (cache.briefly_remembered, cache.sprite, cache.backdrop):
        large = keep(lambda shade: Image.new("RGB", (800, 800), (shade, 0, 0)))
        for shade in range(10):
            large(shade)

    square(1)

    assert drawn == [1]
    assert cache.bytes_held() <= cache.MEMORY_LIMIT


def test_threads_that_crowd_the_cache_each_get_the_image_they_asked_for(square):
    shades = [step * 7 % 40 for step in range(120)]

    with ThreadPoolExecutor(4) as threads:
        got = list(threads.map(lambda shade: square(shade, 400).getpixel((0, 0))[0], shades))

    assert got == shades
    assert 0 < cache.bytes_held() <= cache.MEMORY_LIMIT
