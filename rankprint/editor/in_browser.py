"""The editor's host in a Web Worker. Its other half is `jobs/publish/web/editor/`."""

import gc
import json
import os
import sys
from importlib import import_module
from types import ModuleType

from rankprint.editor.host import Host
from rankprint.editor.operations import Editor, encode
from rankprint.editor.request import Answer
from rankprint.pictures.browser_decoder import BrowserDecoder
from rankprint.pictures.decoder import NotReady, use_decoder
from rankprint.text.font_coverage import CoveredFonts
from rankprint.text.font_store import use_font_store

GAMES = "/games"


class BrowserSession:
    """Runs one call at a time: `begin`, then `attempt` until it needs no more pictures."""

    def __init__(self, scorer_url: str, locale: str) -> None:
        os.environ["LANG"] = locale
        # A build makes many small objects and few cycles.
        gc.set_threshold(250_000, 1, 1)
        _import_the_pdf_writer()
        use_font_store(CoveredFonts())
        self.decoder = BrowserDecoder()
        use_decoder(self.decoder)
        exports = ("png", "tgc", "mpc", "press")
        host = Host(
            can_delete=True,
            has_outside=False,
            exports=exports,
            has_icc=False,
            scorer_url=scorer_url,
        )
        self._editor = Editor(GAMES, host)
        self._call: tuple[str, dict[str, object], bytes | None] = "hello", {}, None
        self._answer: Answer | None = None

    def begin(self, operation: str, args: str, payload: bytes | None = None) -> None:
        self._call, self._answer = (operation, json.loads(args), payload), None
        self.decoder.begin()

    def attempt(self) -> bytes | None:
        """Returns the encoded answer, or None until the pictures in `orders` are there.

        An operation that changes a game writes no picture, so it runs only once.
        """
        try:
            self._answer = self._answer or self._editor.call(*self._call)
            return encode(self._answer)
        except NotReady:
            return None

    def orders(self) -> str:
        return json.dumps(self.decoder.orders())


def _import_the_pdf_writer() -> None:
    """Lets reportlab import Pillow, which has no WebAssembly wheel and which it never uses here."""
    pillow = ModuleType("PIL")
    vars(pillow)["Image"] = ModuleType("PIL.Image")
    sys.modules["PIL"] = pillow
    import_module("rankprint.writers.pdf.objects")
    # Other libraries would take the stand-in for the real thing.
    del sys.modules["PIL"]
