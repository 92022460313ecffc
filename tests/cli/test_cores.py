"""Work that is spread over cores gives what one core gives, and stops when it is told to."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest
from PIL import Image

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2,
        reason="needs two cores, and a way to withhold one",
    ),
]

_COMMAND = """
import os, sys
from rankprint import cores
from rankprint.cli import main
how, *words = sys.argv[1:]
if how == "one core":
    os.sched_setaffinity(0, list(os.sched_getaffinity(0))[:1])
else:
    cores.allow_processes(how)
main(words)
"""
WAYS = "one core", "fork", "spawn"


def command(how, *words):
    return [sys.executable, "-c", _COMMAND, how, *map(str, words)]


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def same_in_every_way(tmp_path, *words, ways=WAYS):
    """Returns the JSON and the files, having found them alike."""
    results = []
    for how in ways:
        (tmp_path / how).mkdir()
        done = subprocess.run(
            command(how, *words, "--json"), cwd=tmp_path / how, capture_output=True
        )
        assert not done.stderr
        results.append((json.loads(done.stdout), files_in(tmp_path / how)))
    assert all(result == results[0] for result in results)
    return results[0]


def decks(folder, count, cards):
    paths = [folder / f"deck{number}.yaml" for number in range(count)]
    for path in paths:
        path.write_text("questions:\n" + "".join(f"  - {card}\n" for card in cards))
    return paths


def photo_deck(folder):
    for number in range(12):
        photo = Image.effect_mandelbrot((500 + number, 500), (-2, -1, 1, 1), 20 + number)
        photo.save(folder / f"{number}.jpg")
    tiles = "".join(f"  - {{text: No. {n}, picture: {n}.jpg}}\n" for n in range(12))
    (folder / "tiles.yaml").write_text("tiles:\n" + tiles)
    return folder / "tiles.yaml"


def test_every_language_is_the_same(tmp_path):
    words = "build", "ranking", "--lang", "all", "--only", "stones"
    _, files = same_in_every_way(tmp_path, *words)
    assert len(files) == 10


def test_problems_come_in_the_same_order_and_leave_no_file(tmp_path):
    games = decks(tmp_path, 5, ["Who?", "Who?", "long " * 900])
    games[2].write_text("questions: [Who?]\n")
    answer, files = same_in_every_way(tmp_path, "build", *games)
    overflows = [d["file"] for d in answer["diagnostics"] if d["code"] == "text-overflow"]
    assert [Path(file).stem for file in overflows] == ["deck0", "deck1", "deck3", "deck4"]
    assert not files
    assert not list(tmp_path.rglob("output"))


def test_a_long_japanese_deck_is_the_same_with_its_problems(tmp_path):
    cards = [f"{n}匹の猫といっしょに暮らせるのは、だれでしょうか？" for n in range(900)]
    cards[300], cards[700] = "とても長い質問です。" * 90, "いちばん🐙に似ているのはだれですか？"
    deck = tmp_path / "deck.txt"
    deck.write_text("\n".join(cards), encoding="utf-8")
    words = "build", deck, "--kind", "questions", "--draft", "--backs", "duplex"
    answer, files = same_in_every_way(tmp_path, *words)
    assert [(d["code"], d["line"]) for d in answer["diagnostics"]] == [("text-overflow", 301)]
    assert len(files) == 1


def test_a_site_is_the_same(tmp_path):
    (game,) = decks(tmp_path, 1, ["Who?", "Why?"])
    words = "publish", game, "--url", "https://example.org/", "--lang", "en", "--paper", "a4"
    _, files = same_in_every_way(tmp_path, *words)
    assert sum(name.endswith(".pdf") for name in files) == 6


@pytest.mark.parametrize("words", [["build"], ["export", "--to", "png"]])
def test_photos_are_the_same(tmp_path, words):
    answer, files = same_in_every_way(tmp_path, *words, photo_deck(tmp_path), ways=WAYS[:2])
    assert answer["ok"]
    assert files


def test_a_damaged_photo_is_blamed_on_its_own_card(tmp_path):
    deck, photo = photo_deck(tmp_path), tmp_path / "7.jpg"
    photo.write_bytes(photo.read_bytes()[:2000])
    answer, _ = same_in_every_way(tmp_path, "check", deck, ways=WAYS[:2])
    assert [(d["code"], d["line"]) for d in answer["diagnostics"]] == [("damaged-picture", 9)]


def test_an_unguarded_script_runs_once_where_processes_are_spawned(tmp_path):
    games = [str(path) for path in decks(tmp_path, 5, ["Who?"])]
    script = tmp_path / "script.py"
    script.write_text(
        "import multiprocessing, rankprint\n"
        "multiprocessing.set_start_method('spawn')\n"
        "steps = []\n"
        f"result = rankprint.build({games}, progress=lambda *step: steps.append(step))\n"
        "print(len(result.files), steps[0][1:], steps[0][0].endswith('.pdf'))\n"
    )
    done = subprocess.run([sys.executable, script], cwd=tmp_path, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("5 (1, 1) True\n", "")


def busy_build(tmp_path, how, cards):
    """Starts a build over earlier output, and returns it once its workers are writing."""
    games = decks(tmp_path, 4, [f"Who has {n} cats?" for n in range(cards)])
    output = tmp_path / "output"
    output.mkdir()
    (output / "deck0-en-a4.pdf").write_bytes(b"earlier")
    build = subprocess.Popen(
        command(how, "build", *games, "--paper", "a4", "-o", output),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    )
    while len(list(output.iterdir())) < 3:
        assert build.poll() is None
        time.sleep(0.01)
    return build, output


@pytest.mark.parametrize("how", WAYS[1:])
def test_ctrl_c_stops_every_worker_and_spares_earlier_output(tmp_path, how):
    build, output = busy_build(tmp_path, how, 5000)
    os.killpg(build.pid, signal.SIGINT)
    # The pipes close only when the workers have ended too.
    _, said = build.communicate(timeout=30)
    assert said.lstrip().startswith(b"error[interrupted]")
    assert b"Traceback" not in said
    assert files_in(output) == {"deck0-en-a4.pdf": b"earlier"}


_SLOW_PICTURES = """
import atexit, os, threading, time
from PIL import Image
from rankprint.cli import main
resize = Image.Image.resize
def slowly(*arguments, **options):
    if threading.current_thread() is not threading.main_thread():
        os.write(1, b"busy\\n")
        time.sleep(600)
    return resize(*arguments, **options)
Image.Image.resize = slowly
atexit.register(os.write, 1, b"tidied\\n")
main()
"""


def test_ctrl_c_does_not_wait_for_a_picture_that_a_thread_has_in_hand(tmp_path):
    (tmp_path / "tiles").mkdir()
    for name in "red", "green", "blue", "yellow":
        Image.new("RGB", (1500, 1500), name).save(tmp_path / "tiles" / f"{name}.jpg")
    words = [sys.executable, "-c", _SLOW_PICTURES, "build", "tiles", "--kind", "tiles"]
    pipe = subprocess.PIPE
    with subprocess.Popen(words, cwd=tmp_path, stdout=pipe, stderr=pipe, text=True) as build:
        try:
            assert "busy" in build.stdout.readline()
            # Python does not wake for a signal that comes just as it begins to wait.
            for _ in range(30):
                build.send_signal(signal.SIGINT)
                with suppress(subprocess.TimeoutExpired):
                    build.wait(2)
            shown, said = build.communicate(timeout=1)
        finally:
            build.kill()
    assert build.returncode == 1
    assert "tidied" in shown
    assert said.lstrip().startswith("error[interrupted]")
    assert [path.name for path in tmp_path.iterdir()] == ["tiles"]


def test_workers_do_not_outlive_a_killed_build(tmp_path):
    build, output = busy_build(tmp_path, "fork", 5000)
    build.kill()
    build.communicate(timeout=30)
    assert (output / "deck0-en-a4.pdf").read_bytes() == b"earlier"


def test_a_build_finishes_the_work_of_a_killed_worker(tmp_path):
    build, output = busy_build(tmp_path, "fork", 1500)
    worker = Path(f"/proc/{build.pid}/task/{build.pid}/children").read_bytes().split()[0]
    os.kill(int(worker), signal.SIGKILL)
    assert not build.communicate(timeout=120)[1]
    files = files_in(output)
    assert sorted(files) == [f"deck{n}-en-a4.pdf" for n in range(4)]
    assert all(data.rstrip().endswith(b"%%EOF") for data in files.values())
