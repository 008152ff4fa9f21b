"""One change to one tournament, while it is being made."""

from collections.abc import Iterable

from more_itertools import chunked, map_reduce

from bot.host.engine.edit import RecordEdit, Surroundings
from bot.host.house_rules.pace import is_live
from bot.host.house_rules.server import ServerRules
from bot.host.people.quiet_hours import QuietHours
from bot.host.tables.model.edit import RulesInForce
from bot.host.tournaments.model import Stage, Tournament
from bot.host.tournaments.posts import News, SignUp, Standings, Word

MENTIONS_A_POST = 50  # They must fit in a message's 2,000 characters, or they would ping nobody.


class TournamentEdit(RecordEdit[Tournament, News]):
    def __init__(self, tournament: Tournament, surroundings: Surroundings) -> None:
        super().__init__(tournament, surroundings)
        self.tournament = tournament
        self.told: list[tuple[News, int]] = []
        self.shows_change = False  # Its sign-up or standings post is to be brought up to date.

    @property
    def server_rules(self) -> ServerRules:
        rules: ServerRules = self.know(RulesInForce())
        return rules

    def enter(self, stage: Stage) -> None:
        self.tournament.stage, self.tournament.changed_at, self.shows_change = stage, self.now, True

    def tell(self, news: News, users: Iterable[int | None]) -> None:
        self.told += [(news, user) for user in users if user]

    def quiet_hours(self, user: int | None) -> QuietHours | None:
        """Whoever plays in a live event is awake for it, once it has started."""
        tournament = self.tournament
        is_playing = tournament.rounds and user and tournament.has_entered(user)
        return None if is_playing and is_live(tournament.terms.turn_time) else super().quiet_hours(user)

    def ping_slot(self, why: News) -> bool:
        return why is News.SOON

    def address(self) -> None:
        """Add the posts that reach each person in the way that they chose."""
        tournament, told = self.tournament, dict.fromkeys(self.told)
        for news, users in map_reduce(told, lambda each: each[0], lambda each: each[1]).items():
            mentions, directs = self.reach(users, news)
            self.posts += [Word(news, tuple(some)) for some in chunked(mentions, MENTIONS_A_POST)]
            self.posts += [Word(news, (user,), is_direct=True) for user in directs]
        # Always last, because an edit that Discord holds up is dropped for whatever follows it.
        if tournament.stage is not Stage.DRAFT and (self.posts or self.shows_change):
            self.posts.append(Standings() if tournament.rounds else SignUp())
