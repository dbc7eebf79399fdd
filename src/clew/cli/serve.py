"""``clew serve``, and ``clew`` with no command: starts the web server."""

import os
import re
from typing import Annotated
from urllib.parse import urlsplit

import typer

from clew.cli.shared.kit_orders import print_kit
from clew.cli.shared.options import Database, number_option
from clew.cli.shared.output import exit_on_error

DEFAULT_PORT = 8000
_PRIVATE_DOMAINS = ("localhost", "local", "lan", "internal", "invalid", "test", "example")


def _parse_public_url(text: str) -> str:
    """The address as a base for Clew's pages, which ends in a slash."""
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
        raise typer.BadParameter("It is a whole address, such as https://games.example/clew/.")
    return text.rstrip("/") + "/"


def _parse_contact(text: str) -> str:
    """An email address as a ``mailto:`` link. Apple refuses one at a name that is not on the internet."""
    address = text.removeprefix("mailto:")
    public = re.fullmatch(r"[^\s@:]+@([a-z0-9-]+\.)+([a-z][a-z0-9-]+)", address, re.IGNORECASE | re.ASCII)
    if not public or public[2].lower() in _PRIVATE_DOMAINS:
        raise typer.BadParameter("It is an email address on the internet. Apple refuses any other.")
    return f"mailto:{address}"


def serve(
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int | None,
        number_option(
            f"The port. By default {DEFAULT_PORT}, or the next that is free. 0 picks any free one.", 0, 65535
        ),
    ] = None,
    lan: Annotated[
        bool, typer.Option("--lan", help="Let phones and computers on your network join.")
    ] = False,
    share: Annotated[
        bool,
        typer.Option("--share", help="Open a public link too. It needs Cloudflare's program cloudflared."),
    ] = False,
    public_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            parser=_parse_public_url,
            help="The address for invitations, if you run a tunnel of your own.",
        ),
    ] = None,
    push_contact: Annotated[
        str | None,
        typer.Option(
            metavar="EMAIL",
            parser=_parse_contact,
            help="Your email address, for the services that deliver notices to phones.",
        ),
    ] = None,
    db: Database = None,
    max_db_size: Annotated[
        int | None, typer.Option(min=1, metavar="MB", help="Refuse to let the database grow past this.")
    ] = None,
    prune_days: Annotated[
        int | None,
        number_option("Delete tables that have been idle for N days. By default, all are kept.", 1, 100_000),
    ] = None,
    metrics_port: Annotated[
        int | None, number_option("Serve Prometheus metrics on this port.", 1, 65535)
    ] = None,
    metrics_host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="The address that the metrics listen on.")
    ] = "127.0.0.1",
    scale_limits: Annotated[
        float,
        typer.Option(
            min=0.01,
            metavar="N",
            help="Allow each address N times the usual requests and connections, as for a whole school.",
        ),
    ] = 1,
    browser: Annotated[bool, typer.Option("--open", help="Open the browser too.")] = False,
) -> None:
    """Serve both games to browsers.

    By default only this computer can join. Every move is saved, so games go on after a restart. Ctrl+C stops
    the server.

    \b
    Examples:
      clew serve --lan
      clew serve --share --open
    """
    from clew.server.hosting.network import EVERYWHERE, is_loopback
    from clew.server.serving import Settings, run

    if share and public_url:
        raise typer.BadParameter("A server has one public address. Give --share or --public-url, not both.")
    settings = Settings(
        host=EVERYWHERE[0] if lan and is_loopback(host) else host,
        ports=range(DEFAULT_PORT, DEFAULT_PORT + 20) if port is None else range(port, port + 1),
        database=db,
        browser=browser,
        scale_limits=scale_limits,
        share=share,
        public_url=public_url,
        push_contact=push_contact,
        most_bytes=max_db_size and max_db_size * 1_000_000,
        prune_days=prune_days,
        metrics=(metrics_host, metrics_port) if metrics_port else None,
    )
    with exit_on_error():
        run(settings, print_kit)


def root_command(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print Clew's version.")] = False,
) -> None:
    """Handles ``clew --version``, and ``clew`` with no command, which serves and opens the browser."""
    if version:
        from importlib import metadata

        print(f"Clew {metadata.version('clew-games')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve(db=os.environ.get("CLEW_DB"), browser=True)
