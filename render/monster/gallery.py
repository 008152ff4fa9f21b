"""Contact sheets: every part, and the tables that are hardest to draw."""

from collections.abc import Iterator
from io import BytesIO

from msgspec.structs import replace
from PIL import Image, ImageSequence

from bot.games.monster.cards import SLOTS, SLOTS_FOR, Card, Kind, Part, Slot
from bot.games.monster.events import Dawn, Played
from bot.games.monster.game import NotMyMonster
from bot.games.monster.moves import Swap
from bot.games.monster.rules import Amount, Deck, Most, Rules
from bot.games.monster.state import Phase
from bot.games.monster.views import DayView, NightView
from bot.games.protocol import Result
from bot.wording import ENGLISH, Language
from render.kit.ink import place, stamp
from render.kit.palette import CREAM
from render.marks import CARD_SYMBOLS, SYMBOLS
from render.monster.artist import MonsterArtist
from render.monster.focus import Focus
from render.monster.lessons import pages
from render.monster.panel.picture import draw_panel
from render.monster.parts.kinds.design import Mood
from render.monster.scene.figure import draw_monster
from render.monster.scene.piles import card_face
from render.protocol import Moment, Picture, Sitter
from render.samples import SITTERS, beats, posts

_GAME = NotMyMonster()
MOST_RULES = Rules(
    start="head",
    hand_size=5,
    day_turns=5,
    rounds=4,
    night_swaps=3,
    whole_monster="points",
    whole_points=50,
    amount=Amount(*[(30,) * 5] * 3),
    most=Most(*[(30, 30)] * 2),
)
ODD_DECK = Rules(
    day_order="sitting",
    lights_out=True,
    deck=Deck(
        frankenstein=(0, 0, 0), mummy=(12, 1, 0), tentacles=(0, 12, 12), dryad=(0, 0, 0), robot=(9, 9, 1)
    ),
)
HARD_NAMES = tuple(
    Sitter(name)
    for name in ("Maximiliana Wolfeschlegelsteinhausen", "🔥𝓕𝓪𝓷𝓬𝔂🔥", "Дима", "Αλέξης", "ليلى", "山田太郎")
)


LESSONS = (pages.kinds_page, pages.day_page, pages.night_page, pages.score_page, pages.winning_page)


def _opened(picture: Picture) -> Image.Image:
    return Image.open(BytesIO(picture.data))


def _parts(language: Language) -> Image.Image:
    sheet = Image.new("RGB", (1750, 1500), CREAM)
    for row, kind in enumerate(Kind):
        for column, mood in enumerate(Mood):
            draw_monster(
                sheet,
                (kind,) * len(SLOTS),
                complex(165 + column * 320, 286 + row * 300),
                1.1,
                seat=column,
                mood=mood,
            )
        for column, part in enumerate(Part):
            stamp(sheet, card_face(Card(kind, part), 140, language), 1370 + column * 150, 160 + row * 300)
    return sheet


def _film_strip(film: Picture) -> Image.Image:
    frames = [frame.convert("RGB").reduce(2) for frame in ImageSequence.Iterator(_opened(film))]
    width, height = frames[0].size
    strip = Image.new("RGB", (width * 6, height * -(-len(frames) // 6)))
    for index, frame in enumerate(frames):
        place(strip, frame, index % 6 * width, index // 6 * height)
    return strip


def _game(
    artist: MonsterArtist, name: str, rules: Rules, sitters: tuple[Sitter, ...]
) -> Iterator[tuple[str, Picture]]:
    history = posts(_GAME, len(sitters), rules, seed=len(sitters))
    days = [each for each in history if any(isinstance(event, Played) for event in each.events)]
    nights = [each for each in history if isinstance(each.view, NightView)]
    dawns = [each for each in history if any(isinstance(event, Dawn) for event in each.events)]
    dusk = next(each for each in history if getattr(each.view, "phase", None) is Phase.DUSK)
    chosen = {"start": history[0], "day": days[-2], "dusk": dusk, "night": nights[-1], "dawn": dawns[-2]}
    for title, moment in chosen.items():
        yield f"{name}-{title}", artist.post(moment, sitters)
    yield f"{name}-finale", artist.finale(history[-1].view, sitters)


def _panels(language: Language, name: str, rules: Rules, seats: int) -> Iterator[tuple[str, Picture]]:
    views, sitters = (
        [_GAME.view(beat.state, 0) for beat in beats(_GAME, seats, rules, seed=1)],
        SITTERS[:seats],
    )
    drawn = [view for view in views if isinstance(view, DayView) and view.has_drawn][2]
    night = next(view for view in views if isinstance(view, NightView))
    card = drawn.hand[1]
    ghost = Focus(card=card, slot=SLOTS_FOR[card.part][-1])
    heads = tuple((seat, Slot.HEAD) for seat in range(1, seats))
    swaps = tuple(Swap(slot, 1 + slot % (seats - 1), slot) for slot in (Slot.LEFT_LEG, Slot.RIGHT_ARM))
    steps = {
        "draw": (views[0], Focus()),
        "pick": (drawn, Focus(symbols=tuple(dict(zip(drawn.hand, CARD_SYMBOLS, strict=False)).items()))),
        "ghost": (drawn, ghost),
        "take": (night, Focus(slot=Slot.HEAD, symbols=tuple(zip(heads, SYMBOLS, strict=False)))),
        "swap": (night, Focus(slot=Slot.HEAD, target=heads[0], chosen=swaps[: rules.night_swaps - 1])),
    }
    for title, (view, focus) in steps.items():
        yield f"{name}-{title}", draw_panel(view, sitters, focus, language=language)


def _pictures(language: Language) -> Iterator[tuple[str, Picture]]:
    artist, rules = MonsterArtist(language), Rules()
    yield "cover", artist.cover()
    for seats in range(2, 7):
        yield from _game(artist, f"table-{seats}", rules, SITTERS[:seats])
        yield from _panels(language, f"panel-{seats}", rules, seats)
    yield from _game(artist, "most", MOST_RULES, HARD_NAMES)
    yield from _panels(language, "panel-most", MOST_RULES, 6)
    yield from _game(artist, "sitting", ODD_DECK, SITTERS[:4])
    yield from _panels(language, "panel-lights-out", ODD_DECK, 4)
    last = posts(_GAME, 6, rules, seed=2)[-1].view
    yield "closer", artist.closer(last, 3, SITTERS)
    yield "crowded-track", artist.post(Moment(replace(last, totals=(13, 13, 73, 14, 15, 15)), ()), SITTERS)
    whole = replace(last, monsters=((Kind.ROBOT,) * len(SLOTS), *last.monsters[1:]))
    yield (
        "finale-whole",
        artist.finale(replace(whole, result=Result((0,), last.totals, last.turns, "whole")), SITTERS),
    )
    for winners in (2, 3, 4, 6):
        totals = (40,) * winners + last.totals[winners:]
        tied = replace(
            last, totals=totals, result=Result(tuple(range(winners)), totals, last.turns, "points")
        )
        yield f"finale-shared-by-{winners}", artist.finale(tied, SITTERS)
    late = replace(last, result=Result((1,), last.totals, last.turns, "time"))
    yield "finale-time", artist.finale(late, SITTERS)
    for name, each in (("rules", rules), ("rules-odd-deck", ODD_DECK)):
        yield from ((f"{name}-{number}", page(each, language)) for number, page in enumerate(LESSONS, 1))


def sheets(language: Language = ENGLISH) -> Iterator[tuple[str, Image.Image]]:
    artist = MonsterArtist(language)
    yield "parts", _parts(language)
    yield from ((name, _opened(picture)) for name, picture in _pictures(language))
    yield "film-hard-names", _film_strip(artist.film(posts(_GAME, 6, Rules(rounds=1), seed=4), HARD_NAMES))
    yield "film", _film_strip(artist.film(posts(_GAME, 4, Rules(), seed=4), SITTERS[:4]))
