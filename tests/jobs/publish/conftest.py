import pytest

from tests.jobs.publish.support import PARTY, hosted, publish, write


@pytest.fixture(scope="session")
def editor_site(tmp_path_factory):
    """The root folder of a host, its port, and the address of a site with the editor on it."""
    root = tmp_path_factory.mktemp("host")
    with hosted(root) as host:
        url = f"{host.origin}/some/folder/"
    game = write(root / "party", PARTY)
    publish(game, "--url", url, "-o", root / "some" / "folder", "--paper", "a4", "--editor")
    return root, host.port, url
