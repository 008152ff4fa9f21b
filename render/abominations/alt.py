"""Pictures in words: alt text, and the description to play by with a screen reader."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from bot.games.abominations.creature import FACING, TORSO_CELL, Cell, Creature, Opening, Placed
from bot.games.abominations.events import AnyEvent
from bot.games.abominations.scoring import GrandPrize, Standing, consistency
from bot.games.abominations.tiles import Ends, Tile
from bot.games.abominations.views import Pile, View
from bot.games.protocol import Seat
from bot.wording import (
    ENGLISH,
    Language,
    altered,
    joined,
    layout,
    listed,
    say,
    say_as,
    say_count,
    with_commas,
)
from render.abominations.focus import Focus, dig_page, outcome
from render.abominations.naming import creature_name
from render.abominations.objectives import own_objective
from render.abominations.scene.changes import Change, changes_by
from render.abominations.words import (
    color_count,
    end_count,
    feature_count,
    outlook,
    prize_name,
    task_name,
    tile_count,
    tile_name,
)
from render.kit.names import spoken_name
from render.marks import LETTERS, SEAT_MARKS
from render.protocol import ALT_TEXT_LIMIT, Sitter

_WAYS = {
    "N": say_as("a direction", "up"),
    "E": say_as("a direction", "right"),
    "S": say_as("a direction", "down"),
    "W": say_as("a direction", "left"),
}


def names_of(sitters: Sequence[Sitter]) -> list[str]:
    return [spoken_name(sitter.name, seat) for seat, sitter in enumerate(sitters)]


def _as_many_as_fit(sentences: Iterable[str], language: Language) -> str:
    """What matters most comes first, and no sentence is cut in half."""
    text = ""
    for sentence in map(language, filter(None, sentences)):
        if len(text) + len(sentence) < ALT_TEXT_LIMIT:
            text += sentence + " "
    return text.rstrip()


def post_alt(
    view: View, events: Sequence[AnyEvent], sitters: Sequence[Sitter], language: Language = ENGLISH
) -> str:
    names = names_of(sitters)
    changes = [change for event in events for change in changes_by(view, event)]
    news = [_change(change, names) for change in changes if change.kind != "bolted"]
    bolted = [_change(change, names) for change in changes if change.kind == "bolted"]
    opening = [say("Every creature in its jar."), _turn(view, names), _scores(view, names), *news[-3:]]
    creatures = [_summary(view, seat, names) for seat in range(len(names))]
    return _as_many_as_fit(
        [*opening, _outlook(view), *creatures, _buffet(view), *_prizes(view, names), *bolted], language
    )


def panel_alt(view: View, sitters: Sequence[Sitter], focus: Focus, language: Language = ENGLISH) -> str:
    """All that the step's buttons point at comes first: the text of the panel lists none of it."""
    names, creature, after = names_of(sitters), view.creatures[focus.on], outcome(view, focus)
    sentences = [_summary(view, focus.on, names)]
    if ghost := focus.ghost:
        tile, place, ways = tile_name(ghost.tile), _where(ghost.cell), _ways(ghost.ends)
        sentences.append(
            say(
                "Trying the {tile} at {place}, with ends {directions}.",
                tile=tile,
                place=place,
                directions=ways,
            )
        )
    if focus.chosen:
        sentences.append(
            _listing(say("Chosen"), (tile_name(creature.at[cell].tile) for cell in focus.chosen))
        )
    if after.totals() != view.totals():
        sentences.append(_listing(say("Scores after this choice"), _totals(after, names)))
    old = len(view.hand) - focus.new
    hand = [
        *map(tile_name, view.hand[:old]),
        *(say("{tile} (new)", tile=tile_name(each)) for each in view.hand[old:]),
    ]
    spots = (
        layout("{} {}", letter, tile_name(creature.at[cell].tile) if cell in creature.at else _where(cell))
        for letter, cell in zip(LETTERS, focus.spots, strict=False)
    )
    tops = [pile.top for pile in view.piles if pile.top] if focus.step == "gather" else []
    sentences += [
        _listing(say("In the pile"), _numbered(map(tile_name, dig_page(view, focus.page)))),
        _listing(say("Your hand"), hand if view.digging else _numbered(hand)),
        _listing(say("Spots"), spots),
        own_objective(view),
        _buffet(view),
        _scores(view, names),
        *(
            _listing(say("The {tile}", tile=tile_name(each)), _facts(each))
            for each in dict.fromkeys([*tops, *view.hand])
        ),
    ]
    return _as_many_as_fit([*sentences, *_prizes(view, names)], language)


def closer_alt(view: View, seat: Seat, sitters: Sequence[Sitter], language: Language = ENGLISH) -> str:
    names, creature = names_of(sitters), view.creatures[seat]
    tiles = _listing(say("Tiles"), (tile_name(placed.tile) for placed in creature.tiles))
    return _as_many_as_fit(
        [_summary(view, seat, names), _features(creature), _colors(creature), tiles], language
    )


def finale_alt(
    view: View, winners: Sequence[Seat], sitters: Sequence[Sitter], language: Language = ENGLISH
) -> str:
    names = names_of(sitters)
    portraits = [
        say(
            "A gold-framed portrait of {name}’s winner, {creature}.",
            name=names[seat],
            creature=creature_name(view, seat),
        )
        for seat in winners
    ]
    return _as_many_as_fit(
        [*portraits, _scores(view, names), *(_features(view.creatures[seat]) for seat in winners)], language
    )


def portrait_alt(
    view: View, seat: Seat, sitters: Sequence[Sitter], name_number: int, language: Language = ENGLISH
) -> str:
    opening = say("A portrait of {creature}.", creature=creature_name(view, seat, name_number))
    creature = view.creatures[seat]
    return _as_many_as_fit(
        [opening, _summary(view, seat, names_of(sitters)), _features(creature), _colors(creature)], language
    )


def film_alt(view: View, sitters: Sequence[Sitter], language: Language = ENGLISH) -> str:
    opening = say_count(
        "An animation of every creature growing, over {count} turn.",
        "An animation of every creature growing, over {count} turns.",
        view.turn + 1,
    )
    return _as_many_as_fit([opening, _scores(view, names_of(sitters))], language)


def describe(view: View, seat: Seat, sitters: Sequence[Sitter]) -> str:
    """The shared table comes first, because the list of tiles can be long.

    Names stay exactly as given: the caller has escaped them, and tidying could undo that.
    """
    names = [each.name if each.name.strip() else SEAT_MARKS[at].label for at, each in enumerate(sitters)]
    creature = view.creatures[seat]
    points = say_count("{count} point", "{count} points", consistency(creature, view.rules.points).points)
    lines = [_turn(view, names), _scores(view, names), _outlook(view), _buffet(view)]
    lines += [
        _on_offer(letter, pile.top) for letter, pile in zip(LETTERS, view.piles, strict=False) if pile.top
    ]
    lines += [_summary(view, other, names) for other in range(len(names)) if other != seat]
    lines += [_prize(standing, names, seat) for standing in view.standings()]
    lines += ["", _summary(view, seat, names), _features(creature), _colors(creature)]
    lines.append(
        say(
            "Consistency: {points}. In hand: {tiles}.", points=points, tiles=tile_count(view.hand_sizes[seat])
        )
    )
    if view.bolts[seat]:
        lines.append(say_count("{count} bolt to place.", "{count} bolts to place.", view.bolts[seat]))
    lines += ["", say("Places are counted from the Torso.")]
    lines += [_opening(cell, opening) for cell, opening in creature.openings.items()]
    lines += [_placed(creature, placed) for placed in creature.tiles[1:]]
    return joined("\n", lines)


def _listing(heading: str, items: Iterable[str]) -> str:
    listing = with_commas(items)
    return layout("{}: {}.", heading, listing) if listing else ""


def _numbered(names: Iterable[str]) -> list[str]:
    return [layout("{} {}", number, name) for number, name in enumerate(names, 1)]


def _where(cell: Cell) -> str:
    steps = ((cell.y - TORSO_CELL.y, "N", "S"), (cell.x - TORSO_CELL.x, "W", "E"))
    return joined(
        " ",
        (
            say_as(
                "steps from the Torso",
                "{count} {direction}",
                count=abs(step),
                direction=_WAYS[less if step < 0 else more],
            )
            for step, less, more in steps
            if step
        ),
    )


def _ways(ends: Ends) -> str:
    return listed([_WAYS[side] for side in ends])


def _turn(view: View, names: Sequence[str]) -> str:
    if view.result:
        return say("The game is over.")
    if view.rules.turn_order == "any":
        return _listing(
            say("Round {number}, still to play", number=view.round), (names[seat] for seat in view.awaited)
        )
    return say(
        "Round {number}. It is {name}’s turn: {action}.",
        number=view.round,
        name=names[view.to_play],
        action=task_name(view),
    )


def _outlook(view: View) -> str:
    return altered(outlook(view).words, _as_sentence)


def _as_sentence(words: str) -> str:
    return words + "." if words[-1].isalnum() else words


def _totals(view: View, names: Sequence[str]) -> list[str]:
    return [layout("{} {}", name, total) for name, total in zip(names, view.totals(), strict=True)]


def _scores(view: View, names: Sequence[str]) -> str:
    return _listing(say("Scores"), _totals(view, names))


def _change(change: Change, names: Sequence[str]) -> str:
    name, owner, tile = names[change.by], names[change.on], tile_name(change.placed.tile)
    if change.kind == "bolted":
        return say("{name} bolted the {tile}.", name=name, tile=tile)
    if change.kind == "stolen":
        return say("{name} stole {owner}’s {tile}.", name=name, owner=owner, tile=tile)
    if change.by == change.on:
        return say("{name} played the {tile}.", name=name, tile=tile)
    return say("{name} played the {tile} on {owner}.", name=name, tile=tile, owner=owner)


def _summary(view: View, seat: Seat, names: Sequence[str]) -> str:
    return _summary_of(view.creatures[seat], names[seat], view.is_complete(seat), seat in view.guarded)


@lru_cache(maxsize=256, typed=True)  # Most are the same from one picture to the next.
def _summary_of(creature: Creature, name: str, is_complete: bool, is_guarded: bool) -> str:
    facts = [tile_count(len(creature.scoring_tiles))]
    if is_complete:
        facts.append(say_as("of a creature", "complete"))
    elif creature.is_complete:
        facts.append(say_as("of a creature", "closed too small"))
    else:
        facts.append(say_count("{count} loose end", "{count} loose ends", len(creature.loose_ends)))
    if is_guarded:
        facts.append(say_as("of a creature", "guarded"))
    if severed := len(creature.tiles) - len(creature.body):
        facts.append(say_count("{count} severed", "{count} severed", severed))
    return _listing(say("{name}’s creature", name=name), facts)


def _features(creature: Creature) -> str:
    return _listing(say("Features"), (feature_count(*each) for each in creature.features.items())) or say(
        "No features."
    )


def _colors(creature: Creature) -> str:
    return _listing(say("Colors"), (color_count(*each) for each in creature.colors.most_common())) or say(
        "No colors."
    )


def _buffet(view: View) -> str:
    piles = [
        say("{letter} {tile} (pile of {count})", letter=letter, tile=_top(pile), count=pile.size)
        for letter, pile in zip(LETTERS, view.piles, strict=False)
    ]
    return _listing(say("Buffet"), piles) + " " + say("Deck: {count}.", count=view.deck_size)


def _top(pile: Pile) -> str:
    if pile.top:
        return tile_name(pile.top)
    return say_as("of a pile", "being dug") if pile.size else say_as("of a pile", "empty")


def _on_offer(letter: str, tile: Tile) -> str:
    return _listing(say("On pile {letter}, the {tile}", letter=letter, tile=tile_name(tile)), _facts(tile))


def _facts(tile: Tile) -> list[str]:
    ends = end_count(tile)
    if len(tile.ends) == 2:
        ends = say("2 ends in line") if FACING[tile.ends[0]] in tile.ends else say("2 ends at a corner")
    return [ends, *(feature_count(*each) for each in tile.features)]


def _prizes(view: View, names: Sequence[str]) -> list[str]:
    return [_prize_led(each, *names) for each in view.standings() if each.leaders]


@lru_cache(maxsize=256, typed=True)  # A turn changes few of them.
def _prize_led(standing: Standing, *names: str) -> str:
    return _prize(standing, names)


def _prize(standing: Standing, names: Sequence[str], seat: Seat | None = None) -> str:
    heading = say("{prize}, worth {points}", prize=prize_name(standing.prize), points=standing.points)
    leaders = listed([names[leader] for leader in standing.leaders]) or say_as("who leads a prize", "nobody")
    if standing.leaders and standing.prize is not GrandPrize.COMPLETED:
        leaders = say("{names} with {count}", names=leaders, count=standing.counts[standing.leaders[0]])
        if seat is not None and seat not in standing.leaders:
            leaders += "; " + say("{name} has {count}", name=names[seat], count=standing.counts[seat])
    return _listing(heading, [leaders])


def _opening(cell: Cell, opening: Opening) -> str:
    place, needed = _where(cell), _ways(opening.needed)
    if not opening.blank:
        return say("Open spot at {place}: needs an end {directions}.", place=place, directions=needed)
    return say(
        "Open spot at {place}: needs an end {directions}, and no end {others}.",
        place=place,
        directions=needed,
        others=_ways(opening.blank),
    )


def _placed(creature: Creature, placed: Placed) -> str:
    tile = tile_name(placed.tile)
    facts = [say("ends {directions}", directions=_ways(placed.ends))]
    facts += [feature_count(*each) for each in placed.tile.features]
    facts += [say_as("of a tile, and may agree with {tile}", "bolted", tile=tile)] * placed.bolted
    facts += [say_as("of a tile, and may agree with {tile}", "severed", tile=tile)] * (
        placed.cell not in creature.body
    )
    return _listing(say("At {place}, {tile}", place=_where(placed.cell), tile=tile), facts)
