"""`serve` between two network namespaces joined by a cable, so that no packet leaves the test."""

import signal
import subprocess
import sys
from contextlib import ExitStack
from http.client import HTTPConnection

import pytest
import zeroconf

from tests.browsers import until
from tests.namespaces import ip, isolated, namespaces_allowed

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not namespaces_allowed(), reason="this machine allows no network namespace"),
]
PHONE, LAPTOP, MOVED, HOTSPOT = "10.77.0.1", "10.77.0.2", "10.77.0.9", "192.168.137.1"


def serve(stack, *prefix):
    command = [*prefix, sys.executable, "-u", "-m", "rankprint", "serve"]
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    process = stack.enter_context(subprocess.Popen(command, **output))
    stack.callback(process.kill)
    return process


def read_until(process, words):
    said = ""
    while words not in said:
        line = process.stdout.readline()
        assert line, said
        said += line
    return said


def resolved():
    with zeroconf.Zeroconf(interfaces=[PHONE]) as phone:
        resolver = zeroconf.AddressResolverIPv4("rankprint.local.")
        resolver.request(phone, 2000, zeroconf.DNSQuestionType.QM)
        return resolver.parsed_addresses()


def laptop_namespace(stack):
    """Makes a namespace with a hotspot beside its default route, and returns how to enter it."""
    holder = ["unshare", "--net", "sh", "-c", "echo; exec cat"]
    laptop = stack.enter_context(
        subprocess.Popen(holder, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    )
    laptop.stdout.readline()
    ip(f"link add phone0 type veth peer name wlan0 netns {laptop.pid}")
    ip(f"address add {PHONE}/24 dev phone0")
    ip("link set phone0 up")
    inside = ["nsenter", "--net", "--target", str(laptop.pid)]
    configure(
        inside,
        "link set lo up",
        f"address add {LAPTOP}/24 dev wlan0",
        "link set wlan0 up",
        f"route add default via {PHONE}",
        "link add hotspot0 type veth peer name hotspot1",
        f"address add {HOTSPOT}/24 dev hotspot0",
        "link set hotspot0 up",
    )
    return inside


def configure(inside, *commands):
    subprocess.run([*inside, "ip", "-batch", "-"], input="\n".join(commands), text=True, check=True)


def a_network():
    with ExitStack() as stack:
        inside = laptop_namespace(stack)
        first = serve(stack, *inside)
        seen = {"start": read_until(first, "Ctrl-C"), "resolved": until(resolved)}
        connection = HTTPConnection(seen["resolved"][0], 8765, timeout=30)
        connection.request("GET", "/")
        seen["page"] = connection.getresponse().read().decode()[:15]

        moved = f"address add {MOVED}/24 dev wlan0", f"route add default via {PHONE}"
        configure(inside, f"address del {LAPTOP}/24 dev wlan0", *moved)
        seen["change"] = read_until(first, f"is at http://{MOVED}")
        seen["moved"] = until(resolved)

        second = serve(stack)
        seen["clash"] = read_until(second, "name-taken")
        seen["during"] = until(resolved)
        first.send_signal(signal.SIGINT)
        read_until(second, "cards lead here again")
        seen["after"] = until(resolved)
    return seen


@pytest.fixture(scope="module")
def seen():
    return isolated(a_network)


def test_the_printed_name_resolves_from_another_namespace_and_leads_to_the_page(seen):
    assert (seen["resolved"], seen["page"]) == ([LAPTOP], "<!doctype html>")


def test_the_default_routes_address_comes_first_and_a_hotspots_is_listed(seen):
    assert seen["start"].startswith(f"The scoring helper is at http://{LAPTOP}:8765/")
    assert f"try http://{HOTSPOT}:8765/" in seen["start"]


def test_a_new_address_is_told_and_announced(seen):
    assert "address has changed" in seen["change"]
    assert seen["moved"] == [MOVED]


def test_a_second_computer_names_the_first_and_takes_over_only_when_that_stops(seen):
    assert f"the computer at {MOVED} answers to rankprint.local" in seen["clash"]
    assert (seen["during"], seen["after"]) == ([MOVED], [PHONE])
