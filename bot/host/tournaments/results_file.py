"""A tournament's results as a spreadsheet."""

import csv
import io
import re
import unicodedata

from bot.host.tournaments.model import Tournament

# Only what begins with a letter and holds no digit is sure to be left alone: TRUE and MAR1 would not be.
_READ_AS_TEXT = re.compile(r"(?!(true|false|nan|inf)\s*$)[^\W\d_]\D*", re.IGNORECASE)


def as_text(name: str, separator: str = ",") -> str:
    """With an apostrophe before whatever a spreadsheet could take for a formula, a number or a date."""
    line = "".join(" " if unicodedata.category(each) in ("Cc", "Cs") else each for each in name)
    # Where the list separator is the other one, a cell can begin in the middle of a name.
    other = ";" if separator == "," else ","
    line = re.sub(other + r'(?=[\s"]*[=+\-@])', other + "'", line)
    return line if _READ_AS_TEXT.fullmatch(line) else f"'{line}"


def results_files(tournament: Tournament) -> dict[str, bytes]:
    """A spreadsheet splits columns as its country does, and no one file suits both kinds."""
    return {"results.csv": _csv(tournament, ",", "."), "results-semicolons.csv": _csv(tournament, ";", ",")}


def _csv(tournament: Tournament, separator: str, point: str) -> bytes:
    """UTF-8 with a byte order mark, without which Excel garbles names."""

    def figures(number: float, form: str = "g") -> str:
        return format(number, form).replace(".", point)

    writer = csv.writer(file := io.StringIO(), delimiter=separator)
    rounds = range(1, len(tournament.rounds) + 1)
    writer.writerow(
        ["rank", "name", "discord_id", "status", "points", "wins", "opponents_points", "game_score"]
        + [f"round_{count}_{column}" for count in rounds for column in ("table", "place", "points")]
    )
    for rank, row in enumerate(tournament.standings, 1):
        entrant = tournament.entrants[row.player]
        cells = [rank, as_text(entrant.name, separator), as_text(str(entrant.user)) if entrant.user else ""]
        cells += [entrant.presence, figures(row.points), row.wins, figures(row.opposition, ".2f"), row.total]
        for matches, match in zip(tournament.rounds, tournament.matches_of(row.player), strict=True):
            finish = match.finishes[match.players.index(row.player)] if match and match.finishes else None
            cells.append(matches.index(match) + 1 if match else "")
            cells += [finish.place or "", figures(finish.points)] if finish else ["", ""]
        writer.writerow(cells)
    return file.getvalue().encode("utf-8-sig")
