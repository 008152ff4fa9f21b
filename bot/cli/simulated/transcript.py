"""All that simulated members were sent, as lines of JSON beside the pictures."""

import json
from collections.abc import Mapping, Sequence
from itertools import count
from pathlib import Path

from bot.cli.mistakes import Mistake
from bot.cli.simulated.members import Member
from bot.cli.simulated.wire import Delivered

TRANSCRIPT = "transcript.jsonl"


def write_transcript(
    out: Path,
    delivered: Sequence[Delivered],
    members: Sequence[Member],
    turn_of: Mapping[int, int] | None = None,
) -> None:
    """`turn_of` is by a message's place in `delivered`."""
    seats, numbers = {member.id: seat for seat, member in enumerate(members)}, count(1)
    try:
        out.mkdir(parents=True, exist_ok=True)
        with (out / TRANSCRIPT).open("w", encoding="utf-8") as transcript:
            for place, each in enumerate(delivered):
                pictures = {f"{next(numbers):04}{Path(file.name).suffix}": file.data for file in each.uploads}
                for name, data in pictures.items():
                    (out / name).write_bytes(data)
                line = {
                    "at": round(each.at),
                    "to": "channel" if each.reader is None else seats[each.reader],
                    "edit": each.is_edit,
                    "text": each.text,
                    "pictures": list(pictures),
                    "pings": sorted(seats[user] for user in each.pings),
                    "pressed": each.pressed,
                    "rows": each.rows,
                    "turn": (turn_of or {}).get(place),
                }
                print(json.dumps(line, ensure_ascii=False), file=transcript)
    except OSError as error:
        raise Mistake(f"Can't write to the folder {out}: {error.strerror}.") from error
