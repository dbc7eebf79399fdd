"""The web application."""

from starlette.applications import Starlette
from starlette.middleware import Middleware

from clew.club.club import Club
from clew.game import ClewError
from clew.server.guards import SameOriginOnly
from clew.server.network import Network
from clew.server.routes import boards, challenges, invites, mazes, pages, reviews, tables
from clew.server.web import refusal

_SUBJECTS = (tables, invites, reviews, boards, mazes, challenges, pages)


def create_app(club: Club, network: Network) -> Starlette:
    """The application that serves a club."""
    app = Starlette(
        routes=[route for subject in _SUBJECTS for route in subject.routes],
        middleware=[Middleware(SameOriginOnly)],
        exception_handlers={ClewError: refusal},
    )
    app.state.club = club
    app.state.network = network
    return app
