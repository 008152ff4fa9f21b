"""The steps that get tiles from the deck and the Buffet: Go Mad, Draw and Dig."""

from bot.games.abominations.moves import Dig, GoMad, Move, PutBack, Take, Unearth
from bot.games.abominations.rules import Face
from bot.games.abominations.state import TILES_A_TURN, Phase
from cogs.games.abominations.outlook import awards_left, gathering_warning, last_turn_notice
from cogs.games.abominations.panel import Panel, tile_button, tile_code
from cogs.games.abominations.words import FACE_EMOJI, hand_line, numbered, pile_lines, pile_name, tile_lines
from cogs.ui.phrases import capital, paragraph
from cogs.ui.screens import SCREEN_TEXT_LIMIT, Choice, Screen
from cogs.ui.steps import CONFIRMED, Trail, back, code_of, confirm, in_rows, page_turners, pages
from render.abominations.focus import DIG_PAGE, Focus
from render.abominations.words import face_name, tile_name
from render.kit.prompt import Prompt
from render.marks import LETTER_EMOJI

Gather = GoMad | Take | Dig
Sift = Unearth | PutBack

PAGE = "page"
FACE_EFFECTS = {
    Face.DRAW: "take 2 tiles from the top of the deck or the piles",
    Face.DIG: "search one pile and take any 2 tiles",
    Face.AWARD: "turn up the next Award, a new prize to win, then Draw",
    Face.STEAL: "take a tile off a rival's creature",
}


def gather_code(move: Gather | Sift) -> str:
    match move:
        case GoMad(face):
            return f"mad-{face}"
        case Take(pile):
            return "take-deck" if pile is None else f"take-{pile}"
        case Dig(pile):
            return f"dig-{pile}"
        case Unearth(tile):
            return f"keep-{tile_code(tile)}"
        case PutBack(tile):
            return f"stack-{tile_code(tile)}" if tile else "stack-rest"


class GatherPanel(Panel):
    """One press, and Confirm only where it brings the end of the game."""

    def press(self, trail: Trail) -> Screen | Move:
        offered = {gather_code(move): move for move in self.moves if isinstance(move, Gather)}
        if not trail:
            step = {Phase.GO_MAD: self._go_mad, Phase.DIG: self._dig}.get(self.view.phase, self._draw)
            heading, tip, task = step()
            text = paragraph(heading, last_turn_notice(self.view), hand_line(self.view.hand))
            buttons = [self._button(move, code) for code, move in offered.items()]
            return self.screen(text, [buttons], tip, Prompt(task))
        move = trail.pick(offered)
        warning = gathering_warning(self.view, move)
        if not warning or trail.takes(CONFIRMED):
            return move
        text = paragraph(f"**{self._question(move)}?**", warning, hand_line(self.view.hand))
        tip = "When the game ends, the creatures are scored as they stand. The highest total wins."
        prompt = Prompt("Sure? That brings the end of the game!", is_warning=True)
        return self.screen(text, [[confirm(gather_code(move)), back()]], tip, prompt)

    def _button(self, move: Gather, code: str) -> Choice:
        if isinstance(move, GoMad):
            return Choice(face_name(move.face), code, FACE_EMOJI[move.face], "main")
        if move.pile is None:
            return Choice("From the deck", code, FACE_EMOJI[Face.DRAW], "main")
        pile = self.view.piles[move.pile]
        label = tile_name(pile.top) if isinstance(move, Take) and pile.top else f"Pile of {pile.size}"
        return Choice(capital(label), code, LETTER_EMOJI[move.pile], "main")

    def _question(self, move: Gather) -> str:
        if isinstance(move, GoMad):
            return f"Choose {face_name(move.face)}"
        source = "the deck" if move.pile is None else pile_name(move.pile)
        return f"Take a tile from {source}" if isinstance(move, Take) else f"Dig through {source}"

    def _go_mad(self) -> tuple[str, str, str]:
        faces = [move.face for move in self.moves if isinstance(move, GoMad)]
        effects = FACE_EFFECTS | (
            {} if awards_left(self.view) else {Face.AWARD: "none is left, so just Draw"}
        )
        lines = [f"{FACE_EMOJI[face]} **{face_name(face)}**: {effects[face]}" for face in faces]
        tip = "Go Mad is the die's wild face. Whichever you choose, you get to play a tile afterward."
        return (
            paragraph("🎲 **You rolled Go Mad: choose what to do!**", *lines),
            tip,
            "Go Mad! Choose what to do",
        )

    def _dig(self) -> tuple[str, str, str]:
        heading = f"{self.rolled()}**Pick a pile to dig through.** You keep any 2 of its tiles."
        single = any(pile.size == 1 for pile in self.view.piles)
        note = "A pile of one gives you that tile and the top of the deck." if single else ""
        tip = "Only you see what lies in the pile. A bigger pile gives you more to choose from."
        return paragraph(heading, *pile_lines(self.view), note), tip, "Pick a pile to dig through"

    def _draw(self) -> tuple[str, str, str]:
        view = self.view
        if view.tiles_due < TILES_A_TURN:
            heading = f"You got the {tile_name(view.hand[-1])}. **Take one more tile.**"
            task = "Take one more tile"
        else:
            heading = f"{self.rolled()}**Take {view.tiles_due} tiles, one at a time.**"
            task = "Take a tile, then one more"
        deck = f"{FACE_EMOJI[Face.DRAW]} A surprise from the deck ({view.deck_size} left)"
        tip = "Tiles of one color score best together, so look for a color that you already hold."
        if view.awards:
            tip = "Look for tiles of one color, and for features marked 🏆: those win Awards."
        return paragraph(heading, deck, *pile_lines(view)), tip, task


class SiftPanel(Panel):
    """A dug pile, a page at a time: first the tiles to keep, then the order of the rest."""

    def press(self, trail: Trail) -> Screen | Move:
        view, digging = self.view, self.view.digging
        assert digging is not None
        numbers = pages(len(digging.rest), DIG_PAGE)
        page = 0
        if trail.takes(PAGE):
            page = trail.number(numbers)
        elif trail:
            return trail.pick({gather_code(move): move for move in self.moves if isinstance(move, Sift)})
        tiles = digging.rest[page * DIG_PAGE : (page + 1) * DIG_PAGE]
        controls = page_turners([code_of(PAGE, number) for number in numbers], page)
        if view.phase is Phase.UNEARTH:
            codes = [gather_code(Unearth(tile)) for tile in tiles]
            task = "a tile to keep, then one more" if view.tiles_due > 1 else "one more tile to keep"
            heading, prompt = f"⛏️ **Pick {task}.**", Prompt(f"Pick {task}")
            tip = "Nobody else sees these tiles, or which two you keep."
        else:
            codes = [gather_code(PutBack(tile)) for tile in tiles]
            task = "goes next" if digging.put_back else "goes on top"
            heading = f"⛏️ **Put the rest back as they lie, or pick which {task}.**"
            prompt = Prompt(f"Put the rest back: which {task}?")
            tip = "Anyone may take the top tile, so you can bury a good one. Or just keep the order."
            controls.insert(0, Choice("Keep this order", gather_code(PutBack(None)), "✅", "go"))
        buttons = [tile_button(tile, index, codes[index]) for index, tile in enumerate(tiles)]
        hand = hand_line(view.hand)
        text = paragraph(heading, *tile_lines(tiles, view.awards), hand)
        if len(text) > SCREEN_TEXT_LIMIT:  # A page full of faces has too many features to list.
            text = paragraph(heading, numbered(tiles), hand)
        return self.screen(text, [*in_rows(buttons), controls], tip, prompt, Focus(on=self.seat, page=page))
