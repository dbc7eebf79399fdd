import errno
import socket
import subprocess
import sys
import threading
from contextlib import closing
from types import SimpleNamespace

import pytest

from clew.club.club import Club
from clew.errors import ClewError
from clew.server.hosting import network
from clew.server.limits import Limits
from clew.server.serving import Server, Settings
from clew.store import Store

#: Stands in for an address on the home network, so that nothing leaves loopback.
HOME = "127.0.0.2"


def adapter(name, *addresses):
    return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=address) for address in addresses])


def test_the_home_network_comes_first_among_the_interfaces(monkeypatch):
    adapters = [
        adapter("lo", "127.0.0.1", ("::1", 0, 0)),
        adapter("docker0", "172.17.0.1"),
        adapter("eth0", "169.254.3.3"),
        adapter("wlan0", "192.168.1.23"),
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    assert network.lan_addresses() == ["192.168.1.23", "172.17.0.1"]


@pytest.mark.parametrize("wifi", ["en0", "wlp3s0", "Intel(R) Wi-Fi 6 AX201 160MHz"])
@pytest.mark.parametrize(
    "other",
    [
        *("bridge100", "lxdbr0", "tap0", "utun4", "ztks5abcde", "never-heard-of0"),
        *(
            "TAP-Windows Adapter V9",
            "Hyper-V Virtual Ethernet Adapter",
            "Microsoft Wi-Fi Direct Virtual Adapter",
        ),
    ],
)
def test_wifi_comes_before_other_adapters_whatever_their_addresses(monkeypatch, wifi, other):
    adapters = [adapter(other, "192.168.0.1"), adapter(wifi, "10.9.0.23")]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    assert network.lan_addresses() == ["10.9.0.23", "192.168.0.1"]


def refuse_ports(monkeypatch, platform, errors):
    """Makes `listen` meet these errors by port, and return the number of any other port."""

    def create_server(address, **_):
        if address[1] in errors:
            raise OSError(errors[address[1]], "Refused")
        return address[1]

    monkeypatch.setattr(network, "sys", SimpleNamespace(platform=platform))
    monkeypatch.setattr(network.socket, "create_server", create_server)


@pytest.mark.parametrize("number", [errno.EACCES, 10013])
def test_a_port_that_windows_has_reserved_is_passed_over_or_named(monkeypatch, number):
    refuse_ports(monkeypatch, "win32", {8000: number, 8001: errno.EADDRINUSE})
    assert network.listen("127.0.0.1", range(8000, 8020)) == 8002
    with pytest.raises(ClewError, match="Windows has reserved port 8000"):
        network.listen("127.0.0.1", range(8000, 8001))


def test_elsewhere_a_forbidden_port_is_not_blamed_on_windows(monkeypatch):
    refuse_ports(monkeypatch, "linux", {80: errno.EACCES})
    with pytest.raises(ClewError, match="port 80: Permission denied"):
        network.listen("127.0.0.1", range(80, 81))


def test_a_server_that_listens_everywhere_gives_phones_the_interfaces_addresses():
    reach = network.Network("0.0.0.0", 8000, None, lambda: ["192.168.1.23"])
    assert reach.links() == ["http://192.168.1.23:8000/"]


@pytest.fixture
def at_home(database):
    with network.listen("127.0.0.1", range(1)) as listener, closing(Store(database)) as store:
        server = Server(Club(store), listener, Limits(), None, Settings())
        server.network.find_addresses = lambda: [HOME]
        thread = threading.Thread(target=server.serve_until_stopped)
        thread.start()
        yield server.network.port
        server.should_exit = True
        thread.join()


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has only one loopback address")
def test_phones_are_let_in_without_a_restart(at_home, client):
    host, phone = client(f"http://127.0.0.1:{at_home}/"), client(f"http://{HOME}:{at_home}/")
    code = host.hosts("enigma")
    assert host.http("GET", "api/network").json() == {"at_this_machine": True, "links": []}
    with pytest.raises(ConnectionRefusedError):
        phone.connect(code)
    assert host.http("POST", "api/network").json()["links"] == [phone.url]
    phone.joins(code, "Kit")
    assert host.until(lambda view: len(view["seats"]) == 2)


@pytest.mark.parametrize("headers", [{"x-forwarded-for": "127.0.0.1"}, {"host": "rebound.example"}])
def test_only_someone_at_the_machine_lets_phones_in(at_home, client, headers):
    visitor = client(f"http://127.0.0.1:{at_home}/")
    assert visitor.http("POST", "api/network", headers).status_code == 403
    assert visitor.http("GET", "api/network").json()["links"] == []


def test_a_busy_port_is_named(database):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        command = [sys.executable, "-m", "clew", "serve", "--port", port, "--db", database]
        result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert result.returncode == 2
    assert result.stderr.startswith(f"Port {port} is in use")
