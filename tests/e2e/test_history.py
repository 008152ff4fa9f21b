"""History, `/board` after a game, and the log as a text file."""

from threading import get_ident

from bot.cli.simulated.autopilot import open_table, press
from bot.cli.simulated.simulation import BlankRenderer
from bot.host.durations import DAY
from bot.wording import Language
from cogs.commands import looking
from cogs.messages.history_page import log_text
from cogs.ui.ids import Act, component_id

FIRST, BACK, ON, LAST = "⏮️", "◀️", "▶️", "⏭️"


def arrow(page, emoji):
    return next((each for each in page.controls if each.emoji == emoji), None)


async def step(member, page, emoji):
    return await member.use(arrow(page, emoji), page)


async def pages_from(member, page, emoji):
    texts = [page.text]
    while arrow(page, emoji):
        texts.append((await step(member, page, emoji)).text)
        assert page.uploads
    return texts


async def history_of(member):
    return await member.press("History", await member.command("board"))


async def file_of(member, page):
    return (await member.press("Text file", page)).uploads[0].data.decode()


async def no_drawing(self, drawing, *rest):
    raise MemoryError


async def test_a_finished_game_in_a_thread_is_looked_back_on(sim, pilot, people, monkeypatch, error_log):
    ann, ben, cat = people[:3]
    await open_table("monster", [ann, ben], preset="Quick", thread=True)
    end = await pilot.play_out([ann, ben])
    news = [post.text.splitlines()[0] for post in sim.messages(ann.channel)]

    page = await ann.press("History", end)
    onward = await pages_from(ann, page, ON)

    assert [each.splitlines()[1] for each in onward] == [line.removeprefix("## ") for line in news]
    assert (await step(ann, page, BACK)).text == onward[-2]
    assert (await step(ann, page, FIRST)).text == onward[0]
    under_the_lobby = await cat.command("board")
    assert under_the_lobby.text == (await ben.command("board")).text == onward[-1]

    log = await file_of(cat, under_the_lobby)
    assert all(line.removeprefix("## ").replace("*", "") in log for line in news)
    assert "What happened in the dark" in log
    assert (await ann.press("Film", end)).uploads
    assert "gave" in (await ann.press("The Nights", end)).text

    monkeypatch.setattr(BlankRenderer, "draw", no_drawing)
    assert "didn't come out" in (await ann.press("Film", end)).text
    error_log.clear()


async def test_a_panel_looks_back_from_the_latest_turn_and_leads_back_to_play(sim, pilot, ann, ben):
    await open_table("abominations", [ann, ben])
    await pilot.go_round([ann, ben])
    more = await press(ann, Act.MORE, await ann.press("Play"))

    page = await ann.press("History", more)

    texts = await pages_from(ann, page, BACK)
    news = [post.text.splitlines()[0] for post in reversed(sim.messages()[1:])]
    assert [each.splitlines()[1] for each in texts] == news
    assert (await step(ann, page, LAST)).text == texts[0]
    assert "Hint" in (await ann.press("Play", page)).labels


async def test_a_turn_that_was_taken_back_is_not_there(sim, pilot, ann, ben):
    await open_table("monster", [ann, ben])
    await pilot.take_turn(ann)
    page = await step(ben, await history_of(ben), BACK)

    await ann.press("Undo")

    assert "To the lab" in (await step(ben, page, ON)).text
    assert not arrow(page, ON)
    assert "Ann played" not in await file_of(ben, page)


async def test_a_lights_out_night_shows_no_day_by_any_button(sim, pilot, ann, ben):
    await ann.command("monster")
    await ben.press("Join")
    await ann.press("Lights out")
    await ann.press("Start")
    table_id, opened = await sim.host.tables.id_in(sim.channel.id), await history_of(sim.add_member("Gus"))
    while "Lights out!" not in sim.messages()[-1].text:
        await pilot.take_turn(ann) or await pilot.take_turn(ben)

    assert not opened.uploads
    for id in (component_id(Act.HISTORY, table_id, 20, True), component_id(Act.LOG_FILE, table_id)):
        page = await ann.send_id(id, on=sim.messages()[-1])
        assert (page.text, page.uploads) == ("🌙 The lights are out! History opens again at dawn.", [])

    await pilot.go_round([ann, ben])
    assert "Dawn!" in await file_of(ann, await history_of(ann))


async def test_the_file_is_in_the_readers_language_and_keeps_names_as_typed(sim, ann, monkeypatch):
    monkeypatch.setattr(Language, "forms_of", lambda self, message: [f"<{self.code}>{message.english}"])
    star = sim.add_member("*S_t@r*")
    await open_table("monster", [ann, star])
    sim.locales = {star.id: "fr"}

    log = await file_of(star, await history_of(star))

    assert "💧 *S_t@r*" in log
    assert "<fr>To the lab!" in log


async def test_board_shows_a_game_that_was_ended_until_it_is_old_and_i_play_elsewhere(sim, ann, ben, cat):
    await open_table("monster", [ann, ben])
    await ann.command("table end")
    await press(ann, Act.END, ann.sees[-1])
    ann.channel = sim.channel.guild.create_text_channel("other")
    await ann.command("abominations")
    await ann.press("Play Igor now")
    ann.channel = sim.channel

    assert "History" in (await ann.command("board")).text
    await sim.pass_time(DAY + 1)
    assert "Hideous Abominations" in (await ann.command("board")).text
    assert "History" in (await cat.command("board")).text


async def test_the_text_file_is_written_off_the_loop_and_waits_its_turn_like_a_film(
    sim, pilot, ann, ben, monkeypatch
):
    await open_table("monster", [ann, ben], preset="Quick")
    end = await pilot.play_out([ann, ben])
    threads, askers, make_for = [], [], BlankRenderer.make_for
    monkeypatch.setattr(looking, "log_text", lambda *it: threads.append(get_ident()) or log_text(*it))
    monkeypatch.setattr(BlankRenderer, "make_for", lambda *it: askers.append(it[1]) or make_for(*it))

    assert "wins" in await file_of(ann, await ann.press("History", end))
    assert (await ben.press("Film", end)).uploads
    assert (await ann.press("Export", await ann.command("settings"))).uploads

    assert askers == [ann.id, ben.id, ann.id]
    assert threads != [get_ident()]
