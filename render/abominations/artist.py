"""Hideous Abominations behind the `Artist` protocol."""

from collections.abc import Sequence

from msgspec.structs import replace
from PIL import Image

from bot.games.abominations.events import AnyEvent
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from bot.wording import ENGLISH, Language
from render.abominations import alt, naming
from render.abominations.finale.film import film_frames
from render.abominations.finale.picture import figure, finale_picture, portrait_picture
from render.abominations.lessons.cover import COVER_ALT, cover_picture
from render.abominations.panel.closer import closer_picture
from render.abominations.table.picture import table_picture
from render.kit.banner import bannered
from render.kit.encode import animation, keepsake, still
from render.protocol import OTHER_NAMES, Artist, Moment, Picture, Sitter


class AbominationsArtist(Artist[View, AnyEvent]):
    def __init__(self, language: Language = ENGLISH) -> None:
        self.language = language

    def in_language(self, language: Language) -> "AbominationsArtist":
        return AbominationsArtist(language)

    def cover(self) -> Picture:
        return keepsake(cover_picture(self.language), self.language(COVER_ALT))

    def post(self, moment: Moment[View, AnyEvent], sitters: Sequence[Sitter]) -> Picture:
        words = alt.post_alt(moment.view, moment.events, sitters, self.language)
        picture = table_picture(moment.view, moment.events, sitters, self.language)
        return still(*bannered(picture, words, moment.view.totals(), sitters, self.language))

    def closer(self, view: View, seat: Seat, sitters: Sequence[Sitter]) -> Picture:
        return still(
            closer_picture(view, seat, sitters, self.language),
            alt.closer_alt(view, seat, sitters, self.language),
        )

    def describe(self, view: View, seat: Seat, sitters: Sequence[Sitter]) -> str:
        return alt.describe(view, seat, sitters)

    def finale(self, view: View, sitters: Sequence[Sitter]) -> Picture:
        """A game that was stopped early or never played has no winner, so it gets the table as it stands."""
        if not (view.result and view.result.winners):
            return self.post(Moment(view, ()), sitters)
        winners = view.result.winners
        picture = finale_picture(view, winners, sitters, self.language)
        words = alt.finale_alt(view, winners, sitters, self.language)
        return keepsake(*bannered(picture, words, view.totals(), sitters, self.language))

    def film(self, history: Sequence[Moment[View, AnyEvent]], sitters: Sequence[Sitter]) -> Picture:
        return animation(
            film_frames(history, sitters, self.language),
            alt.film_alt(history[-1].view, sitters, self.language),
        )

    def names_for(self, view: View, seat: Seat) -> Sequence[str]:
        return [naming.creature_name(view, seat, number) for number in range(1 + OTHER_NAMES)]

    def portrait(self, view: View, seat: Seat, sitters: Sequence[Sitter], name_number: int) -> Picture:
        view = replace(view, head_starts=())  # It shows what the creature scored.
        return keepsake(
            portrait_picture(view, seat, sitters[seat], name_number, self.language),
            alt.portrait_alt(view, seat, sitters, name_number, self.language),
        )

    def figure(self, view: View, seat: Seat, width: int, height: int) -> Image.Image:
        return figure(view, seat, width, height)

    def creature_name(self, view: View, seat: Seat) -> str:
        return naming.creature_name(view, seat)
