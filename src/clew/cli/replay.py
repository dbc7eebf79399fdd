"""``clew replay``: replays game records and reports each one's last position."""

from collections.abc import Mapping

from clew.cli.shared.files import Report, report_on_files
from clew.cli.shared.options import AsJson, Records


def replay(records: Records, as_json: AsJson = False) -> None:
    """Check a game's record, and show where it ends.

    You can save a record after any game, in the browser or the terminal. If an event in it breaks a rule,
    this names the event and the rule.

    \b
    Example:
      clew replay clew-enigma.json
    """
    from clew.terminal.save import LARGEST_SAVE

    report_on_files(records, LARGEST_SAVE, _replay_report, as_json)


def _replay_report(data: bytes) -> Report:
    from clew.cli.shared.records import NoMovesError, read_game

    try:
        record = read_game(data)
    except NoMovesError as error:
        winners = error.outcome.winners if error.outcome else []
        return Report(
            {"over": bool(error.outcome), "winners": winners, "legal": [], "players": []}, str(error)
        )
    position = record.replay()
    outcome, players = position.outcome, position.standings()
    legal = [str(event) for event in position.legal()]
    if outcome is None:
        ending = f"Next: {', '.join(legal)}"
    elif len(outcome.winners) > 1:
        *others, last = outcome.winners
        ending = f"Seats {', '.join(map(str, others))} and {last} shared the win ({outcome.reason})."
    elif outcome.winners:
        ending = f"Seat {outcome.winners[0]} won ({outcome.reason})."
    else:
        ending = f"Nobody won ({outcome.reason})."
    lines = [
        f"{record.game.title()}{' party' * record.is_party}, {len(record.events)} events",
        *(f"Seat {seat}: {_in_words(player)}" for seat, player in enumerate(players)),
        ending,
    ]
    return Report(
        {
            "over": outcome is not None,
            "winners": outcome.winners if outcome else [],
            "legal": legal,
            "players": players,
            **({"places": outcome.places if outcome else []} if record.is_party else {}),
        },
        "\n  ".join(lines),
    )


def _in_words(standing: Mapping[str, object]) -> str:
    return ", ".join(f"{key} {value}" for key, value in standing.items() if value is not None)
