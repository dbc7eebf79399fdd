"""The public link, with a stand-in for cloudflared."""

import signal
import subprocess
import sys

import pytest

from tests.server.clients import Client
from tests.server.hosting.cloudflared import ADDRESS
from tests.serving import AFRESH, Served, eventually, setting

LINK = ADDRESS + "/"


def network(server, **headers):
    return Client(server.url).http("GET", "api/network", headers).json()


def share(server, wanted, headers=()):
    return Client(server.url).http("POST", "api/network/share", headers, json={"open": wanted})


def test_the_link_is_given_out_only_once_the_tunnel_has_connected(cloudflared, database):
    (cloudflared.folder / "held").touch()
    with Served(database, "--share", command=AFRESH) as server:
        [run] = eventually(cloudflared.runs)
        assert run["arguments"][:3] == ["tunnel", "--url", f"http://127.0.0.1:{server.port}"]
        assert (run["config"], "--no-autoupdate" in run["arguments"]) == ("", True)
        assert network(server) == {"at_this_machine": True, "links": [], "tunnel": "opening"}
        (cloudflared.folder / "held").unlink()
        said = next(line for line in server.process.stdout if "https" in line)
        assert said == f"Friends anywhere: {LINK}\n"
        assert "passes through Cloudflare" in server.process.stdout.readline()
        assert network(server)["public"] == LINK
        eventually((cloudflared.folder / "drained").exists)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, getattr(signal, "SIGKILL", None)])
def test_the_tunnel_ends_with_clew(cloudflared, database, ending):
    with Served(database, "--share", command=AFRESH) as server:
        eventually(lambda: network(server).get("public"))
        server.process.send_signal(ending)
        cloudflared.ends()
        server.process.wait(20)
    assert server.log == ""


def test_without_the_program_it_says_how_to_install_it(tmp_path, monkeypatch, database):
    monkeypatch.setenv("PATH", str(tmp_path))
    command = [sys.executable, "-m", "clew", "serve", "--share", "--port", "0", "--db", database]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert (ran.returncode, ran.stdout) == (2, "")
    assert "cloudflared, which is not on this computer. Install it" in ran.stderr


def test_a_tunnel_that_fails_or_hangs_gives_its_cause_and_the_server_goes_on(cloudflared, database):
    impatient = setting({"clew.server.hosting.tunnel.SECONDS_TO_OPEN": 3})
    (cloudflared.folder / "offline").touch()
    with Served(database, "--share", prepare=impatient) as server:
        eventually(lambda: "could not be opened" in server.log and "no such host" in server.log)
        assert "public" not in network(server)
        (cloudflared.folder / "offline").rename(cloudflared.folder / "held")
        assert share(server, True).json()["code"] == "tunnel.too-slow"
        cloudflared.ends()


def test_a_visitor_is_never_at_the_machine_and_is_limited_by_the_address_that_cloudflare_gives(
    cloudflared, database
):
    def visitor(address, claimed):
        return {"cf-connecting-ip": address, "x-forwarded-for": claimed, "host": "localhost"}

    def opens_a_table(headers):
        return Client(server.url).http("POST", "api/tables", headers, json={"game": "enigma"}).is_success

    with Served(database, "--scale-limits", "0.01") as server:
        assert share(server, True).json()["public"] == LINK
        for headers in visitor("203.0.113.7", "127.0.0.1"), {"cf-connecting-ip": "127.0.0.1"}:
            assert network(server, **headers) == {"at_this_machine": False, "links": [], "public": LINK}
            assert share(server, False, headers).status_code == 403
            assert Client(server.url).http("POST", "api/network", headers).status_code == 403
        tries = [opens_a_table(visitor("203.0.113.7", f"198.51.100.{n}")) for n in range(5)]
        assert tries == [True, True, True, False, False]
        assert opens_a_table(visitor("203.0.113.8", "203.0.113.7"))


def test_a_public_url_is_for_invitations_and_then_nobody_is_at_the_machine(database):
    with Served(database, "--public-url", "https://games.example/clew") as server:
        public = "https://games.example/clew/"
        assert network(server) == {"at_this_machine": False, "links": [], "public": public}
