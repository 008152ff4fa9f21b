"""Logging an exception without its own words, which may quote a hand, a seed or a token."""

import logging
import traceback
from collections.abc import Iterator

# What SQLite, PostgreSQL, the system, Discord and Python say of a failure, free of the data involved.
_TELLING = ("sqlite_errorname", "sqlstate", "strerror", "status", "code", "name")


def safe_logger(name: str) -> logging.Logger:
    """Its tracebacks give each exception's type and where it was raised, but not its message."""
    logger = logging.getLogger(name)
    logger.addFilter(_without_messages)
    return logger


def in_brief(error: BaseException) -> str:
    known = vars(error) | {name: getattr(error, name, None) for name in ("strerror", "sqlstate", "name")}
    facts = [f"{name} {value}" for name in _TELLING if (value := known.get(name))]
    return ", ".join([type(error).__name__, *facts, *_fields_at_fault(known.get("_errors"))])


def _fields_at_fault(tree: object, path: tuple[str, ...] = ()) -> Iterator[str]:
    """Each field that Discord refused, with its code. Discord's own sentences may quote the value."""
    for key, branch in tree.items() if isinstance(tree, dict) else ():
        if key == "_errors":
            yield from (f"{'.'.join(path) or 'body'}: {each.get('code')}" for each in branch)
        else:
            yield from _fields_at_fault(branch, (*path, key))


def _without_messages(record: logging.LogRecord) -> bool:
    if record.exc_info and (error := record.exc_info[1]):
        record.exc_info, record.exc_text = None, "\nCaused by:\n".join(map(_traced, _with_causes(error)))
    return True


def _traced(error: BaseException) -> str:
    return "".join([*traceback.format_tb(error.__traceback__), in_brief(error)])


def _with_causes(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while error is not None and id(error) not in seen:
        seen.add(id(error))
        yield error
        error = error.__cause__ or (None if error.__suppress_context__ else error.__context__)
