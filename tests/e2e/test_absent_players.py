"""The end of a game in which someone, or everyone, never took a turn."""

import pytest

from bot.cli.simulated.autopilot import final_post, open_table
from bot.games.registry import GAMES
from bot.host.durations import HOUR
from cogs.messages.final_post import film_page, final_page
from render.abominations.finale import picture
from render.abominations.scene import tallies
from render.monster.finale import film
from render.monster.scene import board
from tests.e2e.mishaps import table_of
from tests.render.sketching import sketching


async def test_the_words_crown_whoever_played_and_put_the_absent_last(sim, ann, ben, pilot):
    await open_table("monster", [ann, ben], hours=2)
    await pilot.take_turn(ann)
    await sim.pass_time(3 * HOUR)
    end = final_post(ann)

    verdict, ending, scores = end.text.split("\n", 2)
    file = (await ann.press("Text file", await ann.press("History", end))).uploads[0].data.decode()

    assert "Ann wins!" in verdict
    assert "Ben" in ending.partition("Absent players come last, whatever they score")[2]
    assert scores.index("Ann") < scores.index("Ben")
    assert "Ann wins!" in file
    assert "You: 1 game, 0 wins" in (await ben.command("stats")).text


@pytest.mark.parametrize("game", GAMES)
async def test_a_game_that_nobody_played_says_so_wherever_it_is_shown(sim, ann, ben, game):
    await open_table(game, [ann, ben], hours=2)
    lobby, post = sim.messages()[:2]
    play = post.control("Play").id
    await sim.pass_time(3 * HOUR)
    end = final_post(ann)

    pages = [end, lobby, await ann.command("board"), await ann.send_id(play, on=end)]

    assert [("doesn't count" in page.text, "🏆" in page.text) for page in pages] == [(True, False)] * 4
    assert "Thank you" not in end.text
    assert "1 game" not in (await ann.command("stats")).text


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("has_played", [True, False])
async def test_no_picture_or_film_crowns_someone_absent(sim, ann, ben, pilot, monkeypatch, game, has_played):
    await open_table(game, [ann, ben], hours=2)
    table_id = (await table_of(sim, ann)).id
    if has_played:
        await pilot.take_turn(ann)
    await sim.pass_time(3 * HOUR)
    reader = await sim.host.tables.read(table_id)
    crowned = set()

    def spy(module, name, seats_in):
        real = getattr(module, name)

        def spied(*args, **options):
            crowned.update(seats_in(made := real(*args, **options), *args))
            return made

        monkeypatch.setattr(module, name, spied)

    for module in (tallies, board):
        spy(module, "leading", lambda leaders, *_: leaders)
    spy(picture, "_draw_portrait", lambda _, picture, spot, view, seat, *rest: [seat])
    spy(film, "shots", lambda shots, *_: shots[0].winners)

    with sketching():
        alt = final_page(reader.table, reader.public_view).picture().alt
        film_page(reader.table, await reader.history()).inset()

    assert crowned == ({0} if has_played else set())
    assert ("Ann wins" in alt or "Ann’s winner" in alt) == has_played
    assert "Ben wins" not in alt
    assert "Ben’s winner" not in alt
