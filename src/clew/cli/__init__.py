"""The ``clew`` command. Each subcommand has a file, and imports what is heavy only when it runs.

This file imports nothing at its top, since Ctrl+C prints a traceback until `main` has begun.
"""

EXIT_INTERRUPTED = 130


def main() -> None:
    """Runs the command line."""
    try:
        import gc

        from clew.interrupts import ctrl_c_safe_for_imports

        gc.set_threshold(50_000)  # Imports make many objects and no garbage.
        with ctrl_c_safe_for_imports(EXIT_INTERRUPTED):
            from clew.cli.commands import run

            run()
    except KeyboardInterrupt:
        raise SystemExit(EXIT_INTERRUPTED) from None


def __getattr__(name: str) -> object:
    """Imports `app`, the Typer application, when it is first asked for."""
    if name != "app":
        raise AttributeError(f"module 'clew.cli' has no attribute {name!r}")
    from clew.cli.commands import app

    return app
