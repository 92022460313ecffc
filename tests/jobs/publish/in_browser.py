"""Calls the engine of a published editor through its host.js, as the page does."""

import base64
import io
import zipfile

GRADIENT = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><linearGradient id="g"
x2="0" y2="1"><stop offset=".45" stop-color="red"/><stop offset=".55" stop-color="blue"/>
</linearGradient><rect width="9" height="9" fill="url(#g)"/></svg>"""
CALL = """async ([operation, args, encoded]) => {
  const host = await import(new URL("host.js", location.href).href);
  if (!window.notices) {
    window.notices = [];
    host.onNotice((notice) => window.notices.push(notice));
  }
  const bytes = encoded ? Uint8Array.from(atob(encoded), (each) => each.charCodeAt(0)) : undefined;
  const failed = (error) => ({data: {error: error.name}});
  const answer = await host.call(operation, args, bytes).catch(failed);
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([answer.bytes ?? ""]));
  await new Promise((resolve) => { reader.onload = resolve; });
  return [answer.data, reader.result.split(",")[1] ?? ""];
}"""


class Engine:
    def __init__(self, context, site):
        """Opens a file of the editor that runs no script, so that only the test calls."""
        self.page = context.new_page()
        self.page.goto(f"{site}edit/licences.txt")

    def attempt(self, operation, payload=b"", **args):
        data, output = self.page.evaluate(
            CALL, [operation, args, base64.b64encode(payload).decode()]
        )
        return data, base64.b64decode(output)

    def call(self, operation, payload=b"", **args):
        data, output = self.attempt(operation, payload, **args)
        assert "error" not in data, data
        return output or data

    def change(self, operation, game, payload=b"", **args):
        seen = self.call("game", game=game)["revision"]
        return self.call(operation, payload, game=game, tab="test", seen=seen, **args)

    def add_game(self, name, files):
        return self.call("import_game", zip_of(files), name=f"{name}.zip")["game"]

    def texts(self, game):
        return [card["text"] for card in self.call("game", game=game)["cards"] if card["own"]]

    def notices(self):
        return self.page.evaluate("notices.filter((n) => !n.cleared).map((n) => n.code)")


def zip_of(files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return stream.getvalue()


def unzipped(data, folder):
    """Returns the game folder that the zip holds."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        archive.extractall(folder)
    return next(folder.rglob("game.yaml")).parent
