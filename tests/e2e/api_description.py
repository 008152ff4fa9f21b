"""Checks requests against Discord's own description of its API, if a copy lies beside the checkout."""

import importlib.util
import re
from functools import cache
from pathlib import Path

CHECKER = Path(__file__).parents[3] / "shared" / "simulated-discord" / "check_requests.py"
_passed = set()


@cache
def _check_request():
    spec = importlib.util.spec_from_file_location("check_requests", CHECKER)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module.check_request


def faults_in(requests):
    faults = [fault for request in requests for fault in _required_yet_emptiable(request.json)]
    for request in requests if CHECKER.exists() else ():
        key = (request.method, re.sub(r"[^/]*\d[^/]*", "_", request.path), _outline(request.json))
        if key not in _passed:
            found = _check_request()(request.method, request.path, request.json)
            faults += found
            if not found:
                _passed.add(key)
    return faults


def _required_yet_emptiable(value):
    """The component reference forbids this, and the description does not say so."""
    if isinstance(value, dict):
        if value.get("min_values") == 0 and value.get("required"):
            yield f"{value['custom_id']} is required, yet has min_values 0"
        value = list(value.values())
    for each in value if isinstance(value, list) else ():
        yield from _required_yet_emptiable(each)


def _outline(value, name=""):
    """Checking is slow, so requests that the description cannot tell apart are checked once.

    It limits the length of free text and nothing else, and each of its limits is among these.
    """
    if isinstance(value, dict):
        return tuple((key, _outline(each, key)) for key, each in value.items())
    if isinstance(value, list):
        return tuple(_outline(each, name) for each in value)
    if isinstance(value, str) and name in FREE_TEXT:
        return sum(len(value) > limit for limit in LENGTH_LIMITS), str
    return value


FREE_TEXT = {"content", "custom_id", "label", "value", "description", "placeholder", "title", "name", "nonce"}
LENGTH_LIMITS = (0, 25, 32, 45, 80, 100, 150, 256, 1024, 2000, 4000, 4096)
