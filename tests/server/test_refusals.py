"""A refusal carries a code and arguments from which a screen can word it for itself."""

import pytest


def test_a_refusal_on_the_socket_has_a_code_and_params(client):
    jo = client()
    jo.hosts("enigma")
    reply = jo.ask("sit", name="x" * 21)
    assert (reply["type"], reply["code"], reply["params"]) == ("refused", "name.too-long", {"most": 20})
    assert reply["message"] == "A name can have at most 20 characters."
    assert jo.view["lobby"]["obstacle_message"] == {"code": "table.too-few", "params": {"players": 2}}


def test_a_refusal_with_no_arguments_still_has_params(client):
    assert client().connect("XXXX").items() >= {"code": "table.missing", "params": {}}.items()


@pytest.mark.parametrize(
    ("method", "path", "body", "status", "code"),
    [
        ("POST", "api/tables", b'{"game": "chess"}', 400, "game.no-such-game"),
        ("POST", "api/tables", b"[", 400, "unreadable.request"),
        ("POST", "api/review", b"", 400, "json.empty"),
        ("GET", "api/tables/XXXX", None, 404, "table.missing"),
        ("GET", "api/nothing", None, 404, "request.not-found"),
        ("PUT", "api/tables", None, 405, "request.wrong-method"),
    ],
)
def test_a_refusal_over_http_has_a_code_and_params(client, method, path, body, status, code):
    answer = client().http(method, path, content=body)
    assert (answer.status_code, answer.json()["code"]) == (status, code)
    assert answer.json().keys() == {"error", "code", "params"}
