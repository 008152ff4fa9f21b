"""A message as a person sees it."""

from typing import Any

from msgspec import Struct
from simcord import Env
from simcord.backend.models import Message as Stored
from simcord.components import walk_components

SILENT = 1 << 12
_STYLES = {1: "main", 2: "plain", 3: "go", 4: "danger", 5: "link"}


class Control(Struct, frozen=True):
    """A button, or one option of a menu."""

    label: str
    id: str
    style: str = "option"
    value: str | None = None
    emoji: str | None = None


class Upload(Struct, frozen=True):
    name: str
    data: bytes
    alt: str


class Message:
    """Follows the message through its edits."""

    def __init__(self, env: Env, stored: Stored) -> None:
        self._env, self.stored = env, stored
        self.id, self.channel_id = stored.id, stored.channel_id

    def __repr__(self) -> str:
        return f"<Message {self.text!r} {self.labels}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and other.id == self.id

    def __hash__(self) -> int:
        return self.id

    @property
    def text(self) -> str:
        """The content, and then the words of each embed."""
        parts = [self.stored.content]
        for embed in self.stored.embeds:
            parts += [embed.get("title", ""), embed.get("description", "")]
            parts += [f"{field['name']}\n{field['value']}" for field in embed.get("fields", ())]
        return "\n".join(filter(None, parts))

    @property
    def reader(self) -> int | None:
        """Who alone can see it, if it is ephemeral or a direct message."""
        if self.stored.is_ephemeral and self.stored.interaction_metadata:
            return int(self.stored.interaction_metadata["user"]["id"])
        readers = self._env.backend.dm_channels.items()
        return next((user for user, channel in readers if channel == self.channel_id), None)

    @property
    def is_silent(self) -> bool:
        return bool(self.stored.flags & SILENT)

    @property
    def uploads(self) -> list[Upload]:
        return [
            Upload(each["filename"], self._env.backend.cdn.get(each["url"]) or b"", each["description"] or "")
            for each in self.stored.attachments
        ]

    @property
    def components(self) -> list[dict[str, Any]]:
        return [each for each in walk_components(self.stored.components) if "components" not in each]

    @property
    def controls(self) -> list[Control]:
        """Whatever can be pressed or picked. A link's id is its address."""
        controls = []
        for each in self.components:
            if each.get("disabled"):
                continue
            id = each.get("custom_id") or each["url"]
            if "style" in each:
                controls.append(
                    Control(each.get("label", ""), id, _STYLES[each["style"]], None, _emoji(each))
                )
            for option in each.get("options", ()):
                controls.append(Control(option["label"], id, value=option["value"], emoji=_emoji(option)))
        return controls

    @property
    def labels(self) -> list[str]:
        return [control.label for control in self.controls]

    @property
    def rows(self) -> list[list[str]]:
        """What each button says, or a menu before it is opened, by row."""
        return [
            [each.get("label") or each.get("placeholder") or _emoji(each) or "" for each in row["components"]]
            for row in self.stored.components
        ]

    def control(self, label: str) -> Control | None:
        """The one with this label, or else the first whose label holds it."""
        holding = [control for control in self.controls if label in control.label]
        return min(holding, key=lambda control: control.label != label, default=None)


def _emoji(component: dict[str, Any]) -> str | None:
    name: str | None = (component.get("emoji") or {}).get("name")
    return name
