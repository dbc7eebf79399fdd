"""The names and flags that a program may use."""

from importlib import import_module

import typer

from clew.cli import app


def public_surface():
    modules = "clew", "clew.lab", "clew.riddles"
    names = [f"{module}.{name}" for module in modules for name in import_module(module).__all__]
    return [*names, *_flags(typer.main.get_command(app), "clew")]


def _flags(command, name):
    yield from (f"{name} {flag}" for parameter in command.params for flag in parameter.opts if flag[0] == "-")
    for word, subcommand in getattr(command, "commands", {}).items():
        yield from _flags(subcommand, f"{name} {word}")
