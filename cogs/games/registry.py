"""How each game looks and speaks in Discord."""

from collections.abc import Callable, Mapping, Sequence
from functools import reduce
from typing import Any

from msgspec import Struct

from bot.games.protocol import AnyGame, Refusal
from bot.games.registry import GAMES
from bot.wording import Code, layout, say, say_as
from cogs.games.abominations.lessons import lessons as abominations_lessons
from cogs.games.abominations.presenter import AbominationsPresenter
from cogs.games.monster.lessons import lessons as monster_lessons
from cogs.games.monster.presenter import MonsterPresenter
from cogs.ui.screens import AnyPresenter, Lesson
from render.protocol import AnyArtist
from render.registry import ARTISTS


class RuleSwitch(Struct, frozen=True):
    """An on-or-off house rule that has a button in the lobby."""

    key: str
    turn_on: tuple[str, str]  # The button's label and emoji.
    turn_off: tuple[str, str]


class GameFrontend(Struct, frozen=True):
    """All that the cogs need to show one game."""

    emoji: str
    summary: str  # Describes the game's slash command, in at most 100 characters.
    presenter: AnyPresenter
    artist: AnyArtist
    lessons: Callable[[Any], Sequence[Lesson]]
    endings: Mapping[str, str] = {}  # What the chart of Try it out calls each `Result.ending`.
    story_title: str = say("The secrets")  # Over `Presenter.story`.
    story_label: str = say("The secrets")  # Of the final post's button that leads there.
    blanked_post: str = say("*This post is hidden now.*")  # What is left after `Announce.BLACKOUT`.
    portrait_height: int = 350  # Of the final post's picture on a phone, in px, at most.
    lobby_switch: RuleSwitch | None = None


FRONTENDS = {
    "monster": GameFrontend(
        "🧟",
        "Play That's not my monster! Build a monster by day, and swap parts in the dark.",
        MonsterPresenter(),
        ARTISTS["monster"],
        monster_lessons,
        endings={
            "points": say_as("how a game ended", "On points"),
            "whole": say_as("how a game ended", "Whole monster"),
        },
        story_title="🌙 " + say("What happened in the dark"),
        story_label="🌙 " + say("The Nights"),
        blanked_post="🌙 " + say("*Lights out!*"),
        portrait_height=320,
        lobby_switch=RuleSwitch(
            "lights_out",
            turn_on=(say("Lights out"), "🌙"),
            turn_off=(say("Lights on"), "💡"),
        ),
    ),
    "abominations": GameFrontend(
        "🐙",
        "Play Hideous Abominations! Grow a creature from tiles, win prizes and steal limbs.",
        AbominationsPresenter(),
        ARTISTS["abominations"],
        abominations_lessons,
        endings={
            "complete": say_as("how a game ended", "Completed"),
            "deck": say_as("how a game ended", "Out of tiles"),
            "stuck": say_as("how a game ended", "Stuck"),
            "turns": say_as("how a game ended", "Turn limit"),
        },
    ),
}


def game_commands() -> str:
    """The commands that start a game, for a sentence that offers them."""
    commands = [layout("{}", Code(f"/{key}")) for key in GAMES]
    return reduce(lambda first, second: say("{first} or {second}", first=first, second=second), commands)


def game_called(key: str) -> AnyGame:
    """A key from a component id is input."""
    if key not in GAMES:
        raise Refusal(say("I don't know that game."))
    return GAMES[key]
