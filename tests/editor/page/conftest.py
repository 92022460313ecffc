import pytest
from playwright.sync_api import expect

from rankprint.editor.operations import Editor

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}
PATIENCE_MS = 30_000


@pytest.fixture(scope="session")
def window(browser):
    """Gives a browser window for some options. A new one costs far more than a new tab."""
    contexts = {}

    def find(**options):
        if repr(options) not in contexts:
            contexts[repr(options)] = browser.new_context(**options)
        return contexts[repr(options)]

    yield find
    for context in contexts.values():
        context.close()


@pytest.fixture
def visit(window, serve):
    """Opens a folder, an editor or an address. A script error or a CSP breach fails the test."""
    pages, complaints = [], []
    expect.set_options(timeout=PATIENCE_MS)

    def open_page(target, query="", phone=False, prepare=None, **options):
        if not isinstance(target, str):
            target = serve(target if isinstance(target, Editor) else Editor(target)).address
        page = window(**(PHONE if phone else DESKTOP), **options).new_page()
        pages.append(page)
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: complaints.append(error.stack))
        page.on("console", lambda said: "Policy" in said.text and complaints.append(said.text))
        if prepare:
            prepare(page)
        base, _, token = target.partition("#")
        page.goto(f"{base}?{query}#{token}")
        return page

    yield open_page
    for page in pages:
        page.close()
    expect.set_options(timeout=None)
    assert complaints == []
