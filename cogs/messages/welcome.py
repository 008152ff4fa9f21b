"""The welcome, and `/help`, which is the same in private with more to it."""

from bot.games.registry import GAMES
from bot.wording import Code, declared, joined, layout, say, say_as
from cogs.messages import text
from cogs.messages.controls import open_button
from cogs.messages.daily import daily_button
from cogs.messages.panel_height import tallest_that_fits
from cogs.ui.ids import Act, component_id
from cogs.ui.pages import Control, Page, button
from cogs.ui.phrases import paragraph
from render.lettered import Lettered
from render.welcome import HEIGHT_ON_A_PHONE, welcome_picture

_HELLO = say("I'm Igor, and I host games in which you build monsters!")
COMMANDS = {
    "daily": say("Today's deal, played in private"),
    "games": say("Your games, and open seats"),
    "rules": say("Learn a game in a minute"),
    "hand": say("Take your turn"),
    "board": say("See the table"),
    "stats": say("Your creatures and your record"),
    "settings": say("Pings, language and your data"),
    "table": say("Nudge, pause or end a game"),
    "leave": say("Give up your seat"),
    "event": say("Plan a game night"),
}


def welcome_page() -> Page:
    more = say("Pick one to play with friends or against me, or tap `/help` for more.")
    return Page(paragraph(_HELLO, more), [_play_buttons()], Lettered(welcome_picture))


def help_page(seats: Page, *, is_admin: bool) -> Page:
    """The list of open `seats` takes the room of the picture and the links."""
    ways = [button(say("Commands"), component_id(Act.COMMANDS))]
    if is_admin:
        ways.append(button(say_as("a button for admins", "Set up"), component_id(Act.SET_UP)))
    rows = [_play_buttons(), [daily_button()], *seats.rows, ways]
    if seats.text:
        return Page(paragraph(_HELLO, seats.text), rows)
    links = [layout("{}", Code(f"/{name}")) for name in COMMANDS]
    pick = say("Pick one to play with friends or against me.")
    texts = [paragraph(_HELLO, pick, text.small(joined(" ", links[:most]))) for most in (len(links), 4, 0)]
    return Page(tallest_that_fits(texts, rows, HEIGHT_ON_A_PHONE), rows, Lettered(welcome_picture))


def commands_page() -> Page:
    games = joined(" ", (layout("{}", Code(f"/{key}")) for key in GAMES))
    entries = [(games, say("Start a game")), *((Code(f"/{name}"), does) for name, does in COMMANDS.items())]
    return Page(paragraph(*(layout("{}\n-# {}", *entry) for entry in entries)), [[help_button()]])


def _play_buttons() -> list[Control]:
    return [open_button(key, say("Play {game}", game=declared(game.title))) for key, game in GAMES.items()]


def help_button() -> Control:
    return button(say("Back"), component_id(Act.HELP), "◀️")
