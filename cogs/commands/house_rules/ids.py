"""The component ids of the admins' pages. As in `cogs.ui.ids`, a released name never changes."""

from enum import StrEnum


class Id(StrEnum):
    HOME = "hr"
    SHEET = "hr.sheet"  # The place.
    EDIT = "hr.edit"  # The place, the step, the rule's key.
    EXPORT = "hr.export"  # The place, or nothing for everything.
    IMPORT = "hr.import"  # The version that the changes were shown against.
    HISTORY = "hr.history"  # The page.
    GO_BACK = "hr.back"  # The version to undo, the latest version shown.
    ADJUST = "hr.adjust"  # In a lobby: the table, the step, the rule's key.

    # Each takes the place first.
    VIEW = "hr.view"  # The menu's number.
    MAKE_DEFAULT = "hr.default"
    LOCK = "hr.lock"  # 0 or 1.
    ASK_NAME = "hr.askname"  # 1 for a copy, 0 to rename.
    NAME = "hr.name"  # The same.
    DELETE = "hr.delete"  # Asks first.
    CONFIRM_DELETE = "hr.deleted"
    TRY = "hr.try"  # The seats.


class EditorAction(StrEnum):
    """What a press on an editor does."""

    LIST = "list"
    OPEN = "open"
    PICKED = "picked"
    TICKED = "ticked"  # In one of a list's menus. The key ends with a dot and the menu's number.
    ASK = "ask"
    TYPED = "typed"
    RESET = "reset"
    RESET_ALL = "resetall"
