import pytest
from typer.testing import CliRunner

from clew.cli import app


@pytest.mark.parametrize("command", [[], ["serve"]])
def test_the_database_may_be_named_in_the_environment(command, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("Buy milk. " * 100)
    result = CliRunner().invoke(app, command, env={"CLEW_DB": str(notes)})
    assert (result.exit_code, "not a database" in result.output) == (2, True)
