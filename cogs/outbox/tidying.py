"""The kinds of message that a table keeps track of, and which of them have had their day."""

from collections.abc import Sequence

from bot.games.protocol import Announce
from bot.host.engine import Sent
from bot.host.tables import CALLS, Board, Call, Closure, Notice, Status, Table, TableReader, Topic

# Beside those named by `Announce`.
LOBBY, BOARD, NOTICE = "lobby", "board", "notice"
CALL, LOBBY_CALL = "call", "lobby_call"  # To take a turn; to join or start a game.
SCENES = (Announce.TURN, Announce.MILESTONE, Announce.BLACKOUT)
PICTURES = (*SCENES, BOARD, CALL)
_LOBBY_CALLS = (Topic.INVITED, Topic.FULL)


def kind_of(post: Board | Notice) -> str:
    if isinstance(post, Board):
        return CALL if post.why in CALLS and post.why is not Call.RESUMED else BOARD
    why = post.news or post.why
    if why in _LOBBY_CALLS:
        return LOBBY_CALL
    return CALL if post.why is Topic.HELD and why in CALLS else NOTICE


def is_unwanted_lobby(reader: TableReader) -> bool:
    table = reader.table
    is_expired = table.closed_for is Closure.EXPIRED and not reader.has_begun
    return is_expired and table.members == [table.opener] and not table.fixture


def needless_calls(table: Table, sent: Sequence[Sent]) -> list[Sent]:
    """A call stands while a turn that had begun before it is still awaited."""
    waits = [wait for seat in table.awaited_people if (wait := table.players[seat].wait)]
    return [
        each
        for each in sent
        if (each.kind == LOBBY_CALL and table.status is not Status.LOBBY)
        or (each.kind == CALL and all(wait.posts_before >= each.number for wait in waits))
    ]


def keeps_posts(table: Table) -> bool:
    """Under `auto`, all but a table at which someone chose to play alone, and so has no pings."""
    return table.terms.keeps_posts or (table.terms.table_rules.posts == "auto" and table.has_pings)


def superseded_posts(sent: Sequence[Sent], newest: Sent) -> list[Sent]:
    """A milestone leaves the turn that led to it, which nobody has had time to read."""
    earlier = [each for each in sent if each.number < newest.number and each.kind in (*SCENES, BOARD)]
    is_spared = newest.kind == Announce.MILESTONE and earlier and earlier[-1].kind == Announce.TURN
    return earlier[:-1] if is_spared else earlier
