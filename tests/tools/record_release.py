"""Has a release write the sample that tests/compatibility opens.

    python -m tests.tools.record_release CHECKOUT NEW_FOLDER

CHECKOUT is a checkout of the release. A sample is recorded once, and never again.
"""

import gzip
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

import polib
import yaml
import zxingcpp
from playwright.sync_api import sync_playwright

from tests.chromium import launch_options
from tests.compatibility.sample import BUILT_IN_GAMES, key_paths, unpack
from tests.helper import games
from tests.helper.support import phone, serving, set_up, tap, tap_round, totals
from tests.pdf_tools import open_pdf

# The game draws with nothing that is shipped but a font and an emoji, so no redesign changes it.
PRINTED_GAME = {
    "game.yaml": "title: Harbour\nlanguage: en\n",
    "decks/boats.yaml": """\
boats:
  - {id: ferry, text: Ferry, picture: ⛴️, crew: 4}
  - {id: canoe, text: Canoe, crew: 1, count: 2}
  - {id: tug, text: A tug that pulls the largest ships, crew: 3}
""",
    "layouts/boats.yaml": """\
size: poker
font: Nunito
fields: {crew: value}
front:
  frame: {shape: rectangle, inset: 3, radius: 3, stroke: "#1f6fc5"}
  picture: {picture: {field: picture}, top: 8, width: 25, height: 25}
  text: {text: {field: text}, inset: 6, top: 40, bottom: 20, size: 18, colour: "#000000"}
  crew: {text: {field: crew}, bottom: 6, height: 10, colour: "#000000"}
back:
  disc: {shape: ellipse, width: 30, height: 30, fill: "#1f6fc5"}
""",
}
PRINTER_OPTIONS = (
    "--paper letter --backs manual --flip short --back-offset 0.5,-1 --back-order reverse "
    "--margin 7 --gap 2 --cut-marks none"
)
JSON_COMMANDS = (
    "list",
    "list new/blank",
    "list no-such-game",
    "build ranking --only score-card,tiles,tuck-box --tag starter --tuck-box",
    "build new/blank --changed-since printed/harbour.pdf",
    "check new/blank",
    "new fresh",
    "translate new/blank pl",
    "calibrate",
    "calibrate --save --flip long",
    "export printed/harbour --to png --dpi 72",
    "score records/ranking.json --link",
    "score records/rankster-teams.json",
)
PYTHON_NAMES = """
import inspect, json, rankprint
from rankprint.cli import main

def choices(option):
    return list(getattr(option.type, "choices", ()))

def flags(command):
    return {flag: choices(p) for p in command.params for flag in p.opts if flag.startswith("-")}

built = rankprint.build("printed/harbour")
standings = rankprint.score("records/ranking.json")
diagnostic = rankprint.check("no-such-game").diagnostics[0]
objects = {"result": built, "file": built.files[0], "piece": built.files[0].pieces[0],
           "standings": standings, "diagnostic": diagnostic}
keywords = inspect.signature(rankprint.build).parameters["keywords"].annotation.__args__[0]
print(json.dumps({
    "commands": {name: flags(main.get_command(None, name)) for name in main.list_commands(None)},
    "names": rankprint.__all__,
    "keywords": list(keywords.__annotations__),
    "attributes": {
        name: [a for a in dir(value) if not a.startswith("_") and not hasattr(tuple, a)]
        for name, value in objects.items()
    },
}))
"""


def python(*arguments, check=True):
    command = [sys.executable, "-X", "utf8", *arguments]
    return subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", check=check).stdout


def rankprint(command, check=True):
    return json.loads(python("-m", "rankprint", *shlex.split(command), "--json", check=check))


def write(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(text.encode("utf-8"))


def write_json(name, value):
    write(name, json.dumps(value, indent=1, ensure_ascii=False) + "\n")


def write_yaml(name, value):
    write(name, yaml.safe_dump(value, sort_keys=False, default_flow_style=None, width=100))


def read_yaml(path):
    return yaml.safe_load(path.read_text(encoding="utf-8"))


def new_games():
    own = {}
    for template in ("blank", *BUILT_IN_GAMES, "firefly-market"):
        rankprint(f"new new/{template}" + ("" if template == "blank" else f" --from {template}"))
        # Only text editors read these, and they are larger than all the rest of the sample.
        shutil.rmtree(f"new/{template}/.schemas")
        inherited = rankprint(f"list {template}")["cards"] if template in BUILT_IN_GAMES else []
        cards = rankprint(f"list new/{template}")["cards"]
        own[template] = [card for card in cards if card not in inherited]
    write_json("new/own-cards.json", own)


def mock_polish(text):
    """Returns the text with Polish vowels, which are no wider, outside its placeholders."""
    vowels = str.maketrans("aeoAEO", "ąęóĄĘÓ")
    parts = re.split(r"(\{[^}]*\})", text)
    return "".join(part if part.startswith("{") else part.translate(vowels) for part in parts)


def translation(game):
    path = Path(rankprint(f"translate {game} pl")["files"][0]["path"])
    # The blanks are filled in as text, so that all else stays as the release wrote it.
    first, *entries = path.read_text(encoding="utf-8").split("\n\n")
    filled = [first]
    for text, entry in zip(entries, polib.pofile(str(path)), strict=True):
        for form in (entry.msgid, entry.msgid_plural, entry.msgid_plural):
            words = polib.escape(mock_polish(form))
            text = re.sub(
                r'(?m)^(msgstr\S*) ""$', lambda m, w=words: f'{m[1]} "{w}"', text, count=1
            )
        filled.append(text)
    Path(f"{path}.gz").write_bytes(gzip.compress("\n\n".join(filled).encode("utf-8"), mtime=0))
    path.unlink()


def restyled(boxes):
    """Returns a restyle of each box that is valid only if the box is inherited."""
    return {
        name: {"turn": 0} | ({"boxes": restyled(box["boxes"])} if "boxes" in box else {})
        for name, box in boxes.items()
    }


def merged(base, over):
    if not (isinstance(base, dict) and isinstance(over, dict)):
        return over
    both = base | {key: merged(base.get(key), value) for key, value in over.items()}
    return {key: value for key, value in both.items() if value != "none"}


def layout_of(kind, checkout):
    layout = read_yaml(checkout / "layouts" / f"{kind}.yaml")
    return merged(layout_of(layout["extends"], checkout), layout) if "extends" in layout else layout


def restyle(game, kinds, checkout):
    folder = Path("restyled", game)
    write_yaml(folder / "game.yaml", {"extends": game, "rulebook": "rulebook.yaml"})
    shutil.copy(checkout / "content" / game / "rulebook.yaml", folder)
    for kind in kinds:
        layout = layout_of(kind, checkout)
        sides = {side: restyled(layout[side]) for side in ("front", "back") if side in layout}
        write_yaml(folder / "layouts" / f"{kind}.yaml", sides)
    parts = read_yaml(checkout / "layouts" / "rulebook.yaml")
    parts = {name: {"italic": False} for name, part in parts.items() if isinstance(part, dict)}
    write_yaml(folder / "layouts" / "rulebook.yaml", parts)


def swatches(checkout):
    style = read_yaml(checkout / "layouts" / "style.yaml")
    cards = [{"text": name, "paint": name, "form": "square"} for name in style["colours"]]
    cards += [{"text": name, "paint": "ink", "form": name} for name in style["shapes"]]
    front = {
        "form": {"shape": {"field": "form"}, "fill": {"field": "paint"}, "inset": 5, "bottom": 30},
        "name": {"text": {"field": "text"}, "top": 65},
    }
    write_yaml("swatches/game.yaml", {"title": "Swatches"})
    write_yaml("swatches/decks/swatches.yaml", {"swatches": cards})
    fields = {"paint": "value", "form": "value"}
    write_yaml("swatches/layouts/swatches.yaml", {"fields": fields, "front": front})


def dropped(game, ids, checkout):
    folder, own = Path("dropped", game), {"id": "own", "text": "My own", "translate": False}
    write_yaml(folder / "game.yaml", {"extends": game, "drop": [*ids, "rulebook"]})
    write_yaml(folder / "decks" / "own.yaml", {"themes": [own]})
    # Cards that only one language has are dropped in that language's file.
    for path in (checkout / "content" / game / "locales").glob("*.yaml"):
        decks = {k: v for k, v in read_yaml(path).items() if k not in ("format", "drop")}
        added = [f"{kind}/{card['id']}" for kind, cards in decks.items() for card in cards]
        write_yaml(folder / "locales" / path.name, {"drop": added})


def built_in_game(game, checkout, scratch):
    pieces = rankprint(f"build {game} -o {scratch}")["files"][0]["pieces"]
    dropped(game, sorted({f"{piece['kind']}/{piece['id']}" for piece in pieces}), checkout)
    restyle(game, sorted({piece["kind"] for piece in pieces}), checkout)
    translation(game)


def printed_game():
    for name, text in PRINTED_GAME.items():
        write(f"printed/harbour/{name}", text)
    rankprint("build printed/harbour --paper a4 --backs duplex -o printed/harbour.pdf")


def qr_addresses(scratch):
    found = []
    for game, lang, scorer_url in (
        ("ranking", "en", None),
        ("rankster", "de", None),
        ("ranking", "pt-BR", "https://example.org/scorer/"),
    ):
        options = f"--lang {lang}" + (f" --scorer-url {scorer_url}" if scorer_url else "")
        (file,) = rankprint(f"build {game} --only score-card {options} -o {scratch}")["files"]
        with open_pdf(file["path"]) as pdf:
            (code,) = zxingcpp.read_barcodes(pdf.render(dpi=150))
        found.append({"game": game, "lang": lang, "scorer_url": scorer_url, "address": code.text})
    write_json("qr-addresses.json", found)


def played_game(page, record):
    """Taps out three rounds, and stores what the page saved, linked to and offered as a file."""
    set_up(page, record)
    history = []
    for played in record["rounds"][:3]:
        tap_round(page, played)
        history.append(totals(page))
    storage = page.evaluate("({...localStorage})")
    tap(page, "Menu", "Hand over")
    link = page.get_by_role("textbox").input_value()
    with page.expect_download() as download:
        page.get_by_text("Download the record").tap()
    path = f"records/{record['game']}.json"
    write(path, download.value.path().read_text(encoding="utf-8"))
    write_json(f"records/{record['game']}-standings.json", rankprint(f"score {path}"))
    saved = {"storage": storage, "link": link, "totals_by_round": history}
    write_json(f"helper/{record['game']}.json", saved)


def played_games():
    ranking = games.RANKING | {"house_rules": {"target": 17, "no_negative_rounds": True}}
    with sync_playwright() as playwright, serving() as address:
        browser = playwright.chromium.launch(**launch_options())
        for record in (ranking, games.COOP, games.TEAMS):
            with phone(browser) as page:
                page.goto(address)
                played_game(page, record)
        browser.close()


def settings(scratch):
    rankprint(f"calibrate --save {PRINTER_OPTIONS}")
    shutil.move(scratch / "settings.yaml", "settings.yaml")
    write_json("settings-options.json", PRINTER_OPTIONS.split())


def interface(sample, scratch):
    unpack(sample, scratch / "copy")
    with chdir(scratch / "copy"):
        found = json.loads(python("-c", PYTHON_NAMES))
        found["json"] = {
            command: sorted(key_paths(rankprint(command, check="no-such-game" not in command)))
            for command in JSON_COMMANDS
        }
    write_json("interface.json", found)


def record_sample(checkout, sample):
    sample.mkdir()
    with tempfile.TemporaryDirectory() as temporary, chdir(sample):
        scratch = Path(temporary)
        os.environ["PYTHONPATH"] = str(checkout)
        os.environ["RANKPRINT_SETTINGS"] = str(scratch / "settings.yaml")
        new_games()
        for game in BUILT_IN_GAMES:
            built_in_game(game, checkout, scratch.as_posix())
        swatches(checkout)
        printed_game()
        qr_addresses(scratch.as_posix())
        played_games()
        settings(scratch)
        interface(sample, scratch)


if __name__ == "__main__":
    record_sample(*(Path(argument).resolve() for argument in sys.argv[1:]))
