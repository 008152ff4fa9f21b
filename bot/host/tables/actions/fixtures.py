"""Starting the game at a tournament's table."""

from bot.host.tables.actions import play, waits
from bot.host.tables.model.edit import Edit
from bot.host.tables.model.posts import Notice, Scene
from bot.host.tables.model.reasons import Topic
from bot.host.tables.model.table import Status


def deal(edit: Edit) -> None:
    """Once the table has its thread, so that no clock runs while Discord makes it wait for one."""
    table = edit.table
    if table.fixture is None or table.status is not Status.LOBBY:
        return
    waits.end_within(edit, table.fixture.seconds)
    play.deal(edit)
    first = next(index for index, post in enumerate(edit.posts) if isinstance(post, Scene))
    others = [user for user in table.members if not table.waiting_for(user)]  # The rest are called to play.
    edit.posts.insert(first, Notice(Topic.SEATED, edit.ping(others, Topic.SEATED)))
