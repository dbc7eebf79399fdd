"""The web application."""

from starlette.applications import Starlette
from starlette.middleware import Middleware

from clew.club.club import Club
from clew.game import ClewError
from clew.server.guards import SameOriginOnly
from clew.server.network import Network
from clew.server.routes import invites, mazes, pages, tables
from clew.server.web import refusal


def create_app(club: Club, network: Network) -> Starlette:
    """The application that serves a club."""
    app = Starlette(
        routes=[*tables.routes, *invites.routes, *mazes.routes, *pages.routes],
        middleware=[Middleware(SameOriginOnly)],
        exception_handlers={ClewError: refusal},
    )
    app.state.club = club
    app.state.network = network
    return app
