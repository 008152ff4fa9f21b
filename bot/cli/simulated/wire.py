"""Every request on its way to the simulator: recorded, and held to rules of Discord's that it leaves out."""

import re
from collections.abc import Callable, Sequence
from typing import Any

import discord
from msgspec import Struct
from simcord import Env
from simcord.backend import Backend, serializers
from simcord.backend.errors import BackendError
from simcord.http.router import dispatch

from bot.cli.simulated.messages import Control, Message, Upload
from cogs.ui.ids import Act

NONCE_SECONDS = 120  # Discord says only "a few minutes".
_CHANNEL = re.compile(r"/channels/(\d+)")
_MESSAGES = re.compile(r"/channels/(\d+)/messages(/\d+)?")
_THREAD = re.compile(r"/channels/\d+/messages/(\d+)/threads")
_THREAD_MEMBER = re.compile(r"/channels/\d+/thread-members/(\d+)")


class Request(Struct, frozen=True):
    method: str
    path: str
    body: Any


class Delivered(Struct, frozen=True):
    """A message at the moment that it was sent or edited. `reader` is None for a public one."""

    at: float
    message: Message
    reader: int | None
    is_edit: bool
    text: str
    uploads: list[Upload]  # Only those that came with this request.
    controls: list[Control]
    pings: list[int]
    rows: Sequence[Sequence[str]] = ()
    pressed: str | None = None  # The label of the press that caused it, if it is the first that it caused.

    @property
    def is_answer(self) -> bool:
        """Whether it is private, and not merely an old panel being put away."""
        is_put_away = any(control.id.startswith(f"{Act.REOPEN}:") for control in self.controls)
        return self.message.stored.is_ephemeral and not is_put_away


class Added(Struct, frozen=True):
    """Someone was added to a thread, which notifies them."""

    at: float
    user: int
    text: str = "Igor added you to the thread."


def refusal(status: int, code: int = 0) -> Exception:
    """Raise this in `Wire.meddle`, and the bot gets discord.py's own exception for it."""
    return BackendError(status, code, "Simulated failure")


class Wire:
    """Stands between the bot and the simulator."""

    def __init__(self, env: Env) -> None:
        self._env = env
        self.delivered: list[Delivered] = []
        self.added: list[Added] = []
        # Given each request and a function that carries it out, so it may fail before that or after.
        self.meddle: Callable[[Request, Callable[[], Any]], Any] = lambda request, carry_out: carry_out()
        self.nonces: dict[tuple[int, str], tuple[float, int]] = {}
        self.pressed: str | None = None
        self._seen: set[int] = set()

    def dispatch(self, backend: Backend, method: str, path: str, **details: Any) -> Any:
        request = Request(method, path, details.get("json"))
        return self.meddle(request, lambda: self._carry_out(backend, request, details))

    def forget(self) -> None:
        """Let go of the record so far, the simulator's own too."""
        backend = self._env.backend
        own = (self.delivered, self.added, self.nonces, self._seen)
        for kept in (*own, backend.http_requests, backend.transcript):
            kept.clear()

    def _carry_out(self, backend: Backend, request: Request, details: dict[str, Any]) -> Any:
        now, nonce = backend.clock.elapsed, None
        if match := _MESSAGES.fullmatch(request.path):
            channel_id = int(match[1])
            _check_channel(backend, channel_id, is_new=not match[2], has_files=bool(details.get("files")))
            if not match[2] and request.body and request.body.get("enforce_nonce"):
                nonce = (channel_id, str(request.body["nonce"]))
                if nonce in self.nonces and now - self.nonces[nonce][0] < NONCE_SECONDS:
                    first = backend.get_message(channel_id, self.nonces[nonce][1])
                    return serializers.message_payload(backend, first)
        if (match := _THREAD.fullmatch(request.path)) and int(match[1]) in backend.channels:
            raise refusal(400, 160004)
        if thread := _own_thread_to_archive(backend, request):
            edited = backend.edit_channel(thread, {}, thread_metadata={"archived": True})
            return serializers.channel_payload(backend, edited)
        answer = dispatch(backend, request.method, request.path, **details)
        if request.method == "PUT" and (match := _THREAD_MEMBER.fullmatch(request.path)):
            self.added.append(Added(now, int(match[1])))
        if request.method != "GET" and isinstance(answer, dict) and "content" in answer:
            message = Message(self._env, backend.get_message(int(answer["channel_id"]), int(answer["id"])))
            self._record(message, has_files=bool(details.get("files")))
            if nonce:
                self.nonces[nonce] = (now, message.id)
        return answer

    def _record(self, message: Message, has_files: bool) -> None:
        is_edit = message.id in self._seen
        self._seen.add(message.id)
        self.delivered.append(
            Delivered(
                at=self._env.backend.clock.elapsed,
                message=message,
                reader=message.reader,
                is_edit=is_edit,
                text=message.text,
                uploads=message.uploads if has_files else [],
                controls=message.controls,
                pings=[] if is_edit or message.is_silent else list(message.stored.ping_user_ids),
                rows=message.rows,
                pressed=self.pressed,
            )
        )
        self.pressed = None


def _own_thread_to_archive(backend: Backend, request: Request) -> int | None:
    """The simulator asks for Manage Channels, where Discord lets whoever made a thread archive it."""
    match = _CHANNEL.fullmatch(request.path)
    if not match or (request.method, request.body) != ("PATCH", {"archived": True}):
        return None
    return int(match[1]) if backend.get_channel(int(match[1])).owner_id == backend.bot_user.id else None


def _check_channel(backend: Backend, channel_id: int, *, is_new: bool, has_files: bool) -> None:
    channel = backend.get_channel(channel_id)
    if channel.guild_id is None:
        return
    allowed = discord.Permissions(
        backend.compute_permissions(channel.guild_id, backend.bot_user.id, channel_id)
    )
    if has_files and allowed.view_channel and not allowed.attach_files:
        raise refusal(403, 50013)
    if (thread := channel.thread_metadata) is None:
        return
    if thread.locked and not allowed.manage_threads:
        raise refusal(403, 160005)
    if thread.archived and not is_new:
        raise refusal(400, 50083)
    if thread.archived:
        backend.edit_channel(channel_id, {}, thread_metadata={"archived": False})
