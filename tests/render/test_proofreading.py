"""The proofreader must be able to fail."""

from PIL import Image

from render.kit import ink
from render.kit.badges import tag
from render.kit.lettering import label
from render.kit.screen import SMALLEST, TALLEST, WIDTH
from tests.render.proofreading import proofreading


def test_it_finds_words_that_are_clipped_covered_or_run_together():
    with proofreading() as proof:
        page, card = Image.new("RGB", (400, 300), "white"), Image.new("RGB", (200, 60), "white")
        label(page, "edge", 390, 30, 30)
        label(page, "one", 100, 100, 30)
        label(page, "two", 120, 100, 30)
        label(card, "under", 100, 30, 30)
        ink.place(page, card, 0, 200)
        ink.stamp(page, Image.new("RGB", (30, 30), "red"), 100, 230)

    faults = " ".join(proof.faults())
    assert "'edge' is clipped" in faults
    assert "'one' runs into 'two'" in faults
    assert "'under' at" in faults


def test_it_finds_a_picture_that_is_too_tall_and_lettering_that_is_too_small():
    with proofreading() as proof:
        page = Image.new("RGB", (WIDTH, TALLEST))
        label(page, "fine", 100, 100, SMALLEST)
        label(page, "tiny", 100, 200, SMALLEST - 1)

    assert proof.faults_on_screen(page) == ["'tiny' is 8.9 px"]
    assert "over 1.25 widths" in proof.faults_on_screen(Image.new("RGB", (WIDTH, TALLEST + 1)))[0]


def test_it_finds_small_lettering_in_a_sprite_whatever_is_on_disk():
    tag("Psst", 30)
    for _ in range(2):
        with proofreading() as proof:
            tag("Psst", 30)

        assert proof.faults_on_screen(Image.new("RGB", (WIDTH, WIDTH))) == ["'Psst' is 6.6 px"]
