"""Answers to the name on the printed cards by multicast DNS, unless another computer does."""

from contextlib import suppress

import zeroconf

from rankprint.diagnostics import Diagnostic, problem
from rankprint.helper.network import PRINTED_HOST

_SERVICE = "_http._tcp.local."
_NAME = f"{PRINTED_HOST}."
_ANSWER_MS = 1500


class Announcer:
    """Holds the printed name for one address. With several, a phone would pick any of them."""

    def __init__(self, address: str, port: int) -> None:
        self._address, self._port = address, port
        self._responder: zeroconf.Zeroconf | None = None
        self._is_announced = False

    def keep_up(self) -> Diagnostic | None:
        """Takes the name if it is free, and returns what now keeps the cards from leading here."""
        try:
            self._responder = self._responder or zeroconf.Zeroconf(interfaces=[self._address])
            rivals = self._rivals(self._responder)
            if not (rivals or self._is_announced):
                self._responder.register_service(self._service(), allow_name_change=True)
                self._is_announced = True
        except (OSError, RuntimeError, zeroconf.Error) as error:
            message = f"cannot announce {PRINTED_HOST}: {str(error) or type(error).__name__}"
            hint = "the printed cards will not find this computer; scan the code above instead"
            return problem("not-announced", None, message, hint, "warning")
        if not rivals:
            return None
        message = f"the computer at {rivals[0]} answers to {PRINTED_HOST}, so cards may lead there"
        hint = 'stop "rankprint serve" on one of the two, or scan the code above for this one'
        return problem("name-taken", None, message, hint, "warning")

    def close(self) -> None:
        # The network that it would say goodbye to may be gone.
        with suppress(OSError, RuntimeError):
            if self._responder:
                self._responder.close()

    def _rivals(self, responder: zeroconf.Zeroconf) -> list[str]:
        """Returns the other addresses that the name has. Once it is ours, this only listens."""
        # The library documents this class, but leaves it out of its __all__.
        resolver = zeroconf.AddressResolverIPv4(_NAME)  # type: ignore[attr-defined]
        if self._is_announced:
            resolver.load_from_cache(responder)
        else:
            resolver.request(responder, _ANSWER_MS, zeroconf.DNSQuestionType.QM)
        return sorted(set(resolver.parsed_addresses()) - {self._address})

    def _service(self) -> zeroconf.ServiceInfo:
        name, addresses = f"Rankprint.{_SERVICE}", [self._address]
        return zeroconf.ServiceInfo(
            _SERVICE, name, port=self._port, server=_NAME, parsed_addresses=addresses
        )
