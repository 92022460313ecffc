"""`rankprint serve`: the scoring helper, for the phones on this network."""

import signal
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from pathlib import Path

import click

from rankprint.cli.reporting import finish, harmless
from rankprint.diagnostics import Report

_HALF_BLOCKS = " ▄▀█"
_CHECK_SECONDS = 2


@click.command("serve")
@click.argument("games", nargs=-1, metavar="[GAME]...")
@click.option(
    "--host", default="0.0.0.0", metavar="ADDRESS", help="Listen here only. Default: everywhere."
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8765,
    show_default=True,
    metavar="PORT",
    help="The printed cards lead to the default; 0 takes any free port.",
)
@click.option(
    "--root",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="FOLDER",
    help="Allow the games' files from this folder.",
)
def command(games: tuple[str, ...], host: str, port: int, root: Path | None) -> None:
    """Serve the scoring helper to phones on the same network.

    Name a GAME folder to add its own translations to the page.
    """
    from rankprint.helper.page import render_page
    from rankprint.helper.page_server import PageServer
    from rankprint.translation.helper_words import helper_wordings

    report = Report()
    wordings = helper_wordings(games, report, root)
    report.raise_if_failed()
    with PageServer(render_page(wordings), host, port) as server:
        bound, port = server.socket.getsockname()[:2]
        threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        for warning in report.diagnostics:
            click.echo(harmless(str(warning)), err=True)
        with suppress(KeyboardInterrupt):
            while True:
                _stay_on_this_network(bound, port)
                click.echo("\nThis computer's address has changed.")
        server.shutdown()
    finish(False, lines=["Stopped. Phones keep their games."])


def _stay_on_this_network(bound: str, port: int) -> None:
    """Tells people and phones where the page is, and returns when that is no longer true."""
    from rankprint.helper.announcing import Announcer
    from rankprint.helper.network import reachable_addresses

    addresses = reachable_addresses(bound)
    click.echo("\n".join(_directions(bound, addresses, port)))
    if not addresses:
        while not reachable_addresses(bound):
            time.sleep(_CHECK_SECONDS)
        return
    told = None
    with closing(Announcer(addresses[0], port)) as announcer:
        while reachable_addresses(bound)[:1] == addresses[:1]:
            if (warning := announcer.keep_up()) != told:
                news = harmless(str(warning)) if warning else "The printed cards lead here again."
                click.echo(news, err=True)
                told = warning
            time.sleep(_CHECK_SECONDS)


def _directions(bound: str, addresses: Sequence[str], port: int) -> Iterator[str]:
    from ipaddress import ip_address

    from rankprint.helper.network import PRINTED_HOST, PRINTED_PORT, url_of

    everywhere = ip_address(bound).is_unspecified
    url = url_of(addresses[0] if addresses else "127.0.0.1" if everywhere else bound, port)
    yield f"The scoring helper is at {url}"
    yield from ("", *_qr_lines(url), "")
    if not addresses:
        remedy = "join the phones' Wi-Fi" if everywhere else "leave out --host"
        yield f"Only this computer can open it. For phones, {remedy}."
    else:
        if port == PRINTED_PORT:
            yield f"Scan a printed score card, which leads to {PRINTED_HOST}, or the code above."
        else:
            yield f"Scan the code above: the printed score cards lead to port {PRINTED_PORT}."
        yield "If a phone cannot connect:"
        yield "  - put it on the same Wi-Fi as this computer, not a guest network, with no VPN"
        yield f"  - let Python through this computer's firewall, on port {port}"
        yield "  - if only the printed card fails, scan the code above"
        yield from (f"  - try {url_of(other, port)}" for other in addresses[1:])
        if addresses[1:]:
            yield "To make the cards lead to one of those, start again with --host and its address."
    yield "Press Ctrl-C to stop."


def _qr_lines(url: str) -> Iterator[str]:
    """Yields a QR code in black on white, two rows a line where the terminal has half blocks."""
    import qrcode

    code = qrcode.QRCode()
    code.add_data(url)
    rows = code.get_matrix()
    try:
        _HALF_BLOCKS.encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        dark, light = click.style("##", "black", "black"), click.style("  ", bg="bright_white")
        yield from ("".join(dark if module else light for module in row) for row in rows)
        return
    for upper, lower in zip(rows[::2], [*rows[1::2], rows[-1]], strict=True):
        line = "".join(_HALF_BLOCKS[2 * top + low] for top, low in zip(upper, lower, strict=True))
        yield click.style(line, "black", "bright_white")
