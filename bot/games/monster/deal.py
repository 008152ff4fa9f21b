"""Setting up, and taking a card from the deck."""

from msgspec.structs import replace

from bot.games.chance import Chance
from bot.games.monster.cards import BARE_MONSTER, SLOTS_FOR, Card, Monster, Part, Slot
from bot.games.monster.rules import STARTING_LIMBS, Rules, cards_of
from bot.games.monster.state import State, turn_order
from bot.games.tuples import put, without


def restocked(state: State) -> State:
    """When a card is needed from an empty deck, all discards but the top one become the new deck."""
    if state.deck:
        return state
    deck, chance = state.chance.shuffle(state.discards[:-1])
    return replace(state, deck=deck, discards=state.discards[-1:], chance=chance)


def deal(seats: int, rules: Rules, seed: int) -> State:
    deck, chance = Chance(seed).shuffle(cards_of(rules.deck))
    dealer = _Dealer(deck, chance)
    start = dealer.flip_a_monster if rules.start == "flip" else dealer.find_a_head
    monsters = tuple([start() for _ in range(seats)])
    hands = tuple([tuple([dealer.draw() for _ in range(rules.cards_in_hand)]) for _ in range(seats)])
    return State(
        rules=rules,
        chance=dealer.chance,
        deck=tuple(dealer.deck),
        discards=tuple(dealer.discards),
        monsters=monsters,
        hands=hands,
        totals=(0,) * seats,
        waiting=turn_order(seats, round=1),
        swaps=(None,) * seats,
    )


class _Dealer:
    def __init__(self, deck: tuple[Card, ...], chance: Chance) -> None:
        self.deck, self.chance = list(deck), chance
        self.discards: list[Card] = []

    def draw(self) -> Card:
        if not self.deck:
            self._shuffle(tuple(self.discards[:-1]))
            del self.discards[:-1]
        return self.deck.pop()

    def flip_a_monster(self) -> Monster:
        """Flip until it has one head and two limbs; a second head or third limb is discarded."""
        monster, limbs = list(BARE_MONSTER), 0
        while monster[Slot.HEAD] is None or limbs < STARTING_LIMBS:
            card = self.draw()
            is_limb = card.part is not Part.HEAD
            if limbs < STARTING_LIMBS if is_limb else monster[Slot.HEAD] is None:
                first, last = SLOTS_FOR[card.part][0], SLOTS_FOR[card.part][-1]
                monster[first if monster[first] is None else last] = card.kind
                limbs += is_limb
            else:
                self.discards.append(card)
        return tuple(monster)

    def find_a_head(self) -> Monster:
        head = next(card for card in reversed(self.deck) if card.part is Part.HEAD)
        self._shuffle(without(tuple(self.deck), head))
        return put(BARE_MONSTER, Slot.HEAD, head.kind)

    def _shuffle(self, cards: tuple[Card, ...]) -> None:
        deck, self.chance = self.chance.shuffle(cards)
        self.deck = list(deck)
