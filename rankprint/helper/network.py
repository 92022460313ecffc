"""How phones find the server: this computer's addresses, and the name on the printed cards."""

import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr

from rankprint.diagnostics import Report
from rankprint.model.game import DEFAULT_SCORER_URL

PRINTED_HOST = urlsplit(DEFAULT_SCORER_URL).hostname
PRINTED_PORT = urlsplit(DEFAULT_SCORER_URL).port

_SERVICE = "_http._tcp.local."
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|u?tun|tap|wg|zt)|virtual|vmware|vpn|tailscale|wireguard",
    re.IGNORECASE,
)


def reachable_addresses(bound: str) -> list[str]:
    """Returns the addresses at which a phone may reach a server on `bound`, the likeliest first."""
    if ip_address(bound).is_loopback:
        return []
    if not ip_address(bound).is_unspecified:
        return [bound]
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
        and not (ip_address(ip.ip).is_loopback or ip_address(ip.ip).is_link_local)
    ]
    # Containers, virtual machines and VPNs have addresses that no phone at the table can reach.
    real = [address for virtual, address in found if not virtual]
    return sorted(real or [address for _, address in found], key=_unlike_home)


def _unlike_home(address: str) -> tuple[bool, bool]:
    return not address.startswith("192.168."), not ip_address(address).is_private


def url_of(address: str, port: int) -> str:
    return f"http://[{address}]:{port}/" if ":" in address else f"http://{address}:{port}/"


@contextmanager
def announced(addresses: Sequence[str], port: int, report: Report) -> Iterator[None]:
    """Answers to the name on the printed cards by multicast DNS while the context is open.

    With no address, it opens no socket.
    """
    with ExitStack() as stack:
        if addresses:
            _announce(addresses, port, stack, report)
        yield


def _announce(addresses: Sequence[str], port: int, stack: ExitStack, report: Report) -> None:
    import zeroconf

    service = zeroconf.ServiceInfo(
        _SERVICE,
        f"Rankprint.{_SERVICE}",
        port=port,
        server=f"{PRINTED_HOST}.",
        parsed_addresses=list(addresses),
    )
    try:
        responder = zeroconf.Zeroconf(interfaces=list(addresses))
        stack.callback(responder.close)
        responder.register_service(service, allow_name_change=True)
    except (OSError, RuntimeError, zeroconf.Error) as error:
        message = f"cannot announce {PRINTED_HOST}: {str(error) or type(error).__name__}"
        hint = "the printed cards will not find this computer; scan the code above instead"
        report.warning("not-announced", None, message, hint)
