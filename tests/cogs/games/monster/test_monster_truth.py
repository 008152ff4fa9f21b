"""Every sentence of a hint, of the dawn note and of the story is checked against the cards."""

import re
from collections import Counter
from functools import cache
from random import Random

from bot.games.monster.cards import Card, Kind, Part, Slot, card_at, is_whole
from bot.games.monster.moves import DrawFromDeck, Play
from bot.games.monster.scoring import score
from bot.games.monster.state import Phase, turn_order
from bot.games.protocol import Refusal
from cogs.ui import promises
from cogs.ui.screens import Screen, Sight
from tests.cogs.games.panels import CAST, PRESENTERS, Player, choices
from tests.games.monster.boards import ANN, GAME, card, day, moves_of, night, play
from tests.games.play import heard_by, house_rules, random_moves

PRESENTER = PRESENTERS["monster"]
CARD = rf"((?:{'|'.join(kind.title() for kind in Kind)}) (?:head|arm|leg))"
NAME = f"({'|'.join(CAST.names)})"


def named(text):
    kind, part = text.lower().split()
    return Card(Kind(kind), Part(part))


def sentences(text):
    return re.findall(r"[^ ].*?[.!](?= |$)", re.sub(r"\*\*|🌙 |🌅 ", "", text))


def check(sentence, claims, met):
    """A sentence that no claim describes fails too."""
    (pattern,) = [each for each in claims if re.fullmatch(each, sentence)]
    assert claims[pattern](*re.fullmatch(pattern, sentence).groups()), sentence
    met[pattern] += 1
    return pattern


class Night:
    """A random Night, carried out card by card without the game's own code."""

    def __init__(self, seed):
        random, seats, swaps = Random(seed), 2 + seed % 4, (1, 1, 2, 3, 1)[seed % 5]
        kinds = "FMTDR" if seed % 2 else "MR"
        monsters = [
            "".join(random.choices(kinds, k=3)) + "".join(random.choices(kinds + ".", k=2))
            for _ in range(seats)
        ]
        plenty = {kind.value: (12, 12, 12) for kind in Kind}
        self.state = state = night(*monsters, rounds=1, night_swaps=swaps, deck_rule=plenty)
        self.dusk = {
            (seat, slot): card_at(each, slot) for seat, each in enumerate(state.monsters) for slot in range(5)
        }
        chosen = {}
        for number in range(swaps):
            for seat in turn_order(seats, 1):
                victims = [0] if seat and seed % 3 == 0 else range(seats)  # Sometimes all gang up on one.
                offers = [each for each in moves_of(state, seat) if each.number == number]
                chosen[seat, number] = random.choice([each for each in offers if each.victim in victims])
                self.step = GAME.apply(state, seat, chosen[seat, number])
                state = self.step.state
        self.woke, self.trades = dict(self.dusk), []
        for (seat, _), swap in chosen.items():
            theirs, mine = (
                (swap.victim, swap.slot),
                None if isinstance(swap.give, Card) else (seat, swap.give),
            )
            gave, got, before = self.woke[mine] if mine else swap.give, self.woke[theirs], dict(self.woke)
            self.woke |= {theirs: gave, mine: got} if mine else {theirs: gave}
            self.trades.append(Trade(seat, mine, theirs, gave, got, before, dict(self.woke)))

    def known(self, seat, place, until=None):
        """The card that a seat would expect in a place: that of dusk, or the last that it put there."""
        earlier = self.trades[: self.trades.index(until)] if until else self.trades
        own = [each for each in earlier if each.seat == seat and place in (each.mine, each.theirs)]
        return own[-1].after[place] if own else self.dusk[place]

    def is_taken_later(self, trade):
        later = [
            each
            for each in self.trades[self.trades.index(trade) + 1 :]
            if trade.mine in (each.mine, each.theirs)
        ]
        return (
            bool(later)
            and all(each.seat != trade.seat for each in later)
            and self.woke[trade.mine] != trade.got
        )


class Trade:
    def __init__(self, *details):
        self.seat, self.mine, self.theirs, self.gave, self.got, self.before, self.after = details

    def was(self, rival, gave, got):
        return (CAST.names[self.theirs[0]], self.gave, self.got) == (rival, named(gave), named(got))


@cache
def nights():
    return [Night(seed) for seed in range(200)]


def trade_claims(night, trade):
    seat, mine, theirs = trade.seat, trade.mine, trade.theirs
    is_taken = mine and night.is_taken_later(trade)
    return {
        rf"You gave {NAME} a {CARD}, and got a {CARD} for your hand\.": lambda *told: (
            trade.was(*told) and not mine
        ),
        rf"You gave {NAME} a {CARD}, and got a {CARD}\.": lambda *told: (
            trade.was(*told) and mine and not is_taken
        ),
        rf"You gave {NAME} a {CARD} for a {CARD}, but a rival then took it!": lambda *told: (
            trade.was(*told) and is_taken
        ),
        "Someone got there first!": lambda: trade.got != night.known(seat, theirs, trade),
        r"A rival had switched the card you gave\.": lambda: trade.gave != night.known(seat, mine, trade),
    }


def loss_claims(losses):
    return {
        rf"A rival took your {CARD}, and you woke with a {CARD}\.": lambda *cards: (
            tuple(map(named, cards)) in losses
        ),
    }


def test_the_dawn_note_says_what_is_so_and_leaves_out_no_surprise():
    met = Counter()
    for each in nights():
        for seat in range(len(each.state.monsters)):
            sight = Sight(GAME.view(each.step.state, seat), heard_by(seat, each.step), CAST)
            lines, own = (
                re.findall("[🌙🌅][^🌙🌅]+", "".join(PRESENTER.recap(sight, ()))),
                [trade for trade in each.trades if trade.seat == seat],
            )
            for trade, line in zip(own, lines[: len(own)], strict=True):
                claims = trade_claims(each, trade)
                said = [check(sentence, claims, met) for sentence in sentences(line)]
                *_, beaten, switched = claims
                assert (beaten in said) == claims[beaten]()
                assert (switched in said) == bool(trade.mine and claims[switched]())
            told = {trade.mine for trade in own if trade.mine and each.is_taken_later(trade)}
            places = [(seat, slot) for slot in range(5)]
            losses = [
                (each.known(seat, at), each.woke[at])
                for at in places
                if each.known(seat, at) != each.woke[at]
            ]
            untold = len(losses) - len(told)
            for line in lines[len(own) :]:
                check(*sentences(line), loss_claims(losses), met)
            assert len(lines) - len(own) == untold
    assert len(met) == 6


def story_claims(night, trade):
    def was(name, *told):
        return name == CAST.names[trade.seat] and trade.was(*told)

    wanted = night.known(trade.seat, trade.theirs, trade)
    return {
        rf"{NAME} gave {NAME} a {CARD}, and got a {CARD}\.": lambda *told: was(*told) and trade.mine,
        rf"{NAME} gave {NAME} a {CARD} from the hand, and got a {CARD}\.": lambda *told: (
            was(*told) and not trade.mine
        ),
        rf"The {CARD} had gone!": lambda card: named(card) == wanted != trade.before[trade.theirs],
    }


def test_the_story_tells_every_swap_as_it_happened():
    met = Counter()
    for each in nights():
        heading, *lines = PRESENTER.story(GAME.view(each.step.state, None), CAST)
        assert heading == "🌙 **Night 1**"
        for trade, line in zip(each.trades, lines, strict=True):
            for sentence in sentences(line):
                check(sentence, story_claims(each, trade), met)
    assert len(met) == 3


def worths(state):
    return [each.points for each in score(state.monsters, state.rules)]


def hint_claims(state, seat, move):
    """A play's effect is found by making it. A Day's last play leaves the monsters as they are."""
    monster = state.monsters[seat]

    def gains(before, card=None):
        plays = [
            each for each in moves_of(before, seat) if isinstance(each, Play) and card in (None, each.card)
        ]
        return {each: worths(play(before, seat, each))[seat] - worths(state)[seat] for each in plays}

    after = play(state, seat, move)
    change = [now - was for was, now in zip(worths(state), worths(after), strict=True)]
    top = state.discards[-1] if state.discards else None
    try:
        taken = (
            play(state, seat, moves_of(state, seat)[1])
            if len(state.hands[seat]) == state.rules.cards_in_hand
            else None
        )
    except (IndexError, Refusal):
        taken = None
    of_top = gains(taken, top) if taken else {}
    count = after.monsters[seat].count
    outcomes = [change] + [
        [now - was for was, now in zip(worths(state), worths(play(taken, seat, each)), strict=True)]
        for each in of_top
    ]
    return {
        rf"Play the {CARD}\.": lambda card: named(card) == move.card and not monster[move.slot],
        rf"Play the {CARD} over your {CARD}\.": lambda card, old: (
            (named(card), named(old)) == (move.card, card_at(monster, move.slot))
        ),
        rf"(?:Discard|Take) the {CARD}\.": lambda card: named(card) == move.card,
        r"Draw from the deck\.": lambda: after.discards[-1:] == state.discards[-1:],
        r"It adds (\d+) points?\.": lambda number: int(number) == change[seat],
        r"It costs you (\d+) points?\.": lambda number: int(number) == -change[seat],
        r"It costs you nothing\.": lambda: change[seat] == 0,
        "It makes a whole monster!": lambda: is_whole(after.monsters[seat]) and not is_whole(monster),
        "This breaks up your whole monster!": lambda: (
            is_whole(monster) and not is_whole(after.monsters[seat])
        ),
        rf"But {NAME} would gain (\d+) points?\.": lambda name, number: any(
            each[CAST.names.index(name)] == int(number) > each[seat] for each in outcomes
        ),
        r"It takes points from a rival\.": lambda: min(change[:seat] + change[seat + 1 :]) < 0,
        r"You would have (\d) (\w+) parts\.": lambda number, kind: count(kind.lower()) == int(number),
        r"It fills an empty slot\.": lambda: count(None) < monster.count(None),
        r"None of your cards would add points\.": lambda: max(gains(state).values()) <= 0,
        r"That keeps your monster as it is\.": lambda: after.monsters[seat] == monster,
        "It would make a whole monster!": lambda: any(
            is_whole(play(taken, seat, each).monsters[seat]) for each in of_top
        ),
        r"Playing it would add (\d+) points?\.": lambda number: int(number) == max(of_top.values()),
        r"It goes with your (\d) (\w+) parts?\.": lambda number, kind: (
            top.kind == kind.lower() and count(top.kind) == int(number)
        ),
        r"Then no rival can take it\.": lambda: top in after.hands[seat],
        r"There is no discard to take\.": lambda: top is None,
        rf"You couldn't play the {CARD} this turn\.": lambda card: named(card) == top and not of_top,
        rf"The {CARD} would add no points\.": lambda card: named(card) == top and max(of_top.values()) <= 0,
        rf"The {CARD} would add (\d+) points?, but I'd try my luck\.": lambda card, number: (
            named(card) == top and int(number) == max(of_top.values())
        ),
    }, change


def test_every_reason_that_a_hint_gives_is_so_and_a_cost_is_never_left_out():
    met = Counter()
    two_kinds = {
        "frankenstein": (0, 0, 0),
        "tentacles": (0, 0, 0),
        "dryad": (0, 0, 0),
        "mummy": (9, 12, 12),
        "robot": (9, 12, 12),
    }
    for seed in range(16):
        rules = house_rules(
            GAME,
            start=("flip", "head")[seed % 2],
            must_fill=seed % 4 < 2,
            amount={"frankenstein": (0, 7, 9, 13, 15)},
            deck=two_kinds if seed > 9 else {},
        )
        for state, seat, move, _ in random_moves(GAME, GAME.setup(2 + seed % 3, rules, seed).state, seed):
            if state.phase is Phase.DAY:
                text = PRESENTER.hint(Sight(GAME.view(state, seat), (), CAST), move).text
                claims, change = hint_claims(state, seat, move)
                for sentence in sentences(text):
                    check(sentence, claims, met)
                assert bool(re.search(r"costs you \d", text)) == (change[seat] < 0)
                if isinstance(move, Play):
                    assert ("But " in text) == (max(change) > max(0, change[seat]))
    whole = play(day("M MM MM", "R R. R.", deck="robot head"), ANN, DrawFromDeck())
    spoiling = Play(card("robot head"), Slot.HEAD)
    for sentence in sentences(PRESENTER.hint(Sight(GAME.view(whole, ANN), (), CAST), spoiling).text):
        check(sentence, hint_claims(whole, ANN, spoiling)[0], met)
    assert set(met) == set(claims)


def test_in_any_order_a_button_gives_the_points_that_it_showed_or_asks_again():
    outcomes = Counter()
    for seed in range(12):
        rules = house_rules(GAME, day_order=("sitting", "any")[seed % 2], must_fill=False, rounds=1)
        left_open = {}
        for state, mover, _, _ in random_moves(GAME, GAME.setup(4, rules, seed).state, seed):
            for seat in GAME.awaited(state) if state.phase is Phase.DAY else ():
                player = Player(GAME, state, seat, allows_undo=True)
                buttons = [
                    (each, promises.sealed(PRESENTER, player.sight, code, each.foretells))
                    for each, code in choices(player.step)
                ]
                for button, code in left_open.setdefault(seat, buttons):
                    if shown := re.search(r"[+-]\d+$", button.label):
                        step = player.send(promises.unsealed(code))
                        if promises.is_broken(PRESENTER, player.sight, code, step):
                            step = player.send(promises.step_before(PRESENTER, player.sight, code))
                        outcomes[type(step)] += 1
                        if isinstance(step, Play):
                            assert worths(play(state, seat, step))[seat] - worths(state)[seat] == int(
                                shown[0]
                            )
            left_open.pop(mover, None)
    assert set(outcomes) == {Play, Screen}
