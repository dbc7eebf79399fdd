"""Addresses that end in a slash, as a browser under a proxy's sub-path would follow them."""

from urllib.parse import urljoin

import httpx
import pytest

SITE = "https://games.example/clew/"


@pytest.mark.parametrize(
    ("method", "asked", "meant"),
    [
        ("GET", "KTRW/", "KTRW"),
        ("GET", "KTRW/?tv=1&name=Jo%20K", "KTRW?tv=1&name=Jo%20K"),
        ("GET", "what%3F/", "what%3F"),
        ("GET", "https:other.example/", "https%3Aother.example"),
        ("GET", "healthz/", "healthz"),
        ("GET", "api/tables/KTRW/", "api/tables/KTRW"),
        ("POST", "api/tables/", "api/tables"),
    ],
)
def test_a_last_slash_is_dropped_within_the_sub_path(server, method, asked, meant):
    answer = httpx.request(method, server.url + asked, trust_env=False)
    assert answer.status_code == 307
    assert urljoin(SITE + asked, answer.headers["location"]) == SITE + meant


@pytest.mark.parametrize("asked", ["/", "KTRW//", "KTRW%2F", "static/edition", "no/such/page"])
def test_nothing_else_is_redirected(server, asked):
    answer = httpx.get(server.url + asked, trust_env=False)
    assert (answer.status_code, answer.json()["code"]) == (404, "request.not-found")
