"""Daily deals as the cogs see them. None is handed the record, which holds the seed."""

from collections import Counter
from contextlib import suppress
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from bot.games.house_rules import STANDARD, preset_rules
from bot.games.protocol import AnyGame, Refusal
from bot.games.registry import GAMES
from bot.host.daily import actions
from bot.host.daily.kind import DailyKind
from bot.host.daily.model import RIVALS, DailyDeal, DailyEdit, Go, lead_in
from bot.host.durations import DAY
from bot.host.engine.codec import raw
from bot.host.engine.edit import RecordEdit, Surroundings
from bot.host.engine.engine import Engine
from bot.host.engine.record import derived_id
from bot.host.engine.repository import NoSuchRecord, Repository
from bot.host.house_rules.server import rules_of
from bot.host.house_rules.table_rules import TableRules
from bot.host.house_rules.terms import Terms
from bot.host.people.actor import Actor
from bot.host.tables.computers import luck_for
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.table import Table
from bot.players.playout import Playout
from bot.players.strengths import Strength
from bot.players.workers import Workers
from bot.store.driver import Conflict

SHELF = 6  # Creatures in one picture.


class Invitation(Struct, frozen=True):
    """For someone who has no game to go back to. `streak` is of the days before."""

    game: AnyGame
    finished: int
    streak: int
    ends_at: int


class Ranked(NamedTuple):
    rank: int  # From 1, and equal leads share one.
    user: int
    name: str
    lead: int


class Standing(Struct, frozen=True):
    """How a deal has gone so far. It tells nothing of the cards."""

    id: int
    guild_id: int
    game: AnyGame
    ends_at: int
    brains_lead: int | None
    goes: list[Go]
    ranking: list[Ranked]

    def go_of(self, user: int) -> Go | None:
        return next((each for each in self.goes if each.user == user), None)


class Dailies:
    def __init__(self, engine: Engine, tables: Repository[Edit], workers: Workers) -> None:
        self._store, self._world, self._tables, self._workers = engine.store, engine.world, tables, workers
        self.repository = engine.register(DailyKind(), self._ring)

    async def current(self, actor: Actor) -> int | Invitation:
        """The member's table of today, or yesterday's if it is unfinished."""
        today = self._today()
        deal, earlier = await self._of_day(actor, today), await self._of_day(actor, today - 1)
        if deal and (go := deal.go_of(actor.id)):
            return go.table_id
        if earlier and (go := earlier.go_of(actor.id)) and go.lead is None:
            with suppress(NoSuchRecord):
                if (await self._tables.load(go.table_id)).table.is_open:
                    return go.table_id
        if deal:
            actions.require_unspent(deal, actor)
        finished = sum(go.lead is not None for go in deal.goes) if deal else 0
        return Invitation(game_of(today), finished, _streak(earlier, actor), (today + 1) * DAY)

    async def unfinished(self, actor: Actor) -> Table | None:
        """The game that `/daily` would take the member back to."""
        with suppress(Refusal):
            if not isinstance(current := await self.current(actor), Invitation):
                table = (await self._tables.load(current)).table
                return table if table.is_open else None
        return None

    async def begin(self, actor: Actor, table_id: int) -> int:
        """Returns the member's table: a new one with this id, unless they have one."""
        if not isinstance(offer := await self.current(actor), Invitation):
            return offer
        day, rules = offer.ends_at // DAY - 1, (await rules_of(self._store, actor.guild_id)).table
        id = derived_id(actor.guild_id, day)

        def new(surroundings: Surroundings) -> DailyEdit:
            terms = Terms(
                game_key=offer.game.key,
                preset=offer.game.presets[STANDARD].name,
                rules=raw(preset_rules(offer.game)),
                table_rules=replace(rules, hints=False, undo=False),
                turn_time=None,
                language=actor.language,
            )
            deal = DailyDeal(id=id, guild_id=actor.guild_id, day=day, seed=self._world.secret(), terms=terms)
            return RecordEdit(deal, surroundings)

        def sit_down(edit: DailyEdit) -> Go:
            return actions.sit_down(edit, actor, table_id, offer.streak + 1)

        with suppress(NoSuchRecord):
            return (await self.repository.change(id, sit_down, by=actor))[1].table_id
        with suppress(Conflict):  # Someone else was the day's first at the same moment.
            return (await self.repository.create(new, sit_down))[1].table_id
        return (await self.repository.change(id, sit_down, by=actor))[1].table_id

    async def standing(self, daily_id: int, actor: Actor | None = None) -> Standing:
        """An actor must have finished it. The late and the hidden are ranked only in their own eyes."""
        deal = await self._scored((await self.repository.load(daily_id, actor)).record)
        if actor:
            actions.require_finished(deal, actor)
        late = {go.user for go in deal.goes if go.is_late}
        hidden = {*await self._store.seasons.hidden_in(deal.guild_id), *late} - {actor and actor.id}
        leads = [(go.lead, go) for go in deal.goes if go.lead is not None and go.user not in hidden]
        ranks: dict[int, int] = {}
        ranking = [
            Ranked(ranks.setdefault(lead, rank), go.user, go.name, lead)
            for rank, (lead, go) in enumerate(sorted(leads, key=lambda each: -each[0]), 1)
        ]
        return Standing(
            deal.id, deal.guild_id, deal.terms.game, deal.ends_at, deal.brains_lead, deal.goes, ranking
        )

    async def final_views(self, standing: Standing, shown: list[Ranked]) -> list[Any]:
        """The public view in which each made their creature, or None if their table is lost."""
        ids = [go.table_id for each in shown if (go := standing.go_of(each.user))]
        tables = {each.table.id: each for each in await self._tables.load_all(ids)}
        return [standing.game.view(tables[id].state, None) if id in tables else None for id in ids]

    async def boast(self, daily_id: int, actor: Actor, channel_id: int, rules: TableRules) -> None:
        await self.repository.change(
            daily_id, lambda edit: actions.boast(edit, actor, channel_id, rules), by=actor
        )

    def _today(self) -> int:
        return int(self._world.now() // DAY)

    async def _of_day(self, actor: Actor, day: int) -> DailyDeal | None:
        with suppress(NoSuchRecord):
            return await self._scored((await self.repository.load(derived_id(actor.guild_id, day))).record)
        return None

    async def _scored(self, deal: DailyDeal) -> DailyDeal:
        """With any game that has ended, since its timer may be busy with Doctor Brain."""
        if not (ids := await self._store.records.ended_tables(deal.key)):
            return deal
        ended = dict.fromkeys(ids) | {each.table.id: each.table for each in await self._tables.load_all(ids)}
        return (await self.repository.change(deal.id, lambda edit: actions.score(edit, ended)))[0].record

    async def _ring(self, loaded: DailyEdit) -> None:
        deal = loaded.record
        lead = await self._play_as_brain(deal) if deal.brains_lead is None else deal.brains_lead
        await self._scored(deal)
        rules = (await rules_of(self._store, deal.guild_id)).table

        def action(edit: DailyEdit) -> None:
            edit.record.brains_lead = lead
            actions.end_day(edit, rules)

        await self.repository.change(deal.id, action, with_true_time=True)

    async def _play_as_brain(self, deal: DailyDeal) -> int:
        """It knows only what the seat would, and meets the same rivals with the same luck."""
        game, strengths, decisions = deal.terms.game, (Strength.HARD, *RIVALS), Counter[int]()
        start = game.setup(
            len(strengths), game.settled(deal.terms.codec.rules(deal.terms.rules), True), deal.seed
        )
        playout = Playout(game, start.state, start.events)
        while (seat := playout.next_seat()) is not None:
            luck = luck_for(deal.seed, seat, decisions[seat])
            playout.apply(
                seat, await self._workers.choose(game, *playout.known_to(seat), strengths[seat], luck)
            )
            decisions[seat] += 1
        result = game.result(playout.state)
        assert result is not None
        return lead_in(result)


def game_of(day: int) -> AnyGame:
    return list(GAMES.values())[day % len(GAMES)]


def _streak(yesterdays: DailyDeal | None, actor: Actor) -> int:
    go = yesterdays.go_of(actor.id) if yesterdays else None
    return go.streak if go and go.lead is not None else 0
