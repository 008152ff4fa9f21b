"""Teams and head starts in the pictures."""

import io

import pytest
from PIL import Image

from bot.games.registry import GAMES
from render.kit.banner import ROW
from render.protocol import leading
from render.registry import ARTISTS
from render.samples import SITTERS, TEAMMATES, posts
from tests.games.play import house_rules

SHORT = {"monster": {"rounds": 1}, "abominations": {"max_turns": 5}}


def height(picture):
    return Image.open(io.BytesIO(picture.data)).height


@pytest.mark.parametrize("key", GAMES)
def test_a_post_and_the_finale_give_each_teams_sum_and_each_head_start(key):
    game, artist = GAMES[key], ARTISTS[key]
    last = posts(game, 4, house_rules(game, teams=True, **SHORT[key]), seed=1)[-1]
    totals = last.view.result.totals

    for draw, subject in (artist.post, last), (artist.finale, last.view):
        picture, plain = draw(subject, TEAMMATES[:4]), draw(subject, SITTERS[:4])
        assert picture.alt.startswith(
            f"Teams: Team Bat {sum(totals[::2])}, Team Bone {sum(totals[1::2])}. Head start: Ben +5. "
        )
        assert height(picture) == height(plain) + 2 * ROW


def test_the_crowns_go_to_the_leading_side():
    assert leading((9, 6, 1, 6), SITTERS[:4]) == (0,)
    assert leading((9, 6, 1, 6), TEAMMATES[:4]) == (1, 3)
