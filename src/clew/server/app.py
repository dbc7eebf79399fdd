"""The web application."""

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware

from clew.club.club import Club
from clew.club.notices.notifier import Notifier
from clew.errors import ClewError
from clew.server.guards import Guard
from clew.server.hosting.network import Network
from clew.server.identity import Identify
from clew.server.limits import Limits
from clew.server.routes import daily, invites, kits, pages, pairs, reports, reviews, tables
from clew.server.routes.enigma import board_editor, boards, kept_boards, puzzles
from clew.server.routes.minotaur import challenges, mazes
from clew.server.routes.player import history, me, notices
from clew.server.routes.riddles import dealer, pack_answers, pack_copies, packs
from clew.server.web import refusal, unmatched

_SUBJECTS = (
    tables,
    pairs,
    invites,
    reviews,
    reports,
    boards,
    board_editor,
    kept_boards,
    packs,
    pack_answers,
    pack_copies,
    mazes,
    challenges,
    daily,
    history,
    dealer,
    puzzles,
    kits,
    me,
    notices,
    pages,
)


def create_app(
    club: Club, network: Network, limits: Limits, printer: kits.Printer, notifier: Notifier | None = None
) -> Starlette:
    """The application that serves a club."""
    app = Starlette(
        routes=[route for subject in _SUBJECTS for route in subject.routes],
        middleware=[Middleware(Guard), Middleware(Identify)],
        exception_handlers={ClewError: refusal, HTTPException: unmatched, 404: pages.not_found},
    )
    app.router.redirect_slashes = False  # Its redirects are absolute, so they would leave a sub-path.
    app.state.club = club
    app.state.network = network
    app.state.limits = limits
    app.state.printer = printer
    app.state.notifier = notifier
    return app
