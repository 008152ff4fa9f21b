"""The album's pages, and what it shows to everyone."""

from collections.abc import Sequence
from datetime import UTC, datetime

from msgspec.structs import replace

from bot.host.people import Actor
from bot.host.stats import Creature, Period, Spread
from bot.wording import joined, layout, say, say_as
from cogs.games.registry import FRONTENDS
from cogs.messages import text
from cogs.messages.final_post import FILM, SHOW_EVERYONE
from cogs.ui.ids import Act, component_id
from cogs.ui.pages import Control, Drawing, Page, button, menu
from cogs.ui.phrases import paragraph, points
from cogs.ui.screens import Choice
from render.lettered import by_artist
from render.marks import SEAT_MARKS
from render.protocol import Artist, Sitter

NEWEST = 0  # In an id, in place of a table.


def names_for(creature: Creature) -> Sequence[str]:
    return FRONTENDS[creature.game_key].artist.names_for(creature.view, creature.seat)


def name_of(creature: Creature) -> str:
    if creature.name_number:
        return names_for(creature)[creature.name_number]
    return FRONTENDS[creature.game_key].artist.creature_name(creature.view, creature.seat)


def album_id(table_id: int = NEWEST) -> str:
    return component_id(Act.ALBUM, table_id)


def empty_page(game_key: str) -> Page:
    return Page(
        "📔 " + say("Your album is empty. Finish a game, and its creature moves in!"), [[_to_stats(game_key)]]
    )


def album_page(spread: Spread, me: Actor) -> Page:
    creature, nearby = spread.creature, spread.nearby
    id, place = creature.table_id, [each.table_id for each in nearby].index(creature.table_id)

    def step(emoji: str, to: int) -> list[Control]:
        return [button("", album_id(nearby[to].table_id), emoji)] if to in range(len(nearby)) else []

    choices = [_choice(each, each.table_id == id) for each in nearby]
    rename = button(say("Rename"), component_id(Act.ASK_TO_RENAME, id), "✏️")
    film = button(FILM, component_id(Act.ALBUM_FILM, id))
    rows: list[list[Control]] = [
        [menu(say("Album"), component_id(Act.PICK_CREATURE), choices)] if nearby[1:] else [],
        [*step("◀️", place - 1), *step("▶️", place + 1), *([rename] if names_for(creature)[1:] else [])],
        [
            button(SHOW_EVERYONE, component_id(Act.SHOW_CREATURE, id), "📣"),
            *([film] if spread.has_film else []),
            _to_stats(creature.game_key),
        ],
    ]
    words = paragraph(layout("**{}**", name_of(creature)), _facts(creature))
    return Page(words, rows, _portrait(creature, me))


def rename_page(creature: Creature, me: Actor) -> Page:
    """A name that comes up twice is offered once."""
    names, present, question = names_for(creature), name_of(creature), say("What shall we call it?")
    choices = [
        Choice(name, str(number))
        for number, name in enumerate(names)
        if names.index(name) == number and name != present
    ]
    rows = [
        [menu(say("Pick a name"), component_id(Act.RENAME, creature.table_id), choices)] if choices else [],
        [back_to(creature.table_id)],
    ]
    return Page(layout("✏️ **{}**", question), rows, _portrait(creature, me))


def back_to(table_id: int) -> Control:
    return button(say("Back"), album_id(table_id), "◀️")


def portrait_post(creature: Creature, me: Actor) -> Page:
    name = layout("**{}**", name_of(creature))
    words = "📣 " + say("{name} presents {creature}!", name=_name_of(me), creature=name)
    return Page(paragraph(words, _facts(creature)), picture=_portrait(creature, me))


def film_post(film: Page, me: Actor) -> Page:
    return replace(film, text="📣 " + say("{name} presents a film!", name=_name_of(me)), rows=())


def _name_of(me: Actor) -> str:
    return text.safe(me.name) or text.mention(me.id)


def _facts(creature: Creature) -> str:
    outcome = layout(
        "{} {}", "🏆" if creature.place == 0 else FRONTENDS[creature.game_key].emoji, _outcome(creature)
    )
    return text.small(layout("{} · <t:{:.0f}:D>", outcome, creature.ended_at))


def _outcome(creature: Creature) -> str:
    place = say("Place {place} of {players}", place=creature.place + 1, players=creature.seats)
    won = say_as("a creature's result", "Winner")
    return joined(" · ", [place if creature.place else won, points(creature.total)])


def _choice(creature: Creature, is_open: bool) -> Choice:
    """A menu cannot show a time in its reader's zone."""
    about = layout(
        "{} · {}", _outcome(creature), datetime.fromtimestamp(creature.ended_at, UTC).date().isoformat()
    )
    emoji = FRONTENDS[creature.game_key].emoji
    return Choice(name_of(creature), str(creature.table_id), emoji, about=about, selected=is_open)


def _portrait(creature: Creature, me: Actor) -> Drawing:
    """A result keeps no names, so the other seats go by their marks."""
    seat, artist = creature.seat, FRONTENDS[creature.game_key].artist
    sitters = [Sitter(me.name if each == seat else SEAT_MARKS[each].label) for each in range(creature.seats)]
    return by_artist(artist, Artist.portrait, creature.view, seat, sitters, creature.name_number)


def _to_stats(game_key: str) -> Control:
    return button(say("Back"), component_id(Act.STATS_OF, game_key, Period.ALL_TIME))
