import pytest
from playwright.sync_api import expect

from rankprint.editor.operations import Editor

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
PATIENCE_MS = 30_000


@pytest.fixture
def visit(browser, serve):
    """Opens a folder, an editor or an address. A script error or a CSP breach fails the test."""
    contexts, complaints = [], []
    expect.set_options(timeout=PATIENCE_MS)

    def open_page(target, query="", phone=False, prepare=None, **options):
        if not isinstance(target, str):
            target = serve(target if isinstance(target, Editor) else Editor(target)).address
        contexts.append(browser.new_context(**(PHONE if phone else DESKTOP), **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: complaints.append(error.stack))
        page.on("console", lambda said: "Policy" in said.text and complaints.append(said.text))
        if prepare:
            prepare(page)
        base, _, token = target.partition("#")
        page.goto(f"{base}?{query}#{token}")
        return page

    yield open_page
    for context in contexts:
        context.close()
    expect.set_options(timeout=None)
    assert complaints == []
