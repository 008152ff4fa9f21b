"""A long list never overflows Discord's limits, and never loses a line."""

import discord
import pytest

from cogs.ui.pages import Drawn, Page, button, menu
from cogs.ui.screens import Choice


def lines(count, label):
    return [f"{label} {number:04} of a very long list" for number in range(count)]


@pytest.mark.parametrize("in_text", [10, 150, 400])
@pytest.mark.parametrize("embeds", [[], [100], [100, 100, 100], [200], [1] * 12])
async def test_a_long_page_keeps_to_the_limits_and_every_line(in_text, embeds):
    text, parts = lines(in_text, "Line"), [lines(count, f"Embed {n}") for n, count in enumerate(embeds)]
    drawn = Drawn(
        Page("\n".join(text), embeds=[discord.Embed(description="\n".join(each)) for each in parts])
    )

    words, files = drawn.words(), drawn.uploads()

    descriptions = [each.description for each in words["embeds"]]
    assert len(words["content"]) <= 2000
    assert len(descriptions) <= 10
    assert max(map(len, descriptions), default=0) <= 4096
    assert sum(map(len, descriptions)) <= 6000
    shown = "\n".join([words["content"], *descriptions, *(each.fp.read().decode() for each in files)])
    assert sorted(filter(None, shown.splitlines())) == sorted(
        text + [line for each in parts for line in each]
    )


async def test_an_embed_with_too_long_a_field_goes_as_a_file():
    drawn = Drawn(Page("Scores", embeds=[discord.Embed().add_field(name="Ann", value="x" * 1025)]))

    assert drawn.words()["embeds"] == []
    assert drawn.uploads()[0].fp.read() == b"Ann\n" + b"x" * 1025


def test_labels_that_are_too_long_are_shortened():
    long = "x" * 200
    select = menu(long, "id", [Choice(long, "code", about=long)])

    lengths = [
        button(long, "id").label,
        select.options[0].label,
        select.options[0].description,
        select.placeholder,
    ]

    assert list(map(len, lengths)) == [80, 100, 100, 150]


@pytest.mark.parametrize(("fewest", "is_required"), [(0, False), (1, True)])
def test_a_menu_that_may_be_left_empty_is_not_required(fewest, is_required):
    sent = menu("Pick", "id", [Choice("One", "1")], fewest).to_component_dict()

    assert (sent["min_values"], sent["required"]) == (fewest, is_required)
