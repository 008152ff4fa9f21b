"""The panel off turn: the hand, and a press away from it any card to try in place and keep as a plan."""

from bot.games.monster.cards import SLOTS_FOR, Card, card_at
from bot.games.monster.events import AnyEvent
from bot.games.monster.foresight import has_turn_to_come, plannable
from bot.games.monster.moves import Play
from bot.games.monster.views import DayView, View
from bot.games.protocol import Result, Seat
from bot.wording import joined, layout, listed, say
from cogs.games.monster.panel import held_cards, screen
from cogs.games.monster.recap import with_news
from cogs.games.monster.spots import Spots, use_code
from cogs.ui.phrases import closing_line, paragraph
from cogs.ui.screens import Choice, Planned, Screen, Sight
from cogs.ui.steps import Trail, back, code_of, in_rows
from render.lettered import Lettered
from render.monster.finale.picture import draw_finale
from render.monster.focus import Focus
from render.monster.nouns import card_name

TRY, KEEP = "try", "keep"


def plan_in_words(sight: Sight[View, AnyEvent]) -> str:
    view, play = sight.view, next((move for move in sight.plan if isinstance(move, Play)), None)
    if play is None or view.seat is None:
        return ""
    if isinstance(view, DayView) and (covered := card_at(view.monsters[view.seat], play.slot)):
        return say(
            "You plan to play your {card} over the {covered}.",
            card=card_name(play.card),
            covered=card_name(covered),
        )
    return say("You plan to play your {card}.", card=card_name(play.card))


class PlanningPanel:
    def __init__(self, sight: Sight[View, AnyEvent], view: DayView, seat: Seat) -> None:
        self.sight, self.view, self.seat = sight, view, seat
        hand = view.hand if has_turn_to_come(view, seat) else ()
        self.plays = [Play(card, slot) for card in hand for slot in SLOTS_FOR[card.part]]
        self.plannable = plannable(view)
        self.spots = Spots(sight, view, seat, self.plays)

    def resting(self) -> Screen:
        view, sight = self.view, self.sight
        if view.result:
            return self._the_end(view.result)
        focus = with_news(Focus(), sight, view)
        hand = say("**Your hand:** {cards}", cards=joined(" · ", map(card_name, view.hand)))
        if not self.plays:
            text = paragraph(hand, say("**Your building is done.** Only the Night is left!"))
            return screen(view, sight, text, focus, tip=say("Spot a rival's part that you want."))
        rows = [[Choice(say("Plan my next card"), TRY, "📝")]]
        return screen(view, sight, hand, focus, rows, say("Nobody else can see this."))

    def _the_end(self, result: Result) -> Screen:
        cast, tip = self.sight.cast, say("The last post has every score.")
        if not (self.sight.is_pictures_only and result.winners):
            return screen(self.view, self.sight, closing_line(result, self.seat, cast), Focus(), tip=tip)
        winners = layout("🏆 {}", listed([cast.names[seat] for seat in result.winners]))
        finale = Lettered(draw_finale, self.view, result, cast.sitters, has_totals=False)
        return Screen(paragraph(say("**The game is over.** Thanks for playing!"), winners), finale, tip=tip)

    def _cards(self) -> Screen:
        spots = self.spots
        buttons = [
            spots.card_button(card, card_name(card), code_of(TRY, spots.code(self._opening(card))))
            for card in spots.by_card
        ]
        text, tip = say("**Try a card while you wait.**"), say("You can keep it as a secret plan.")
        return screen(self.view, self.sight, text, Focus(), in_rows([*buttons, back()]), tip)

    def _opening(self, card: Card) -> Play:
        plays = self.spots.by_card[card]
        return self.spots.first([play for play in plays if play in self.plannable] or plays)

    def press(self, trail: Trail) -> Screen | Planned:
        if self.plays and not trail:
            return self._cards()
        card = trail.pick(held_cards(self.view.hand))
        play = trail.pick({use_code(play): play for play in self.plays if play.card == card})
        return Planned(play) if play in self.plannable and trail.takes(KEEP) else self._trying(play)

    def _trying(self, play: Play) -> Screen:
        spots = self.spots
        buttons = [
            spots.place_button(other, code_of(TRY, spots.code(other)))
            for other in spots.by_card[play.card]
            if not spots.are_alike(play, other)
        ]
        if play in self.plannable:
            buttons.insert(
                0, Choice(say("Keep as my plan"), code_of(TRY, spots.code(play), KEEP), "📌", "go")
            )
        text = paragraph(
            joined(
                " ",
                filter(None, [say("**Trying the {card}.**", card=card_name(play.card)), spots.outcome(play)]),
            ),
            None
            if play in self.plannable
            else say("This can't be your plan, as you must fill an empty slot first."),
        )
        focus = Focus(card=play.card, slot=play.slot)
        return screen(
            self.view, self.sight, text, focus, [[*buttons, back(TRY)]], say("Nobody else can see this.")
        )
