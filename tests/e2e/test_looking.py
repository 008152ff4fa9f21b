"""`/board`, Look closer, `/rules` and `/stats`."""

import re

import pytest

from bot.cli.simulated.autopilot import open_table

GAMES = ["monster", "abominations"]


async def pages_from(member, first):
    pages = [first.text]
    while first.control("Next"):
        pages.append((await member.press("Next", first)).text)
    return pages


@pytest.mark.parametrize("command", ["board", "hand"])
async def test_with_no_game_the_commands_say_how_to_start_one(ann, command):
    assert re.search(r"</monster:\d+> or </abominations:\d+> starts one", (await ann.command(command)).text)


@pytest.mark.parametrize("game", GAMES)
async def test_board_shows_the_table_as_it_stands_to_anyone(sim, pilot, ann, ben, cat, game):
    await open_table(game, [ann, ben])
    await pilot.take_turn(ann)

    board = await cat.command("board")

    assert "Ben**, " in board.text
    assert board.text.endswith(sim.messages()[-1].text.split("\n-# ", 1)[1])
    assert board.uploads


@pytest.mark.parametrize("game", GAMES)
async def test_look_closer_starts_with_my_board_and_has_any_board_as_a_picture_or_as_text(ann, ben, game):
    await open_table(game, [ann, ben])

    closer = await ben.press("Look closer")
    assert closer.text.startswith("🔍 **💧 Ben**")
    await ben.press("Ann", closer)
    assert closer.text.startswith("🔍 **❤️ Ann**")
    assert closer.uploads

    await ben.press("Text only")
    assert not closer.uploads
    assert "deck" in closer.text.lower()
    await ben.press("Play", closer)
    assert "Waiting for ❤️ Ann" in closer.text


async def test_rules_with_no_table_offer_both_games_and_open_a_lobby(sim, ann):
    welcome = await ann.command("rules")
    assert {"Learn Hideous Abominations", "Learn That's not my monster!"} <= set(welcome.labels)

    await ann.press("Play Hideous Abominations")

    assert "Hideous Abominations" in sim.messages()[0].text


@pytest.mark.parametrize("game", GAMES)
async def test_the_rules_are_a_few_pages_each_with_a_picture(sim, ann, game):
    pages = await pages_from(ann, await ann.command("rules", game=game))

    assert len(pages) == 6
    assert all(each.message.uploads for each in sim.wire.delivered)


async def test_the_rules_are_those_of_the_table_here(ann, ben):
    await open_table("abominations", [ann, ben], preset="Gentle")

    pages = await pages_from(ben, await ben.command("rules"))

    assert f"House rules here: see page {len(pages)}." in pages[0]
    assert "Stealing: **No stealing**" in pages[-1]
    assert not any("thief" in page.lower() for page in pages[1:])
    assert any("on your own creature" in page for page in pages)


async def winner_and_loser(sim, pilot, members):
    await open_table("monster", members, preset="Quick")
    heading = (await pilot.play_out(members)).text.splitlines()[0]
    assert "wins" in heading
    return sorted(members, key=lambda member: member.name not in heading)


async def test_stats_give_my_record_my_best_creature_and_the_leaderboard(sim, pilot, ann, ben):
    winner, loser = await winner_and_loser(sim, pilot, [ann, ben])
    creature = sim.messages()[-1].text.split("Behold ")[1].split("!")[0]

    stats = await winner.command("stats")

    assert "You: 1 game, 1 win" in stats.text
    assert f"Your best creature: {creature}" in stats.text
    assert f"🥇 {winner.name}" in stats.text
    assert f"**2.** {loser.name} · **0 wins**" in stats.text
    assert (await winner.press("Look closer", stats)).uploads
    await winner.press("Back", stats)
    assert "You: 0 games" in (await winner.press("Hideous Abominations", stats)).text


async def test_another_server_has_its_own_leaderboard(sim, pilot, ann, ben):
    await winner_and_loser(sim, pilot, [ann, ben])
    stranger = sim.add_member("Gus", sim.add_guild().create_text_channel("general"))

    assert "Nobody yet" in (await stranger.command("stats", game="monster")).text


@pytest.mark.parametrize("extra", ["computer", "guest"])
@pytest.mark.brief
async def test_a_game_begun_with_a_computer_or_a_guest_counts_but_is_not_rated(sim, pilot, ann, ben, extra):
    await ann.command("monster", preset="Quick")
    await ben.press("Join")
    await ann.press("Add guest" if extra == "guest" else "(normal)", await ann.press("Options"))
    if extra == "guest":
        await ann.fill(name="Pip")
    await ann.press("Start")
    await pilot.play_out([ann, ben])

    stats = await ben.command("stats")

    assert "You: 1 game" in stats.text
    assert not any(
        each.is_rated for each in await sim.host.store.tallies.all_outcomes(sim.guild.id, "monster")
    )


async def test_leaving_counts_as_last_place(pilot, ann, ben, cat):
    await open_table("monster", [ann, ben, cat], preset="Quick")
    await ann.command("leave")
    await ann.press("Leave the game")
    await pilot.play_out([ben, cat])

    stats = await ann.command("stats")

    assert "You: 1 game, 0 wins" in stats.text
    assert "**3.** Ann" in stats.text


async def test_board_links_to_a_lobby(sim, ann, ben):
    await ann.command("monster")

    board = await ben.command("board")

    assert board.labels == ["Go to the game"]
    assert board.controls[0].id.endswith(f"/{sim.messages()[0].id}")
