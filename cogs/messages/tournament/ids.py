"""The ids of the steps that revise an event or end it early, and of the list of one's events."""

from enum import StrEnum


class MoreAct(StrEnum):
    """Each takes the event first."""

    ASK_DETAILS = "evedit"
    SET_DETAILS = "evdetails"
    ASK_TO_END = "evshorten"
    END = "evend"  # The round that is to be the last.
    LIST = "evlist"  # It takes only a page of one's events.
