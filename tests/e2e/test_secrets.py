"""Two whole games that differ only in what one seat may not know look the same to that seat.

Both are played on one true state, which is kept here. The second bot is never given it: it stores, after
every move, a world in which all that the seat cannot see has been reshuffled, and others' secrets are gone.
"""

import re
from functools import partial
from random import Random
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from bot.cli.simulated.autopilot import Autopilot, open_table
from bot.cli.simulated.daily_showcase import play_daily
from bot.cli.simulated.simulation import Simulation
from bot.games.protocol import Step
from bot.games.registry import GAMES
from bot.host.durations import DAY
from bot.store.store import Store
from cogs.games.registry import FRONTENDS
from cogs.ui.renderer import Renderer
from render.protocol import Picture
from tests.e2e.mishaps import actor_of, plan_for
from tests.games.hidden import reshuffled

pytestmark = pytest.mark.standard

ANY_MOVE, NOT_DRAWN = "any", "Not drawn"
MOVES_BETWEEN_LOOKS, MOVES_BETWEEN_PICTURES = 11, 29


class TellingRenderer(Renderer):
    """Where it does not draw, it gives all that the picture and its alt text would be made from."""

    is_drawing = False

    async def draw(self, drawing):
        if self.is_drawing or not isinstance(drawing, partial):
            return await super().draw(drawing)
        return Picture(repr((drawing.args, drawing.keywords)).encode(), "webp", NOT_DRAWN)


class Twin:
    def __init__(self, game, seat, is_reshuffled):
        self.game, self.seat, self.is_reshuffled = game, seat, is_reshuffled
        self.random, self.state, self.moves = Random(0), None, 0
        self._setup, self._apply = game.setup, game.apply

    def setup(self, seats, rules, seed, head_starts=()):
        # Moves made at random never complete a creature, so the game would run to its limit of turns.
        rules = replace(rules, max_turns=5) if self.game.key == "abominations" else rules
        return self._as_stored(self._setup(seats, rules, seed, head_starts))

    def apply(self, stored, seat, move):
        if seat != self.seat:
            move = self.random.choice(self.game.legal_moves(self.game.view(self.state, seat)))
        self.moves += 1
        return self._as_stored(self._apply(self.state, seat, move))

    def _as_stored(self, step):
        self.state = step.state
        return Step(tuple(map(self._disguised, step.beats))) if self.is_reshuffled else step

    def _disguised(self, beat):
        state = reshuffled(self.game, beat.state, self.seat, self.moves)
        return replace(beat, state=state, events=tuple(e for e in beat.events if e.reaches(self.seat)))


async def seen_in_a_game(path, game_key, options, seat, is_reshuffled):
    """All that was sent to the channel, to the watcher, and to the first of the others."""
    twin, presenter = Twin(GAMES[game_key], seat, is_reshuffled), type(FRONTENDS[game_key].presenter)
    press, rules, renderer, order = presenter.press, type(twin.game), TellingRenderer(), Random(0)
    async with Simulation(partial(Store.open, path), renderer=lambda: renderer) as sim:
        members, onlooker = [sim.add_member(name) for name in ("Ann", "Ben")], sim.add_member("Cat")
        watcher, pilot = onlooker if seat is None else members[seat], Autopilot(sim, hints=0)
        with (
            patch.object(rules, "setup", twin.setup),
            patch.object(rules, "apply", lambda game, *move: twin.apply(*move)),
            patch.object(presenter, "press", lambda *it: ANY_MOVE if it[-1] == ANY_MOVE else press(*it)),
        ):
            await open_table(game_key, members, **options)
            table_id, looked_at, draws_at = await sim.host.tables.id_in(sim.channel.id), 0, 1
            while (table := (await sim.host.tables.read(table_id)).table).is_open:
                mover = order.choice(table.awaited)
                renderer.is_drawing, before = twin.moves >= draws_at, len(sim.wire.delivered)
                if mover == seat:
                    panel = await watcher.press("Play")
                    renderer.is_drawing = False
                    await pilot.carry_on(watcher, panel)
                else:
                    id = f"c:{table_id}:{mover}:{table.players[mover].decision}:{ANY_MOVE}"
                    await members[mover].send_id(id, on=sim.messages()[0])
                seen = [each for each in sim.wire.delivered[before:] if each.reader in (None, watcher.id)]
                if any(upload.alt != NOT_DRAWN for each in seen for upload in each.uploads):
                    draws_at += MOVES_BETWEEN_PICTURES
                if twin.moves >= looked_at + MOVES_BETWEEN_LOOKS:
                    looked_at, renderer.is_drawing = twin.moves, False
                    await look_around(watcher, table_id, sim.messages()[0])
        other = next(each for each in members if each is not watcher)
        return [shown_to(sim, reader) for reader in (None, watcher.id, other.id)]


async def look_around(watcher, table_id, post):
    for id in ("play:{}", "board:{}", "closer:{}:0:1", "closer:{}:1:0", "story:{}"):
        await watcher.send_id(id.format(table_id), on=post)


def shown_to(sim, reader):
    # A link holds a message's id, which depends on whether a post or a panel was the quicker.
    return [
        (re.sub(r"(channels/\d+/\d+)/\d+", r"\1", each.text), each.uploads, each.controls, each.pings)
        for each in sim.wire.delivered
        if each.reader == reader
    ]


@pytest.mark.parametrize(
    ("game", "preset", "pace", "seat"),
    [
        ("monster", "Standard", "relaxed", 0),
        ("monster", "Quick", "today", 1),
        ("monster", "Quick", "relaxed", None),
        ("abominations", "Quick", "today", 1),
        ("abominations", "Quick", "relaxed", None),
        ("abominations", "Secrets", "today", 0),
    ],
)
async def test_nothing_that_is_shown_depends_on_what_its_reader_may_not_know(
    tmp_path, error_log, game, preset, pace, seat
):
    options = {"preset": preset, "pace": pace}
    channel, own, others = await seen_in_a_game(tmp_path / "a.db", game, options, seat, is_reshuffled=False)
    twin_channel, twin_own, twin_others = await seen_in_a_game(tmp_path / "b.db", game, options, seat, True)

    for true, twin in zip([*channel, *own], [*twin_channel, *twin_own], strict=True):
        assert true == twin
    assert others != twin_others
    assert any("🏆" in text for text, *_ in channel)
    assert any(each.alt != NOT_DRAWN for _, uploads, *_ in channel + own for each in uploads)


@pytest.mark.parametrize("game", ["monster", "abominations"])
@pytest.mark.parametrize("pace", ["relaxed", "today"])
async def test_a_plan_shows_on_its_owners_panel_and_nowhere_else(simulate, game, pace):
    sim = await simulate(renderer=TellingRenderer)
    ann, ben, cat = (sim.add_member(name) for name in ("Ann", "Ben", "Cat"))
    await open_table(game, [ann, ben], pace=pace)
    await Autopilot(sim).take_turn(ben)  # At the Today pace he too is awaited from the start.
    table_id, post = await sim.host.tables.id_in(sim.channel.id), sim.messages()[0]

    async def shown(member):
        start = len(sim.wire.delivered)
        await look_around(member, table_id, post)
        answers = [each for each in sim.wire.delivered[start:] if each.is_answer or not each.reader]
        return [(each.text, each.uploads, each.controls) for each in answers]

    before = [await shown(each) for each in (ann, ben, cat)]
    await plan_for(sim, ben)
    after = [await shown(each) for each in (ann, ben, cat)]

    assert [old == new for old, new in zip(before, after, strict=True)] == [True, False, True]


async def seen_of_anns_daily_deal(path, anns_seed, day):
    """All that Ben, who is half-way through it, and the channel are shown."""
    async with Simulation(partial(Store.open, path), renderer=TellingRenderer, heartbeat=DAY) as sim:
        await sim.pass_time(day * DAY)
        ann, ben = (sim.add_member(name) for name in ("Ann", "Ben"))
        await ben.press("Deal me in", await ben.command("daily"))
        offer = await ann.command("daily")
        await ann.press("Deal me in", offer)
        table_id = await sim.host.dailies.current(actor_of(sim, ann))
        result = await play_daily(Autopilot(sim, anns_seed, hints=0), ann)
        start = len(sim.wire.delivered)
        await ben.send_id(result.control("All results").id)
        await look_around(ben, table_id, None)
        await ben.command("daily")
        others = [each for each in sim.wire.delivered[start:] if each.reader != ann.id]
        return [(each.text, each.uploads, each.controls) for each in others], result.uploads


@pytest.mark.parametrize("day", [0, 1])
async def test_how_someone_played_the_daily_deal_is_hidden_from_whoever_has_not_finished(
    tmp_path, error_log, monkeypatch, day
):
    monkeypatch.setattr("bot.players.workers.JOBS_A_THINKER", 0)
    monkeypatch.setattr("bot.host.world.World.secret", lambda self: 1)

    (one, anns), (other, twin_anns) = [
        await seen_of_anns_daily_deal(tmp_path / f"{seed}.db", seed, day) for seed in (1, 2)
    ]

    assert one == other
    assert len(one) > 5
    assert anns != twin_anns
