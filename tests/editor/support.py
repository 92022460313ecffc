import io
import json
import threading
from itertools import count

import openpyxl
from PIL import Image

from rankprint.diagnostics import Report
from rankprint.editor.operations import Editor, encode
from rankprint.game.resolve import load_game

_tabs = count()


class Refused(Exception):
    def __init__(self, error):
        super().__init__(f"{error['code']}: {error['message']}")
        self.error = error


class Tab:
    """Calls operations as a page does: `tab.edit_card(piece=...)`, through JSON in both ways."""

    def __init__(self, editor, game=None):
        self.editor = editor if isinstance(editor, Editor) else Editor(editor)
        self.name, self.id, self.seen, self.bytes = game, f"tab-{next(_tabs)}", 0, None
        self.name = game or self.hello()["game"]
        if self.name:
            self.game()

    def __getattr__(self, operation):
        def call(upload=None, /, **args):
            common = {"game": self.name, "tab": self.id, "seen": self.seen}
            args = {name: value for name, value in common.items() if value is not None} | args
            answer = self.editor.call(operation, json.loads(json.dumps(args)), upload)
            text, _, self.bytes = encode(answer).partition(b"\0")
            data = json.loads(text)
            if "error" in data:
                raise Refused(data["error"])
            if operation == "game":
                self.seen = data["revision"]
            return data

        return call

    def cards(self, **args):
        return {card["piece"]: card for card in self.game(**args)["cards"]}

    def face(self, piece, **args):
        return self.faces(faces=[{"piece": piece}], **args)["faces"][0]

    def edit(self, piece, **fields):
        return self.edit_card(piece=piece, fields=fields)

    def checked(self, **args):
        problems, start = [], 0
        while start is not None:
            answer = self.check(start=start, **args)
            problems, start = problems + answer["problems"], answer["next"]
        return problems


def start_serving(server):
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()


def edit(path, old, new):
    """Saves as many editors do: a new file that is renamed over the old one."""
    text = path.read_text(encoding="utf-8")
    assert old in text
    draft = path.with_name(".saving")
    draft.write_text(text.replace(old, new), encoding="utf-8")
    draft.replace(path)


def write(path, content):
    path.parent.mkdir(exist_ok=True, parents=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def text_of(path):
    return path.read_bytes().decode()


def everything_in(folder):
    """Returns each file's bytes, and None for each folder."""
    paths = sorted(folder.rglob("*"))
    return {
        p.relative_to(folder).as_posix(): p.read_bytes() if p.is_file() else None for p in paths
    }


def on_disk(folder):
    """Returns the cards that `build` would read, by piece. The game must have no errors."""
    report = Report()
    game = load_game(folder, report)
    report.raise_if_failed()
    return {card.piece: card for card in game.cards}


def photo(colour="teal", size=(600, 400), kind="JPEG"):
    stream = io.BytesIO()
    image = Image.new("RGB", size, colour)
    image.paste("gold", (0, 0, size[0] // 3, size[1] // 2))
    image.save(stream, kind)
    return stream.getvalue()


def worksheets(**sheets):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(stream)
    return stream.getvalue()


def catalogue(game, cook="Wer kocht am besten?"):
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\nLanguage: de\\n"\n\n'
    entry = f'msgctxt "cards/questions/cook/text"\nmsgid "Who is the best cook?"\nmsgstr "{cook}"\n'
    return write(game / "locales" / "de.po", header + entry)
