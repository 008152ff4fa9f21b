"""Changes to the simulator's page, without which a game of many pictures does not play well on it."""

import asyncio
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch

from PIL import Image
from simcord import ChannelHandle, Preview
from simcord.preview import _actions, _markdown
from simcord.preview._media import MediaInfo, MediaWorker
from simcord.preview._server import PreviewServer

STYLE = """
/* The simulator draws a message's pictures last. Discord draws them before its embeds and buttons. */
.channel-message:has(> .message-attachments) { display: flex; flex-direction: column; }
.channel-message > :is(.embed-card, .message-components) { order: 1; }
.channel-message > .message-ephemeral-note { order: 2; }

/* The sizes at which Discord shows a picture, on a desktop and on a phone. */
.attachment-image { max-width: min(100%, 550px); max-height: 350px; }
img.embed-image { width: auto; max-width: min(100%, 400px); max-height: 300px; }
@media (max-width: 500px) { .attachment-image { max-width: min(100%, 277px); } }
@media (hover: none) { .attachment-media-actions { display: none; } }

/* Only a desktop shows what is in a text file. */
@media (hover: none) { .attachment-preview { display: none; } }

/* A command's options must not push Send off the screen. */
.channel-composer { grid-template-columns: minmax(0, 1fr); }

.command-mention, .thread-summary, [data-channel] { cursor: pointer; }
#way-back { width: auto; margin: 0 8px 0 0; }
"""

# The simulator words a relative time once. Discord counts it down.
_NEW_SNAPSHOT = "connection.update("
_SET_CLOCK = "setClock(state.profile.presentationTime); "
_CLOCK = """
var clockSet;
function setClock(time) {
  if (clockSet?.time !== time) clockSet = { time, at: performance.now() };
}
setInterval(() => {
  if (!clockSet) return;
  const now = Date.parse(clockSet.time) + (performance.now() - clockSet.at) * SPEED;
  for (const time of document.querySelectorAll("time[data-relative]")) {
    const seconds = (Date.parse(time.dateTime) - now) / 1000;
    const units = [["day", 86400], ["hour", 3600], ["minute", 60]];
    const [unit, size] = units.find(([, each]) => Math.abs(seconds) >= each) ?? ["second", 1];
    const words = new Intl.RelativeTimeFormat(state.profile.locale).format(Math.round(seconds / size), unit);
    if (time.textContent !== words) time.textContent = words;
  }
}, 500);
"""
_TIME_MADE = 'const time = node("time", "discord-timestamp", rendered);'
_MARK_RELATIVE = ' time.toggleAttribute("data-relative", style === "R");'

# The simulator shows times in one zone, which is chosen before any browser has come.
_ITS_ZONE = "configured.timezone ||"
_OWN_ZONE = "Intl.DateTimeFormat().resolvedOptions().timeZone ||"

# The simulator shows one channel, and its links lead nowhere.
_MENTION_MADE = """"command-mention", token.label || ""));"""
_MARK_CHANNEL = """ if (token.kind === "channel") target.lastChild.dataset.channel = token.id;"""
_SHOW_WAY_BACK = "showWayBack(snapshot); "
_LINKS = r"""
var wayBack;
function showWayBack(snapshot) {
  if (!wayBack) {
    wayBack = document.createElement("button");
    Object.assign(wayBack, { id: "way-back", className: "history-button" });
    wayBack.textContent = `← #${snapshot.channel.name}`;
    wayBack.dataset.channel = snapshot.channelId;
    document.querySelector(".channel-header").prepend(wayBack);
  }
  wayBack.hidden = wayBack.dataset.channel === snapshot.channelId;
}
document.addEventListener("click", (event) => {
  const within = (selector) => event.target.closest(selector);
  const channel = within("[data-channel]")?.dataset.channel
    ?? within(".thread-summary")?.closest("[data-message-id]").dataset.messageId
    ?? within("a")?.href.match(/^https:\/\/discord\.com\/channels\/\d+\/(\d+)/)?.[1];
  if (channel) {
    event.preventDefault();
    dispatch("viewer", { viewer_id: state.viewerId, channel_id: channel });
  } else if (within(".command-mention")) {
    const input = document.getElementById("channel-composer-input");
    input.value = within(".command-mention").textContent;
    input.focus();
    input.dispatchEvent(new Event("input", { bubbles: true }));
  }
});
"""

_serve_static, _validate, _publish = PreviewServer._static, MediaWorker.validate, Preview._publish
_spell_out_quotes = _markdown._discord_multiline_quotes
_act, _prepare_page_action = Preview._action, vars(_actions)["_prepare_page_action"]


@contextmanager
def mended_page(speed: float = 1) -> Iterator[None]:
    """`speed` is how many times faster than real time the simulation's clock runs."""

    async def serve_mended(server: PreviewServer, request: Any) -> Any:
        response = await _serve_static(server, request)
        if request.path == "/preview.css":
            response.text += STYLE
        elif request.path == "/app.js":
            script = response.text.replace(_NEW_SNAPSHOT, _SET_CLOCK + _SHOW_WAY_BACK + _NEW_SNAPSHOT)
            response.text = script + _CLOCK.replace("SPEED", str(speed)) + _LINKS
        elif request.path == "/text.js":
            script = response.text.replace(_TIME_MADE, _TIME_MADE + _MARK_RELATIVE)
            response.text = script.replace(_MENTION_MADE, _MENTION_MADE + _MARK_CHANNEL)
        elif request.path == "/presentation.js":
            response.text = response.text.replace(_ITS_ZONE, _OWN_ZONE)
        return response

    with (
        patch.object(PreviewServer, "_static", serve_mended),
        patch.object(MediaWorker, "validate", _pass_pictures_through),
        patch.object(Preview, "_publish", _publish_on_time),
        patch.object(_markdown, "_discord_multiline_quotes", _end_quotes),
        patch.object(Preview, "_action", _act_in_open_channel),
        patch.object(_actions, "_prepare_page_action", _prepare_to_change_channel),
        patch.dict(_markdown._FIELD_POLICIES["embed_description"], commands=True),
        patch.dict(_markdown._FIELD_POLICIES["embed_field_value"], commands=True),
    ):
        yield


@contextmanager
def between_presses(page: Preview) -> Iterator[asyncio.Lock]:
    """A press waits for whoever holds this. One that met the simulator at work would jam the page."""
    lock, act = asyncio.Lock(), page._action

    async def act_in_turn(*request: Any) -> Any:
        async with lock:
            return await act(*request)

    with patch.object(page, "_action", act_in_turn):
        yield lock


async def _act_in_open_channel(preview: Preview, page_id: str | None, *request: Any, **more: Any) -> Any:
    """The simulator would send every command to the channel that the page began in."""
    env, guild = preview.env, preview.channel.guild
    first = ChannelHandle(env, guild, env.backend.get_channel(preview._pages["python"].channel_id))
    preview.channel = ChannelHandle(
        env, guild, env.backend.get_channel(preview._get_page(page_id).channel_id)
    )
    try:
        return await _act(preview, page_id, *request, **more)
    finally:
        preview.channel = first


def _prepare_to_change_channel(preview: Preview, page: Any, kind: str, body: Any) -> Any:
    """A change of viewer starts the page afresh, so one that names a channel serves to go there."""
    run = _prepare_page_action(preview, page, kind, body)
    channels = {str(id): id for id in preview.env.backend.channels}

    async def run_there(*how: Any) -> Any:
        page.channel_id = channels.get(str(body.get("channel_id")), page.channel_id)
        return await run(*how)

    return run_there if kind == "viewer" else run


def _end_quotes(text: str) -> str:
    """The simulator carries a quote on to the next blank line. Discord quotes only the lines with a `>`."""
    return re.sub(r"(?m)^(> .*\n)(?=[^>\n])", r"\1\n", _spell_out_quotes(text))


def _publish_on_time(preview: Preview, *args: Any, **kwargs: Any) -> None:
    """The simulator sets the page's clock only at a refresh, so it would be behind after a press."""
    preview._advance_presentation_time()
    _publish(preview, *args, **kwargs)


async def _pass_pictures_through(worker: MediaWorker, key: str, blob: bytes, **options: Any) -> MediaInfo:
    """The simulator would start a process to turn each into a PNG, and run out of room within one game."""
    try:
        with Image.open(io.BytesIO(blob), formats=("JPEG", "WEBP")) as image:
            kind, (width, height) = str(image.format), image.size
    except OSError:
        return await _validate(worker, key, blob, **options)
    found = (kind, width, height, 1, 4 * width * height, blob, Image.MIME[kind])
    return MediaInfo(*found, capture=blob, poster=blob, memory_limited=True)
