"""Whole pictures keep no secret and spoil no sprite."""

from io import BytesIO

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from render.abominations.artist import AbominationsArtist
from render.abominations.gallery import ODD_SITTERS
from render.abominations.table.picture import table_picture
from render.samples import SITTERS

pytestmark = pytest.mark.usefixtures("sketched")

ARTIST = AbominationsArtist()


def test_drawing_leaves_the_shared_sprites_as_they_were(games):
    first, other = games[4][10], games[4][20]
    before = table_picture(first.view, first.events, SITTERS)
    table_picture(other.view, other.events, ODD_SITTERS)
    assert ImageChops.difference(before, table_picture(first.view, first.events, SITTERS)).getbbox() is None


def test_a_post_shows_nothing_of_a_hand_or_a_dig(steps):
    view, _ = steps["put_back"]
    public = replace(view, seat=None, hand=(), digging=None)
    assert table_picture(view, (), SITTERS).tobytes() == table_picture(public, (), SITTERS).tobytes()


def test_the_cover_is_a_picture_with_alt_text():
    cover = ARTIST.cover()
    assert Image.open(BytesIO(cover.data)).format.lower() == cover.suffix
    assert cover.alt.startswith("Hideous Abominations")
