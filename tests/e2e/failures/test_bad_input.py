"""Other people's buttons and words."""

import re
from random import Random

import pytest

from bot.cli.simulated.autopilot import Autopilot, open_table
from cogs.interactions.services import FLOOD_SECONDS, MOST_OTHERS
from cogs.ui.ids import Act
from tests.e2e.mishaps import choices, everything_in, table_of, take_turn, turn_posts

NAMES = [
    "@everyone @here <@&1> <@2>",
    "[win](https://x.example/a)",
    "**a** ||b|| ```c\n# d\n> e",
    "\u202egnp\x00\x1b <t:1:R> discord.gg/x",
    "{by} %s \\",
    "\u200b\u200d",
]
LIVE = re.compile(
    r"@everyone|@here|<@&|<@2>|<t:1:|https://x|discord\.gg/"
    r"|(?<!\\)\[win|\*\*a\*\*|\|\||```|^# d|[\u202e\x00\x1b]"
)
ODD_WORDS = [
    "",
    "0",
    "1",
    "5",
    "9",
    "-1",
    "9" * 19,
    "9" * 30,
    "٣",
    "²",
    "monster",
    "a.b",
    "x:y",
    "@everyone",
    "\x00",
]


@pytest.fixture
async def game(ann, ben):
    await open_table("monster", [ann, ben])


async def test_a_button_of_another_seat_is_refused_and_shows_nothing_of_that_hand(
    sim, game, ann, ben, cat, sqlite
):
    panel = await ann.press("Play")
    table, before = await table_of(sim, ann), everything_in(sqlite)
    ids = [choices(panel)[0].id, panel.control("Hint").id, f"seat:{table.id}:0", f"pass:{table.id}:0"]

    for member in (ben, cat):
        for id in ids:
            answer = await member.send_id(id)  # Read at once, as their next panel retires it.
            assert "someone else's seat" in answer.text
            assert not any(each.id.startswith(f"{Act.CHOOSE}:{table.id}:0:") for each in answer.controls)

    assert everything_in(sqlite) == before


async def test_an_old_button_is_refused_with_the_current_panel(sim, game, ann, ben):
    old = choices(await ann.press("Play"))[0]
    await take_turn(ann)
    await take_turn(ben)

    answer = await ann.send_id(old.id)

    assert "earlier step" in answer.text
    assert choices(answer)[0].id != old.id
    assert (await table_of(sim, ann)).log.moves == 4


async def test_no_button_reaches_a_table_from_another_server(sim, game, ann, sqlite):
    elsewhere = sim.add_guild().create_text_channel("elsewhere")
    await sim.settle()
    visitor = sim.add_member("Gus", elsewhere, manage_messages=True, manage_guild=True)
    table, before, answers = await table_of(sim, ann), everything_in(sqlite), {}

    for name, route in sim.bot.services.router._routes.items():
        if "table_id" in route.handle.__code__.co_varnames[: route.handle.__code__.co_argcount]:
            word = "live" if name == "repace" else "monster"
            rest = [word if shape is str else "0" for shape in route.shapes[1:]]
            answers[name] = await visitor.send_id(":".join([name, str(table.id), *rest]), ["live"])

    assert len(answers) > 25
    refusal = re.compile("can't find|isn't in your album")
    assert {name for name, each in answers.items() if each and not refusal.search(each.text)} == set()
    assert everything_in(sqlite) == before


@pytest.mark.parametrize("game_key", ["monster", "abominations"])
@pytest.mark.usefixtures("no_long_thought")
async def test_a_malformed_id_or_pick_gets_an_answer_and_never_an_error(sim, ann, ben, game_key):
    admin, random = sim.add_member("Gus", manage_guild=True), Random(game_key)
    await open_table(game_key, [ann, ben])
    table = await table_of(sim, ann)
    ids = ["", ":", "nonsense", "play", f"play:{table.id}:1", f"PLAY:{table.id}"]
    for name, route in sim.bot.services.router._routes.items():
        first = [str(table.id)] if route.shapes[:1] == (int,) else []
        words = [*first, *(random.choice(ODD_WORDS) for _ in route.shapes[len(first) :])]
        ids.append(":".join([name, *words]))

    for id in ids:
        await admin.send_id(id, [random.choice(ODD_WORDS)])
        assert admin.last.acknowledged, id
    for word in ODD_WORDS[1:]:
        assert "⚠️" in (await ann.send_id(f"c:{table.id}:0:0:{word}?")).text

    assert (await table_of(sim, ann)).log.moves == 0


@pytest.mark.parametrize("game_key", ["monster", "abominations"])
async def test_nicknames_and_guest_names_stay_text(sim, game_key):
    members = [sim.add_member(name) for name in NAMES[1:]]
    await members[0].command(game_key, preset="Quick")
    await members[0].press("Add guest", await members[0].press("Options"))
    await members[0].fill(name=NAMES[0][:20])
    for member in members[1:]:
        await member.press("Join")
    await members[0].press("Options")
    await members[0].press("Start", sim.messages()[0])
    pilot = Autopilot(sim, hints=0)

    await pilot.go_round(members)
    await members[1].command("games")
    await members[1].press("Text only", await members[1].press("Look closer"))
    if game_key == "monster":
        await pilot.play_out(members)

    assert len(turn_posts(sim)) > 5
    assert [line for each in sim.wire.delivered for line in each.text.splitlines() if LIVE.search(line)] == []
    for request in sim.env.http_requests:
        if isinstance(request.json, dict) and request.json.get("content"):
            assert request.json["allowed_mentions"]["parse"] == []
            assert set(map(int, request.json["allowed_mentions"].get("users", ()))) <= {e.id for e in members}


@pytest.mark.parametrize("name", NAMES[:4])
async def test_a_preset_name_that_is_typed_stays_text(ann, name):
    answer = await ann.command("monster", preset=name)

    assert "preset" in answer.text
    assert not LIVE.search(answer.text)


@pytest.mark.parametrize("flood", ["command", "Look closer"])
async def test_a_flood_meets_a_polite_limit_that_passes_and_spares_everyone_else(sim, game, ann, ben, flood):
    await sim.pass_time(FLOOD_SECONDS)
    sim.press_seconds = 0
    post = turn_posts(sim)[0]

    def ask(member):
        return member.command("board") if flood == "command" else member.press(flood, post)

    answers = [await ask(ann) for _ in range(MOST_OTHERS + 3)]

    assert [bool(each.uploads) for each in answers] == [True] * MOST_OTHERS + [False] * 3
    assert "Steady on" in answers[-1].text
    assert (await ask(ben)).uploads
    assert choices(await ann.press("Play", post))
    await sim.pass_time(FLOOD_SECONDS + 1)
    assert (await ask(ann)).uploads
