"""What the recorder of a release's sample and the tests of that sample have in common."""

import gzip
import json
import shutil
from pathlib import Path

RELEASE_1 = Path(__file__).parent / "release1"
BUILT_IN_GAMES = ("ranking", "rankster")


def stored(name):
    return json.loads((RELEASE_1 / name).read_text(encoding="utf-8"))


def unpack(sample, folder):
    """Copies a sample to a folder, with its compressed files as they were written."""
    shutil.copytree(sample, folder, dirs_exist_ok=True)
    for packed in list(folder.rglob("*.gz")):
        packed.with_suffix("").write_bytes(gzip.decompress(packed.read_bytes()))
        packed.unlink()


def key_paths(value, path=""):
    """Returns every key in a JSON value, each in a form such as `.files[].path`."""
    found = set()
    if isinstance(value, list):
        for item in value:
            found |= key_paths(item, f"{path}[]")
    elif isinstance(value, dict):
        for key, item in value.items():
            found |= {f"{path}.{key}"} | key_paths(item, f"{path}.{key}")
    return found
