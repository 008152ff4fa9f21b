"""The four lines that add a game, as a pytest plugin: they must run before the rest of Igor is imported."""

from bot.games.registry import GAMES
from bot.players.tactics import TACTICS, Tactics
from cogs.games.registry import FRONTENDS, GameFrontend
from render.registry import ARTISTS
from tests.third_game import pebbles

GAMES["pebbles"] = pebbles.Pebbles()
TACTICS["pebbles"] = Tactics(pebbles.rate)
ARTISTS["pebbles"] = pebbles.PebblesArtist()
FRONTENDS["pebbles"] = GameFrontend(
    "🪨", "Play Pebbles!", pebbles.PebblesPresenter(), ARTISTS["pebbles"], pebbles.lessons
)
