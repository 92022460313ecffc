"""`--push`, against a bare repository on this disk."""

import subprocess

import pytest

from rankprint.jobs.publish.github_pages import PagesBranch
from tests.jobs.publish.support import errors, publish, write

pytestmark = pytest.mark.slow

PUSH = ("deck.yaml", "--push", "--lang", "en", "--paper", "a4")
URL = ("--url", "https://example.org/games")


def git(*arguments):
    done = subprocess.run(["git", *arguments], capture_output=True, check=True, encoding="utf-8")
    return done.stdout.strip()


def on_remote(*arguments):
    return git("--git-dir", "../remote.git", *arguments)


def pushed_files():
    return on_remote("ls-tree", "-r", "--name-only", "gh-pages").splitlines()


@pytest.fixture(autouse=True)
def repository(tmp_path, monkeypatch):
    write(tmp_path, {"gitconfig": "[user]\nname = Test\nemail = test@example.org\n"})
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "gitconfig"))
    monkeypatch.chdir(write(tmp_path / "work", {"deck.yaml": "questions: [Who?]\n"}))
    git("init", "--bare", "../remote.git")
    git("init", "--initial-branch", "main")
    git("add", ".")
    git("commit", "-m", "Start")
    git("remote", "add", "origin", "../remote.git")
    return tmp_path / "work"


def test_the_site_is_pushed_and_the_work_tree_is_left_alone(repository):
    write(repository, {"notes.txt": "private", "staged.txt": "half done"})
    git("add", "staged.txt")
    before = git("status", "--porcelain", "--branch", "--ignored")
    answer = publish(*PUSH, *URL)
    assert answer["url"] == "https://example.org/games/"
    assert {".nojekyll", "index.html", "score/index.html", "downloads/deck-en-a4.pdf"} < {
        *pushed_files()
    }
    assert git("status", "--porcelain", "--branch", "--ignored") == before


def test_a_second_push_from_another_clone_adds_a_commit_and_keeps_the_domain(
    repository, monkeypatch
):
    write(repository, {"CNAME": "games.example.org\n"})
    publish(*PUSH)
    git("clone", "--quiet", "--single-branch", ".", "../second")
    monkeypatch.chdir("../second")
    git("remote", "set-url", "origin", "../remote.git")
    assert publish(*PUSH[:-1], "letter")["url"] == "https://games.example.org/"
    assert on_remote("rev-list", "--count", "gh-pages") == "2"
    assert on_remote("show", "gh-pages:CNAME") == "games.example.org"
    assert "downloads/deck-en-a4.pdf" not in pushed_files()


def test_other_files_in_the_output_folder_stay_private(repository):
    write(repository, {"site/diary.txt": "private"})
    publish(*PUSH, *URL, "-o", "site")
    assert (repository / "site" / "index.html").is_file()
    assert "index.html" in pushed_files()
    assert "diary.txt" not in pushed_files()


@pytest.mark.parametrize("make", [("push", "origin", "main:gh-pages"), ("branch", "gh-pages")])
def test_a_branch_that_rankprint_did_not_write_is_refused(make):
    git(*make)
    before = on_remote("for-each-ref"), git("for-each-ref", "refs/heads")
    assert errors(publish(*PUSH, *URL, status=1)) == ["branch-in-the-way"]
    assert (on_remote("for-each-ref"), git("for-each-ref", "refs/heads")) == before


def test_a_checked_out_branch_is_refused():
    publish(*PUSH, *URL)
    git("worktree", "add", "../pages", "gh-pages")
    assert errors(publish(*PUSH, *URL, status=1)) == ["branch-in-the-way"]


@pytest.mark.parametrize(
    ("remote", "address"),
    [
        ("git@github.com:Ana/Party.git", "https://ana.github.io/Party/"),
        ("https://github.com/ana/party", "https://ana.github.io/party/"),
        ("https://x:token@github.com/ana/my.games.git/", "https://ana.github.io/my.games/"),
        ("ssh://git@github.com/Ana/ana.github.io.git", "https://ana.github.io/"),
    ],
)
def test_the_address_follows_from_a_github_remote(remote, address):
    git("remote", "set-url", "origin", remote)
    # Git itself goes to the bare repository, and to no network.
    git("config", "url.../remote.git.insteadOf", remote)
    assert PagesBranch().address() == address


def test_what_is_missing_is_said(tmp_path, monkeypatch):
    assert "--url" in publish(*PUSH, status=2)["diagnostics"][0]["hint"]
    git("remote", "set-url", "origin", "../gone.git")
    assert errors(publish(*PUSH, *URL, status=1)) == ["git-failed"]
    git("remote", "remove", "origin")
    assert errors(publish(*PUSH, *URL, status=1)) == ["no-repository"]
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GIT_CEILING_DIRECTORIES", str(tmp_path.parent))
    assert errors(publish(*PUSH, *URL, status=1)) == ["no-repository"]
