"""The component ids of the admins' pages. As in `cogs.ui.ids`, a released name never changes."""

from enum import StrEnum


class Id(StrEnum):
    HOME = "hr"
    SHEET = "hr.sheet"  # The place.
    EDIT = "hr.edit"  # The place, the step, the rule's key.
    EXPORT = "hr.export"  # The place, or nothing for everything.
    IMPORT = "hr.import"  # The version that the changes were shown against.
    ADD_PRESETS = "hr.addpresets"  # The same.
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
    TRY = "hr.try"  # The seats, or 0 if they are picked in a menu.


class EditorAction(StrEnum):
    """What a press on an editor does."""

    LIST = "list"
    GROUP = "group"  # The group's key is picked in a menu, or stands in place of a rule's.
    ASK_NUMBERS = "asknumbers"  # With the group's key.
    NUMBERS = "numbers"  # The same.
    OPEN = "open"
    PICKED = "picked"
    TICKED = "ticked"  # In a list's menu on an older panel. It opens the present one.
    FLIPPED = "flipped"  # In one of a list's menus. The key ends with a dot and the menu's number.
    ASK = "ask"
    TYPED = "typed"
    RESET = "reset"
    RESET_ALL = "resetall"  # Asks first.
    CONFIRM_RESET = "resetyes"


UNLIST = "-"  # Before a name that is picked to be taken off a list.
MODAL_STEPS = EditorAction.ASK, EditorAction.ASK_NUMBERS
