"""The host as the cogs are handed it: a part for each subject, all on one engine."""

from bot.host.daily.service import Dailies
from bot.host.engine.engine import Engine
from bot.host.house_rules.history import HouseRulesKeeper
from bot.host.house_rules.trials import Trials
from bot.host.people.service import People
from bot.host.privacy.arrivals import Arrivals
from bot.host.privacy.departures import Departures
from bot.host.privacy.service import Privacy
from bot.host.stats.service import Stats
from bot.host.tables.service import Tables
from bot.host.tournaments.service import Tournaments
from bot.host.world import World
from bot.players.workers import Workers
from bot.store.store import Store


class Host:
    def __init__(self, store: Store, world: World) -> None:
        self.store, self.world, self.workers = store, world, Workers()
        self.engine = engine = Engine(store, world)
        self.outbox, self.timekeeper = engine.outbox, engine.timekeeper
        self.people = People(store, world, engine.mind_new_quiet_hours)
        self.tables = Tables(engine, self.workers)
        self.house_rules = HouseRulesKeeper(engine, self.tables.mind_new_rules)
        self.trials = Trials(self.workers)
        self.stats = Stats(engine, self.tables.repository)
        self.tournaments = Tournaments(engine, self.tables.repository, self.people)
        self.dailies = Dailies(engine, self.tables.repository, self.workers)
        self.privacy = Privacy(engine)
        self.arrivals = Arrivals(engine)
        self.departures = Departures(engine)

    async def close(self) -> None:
        await self.timekeeper.close()
        self.workers.close()
        await self.store.close()
