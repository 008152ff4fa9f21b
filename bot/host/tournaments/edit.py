"""One change to one tournament, while it is being made. If anything raises, all of it is thrown away."""

from collections.abc import Iterable, Mapping

from more_itertools import chunked, map_reduce

from bot.host.house_rules.pace import is_live
from bot.host.people.preferences import Ping, read_preferences
from bot.host.tables.model.posts import News, Post, SignUp, Standings, Word
from bot.host.tables.model.table import Table
from bot.host.tournaments.model import HeldNews, Stage, Tournament

MENTIONS_A_POST = 50  # They must fit in a message's 2,000 characters, or they would ping nobody.


class TournamentEdit:
    """A tournament being changed, with all that will be saved along with it."""

    def __init__(self, tournament: Tournament, now: float) -> None:
        self.tournament, self.now = tournament, now
        self.posts: list[Post] = []
        self.told: list[tuple[News, int]] = []
        self.opened: list[Table] = []
        self.scored: list[int] = []
        self.repeat: TournamentEdit | None = None
        self.shows_change = False  # Its sign-up or standings post is to be brought up to date.

    def enter(self, stage: Stage) -> None:
        self.tournament.stage, self.tournament.changed_at, self.shows_change = stage, self.now, True

    def tell(self, news: News, users: Iterable[int | None]) -> None:
        self.told += [(news, user) for user in users if user]

    def address(self, settings: Mapping[int, bytes]) -> list[Post]:
        """All its posts, with each person reached in the way that they chose. Call it once, last."""
        tournament, mentions, directs = self.tournament, [], []
        for news, user in self.told:
            preferences = read_preferences(settings.get(user))
            quiet = None if is_live(tournament.terms.turn_time) else preferences.quiet
            tournament.held = [held for held in tournament.held if held.user != user]
            if preferences.ping is Ping.SILENCE:
                continue
            if quiet and (until := quiet.over_at(self.now)):
                tournament.held += [] if news is News.SOON else [HeldNews(user, news, until)]
            elif preferences.ping is Ping.DM:
                directs.append(Word(news, (user,), is_direct=True))
            else:
                mentions.append((news, user))
        groups = map_reduce(mentions, lambda each: each[0], lambda each: each[1])
        words = [
            Word(news, tuple(users)) for news in groups for users in chunked(groups[news], MENTIONS_A_POST)
        ]
        posts = [*self.posts, *words, *directs]
        # Always last, because an edit that Discord holds up is dropped for whatever follows it.
        if tournament.stage is not Stage.DRAFT and (posts or self.shows_change):
            posts.append(Standings() if tournament.rounds else SignUp())
        return posts
