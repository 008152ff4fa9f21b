"""`igor demo`."""

import asyncio
import json
import re

import aiohttp
import pytest
from PIL import Image

from bot.cli.demo import demo
from bot.cli.mistakes import Mistake
from bot.cli.simulated import browser
from bot.cli.simulated.simulation import BlankRenderer
from cogs.ui.renderer import Renderer

KEYS = ["at", "to", "edit", "text", "pictures", "pings", "pressed", "rows", "turn"]


@pytest.fixture
def blank_pictures(monkeypatch):
    monkeypatch.setattr(Renderer, "draw", BlankRenderer.draw)


def transcript_in(folder):
    return [json.loads(line) for line in (folder / "transcript.jsonl").read_text("utf-8").splitlines()]


def test_auto_writes_each_picture_and_a_line_for_each_message_and_names_the_winner(tmp_path, capsys):
    demo(auto=True, game="monster", players=2, seed=1, out=tmp_path, preset="quick", direct=True)

    lines = transcript_in(tmp_path)
    assert all(list(line) == KEYS for line in lines)
    assert {line["to"] for line in lines} == {"channel", 0, 1}
    assert [line["at"] for line in lines] == sorted(line["at"] for line in lines)
    pictures = [name for line in lines for name in line["pictures"]]
    assert sorted(path.name for path in tmp_path.iterdir()) == [*pictures, "transcript.jsonl"]
    for name in pictures:
        with Image.open(tmp_path / name) as picture:
            assert picture.width >= 600
    end = next(line for line in lines if line["text"].startswith("## 🏆"))
    assert end["pings"] == [0, 1]
    winner = re.fullmatch(r"Winner: (\w+) \(seat \d\).*", capsys.readouterr().out.splitlines()[-1])[1]
    assert f"{winner} wins" in end["text"]


@pytest.mark.usefixtures("blank_pictures", "fixed_presets")
@pytest.mark.parametrize("game", ["monster", "abominations"])
@pytest.mark.brief
@pytest.mark.standard
def test_a_game_outlives_a_player_who_is_away(tmp_path, capsys, game):
    demo(auto=True, game=game, players=2, seed=2, out=tmp_path, away=1, direct=True)

    lines = transcript_in(tmp_path)
    assert not any(line["to"] == 1 for line in lines)
    assert sum("stood in for 💧 Ben" in line["text"] for line in lines if not line["edit"]) == 2
    assert lines[-1]["at"] > 2 * 86400
    assert capsys.readouterr().out.splitlines()[-1].startswith("Winner")


@pytest.mark.usefixtures("blank_pictures")
def test_the_same_seed_plays_the_same_game(capsys):
    def told(seed):
        demo(auto=True, players=2, seed=seed, preset="quick", direct=True)
        return capsys.readouterr().out

    assert told(3) == told(3) != told(4)


@pytest.mark.usefixtures("blank_pictures")
def test_everyone_comes_at_the_same_time_and_each_turn_has_its_presses_and_one_post(tmp_path):
    demo(auto=True, players=3, seed=1, out=tmp_path, pace="Today", reply_after="45 min", direct=True)

    lines = transcript_in(tmp_path)
    assert 4 * 45 * 60 <= lines[-1]["at"] < 3.5 * 3600
    assert {line["turn"] for line in lines} == {None, *range(1, 3 * 4 + 1)}
    for turn in range(1, 3 * 4 + 1):
        its = [line for line in lines if line["turn"] == turn]
        assert len({line["to"] for line in its} - {"channel"}) == 1
        assert sum(line["to"] == "channel" for line in its) == 1
    first = [line for line in lines if line["turn"] == 1 and line["to"] != "channel"]
    assert first[0]["pressed"] == "Play"
    assert any(first[1]["pressed"] in row for row in first[0]["rows"])
    assert "Hint" not in {line["pressed"] for line in lines}


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"game": "chess"}, "no game called 'chess'"),
        ({"players": 7}, "--players must be from 2 to 6"),
        ({"auto": True, "players": 2, "away": 2}, "--away must be a seat from 0 to 1"),
        ({"away": 0}, "go with --auto"),
        ({"direct": True}, "go with --auto"),
        ({"auto": True, "pace": "fast"}, "no pace called 'fast'"),
        ({"auto": True, "preset": "chess"}, "no preset 'chess'"),
        ({"auto": True, "reply_after": "45"}, "--reply-after must be a time"),
        ({"port": 70000}, "--port"),
        ({"speed": 0}, "--speed"),
    ],
)
def test_a_mistake_is_named(options, cause):
    with pytest.raises(Mistake, match=cause):
        demo(**options)


def test_a_folder_that_cannot_be_written_is_named_before_the_game(tmp_path, capsys):
    (tmp_path / "file").touch()

    with pytest.raises(Mistake, match="Can't write to the folder"):
        demo(auto=True, out=tmp_path / "file" / "pictures")
    assert not capsys.readouterr().out


@pytest.fixture
async def served(monkeypatch):
    """The address of a running browser demo, and the key to it."""
    monkeypatch.setattr(browser, "drawings_ahead", list)
    monkeypatch.setattr(browser, "TICK_SECONDS", 0)
    said = asyncio.Queue()
    monkeypatch.setattr(browser, "print", lambda words, flush: said.put_nowait(words), raising=False)
    serving = asyncio.create_task(browser.serve(["Ann", "Ben"], seed=0, port=0, speed=1))
    yield re.match(r"Open (http://127\.0\.0\.1:\d+)/#(\S+)", await said.get()).groups()
    serving.cancel()
    await asyncio.wait([serving])


async def test_the_browser_demo_serves_its_page_on_loopback(served):
    async with aiohttp.ClientSession(served[0]) as session, session.get("/preview.css") as response:
        assert "max-height: 350px" in await response.text()


async def test_a_press_in_the_browser_is_taken_though_the_clock_is_ticking(served):
    address, key = served
    async with aiohttp.ClientSession(address, headers={"X-Simcord-Capability": key}) as session:
        page = (await (await session.post("/api/pages", json={})).json())["context"]
        session.headers["X-Simcord-Context"] = page["id"]
        envelope = {"protocol_version": 3, "kind": "refresh", "generation": 1, "bot_generation": 1}

        for number in range(1, 11):
            press = {**envelope, "sequence": number, "request_id": str(number)}
            answer = await (await session.post("/api/action", json=press)).json()

            assert answer.get("settlement") == "settled", answer


async def test_the_browser_demo_opens_on_the_welcome_and_only_its_first_member_is_an_admin(monkeypatch):
    members, add_member = [], browser.Simulation.add_member

    def noted(*args, **permissions):
        members.append(add_member(*args, **permissions))
        return members[-1]

    said = asyncio.Event()
    monkeypatch.setattr(browser.Simulation, "add_member", noted)
    monkeypatch.setattr(browser, "drawings_ahead", list)
    monkeypatch.setattr(browser, "TICK_SECONDS", 60)
    monkeypatch.setattr(browser, "print", lambda words, flush: said.set(), raising=False)
    serving = asyncio.create_task(browser.serve(["Ann", "Ben"], seed=0, port=0, speed=1))
    await said.wait()
    try:
        ann, ben = members
        (welcome,) = ben.sees
        assert welcome.text.startswith("I'm Igor")
        assert (await ann.command("table list")).text == "No table is open here."
        assert "House rules" in (await ann.command("houserules panel")).text
        assert "for moderators" in (await ben.command("table list")).text
        assert "Set up" not in (await ben.command("help")).labels
    finally:
        serving.cancel()
        await asyncio.wait([serving])


async def test_a_port_that_is_taken_is_named(free_port):
    async with await asyncio.start_server(print, "127.0.0.1", free_port):
        with pytest.raises(Mistake, match=f"port {free_port}"):
            await browser.serve(["Ann", "Ben"], seed=0, port=free_port, speed=1)


@pytest.mark.usefixtures("blank_pictures")
def test_an_event_is_played_from_its_sign_up_to_its_champion(tmp_path, capsys):
    demo(auto=True, event=True, players=2, seed=1, out=tmp_path)

    lines = transcript_in(tmp_path)
    assert {line["to"] for line in lines} == {"channel", 0, 1}
    assert sum(line["text"].startswith("## 🏆") and not line["edit"] for line in lines) == 3
    champion = re.fullmatch(r"Champion: (\w+) \(seat \d\).*", capsys.readouterr().out.splitlines()[-1])[1]
    last_post = [line for line in lines if line["to"] == "channel"][-1]
    assert f"**{champion}** is the champion" in last_post["text"]
