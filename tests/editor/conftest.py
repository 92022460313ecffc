import threading

import pytest

from rankprint.editor.live import LiveGame
from rankprint.editor.server import listen
from rankprint.pipeline.options import resolve_options

DECK = """\
questions:
  - {id: cook, text: Who is the best cook?, tags: [kitchen]}
  - {id: lost, text: Who would get lost?}
  - {id: cafe, text: Who lives in the café?}
tiles:
  - {id: car, text: Car, picture: 🚗, count: 2}
"""


@pytest.fixture
def game(tmp_path):
    folder = tmp_path / "party"
    (folder / "decks").mkdir(parents=True)
    (folder / "game.yaml").write_text("title: Party\nlanguage: en\n", encoding="utf-8")
    (folder / "decks" / "cards.yaml").write_text(DECK, encoding="utf-8")
    return folder


@pytest.fixture
def serve():
    servers = []

    def start(game, **options):
        servers.append(listen(LiveGame(str(game), resolve_options(options)), 0))
        threading.Thread(target=servers[-1].serve_forever, args=(0.02,), daemon=True).start()
        return servers[-1]

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()
