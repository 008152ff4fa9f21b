"""What a move would bring about, so that the panel can say so first."""

from msgspec.structs import replace

from bot.games.abominations.build import ends_the_game
from bot.games.abominations.creature import Placed
from bot.games.abominations.moves import Dig, GoMad, Move, Play, Steal, Take
from bot.games.abominations.rules import Face
from bot.games.abominations.scoring import consistency
from bot.games.abominations.state import TILES_A_TURN
from bot.games.abominations.tiles import Feature
from bot.games.abominations.views import View
from bot.games.protocol import Seat
from bot.games.tuples import put
from cogs.games.abominations.words import prize_title
from cogs.ui.phrases import listed, paragraph, points, score_change

ENDS_THE_GAME = "🏁 **This ends the game!**"
NAMED_PRIZES = 3


def ghost_of(play: Play) -> Placed:
    return Placed(play.cell, play.tile, play.turns)


def after(view: View, move: Play | Steal) -> View:
    """The view with the creatures as the move would leave them."""
    if isinstance(move, Play):
        owner, creature = move.on, view.creatures[move.on].with_tile(ghost_of(move))
    else:
        owner, creature = move.victim, view.creatures[move.victim].without(move.cell)
    return replace(view, creatures=put(view.creatures, owner, creature))


def prizes_gained(before: View, later: View, seat: Seat) -> list[str]:
    """The prizes that are worth more to `seat` in the later view."""
    return [
        ("a tie for " if len(now.leaders) > 1 else "") + prize_title(now.prize)
        for was, now in zip(before.standings(), later.standings(), strict=True)
        if now.points * (seat in now.leaders) > was.points * (seat in was.leaders)
    ]


def some_of(prizes: list[str]) -> str:
    extra = len(prizes) - NAMED_PRIZES
    return listed([*prizes[:NAMED_PRIZES], f"{extra} more"] if extra > 0 else prizes)


def score_report(before: View, later: View, seat: Seat) -> str:
    gained = prizes_gained(before, later, seat)
    had, has = (consistency(view.creatures[seat], view.rules.points) for view in (before, later))
    if has.points > had.points:
        gained.insert(0, f"{points(has.points - had.points)} for your main color ({has.color})")
    lost = [
        prize_title(was.prize) if seat not in now.leaders else f"the sole lead in {prize_title(was.prize)}"
        for was, now in zip(before.standings(), later.standings(), strict=True)
        if now.points * (seat in now.leaders) < was.points * (seat in was.leaders)
    ]
    news = [
        f"{verb} {some_of(prizes)}." for verb, prizes in (("You gain", gained), ("You lose", lost)) if prizes
    ]
    return paragraph(score_change(before.totals(), later.totals(), seat), " ".join(news))


def awards_left(view: View) -> int:
    return len(Feature) - len(view.awards)


def is_last_turn(view: View) -> bool:
    return view.turn + 1 == len(view.creatures) * view.rules.max_turns


def ending_warning(later: View, seat: Seat) -> str:
    """For a play or a pass that leaves the creatures as in `later`."""
    if not (ends_the_game(later.creatures, later.awards) or is_last_turn(later)):
        return ""
    totals = later.totals()
    if totals[seat] < max(totals):
        return f"{ENDS_THE_GAME} You would not win."
    return f"{ENDS_THE_GAME} You would {'win' if totals.count(max(totals)) == 1 else 'share the win'}."


def last_turn_notice(view: View) -> str:
    """For the steps before the play, where it changes what is worth having."""
    if is_last_turn(view):
        return "🏁 **This is the game's last turn.**"
    if ends_the_game(view.creatures, view.awards):
        return "🏁 **The game ends after your play**, if a creature is still complete."
    return ""


def gathering_warning(view: View, move: Move) -> str:
    """For a way of getting tiles that ends the game or empties the deck."""
    match move:
        case GoMad(face) if face is not Face.STEAL and not view.deck_size:
            return f"{ENDS_THE_GAME} The deck is empty."
        case GoMad(Face.AWARD) if view.awards_needed == 1 and any(
            each.is_complete for each in view.creatures
        ):
            return "🏁 A creature is complete, so one more Award makes this **the game's last turn**."
        case Take(pile) if view.deck_size == 1 and (pile is None or view.piles[pile].size == 1):
            return _last_tile(pile is None, ends=view.tiles_due > 1)
        case Dig(pile) if view.piles[pile].size + view.deck_size <= TILES_A_TURN + 1:
            return _last_tile(view.piles[pile].size + view.deck_size == TILES_A_TURN, ends=False)
    return ""


def _last_tile(taken: bool, ends: bool) -> str:
    cause = "You take the deck's last tile" if taken else "The deck's last tile refills that pile"
    if ends:
        return f"{ENDS_THE_GAME} {cause}, and you are due another."
    return f"🏁 {cause}, so **the game ends** as soon as anyone is due another."
