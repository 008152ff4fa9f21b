"""What a game tells the cogs: its panel as plain records, and its words. Nothing here touches Discord."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, Literal, Protocol, TypeVar

from msgspec import Struct

from bot.games.protocol import Seat
from bot.wording import ENGLISH, Language, say
from render.protocol import Picture, Sitter
from render.teams import TEAMS

ViewT = TypeVar("ViewT")
EventT = TypeVar("EventT")
MoveT = TypeVar("MoveT")

CODE_LIMIT = 60  # What a component id has left after the table, the seat and the decision number.
SCREEN_ROWS = 4  # The fifth row is the same in every game.
BACK, UNDO = say("Back"), say("Undo")
BACK_EMOJI = "↩️"  # Marks every button that leads back, in any language.

Style = Literal["plain", "main", "go", "danger"]


class Choice(Struct, frozen=True):
    """A button, which may be an emoji alone, or an option of a menu, which also shows `about`.

    One that makes a move, when it or its screen says what comes of that, has the move as `foretells`.
    """

    label: str
    code: str
    emoji: str | None = None
    style: Style = "plain"
    about: str | None = None
    selected: bool = False
    disabled: bool = False
    foretells: Any = None


class Menu(Struct, frozen=True):
    """A select. A pick comes back as `code` followed by the picked options' codes, joined by commas."""

    placeholder: str
    code: str
    choices: Sequence[Choice]
    fewest: int = 1
    most: int = 1


Row = Sequence[Choice] | Menu


class Screen(Struct, frozen=True):
    """One step of the private panel. `tip` explains the step, in a line, to a first-time player."""

    text: str
    picture: Callable[[], Picture]
    rows: Sequence[Row] = ()
    tip: str = ""
    subject: Seat | None = None  # Whose creature the step is about, if not the player's own.


class Moves(Struct, frozen=True):
    """Several moves that one press makes, all or none: a play and its discard, say."""

    moves: Sequence[Any]


class Planned(Struct, frozen=True):
    """A move to keep for the seat's next turn. It replaces any planned move of the same type."""

    move: Any


class Lesson(Struct, frozen=True):
    """One page of `/rules`."""

    title: str
    text: str
    picture: Callable[[], Picture] | None = None


class Hint(Struct, frozen=True):
    """What to do and why, in a line. `code` makes the move, or else leads to its Confirm step."""

    text: str
    code: str
    screen: str = ""  # The code of the screen to show it on, where the first would contradict or crowd it.


class AutoPlay(Struct, frozen=True):
    """How much the computer plays along with a plan. The buttons say so, since a line may have no room."""

    now: str = say("Auto-play")
    later: str = say("Play it as soon as it's my turn")
    about: str = say("Auto-play: I do the rest of the turn.")
    agreed: str = say("I'll play it and the rest of the turn as soon as I can.")


class Cast(Struct, frozen=True):
    """Who is at the table, by seat."""

    sitters: Sequence[Sitter]  # For pictures.
    names: Sequence[str]  # For message text: the seat's emoji and the name, escaped, at most 40 characters.
    labels: Sequence[str]  # For buttons and menus, which show no markdown: at most 20 characters.

    def side_name(self, seat: Seat) -> str:
        """For message text: the seat's team, or else its name."""
        team = self.sitters[seat].team
        return self.names[seat] if team is None else TEAMS[team].title


class Sight(Struct, Generic[ViewT, EventT], frozen=True):
    """All that one seat's panel may be made from."""

    view: ViewT
    heard: Sequence[EventT]
    cast: Cast
    plan: Sequence[Any] = ()  # The moves that the seat has planned.
    allows_hints: bool = True
    allows_undo: bool = False  # Whether Undo would follow a move that the game lets a player take back.
    is_pictures_only: bool = False  # Its player cannot read, so screens have no numbers and no menus.
    language: Language = ENGLISH  # Only for measuring labels, which are translated as they are sent.


class Presenter(Protocol[ViewT, EventT, MoveT]):
    pitch: str  # What the game is, in two lines.
    picture_height: int = 262  # Of a panel's picture on a phone, in px, at most steps.
    has_pictures_only: bool = False  # Whether it heeds `Sight.is_pictures_only`.

    def press(self, sight: Sight[ViewT, EventT], code: str) -> Screen | MoveT | Moves | Planned:
        """The next step of a half-made choice, or the move once it is whole.

        The empty code always gives a screen: the start of the seat's decision, or off turn its hand.
        A code is input: one that does not fit the view raises `Refusal`.
        """

    def hint(self, sight: Sight[ViewT, EventT], move: MoveT) -> Hint:
        """Recommend a legal move. Never asked in the dark."""

    def is_dark(self, view: ViewT) -> bool:
        """Whether choices are secret even among players with open hands, and made from memory."""

    def recap(self, sight: Sight[ViewT, EventT], since: Sequence[EventT]) -> list[str]:
        """What happened since the seat's last turn, what matters most to it first."""

    def tell(self, view: ViewT, events: Sequence[EventT], cast: Cast) -> list[str]:
        """The news of a post, from public events: a line for each turn, or a few for a milestone."""

    def progress(self, view: ViewT, cast: Cast) -> str:
        """The running scores, who leads each prize, and how near the end is: at most 700 characters."""

    def call(self, view: ViewT, names: Sequence[str]) -> str:
        """Calls those awaited, in a whole sentence: "Ann, your turn! You rolled **Dig**."."""

    def ending(self, view: ViewT, cast: Cast) -> str:
        """Why a finished game ended, in a line."""

    def breakdown(self, view: ViewT, seat: Seat, cast: Cast) -> list[str]:
        """A seat's final score, line by line: at most 600 characters."""

    def story(self, view: ViewT, cast: Cast) -> list[str]:
        """The lines of a finished game's secrets, now told. Empty where it has none."""

    # The rest have defaults, so a game may leave them out.

    def promise(self, sight: Sight[ViewT, EventT], move: MoveT) -> Any:
        """All that a panel foretells of a legal move and another seat's move could change, as plain data."""
        return None

    def alerts(self, sight: Sight[ViewT, EventT], events: Sequence[EventT]) -> list[str]:
        """Tells the seat those of `events` that befell it. With nothing, they are kept for a later screen."""
        return []

    def auto_play(self, view: ViewT) -> AutoPlay:
        return AutoPlay()

    def as_played(self, view: ViewT, events: Sequence[EventT]) -> ViewT:
        """For History: the view after `events`, with the number of their turn and not that of the next."""
        return view

    def pitch_for(self, rules: Any) -> str:
        """`pitch`, as it holds under a table's house rules."""
        return self.pitch

    def goes_dark(self, view: ViewT) -> bool:
        """Whether the boards will be hidden later, so that no private message may be left showing them."""
        return False

    def is_last_look(self, view: ViewT) -> bool:
        """Whether the view's seat may still see boards that are hidden from the public."""
        return False

    def undo_label(self, view: ViewT, seat: Seat) -> str:
        """What Undo is called once the seat's turn is over, when the public view may show something else."""
        return UNDO

    def unmask(self, view: ViewT, seat: Seat, cast: Cast) -> list[str]:
        """A seat's part in `story`, in ever fewer words. The final post has the longest that fits."""
        return []

    def chase(self, view: ViewT, seat: Seat) -> str:
        """One line on the prizes that a seat does not lead, and how far behind it is."""
        return ""

    def planned(self, sight: Sight[ViewT, EventT]) -> str:
        """One short sentence that says what `sight.plan` holds."""
        return ""


AnyPresenter = Presenter[Any, Any, Any]
