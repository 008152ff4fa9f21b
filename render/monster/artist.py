"""Every public picture of That's not my monster!"""

from collections.abc import Sequence
from functools import cache
from operator import sub

from msgspec.structs import replace
from PIL import Image

from bot.games.monster.events import AnyEvent
from bot.games.monster.views import DayView, NightView, View
from bot.games.protocol import Seat
from bot.wording import ENGLISH, Language, joined, say_as
from render.kit.banner import bannered
from render.kit.encode import still
from render.monster import words
from render.monster.finale.film import draw_film
from render.monster.finale.picture import draw_cover, draw_figure, draw_finale, draw_portrait
from render.monster.naming import name_of
from render.monster.news import news_of
from render.monster.panel.closer import draw_closer
from render.monster.table.picture import day_table, night_table
from render.protocol import OTHER_NAMES, Artist, Moment, Picture, Sitter

_cover = cache(draw_cover)


class MonsterArtist(Artist[View, AnyEvent]):
    def __init__(self, language: Language = ENGLISH) -> None:
        self.language = language

    def in_language(self, language: Language) -> "MonsterArtist":
        return MonsterArtist(language)

    def cover(self) -> Picture:
        return _cover(self.language)

    def post(self, moment: Moment[View, AnyEvent], sitters: Sequence[Sitter]) -> Picture:
        view, language = moment.view, self.language
        if isinstance(view, NightView):
            picture, alt = night_table(view, sitters, language), words.post_alt(view, None, sitters)
        else:
            news = news_of(view, moment.events)
            picture, alt = day_table(view, news, sitters, language), words.post_alt(view, news, sitters)
        return still(*bannered(picture, language(alt), view.totals, sitters, language))

    def closer(self, view: View, seat: Seat, sitters: Sequence[Sitter]) -> Picture:
        return draw_closer(view, seat, sitters, self.language)

    def describe(self, view: View, seat: Seat, sitters: Sequence[Sitter]) -> str:
        return joined("\n", words.description(view, seat, sitters))

    def finale(self, view: View, sitters: Sequence[Sitter]) -> Picture:
        """A game that was stopped early or never played has no winner, so it gets the table as it stands."""
        if isinstance(view, DayView) and view.result and view.result.winners:
            return draw_finale(view, view.result, sitters, self.language)
        return self.post(Moment(view, ()), sitters)

    def film(self, history: Sequence[Moment[View, AnyEvent]], sitters: Sequence[Sitter]) -> Picture:
        return draw_film(history, sitters, self.language)

    def creature_name(self, view: View, seat: Seat) -> str:
        if isinstance(view, NightView):
            return say_as("a sleeping monster's name", "Sleepyhead")
        return name_of(view.monsters[seat])

    def names_for(self, view: View, seat: Seat) -> Sequence[str]:
        if isinstance(view, NightView):
            return super().names_for(view, seat)
        return [name_of(view.monsters[seat], number) for number in range(1 + OTHER_NAMES)]

    def portrait(self, view: View, seat: Seat, sitters: Sequence[Sitter], name_number: int) -> Picture:
        if isinstance(view, NightView):
            return super().portrait(view, seat, sitters, name_number)
        if view.head_starts:  # It shows what the monster scored.
            view = replace(view, totals=tuple(map(sub, view.totals, view.head_starts)))
        return draw_portrait(view, seat, sitters, name_number, self.language)

    def figure(self, view: View, seat: Seat, width: int, height: int) -> Image.Image | None:
        return draw_figure(view.monsters[seat], seat, width, height) if isinstance(view, DayView) else None
