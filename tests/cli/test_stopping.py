import json
import subprocess
import sys

# The signal comes from inside, as the first page is written, so that no timing is involved.
SCRIPT = """
import signal
from rankprint.pipeline import documents
from rankprint.cli import main

documents.write_pdf = lambda *_: signal.raise_signal(signal.SIGTERM)
main()
"""


def test_a_terminated_build_leaves_nothing_behind(tmp_path):
    (tmp_path / "deck.yaml").write_text("questions:\n  - Who is there?\n", encoding="utf-8")
    command = [sys.executable, "-c", SCRIPT, "build", "deck.yaml", "--json"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, check=False)
    assert done.returncode == 1
    assert [found["code"] for found in json.loads(done.stdout)["diagnostics"]] == ["interrupted"]
    assert [path.name for path in tmp_path.iterdir()] == ["deck.yaml"]
