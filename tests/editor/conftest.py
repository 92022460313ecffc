import pytest

from rankprint.editor.server import listen
from tests.editor.support import Tab, start_serving, write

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
    write(folder / "game.yaml", "title: Party\nlanguage: en\n")
    write(folder / "decks" / "cards.yaml", DECK)
    return folder


@pytest.fixture
def tab(game):
    return Tab(game)


@pytest.fixture
def edition(tmp_path):
    """A game that extends Ranking and has nothing of its own yet."""
    return write(tmp_path / "ours" / "game.yaml", "# Ours\ntitle: Ours\nextends: ranking\n").parent


@pytest.fixture
def empty(tmp_path):
    return write(tmp_path / "words" / "game.yaml", "title: Words\nlanguage: en\n").parent


@pytest.fixture
def serve():
    servers = []

    def start(editor):
        servers.append(listen(editor, 0))
        start_serving(servers[-1])
        return servers[-1]

    yield start
    for server in servers:
        server.shutdown()
        server.server_close()
