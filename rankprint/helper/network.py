"""How phones find the server: this computer's addresses, and the name on the printed cards."""

import re
import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr

from rankprint.model.game import DEFAULT_SCORER_URL

PRINTED_HOST = urlsplit(DEFAULT_SCORER_URL).hostname
PRINTED_PORT = urlsplit(DEFAULT_SCORER_URL).port

_TUNNEL = re.compile(r"^(u?tun|tap|wg|zt|ppp)|vpn|tailscale|wireguard", re.IGNORECASE)
_VIRTUAL = re.compile(r"^(docker|br-|veth|virbr|vmnet|vbox)|virtual|vmware", re.IGNORECASE)
# Set aside for documentation, so that no network has a route of its own to it.
_FAR_AWAY = ("203.0.113.1", 9)


def reachable_addresses(bound: str) -> list[str]:
    """Returns the addresses at which a phone may reach a server on `bound`, the likeliest first."""
    if ip_address(bound).is_loopback:
        return []
    if not ip_address(bound).is_unspecified:
        return [bound]
    found = {
        ip.ip: adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (ip_address(ip.ip).is_loopback or ip_address(ip.ip).is_link_local)
    }
    usual = _default_address()

    def unlikeliness(address: str) -> tuple[bool, ...]:
        # A VPN takes the default route, but no phone at the table is in it.
        in_tunnel, is_virtual = (bool(kind.search(found[address])) for kind in (_TUNNEL, _VIRTUAL))
        return in_tunnel, address != usual, is_virtual, *_unlike_home(address)

    return sorted(found, key=unlikeliness)


def _default_address() -> str | None:
    """Returns this computer's address on its default route. Nothing is sent to find it."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_FAR_AWAY)
            return str(probe.getsockname()[0])
    except OSError:
        return None


def _unlike_home(address: str) -> tuple[bool, bool]:
    return not address.startswith("192.168."), not ip_address(address).is_private


def url_of(address: str, port: int) -> str:
    return f"http://[{address}]:{port}/" if ":" in address else f"http://{address}:{port}/"
