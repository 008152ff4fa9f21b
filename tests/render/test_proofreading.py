"""The proofreader must be able to fail."""

from PIL import Image

from render.kit import ink
from render.kit.lettering import label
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
