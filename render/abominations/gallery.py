"""Contact sheets: every part, the hard tables, every step of the panel, and the end of a game."""

from collections.abc import Iterator
from itertools import chain, count, cycle, product

from msgspec.structs import replace
from PIL import Image

from bot.games.abominations.creature import Cell, Creature, Placed
from bot.games.abominations.deck import Copies
from bot.games.abominations.events import AnyEvent, AwardTurned, Passed, Played, Stole
from bot.games.abominations.game import Abominations
from bot.games.abominations.legal import plays, thefts
from bot.games.abominations.objectives import OBJECTIVES
from bot.games.abominations.rules import Die, Face, Points, Rules
from bot.games.abominations.state import Digging, Phase
from bot.games.abominations.tiles import BOX, SIDES, Color, Feature, full_deck, tile_of
from bot.games.abominations.views import Pile, SeatTurn, View
from bot.games.house_rules import preset_rules
from bot.games.protocol import Seat
from bot.wording import ENGLISH, Language
from render.abominations.finale.film import film_frames
from render.abominations.finale.picture import finale_picture
from render.abominations.focus import Focus, Step
from render.abominations.lessons import teaching
from render.abominations.lessons.cover import cover_picture
from render.abominations.lessons.objectives import every_objective
from render.abominations.lessons.samples import SHOW_OFF, grown, snake, sprawl, table_of
from render.abominations.panel.closer import closer_picture
from render.abominations.panel.picture import panel_picture
from render.abominations.scene.cards import tile_card
from render.abominations.table.picture import table_picture
from render.abominations.words import feature_count
from render.kit.ink import stamp
from render.kit.lettering import BODY, label
from render.kit.palette import CREAM, GOLD, INK
from render.protocol import Moment, Sitter
from render.samples import SITTERS, beats, posts

GAME = Abominations()
Sheet = tuple[str, Image.Image]
ODD_SITTERS = (
    Sitter("Bartholomew Featherstonehaugh III"),
    Sitter("Дима"),
    Sitter("𝓖𝓻𝓮𝓽𝓪 🎃"),
    Sitter("小明"),
    Sitter("ليلى"),
    Sitter(""),
)
SPRAWLING = Rules(
    ends_on="completing",
    extra_awards=2,
    least_tiles=20,
    copies=Copies(corners=0),
    designs_left_out=("Cyclops", "Hips"),
    awards_left_out=("eyes",),
)
STANDARD = preset_rules(GAME)
MOST = Rules(hand_limit=6, bolts_per_steal=4, starting_awards=7, max_turns=60, points=Points(*[20] * 6))
PLAIN = Rules(colors=3, die=Die(award=0, go_mad=0), steal="tips", bolts_per_steal=0)
_STEPS: dict[Phase, Step] = {
    **dict.fromkeys((Phase.GO_MAD, Phase.DRAW, Phase.DIG), "gather"),
    **dict.fromkeys((Phase.UNEARTH, Phase.PUT_BACK), "dig"),
    **dict.fromkeys((Phase.PLAY, Phase.OVER), "hand"),
    Phase.BOLT: "bolt",
    Phase.STEAL: "steal",
    Phase.DISCARD: "discard",
}
_CARD, _STEP = 124, 140


def sheets(language: Language = ENGLISH) -> Iterator[Sheet]:
    for group in (parts, torsos, tables, hard_tables, panels, endings, lessons, objectives):
        yield from group(language)


def parts(language: Language) -> Iterator[Sheet]:
    """Each design in every color and turn, to be looked over for anything that it could be taken for."""
    designs, looks = list(BOX.designs), list(product(Color, range(len(SIDES))))
    across, height = len(looks) // 2, 2 * _STEP + 40
    for page, first in enumerate(range(0, len(designs), 4), 1):
        sheet = Image.new("RGB", (across * _STEP, 4 * height), INK)
        for row, design in enumerate(designs[first : first + 4]):
            used = label(sheet, design, 8, row * height + 22, 30, GOLD, anchor="lm")
            features = ", ".join(
                language(feature_count(*each)) for each in BOX.designs[design].features.items()
            )
            label(sheet, features, used + 24, row * height + 23, 24, CREAM, anchor="lm", face=BODY)
            for index, (color, turns) in enumerate(looks):
                x, y = (index % across + 0.5) * _STEP, row * height + 40 + (index // across + 0.5) * _STEP
                stamp(sheet, tile_card(tile_of(design, color), _CARD, turns), x, y)
        yield f"parts-{page}", sheet


def torsos(language: Language) -> Iterator[Sheet]:
    yield "torsos", table_picture(table_of([Creature()] * 6, Rules()), (), SITTERS, language)


def tables(language: Language) -> Iterator[Sheet]:
    yield "table-start", table_picture(posts(GAME, 4, Rules(), 1)[0].view, (), SITTERS, language)
    for seats in range(2, 7):
        moments = posts(GAME, seats, Rules(), seats)[5 * seats :]
        moment = next(each for each in moments if any(isinstance(event, Stole) for event in each.events))
        yield f"table-{seats}", table_picture(moment.view, moment.events, SITTERS, language)


def any_order_moment() -> Moment[View, AnyEvent]:
    """Two seats are digging, one has yet to roll, and one has played and is guarded. One Award is fresh."""
    creatures = [grown(SHOW_OFF), grown("N red Bunny, E blue Hand, S green Boot, W red Claw"), sprawl(14, 4)]
    rules = Rules(turn_order="any", bolting="guard", least_tiles=8)
    view = table_of([*creatures, snake(3)], rules, [Feature.TEETH, Feature.LEGS])
    digs = [SeatTurn(Phase.UNEARTH, Face.DIG, 2, pile) for pile in (0, 2)]
    turns, dug = (digs[0], SeatTurn(Phase.WAIT), SeatTurn(Phase.ROLL), digs[1]), Pile(None, 4)
    view = replace(view, turns=turns, piles=(dug, view.piles[1], dug), bolts=(0, 2, 0, 0))
    return Moment(view, [Played(1, 2, creatures[2].tiles[-1], 0, False), AwardTurned(0, Feature.LEGS)])


def hard_moments() -> dict[str, Moment[View, AnyEvent]]:
    lone = grown("N red Bunny")
    creatures = [sprawl(40, 1), snake(25), lone, Creature(), snake(25, Cell(0, 1)), grown(SHOW_OFF)]
    crowded = table_of(creatures, Rules(), list(Feature))
    found: dict[str, Moment[View, AnyEvent]] = {
        name: Moment(crowded, [Played(5, seat, creatures[seat].tiles[-1], 0, False)])
        for name, seat in (("forty", 0), ("snake", 1), ("one-tile", 2))
    }
    loot = creatures[0].tiles[10]
    robbed = replace(crowded, creatures=(creatures[0].without(loot.cell), *creatures[1:]))
    found["two-changed"] = Moment(
        robbed, [Stole(5, 0, loot, 0, 2), Played(5, 5, creatures[5].tiles[-1], 0, True)]
    )
    tied = table_of([sprawl(31, 3)] * 5 + [lone], MOST, list(Feature))
    bare = replace(tied, piles=(Pile(None, 0),) * 3, deck_size=0, bolts=(24,) * 6, turn=359)
    found["most"] = Moment(bare, [Passed(4)])
    found["190"] = Moment(table_of([sprawl(190, 2), snake(190)], MOST, [Feature.EYES]), ())
    found["any-order"] = any_order_moment()
    epic = table_of([sprawl(12 + 2 * seat, seat) for seat in range(6)], SPRAWLING, list(Feature)[:7])
    found["sprawling"] = Moment(epic, [Played(2, 2, epic.creatures[2].tiles[-1], 0, False)])
    return found


def hard_tables(language: Language) -> Iterator[Sheet]:
    moments = hard_moments()
    for name, moment in moments.items():
        yield f"hard-{name}", table_picture(moment.view, moment.events, ODD_SITTERS, language)
    yield "closer-190", closer_picture(moments["190"].view, 0, SITTERS, language)
    yield "closer-snake", closer_picture(moments["snake"].view, 1, ODD_SITTERS, language)
    for name, (view, focus) in hard_steps().items():
        yield f"panel-{name}", panel_picture(view, ODD_SITTERS, focus, language)


def _at(view: View, seat: Seat, phase: Phase) -> View:
    turns = [SeatTurn(phase if each == seat else Phase.WAIT) for each in range(len(view.turns))]
    return replace(view, to_play=seat, turns=tuple(turns))


def hard_steps() -> dict[str, tuple[View, Focus]]:
    """A full hand, and as many letters as a menu holds."""
    hand = full_deck(len(Color))[1::25]
    view = _at(replace(hard_moments()["forty"].view, seat=2, hand=hand), 2, Phase.STEAL)
    found = {
        f"steal-{name}": (view, Focus(on=seat, step="steal", spots=view.creatures[seat].unbolted[:25]))
        for name, seat in (("forty", 0), ("snake", 1))
    }
    view, thicket = _at(view, 2, Phase.PLAY), view.creatures[0]
    spots, (cell, turns) = tuple(dict(thicket.fits(hand[0]))), thicket.fits(hand[0])[0]
    found["ghost-forty"] = (
        view,
        Focus(on=0, step="place", tile=hand[0], spots=spots[:18], ghost=Placed(cell, hand[0], turns)),
    )
    found["no-fit"] = (
        _at(replace(view, seat=5, rules=Rules(play_on="own")), 5, Phase.PLAY),
        Focus(on=5, misfits=hand),
    )
    return found


def panel_steps(seats: int, seed: int) -> dict[str, tuple[View, Focus]]:
    """A view and a focus for every step of a turn, from the middle of a game."""
    views: dict[Phase, View] = {}
    for beat in chain.from_iterable(beats(GAME, seats, Rules(), each) for each in count(seed)):
        if beat.state.turn >= 4 * seats:
            view = GAME.view(beat.state, beat.state.turn % seats)
            views.setdefault(view.phase, view)
        if views.keys() >= _STEPS.keys():
            break
    found = {
        phase.value: (view, Focus(on=view.to_play, step=_STEPS[phase], new=2 * (phase is Phase.PLAY)))
        for phase, view in views.items()
    }
    view = views[Phase.PLAY]
    found["waiting"] = _at(view, (view.to_play + 1) % seats, Phase.PLAY), Focus(on=view.to_play)
    play = plays(view.hand, view.creatures, view.to_play, view.rules)[0]
    spots = tuple(dict(view.creatures[play.on].fits(play.tile)))
    found["ghost"] = (
        view,
        Focus(
            on=play.on,
            step="place",
            tile=play.tile,
            spots=spots,
            ghost=Placed(play.cell, play.tile, play.turns),
        ),
    )
    view = views[Phase.STEAL]
    loot = list(thefts(view.creatures, view.to_play, view.rules, view.bolts))
    theft = max(loot, key=lambda each: len(view.creatures[each.victim].severed_by_losing(each.cell)))
    found["steal"] = (
        view,
        Focus(
            on=theft.victim,
            step="steal",
            spots=tuple(each.cell for each in loot if each.victim == theft.victim),
        ),
    )
    found["theft"] = view, Focus(on=theft.victim, step="steal", chosen=(theft.cell,))
    view = views[Phase.BOLT]
    cells = view.creatures[view.to_play].unbolted
    found["bolt"] = view, Focus(on=view.to_play, step="bolt", spots=cells, chosen=cells[:1])
    view, deck = views[Phase.DISCARD], full_deck(len(Color))
    found["discard"] = replace(view, hand=deck[::25]), Focus(on=view.to_play, step="discard", new=2)
    digging = Digging(1, deck[1::7], deck[3:6])
    found["put_back"] = (
        _at(replace(view, digging=digging), view.to_play, Phase.PUT_BACK),
        Focus(on=view.to_play, step="dig", page=1),
    )
    return found


def panels(language: Language) -> Iterator[Sheet]:
    for name, (view, focus) in panel_steps(4, 4).items():
        yield f"panel-{name}", panel_picture(view, SITTERS, focus, language)
    for seats in (2, 6):
        found = panel_steps(seats, seats)
        for name in ("ghost", "draw"):
            view, focus = found[name]
            yield f"panel-{name}-{seats}", panel_picture(view, ODD_SITTERS, focus, language)


def endings(language: Language) -> Iterator[Sheet]:
    yield "cover", cover_picture(language)
    moments = posts(GAME, 4, Rules(max_turns=10), 4)
    last = moments[-1].view
    yield "closer", closer_picture(last, 0, SITTERS, language)
    yield "finale", finale_picture(last, last.result.winners if last.result else (), SITTERS, language)
    for seats, winners in ((6, 1), (6, 2), (4, 3), (6, 6)):
        view = table_of([grown(SHOW_OFF)] * winners + [snake(12)] * (seats - winners), MOST, list(Feature))
        yield f"finale-{winners}-winners", finale_picture(view, range(winners), ODD_SITTERS, language)
    frames = [draw() for draw, _ in film_frames(moments, SITTERS[:4], language)]
    yield "film-first", frames[0]
    yield "film-middle", frames[len(frames) // 2]


def objectives(language: Language) -> Iterator[Sheet]:
    """Each step of the panel with another objective, and a winner who met one."""
    rules, steps = replace(STANDARD, objectives=True), panel_steps(4, 4).items()
    yield "lesson-objectives", every_objective(rules, language)
    for (name, (view, focus)), objective in zip(steps, cycle(OBJECTIVES)):
        known = tuple(objective if seat == view.seat else None for seat in range(4))
        yield f"objective-{name}", panel_picture(replace(view, objectives=known), SITTERS, focus, language)
    view = table_of([sprawl(14, 4), snake(5)], rules, [Feature.EYES])
    met = max(OBJECTIVES, key=lambda each: each.is_met(view.creatures[0].features))
    yield "objective-finale", finale_picture(replace(view, objectives=(met, None)), [0], SITTERS, language)


def lessons(language: Language) -> Iterator[Sheet]:
    for draw in teaching.PICTURES:
        yield f"lesson-{draw.__name__}", draw(STANDARD, language)
        yield f"lesson-{draw.__name__}-house-rules", draw(PLAIN, language)
        yield f"lesson-{draw.__name__}-own-deck", draw(SPRAWLING, language)
