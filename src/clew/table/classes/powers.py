"""What a pupil may ask of a class's table. Everyone but the host is a pupil."""

from clew.errors import IllegalError
from clew.table import requests
from clew.table.requester import Requester
from clew.table.state import Table

#: What concerns only the pupil's own place. A request that is not listed here or below is the teacher's.
_AT_ANY_TIME = (
    requests.Resign,
    requests.Resume,
    requests.Sit,
    requests.Take,
    requests.Claim,
    requests.Withdraw,
    requests.Language,
)
#: In a game these would leave a bot behind, or change who the report is about.
_IN_THE_LOBBY = requests.Rename, requests.Prefer, requests.Leave, requests.Remove


def check_pupil(table: Table, request: requests.Request, requester: Requester) -> None:
    """Raises `IllegalError` if a pupil asks for what only the teacher may."""
    if table.settings.classroom is None or requester.player == table.host:
        return
    if not isinstance(request, _AT_ANY_TIME if table.match else _AT_ANY_TIME + _IN_THE_LOBBY):
        raise IllegalError("class.teacher-only")
    if (
        isinstance(request, requests.Sit | requests.Take | requests.Claim)
        and requester.player in table.people
    ):
        raise IllegalError("class.one-seat")
