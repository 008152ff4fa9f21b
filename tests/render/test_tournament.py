import pytest
from PIL import Image

from bot.wording import ENGLISH, say, say_as
from render.tournament import ROWS, Placing, draw_podium, draw_standings
from tests.render.proofreading import proofreading
from tests.wording.made_up import MADE_UP, english_in

pytestmark = pytest.mark.usefixtures("sketched")

NOTES = (say_as("said of a player who chose to leave an event", "withdrew"), say("stronger opponents"))
NAMES = ["W" * 32, "Ann", "🎃🎃", "Александра Петровна", "さくら", "", "Ben", "Cat"]


@pytest.mark.parametrize(("count", "players"), [(2, 2), (ROWS, 240)])
def test_the_standings_can_be_read_on_a_phone(count, players):
    leaders = [
        Placing(name, 692.5 - index, 7 - index, *NOTES[: index % 3])
        for index, name in enumerate(NAMES[:count])
    ]

    with proofreading() as proof:
        picture = draw_standings("Round 7 of 7", leaders, players)

    assert proof.faults_on_screen(picture) == []
    assert "2: Ann, withdrew, 691.5 points, 6 wins." in picture.alt


@pytest.mark.parametrize(("count", "language"), [(1, ENGLISH), (3, MADE_UP)])
def test_the_podium_can_be_read_on_a_phone_even_with_no_creature_to_show(count, language):
    with proofreading() as proof:
        picture = draw_podium([Placing(name, 692.5, 7) for name in NAMES[:count]], [None] * count, language)

    assert proof.faults_on_screen(picture) == []


def test_the_alt_text_keeps_no_english_in_another_language():
    leaders = [Placing("Ann", 100, 1)]
    pictures = (
        draw_standings(say("Final standings"), leaders, 9, MADE_UP),
        draw_podium(leaders, [None], MADE_UP),
    )

    assert [english_in(each.alt, ["Ann"]) for each in pictures] == [[], []]


def test_a_games_figure_may_be_any_image_such_as_one_read_from_a_file(tmp_path):
    Image.new("L", (100, 100), 200).save(tmp_path / "figure.png")
    winner = [Placing("Ann", 3, 1)]

    with Image.open(tmp_path / "figure.png") as figure:
        assert draw_podium(winner, [lambda *size: figure]).data != draw_podium(winner, [None]).data
