"""Random games in any order, with everyone's turn half made: what posts tell, and what plans do."""

import random
import re
from itertools import pairwise

import pytest
from msgspec.structs import replace

from bot.games.protocol import Announce
from bot.games.registry import GAMES
from bot.host.tables.actions import play, time_limits
from bot.host.tables.model.posts import Scene
from bot.wording import ENGLISH
from cogs.messages.history_page import history_page, log_text
from cogs.messages.one_screen import MORE
from cogs.messages.turn_post import board_page, end_page, scene_page
from tests.games.witnesses import TABLES, WITNESSES, unsaid
from tests.host.moving import do, known_to, legal, plannable
from tests.host.rig import ANN, BEN, CAT

pytestmark = pytest.mark.standard
PEOPLE = ANN, BEN, CAT


async def step_at_random(rig, luck):
    """Someone makes one step of their turn, and now and then takes it back."""
    table = await rig.table()
    actor = luck.choice([each for each in PEOPLE if table.waiting_for(each.id)])
    await do(rig, actor, play.move, luck.choice(await legal(rig, actor)))
    if luck.random() < 0.1 and (await rig.host.tables.read(rig.id)).can_undo(table.seats_of(actor.id)[0]):
        await do(rig, actor, play.take_back)


def scenes(rig):
    return [post for _, post in rig.posts if isinstance(post, Scene)]


def words_of(table, scene):
    if scene.announce is Announce.END:
        return end_page(table, scene).text
    return scene_page(table, scene).text


@pytest.mark.parametrize(("seed", "steps"), [(0, 70), (1, 27)])
@pytest.mark.parametrize(("game", "preset"), TABLES)
async def test_every_change_in_a_picture_has_its_words(rig, game, preset, seed, steps):
    """Time runs out after so many steps, in the middle of whatever turns are under way."""
    await rig.game(*PEOPLE, game=game, preset=preset, computers=["normal"] * (seed % 2))
    luck, changes = random.Random(seed), WITNESSES[game].changes
    for _ in range(steps):
        if not (reader := await rig.host.tables.read(rig.id)).table.is_open:
            break
        posted = reader.table.codec.view(scenes(rig)[-1].view)
        assert not unsaid(changes(posted, reader.public_view), board_page(reader).text)
        await step_at_random(rig, luck)
    await rig.apply_event(time_limits.score_now)

    reader = await rig.host.tables.read(rig.id)
    table, entries, seen = reader.table, await reader.entries(), 0
    for before, after in pairwise(scenes(rig)):
        if after.undone_by is None and MORE not in (words := words_of(table, after)):
            seen += len(changed := changes(table.codec.view(before.view), table.codec.view(after.view)))
            assert not unsaid(changed, words), words
    for before, after in pairwise(entries):
        words = history_page(reader, after, False, []).text
        assert not unsaid(changes(before.view, after.view), words), words
        assert await reader.entry_near(after.position, onward=False) == after
    assert seen


@pytest.mark.parametrize("options", [{"preset": "Workday"}, {"turn_time": 300}])
async def test_history_gives_each_turn_its_own_number(rig, options):
    await rig.game(ANN, BEN, **options)
    await rig.take_turn(ANN, BEN, ANN, BEN, ANN)
    reader = await rig.host.tables.read(rig.id)

    numbers = re.findall(r"turn (\d) of", log_text(reader, (await reader.entries())[1:], ENGLISH))

    assert numbers == ["1", "1", "2", "2", "3"]


async def auto_play(rig, actor, move):
    await do(rig, actor, play.plan, move)
    await do(rig, actor, play.plan_at_once, True)
    assert (await rig.table()).is_open


@pytest.mark.parametrize("game", WITNESSES)
async def test_no_plan_ends_a_game_unasked(rig, game, monkeypatch):
    """Only a person's own press ends these games, whatever they plan."""
    if game == "monster":  # Its decks make a whole monster rare, and only some rules let one win by Day.
        rules = {"day_order": "sitting", "whole_monster": "wins_at_once"}
        monkeypatch.setattr("bot.games.monster.day.is_whole", lambda monster: None not in monster)
        monkeypatch.setitem(
            GAMES[game].presets, "standard", replace(GAMES[game].presets["standard"], rules=rules)
        )
    luck, tempted = random.Random(0), 0
    await rig.game(ANN, BEN, game=game)
    while (table := await rig.table()).is_open:
        actor = luck.choice([ANN, BEN])
        seat, view = table.seats_of(actor.id)[0], (await known_to(rig, actor)).view
        if luck.random() < 0.1 and (options := plannable(table.game, view)):
            await auto_play(rig, actor, luck.choice(options))
        elif table.waiting_for(actor.id):
            move = await (await rig.host.tables.read(rig.id)).advice(seat)
            state = (await rig.host.tables.repository.load(rig.id)).state
            is_last = table.game.result(table.game.apply(state, seat, move).state) is not None
            if is_last and table.game.can_plan(view, move):
                await auto_play(rig, actor, move)
                tempted += 1
            await do(rig, actor, play.move, move)
            assert (await rig.table()).is_open != is_last
    assert tempted


async def test_a_stand_in_does_not_end_the_game_by_a_plan(rig, monkeypatch):
    await rig.game(ANN, BEN, game="abominations", turn_time=300)
    reader = await rig.host.tables.read(rig.id)
    planned = plannable(reader.table.game, (await known_to(rig, ANN)).view)[-1]
    await do(rig, ANN, play.plan, planned)
    monkeypatch.setattr(
        "bot.games.abominations.build.ends_the_game", lambda creatures, *_: is_there(creatures)
    )

    def is_there(creatures):
        placed = creatures[0].at.get(planned.cell)
        return placed is not None and placed.tile == planned.tile

    await rig.pass_time(300)

    assert [seats for _, seats in rig.stand_ins] == [(0,)]
    assert (await rig.table()).is_open
