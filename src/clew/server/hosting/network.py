"""Where the server listens, and at which addresses other devices find it."""

import errno
import ipaddress
import os
import re
import socket
import sys
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

import ifaddr

from clew.errors import ClewError, IllegalError
from clew.i18n import message
from clew.server.hosting.tunnel import Tunnel

EVERYWHERE = ("0.0.0.0", "::")
#: Adapters of containers, virtual machines and VPNs, by name on Unix and by description on Windows.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cali|cni|flannel|ham|incus|ipsec|lx[cd]|podman|ppp|tap|u?tun|veth|virbr|vmnet|vnic|wg|zt)"
    r"|docker|hamachi|hyper-v|tailscale|tunnel|vbox|virtual|vmware|vpn|wintun|wireguard|zerotier"
    r"|\btap\b",
    re.IGNORECASE,
)
_WIFI_OR_ETHERNET = re.compile(r"^(en|eth|wl)|ethernet|gbe|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
#: How Windows refuses a port that it keeps for Hyper-V, or that another program holds exclusively.
_RESERVED_ON_WINDOWS = (errno.EACCES, 10013)


def lan_addresses() -> list[str]:
    """This machine's addresses on other networks, read from its interfaces, the likeliest home one first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = bool(_VIRTUAL.search(adapter.nice_name))
        unfamiliar = not _WIFI_OR_ETHERNET.search(adapter.nice_name)
        for address in (ipaddress.ip_address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not address.is_loopback and not address.is_link_local:
                text = str(address)
                ranked.append(
                    (virtual, not address.is_private, unfamiliar, not text.startswith("192."), text)
                )
    return list(dict.fromkeys(address for *_, address in sorted(ranked)))


def is_loopback(host: str | None) -> bool:
    """Whether a name or address can only mean this machine."""
    try:
        return host == "localhost" or ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return False


def link(host: str, port: int) -> str:
    """The address that a browser is given."""
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def listen(host: str, ports: range) -> socket.socket:
    """A socket that listens on the first of these ports that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    in_use = []
    for port in ports:
        try:
            return socket.create_server((host, port), family=family, backlog=2048)
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                in_use.append(port)
            elif not (sys.platform == "win32" and error.errno in _RESERVED_ON_WINDOWS):
                cause = (
                    os.strerror(error.errno)
                    if error.errno and error.errno > 0 and error.errno != errno.EADDRNOTAVAIL
                    else message("network.no-such-address")
                )
                raise ClewError("network.cannot-listen", host=host, port=port, cause=cause) from None
    if in_use:
        raise ClewError("network.port-in-use", port=in_use[0])
    raise ClewError("network.port-reserved", port=ports[0])


@dataclass
class Network:
    """Whether phones can reach this server, and the means to let them."""

    host: str
    port: int
    serve_also: Callable[[socket.socket], Awaitable[None]]
    find_addresses: Callable[[], list[str]] = lan_addresses
    public_url: str | None = None  #: Of a proxy or a tunnel that the host runs.
    tunnel: Tunnel = field(init=False)
    _let_in: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.tunnel = Tunnel(self.own_link)

    @property
    def own_link(self) -> str:
        """The address at which this machine reaches the server."""
        return link({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host), self.port)

    @property
    def public_link(self) -> str | None:
        """The address for friends anywhere, if there is one."""
        return self.tunnel.link or self.public_url

    def links(self) -> list[str]:
        """The addresses at which other devices reach the server. None while it listens only on loopback."""
        if self.host in EVERYWHERE:
            hosts = self.find_addresses()
        else:
            hosts = self._let_in if is_loopback(self.host) else [self.host]
        return [link(host, self.port) for host in hosts]

    async def let_phones_in(self) -> None:
        """Listens on the home network too, until the server stops."""
        if self.links():
            return
        addresses = self.find_addresses()
        if not addresses:
            raise IllegalError("network.offline")
        for address in addresses:
            listener = listen(address, range(self.port, self.port + 1))
            self._let_in.append(address)
            await self.serve_also(listener)
