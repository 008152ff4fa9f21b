"""Settling when an event starts: the menus, the fields to type in, and the question that ends it."""

from datetime import date, datetime, time, timedelta

from discord import ui
from msgspec import Struct
from msgspec.structs import astuple

from bot.games.protocol import Refusal
from bot.host.people import Preferences, WhichZone, code_of, label_of, place_of, timed_label_of
from bot.host.tournaments import (
    FROM_NOW,
    FURTHEST_DAYS,
    LONGEST_TEXT,
    ON_A_DAY,
    NeedsZone,
    Stage,
    Tournament,
    day_in_words,
    day_meant,
    wall_time,
    zone_named,
)
from bot.wording import Language, layout, say, say_as
from cogs.messages import text
from cogs.messages.controls import cancel_button
from cogs.messages.tournament import parts
from cogs.messages.tournament.parts import control
from cogs.ui.ids import EventAct, component_id
from cogs.ui.pages import Control, Page, button, menu
from cogs.ui.phrases import paragraph
from cogs.ui.screens import Choice

DAYS_A_PAGE = 23  # A menu holds 25, and two of those turn the page.
LAST_PAGE = FURTHEST_DAYS // DAYS_A_PAGE
NO_DAY, NO_TIME = 0, 24 * 60
_WHEN = say("When does it start?")


class Pick(Struct, frozen=True):
    """What the menus show, which travels in their ids. `day` is an ordinal, and `minute` is of the day."""

    page: int = 0
    day: int = NO_DAY
    minute: int = NO_TIME

    @property
    def start(self) -> datetime | None:
        """None unless it has both a day and a time."""
        if not (NO_DAY < self.day <= date.max.toordinal() and self.minute < NO_TIME):
            return None
        return datetime.combine(date.fromordinal(self.day), time(*divmod(self.minute, 60)))


class StartPages(Struct, frozen=True):
    """For one organizer, at one moment. `news` heads whichever page is shown."""

    tournament: Tournament
    preferences: Preferences
    now: float
    language: Language
    news: str = ""

    @property
    def zone(self) -> str | None:
        return zone_named(self.tournament.typed_start) or self.preferences.zone

    def after(self, start: float | Refusal) -> Page:
        """The one confirmation of a start that was read, or else a way on."""
        if not isinstance(start, Refusal):
            return self._draft(start) if self.tournament.stage is Stage.DRAFT else self._move(start)
        if not self.zone or not (typed := self.tournament.typed_start):
            return self.menus(Pick())
        day = day_meant(typed, self.zone, self.now, self.language)
        echo = text.small(say("You typed: {typed}", typed=text.safe(typed, LONGEST_TEXT)))
        return self.menus(self._on(day) if day else Pick(), paragraph(str(start), echo))

    def pick_of(self, start: float | None) -> Pick:
        if not (self.zone and start and start > self.now):
            return Pick()
        wall = wall_time(start, self.zone)
        return self._on(wall.date(), wall.hour * 60 + wall.minute)

    def menus(self, pick: Pick, fault: str = "") -> Page:
        if not self.zone:
            return self.zone_question(str(NeedsZone()))
        here = wall_time(self.now, self.zone)
        zone = say(
            "The time zone is **{place}**, where it is now {time}.", place=self._place(), time=f"{here:%H:%M}"
        )
        go_on = component_id(EventAct.USE_PICK, self.tournament.id, pick.day, pick.minute)
        return Page(
            paragraph(self.news, layout("### 🕰️ {}", _WHEN), fault, layout("🌍 {}", zone)),
            [
                [menu(say("Pick a day"), self._id("day", pick), self._days(pick, here.date()))],
                *self._time_menus(pick, here),
                [
                    button(say("Continue"), go_on, style="main", disabled=not pick.start),
                    control(say("Type it"), EventAct.TYPE_TIME, self.tournament),
                ],
                self._last_row(),
            ],
        )

    def zone_question(self, words: str) -> Page:
        ask = control(say("Set time zone"), EventAct.TYPE_ZONE, self.tournament, style="main")
        return Page(layout("🌍 {}", words), [[ask, self._way_out()]])

    def which_zone(self, doubt: WhichZone) -> Page:
        choices = [
            Choice(timed_label_of(each, self.now, self.language), code_of(each)) for each in doubt.places
        ]
        zones = menu(say("Your time"), component_id(EventAct.PICK_ZONE, self.tournament.id), choices)
        return Page(layout("🌍 {}", str(doubt)), [[zones], self._last_row()])

    def _draft(self, start: float) -> Page:
        draft = self.tournament
        room = say("There is room for {cap} players. You play only if you sign up.", cap=draft.setup.cap)
        words = [parts.heading(draft), parts.terms_in_words(draft), text.small(room), self._zone_line(start)]
        post = control(say("Post it"), EventAct.POST, draft, int(start), style="go")
        return self._question(paragraph(*words, say("Shall I post it?")), post, start)

    def _move(self, start: float) -> Page:
        event, following = self.tournament, self.tournament.repeat_after(start)
        words = paragraph(
            say("Move **{event}** to **{date}**?", event=parts.title(event), date=parts.date_of(start)),
            self._zone_line(start),
            say("Only this one moves. The one after starts {date}.", date=parts.date_of(following))
            if following
            else None,
        )
        return self._question(
            words, control(say("Move it"), EventAct.MOVE, event, int(start), style="go"), start
        )

    def _question(self, words: str, yes: Control, start: float) -> Page:
        change = button(say("Change time"), self._id("show", self.pick_of(start)))
        return Page(paragraph(self.news, words), [[yes, change], self._last_row()])

    def _zone_line(self, start: float) -> str | None:
        if not self.zone:  # It was so long from now, which needs none.
            return None
        clock = f"{wall_time(start, self.zone):%H:%M}"
        words = say(
            "The time zone is **{place}**, where it starts at {time}.", place=self._place(), time=clock
        )
        return layout("🌍 {}", words)

    def _place(self) -> str:
        own = self.preferences.place or place_of(self.preferences.zone or "UTC")
        return zone_named(self.tournament.typed_start) or label_of(own, self.language)

    def _on(self, day: date, minute: int = NO_TIME) -> Pick:
        today = wall_time(self.now, self.zone or "UTC").date()
        return Pick((day - today).days // DAYS_A_PAGE, day.toordinal(), minute)

    def _days(self, pick: Pick, today: date) -> list[Choice]:
        page = min(pick.page, LAST_PAGE)
        ahead = range(page * DAYS_A_PAGE, min((page + 1) * DAYS_A_PAGE, FURTHEST_DAYS + 1))
        days = [
            Choice(day_in_words(day, self.language), str(number), selected=number == pick.day)
            for day in (today + timedelta(each) for each in ahead)
            if (number := day.toordinal())
        ]
        earlier = [Choice(say("Earlier days"), f"page{page - 1}", "◀️")] if page else []
        later = [Choice(say("Later days"), f"page{page + 1}", "▶️")] if page < LAST_PAGE else []
        return [*earlier, *days, *later]

    def _time_menus(self, pick: Pick, here: datetime) -> list[list[Control]]:
        """The first always shows the whole time. The second only moves it within its hour."""

        def choice(minute: int, selected: bool = False) -> Choice:
            return Choice(f"{minute // 60:02}:{minute % 60:02}", str(minute), selected=selected)

        hour, first = pick.minute // 60, here.hour if pick.day == here.toordinal() else 0
        hours = [
            choice(pick.minute, True) if each == hour else choice(each * 60)
            for each in range(min(first, hour), 24)
        ]
        minutes = [choice(hour * 60 + each) for each in range(0, 60, 5)]
        return [
            [menu(say("Pick a time"), self._id("hour", pick), hours)],
            [menu(say("Change the minutes"), self._id("minute", pick), minutes)] if hour < 24 else [],
        ]

    def _id(self, part: str, pick: Pick) -> str:
        return component_id(EventAct.PICK_START, self.tournament.id, *astuple(pick), part)

    def _last_row(self) -> list[Control]:
        return [control(say("Time zone"), EventAct.TYPE_ZONE, self.tournament), self._way_out()]

    def _way_out(self) -> Control:
        if self.tournament.stage is Stage.DRAFT:
            return cancel_button(say("Never mind"))
        return control(say("Back"), EventAct.MANAGE, self.tournament)


def time_modal(tournament: Tournament) -> ui.Modal:
    label = say_as("the field for when an event starts", "Start")
    about = say("Such as {first}, or {second}", first=ON_A_DAY, second=FROM_NOW)
    id = component_id(EventAct.SET_TIME, tournament.id)
    return _modal(id, "start", label, about, tournament.typed_start[:LONGEST_TEXT])


def zone_modal(tournament: Tournament) -> ui.Modal:
    id = component_id(EventAct.SET_ZONE, tournament.id)
    return _modal(id, "zone", say("Your time zone"), say("A big city near you"))


def _modal(id: str, field: str, label: str, about: str, default: str = "") -> ui.Modal:
    entry = ui.TextInput[ui.Modal](custom_id=field, default=default or None, max_length=LONGEST_TEXT)
    return ui.Modal(title=_WHEN, custom_id=id).add_item(
        ui.Label(text=label, description=about, component=entry)
    )
