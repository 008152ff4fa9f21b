"""Events for `sudden_death` to interrupt, and what must be true of them afterwards."""

import pickle
from collections import Counter
from collections.abc import Sequence
from itertools import chain

from msgspec import Struct

from bot.cli.simulated.autopilot import act_of
from bot.cli.simulated.event_crowd import EventCrowd, post_event
from bot.cli.simulated.simulation import Simulation
from bot.games.swiss.scoring import finishes
from bot.host.host import Host
from bot.host.tables.model.table import Table
from bot.host.tournaments.model import Stage, Tournament
from bot.host.world import World
from bot.store.base import Shards
from bot.store.records import RecordChange
from bot.store.store import Store
from cogs.ui.ids import EventAct, component_id

from .audit import Tally, audit
from .crowd import IDLE_SECONDS, PATIENCE
from .witness import Entry, Posted, Pressed, Witness


class Night(Struct, frozen=True):
    game: str
    people: int
    table_size: int
    rounds: int


class NightCrowd:
    """Plays one event after another, from wherever the last process left off."""

    def __init__(self, simulation: Simulation, witness: Witness, night: Night, seed: int) -> None:
        self._simulation, self._witness, self._night = simulation, witness, night
        self._organizer = simulation.add_member("Organizer", manage_events=True)
        members = [simulation.add_member(f"Player {number + 1}") for number in range(night.people)]
        self._crowd = EventCrowd(simulation, members, seed)
        self._crowd.before_press = lambda member, control: self._note_time()
        self.playing: set[int] | None = None  # The round's open tables. None until there has been one.

    def watch_tables(self) -> None:
        """Keep `playing` true to the moment: it empties as soon as a round's last move is committed."""
        records = self._simulation.host.store.records
        save = records.save

        async def save_and_note(*changes: RecordChange) -> None:
            await save(*changes)
            if self.playing and not changes[0].is_open:
                self.playing.discard(changes[0].key.id)

        records.save = save_and_note  # type: ignore[method-assign]

    async def press_again(self, presses: Sequence[Pressed]) -> None:
        """Nobody need: whoever a table still waits for presses Play."""

    async def play(self, games_each: int | None) -> None:
        """Finish the event that is open, and with None go on to others for ever."""
        host, standing, still = self._simulation.host, None, 0
        while still < PATIENCE:
            self._note_time()
            if ids := await host.store.records.open_in_guild(Tournament.kind, self._simulation.guild.id):
                now = await self._step(await host.tournaments.read(ids[0]))
                standing, still = now, still + 1 if now == standing else 0
            elif await host.outbox.owners_waiting(Shards(1, [0])):
                await self._simulation.pass_time(IDLE_SECONDS)
                still += 1
            elif games_each is None:
                night = self._night
                options = {"table_size": night.table_size, "rounds": night.rounds, "pace": "relaxed"}
                await post_event(self._organizer, night.game, "in 30 days", preset="Quick", **options)
            else:
                return

    async def _step(self, event: Tournament) -> object:
        """Returns something that changes whenever there is progress."""
        host, crowd = self._simulation.host, self._crowd
        tables = [(await host.tables.read(each.table_id)).table for each in event.matches if each.is_awaited]
        has_begun = event.rounds and event.rounds[0][0].opened_at
        self.playing = {each.id for each in tables if each.is_open} if has_begun else None
        if event.stage is Stage.RUNNING:
            await crowd.step(event)
        elif late := [each for each in crowd.members.values() if not event.has_entered(each.id)]:
            await crowd.sign_up(event.id, late)
            await self._simulation.pass_time(IDLE_SECONDS)
        else:
            posts = [each for each in self._organizer.sees if EventAct.JOIN in map(act_of, each.controls)]
            await self._organizer.send_id(component_id(EventAct.START, event.id), on=posts[-1])
        return event.posts, [each.log.moves for each in tables]

    def _note_time(self) -> None:
        """The next process takes its clock from the journal, and it must not run backward."""
        self._witness.note(Pressed(self._simulation.seconds, 0, "", None))


async def audit_events(store: Store, entries: Sequence[Entry]) -> Tally:
    """Each table is audited like any other, and each event is then held to its tables."""
    host = Host(store, World())
    events = [
        await host.tournaments.read(row[0])
        for row in await store.driver.fetch("SELECT id FROM records WHERE kind = 'tournament'")
    ]
    tables = [
        (await host.tables.read(row[0])).table for row in await store.driver.fetch("SELECT id FROM tables")
    ]
    ids = {event.id for event in events}
    tally = await audit(store, [each for each in entries if getattr(each, "table", None) not in ids])
    for event in events:
        if event.stage is not Stage.DRAFT:
            own = [table for table in tables if table.fixture and table.fixture.tournament_id == event.id]
            tally += _check_rounds(event, own) + _check_posts(event, entries)
    return tally


def _check_rounds(event: Tournament, tables: list[Table]) -> Tally:
    tally = Tally(events=1, stuck_events=int(event.stage is not Stage.FINISHED))
    everyone = sorted(filter(None, (each.user for each in event.entrants)))
    for number in range(1, event.setup.rounds + 1):
        seated = [table.members for table in tables if table.fixture and table.fixture.round == number]
        tally.wrong_rounds += sorted(chain(*seated)) != everyone
    earned: Counter[int | None] = Counter()
    for table in tables:
        scored = finishes(table.result, [True] * len(table.players)) if table.result else []
        earned.update({user: each.points for user, each in zip(table.members, scored, strict=False)})
    tally.wrong_standings = int(
        earned != {event.entrants[row.player].user: row.points for row in event.standings}
    )
    return tally


def _check_posts(event: Tournament, entries: Sequence[Entry]) -> Tally:
    """A sign-up, the standings and a podium, each made once and each left naming the champion."""
    latest = {each.message: each for each in entries if isinstance(each, Posted)}
    made = {
        each.message
        for each in entries
        if isinstance(each, Posted) and (each.nonce or "").startswith(f"{event.id:x}-")
    }
    texts = [pickle.loads(latest[message].stored).content for message in made]
    final, words = (
        sum("is the champion" in each for each in texts),
        sum("made the podium" in each for each in texts),
    )
    missing, extra = max(0, 3 - final) + (not words), max(0, len(texts) - 4)
    return Tally(posts=len(texts), missing_posts=missing, repeated_posts=extra)
