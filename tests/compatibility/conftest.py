import pytest

from tests.compatibility.sample import RELEASE_1, unpack


@pytest.fixture(autouse=True)
def in_a_copy_of_the_sample(tmp_path, monkeypatch):
    unpack(RELEASE_1, tmp_path)
    monkeypatch.chdir(tmp_path)
