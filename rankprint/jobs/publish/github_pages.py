"""Puts a site on the `gh-pages` branch of the repository that the command runs in."""

import re
import subprocess
from pathlib import Path

from rankprint.diagnostics import failure, misuse

BRANCH, REMOTE = "gh-pages", "origin"
MARK = ".rankprint-site"
"""A branch that has this file is one that Rankprint wrote."""

_LOCAL, _FETCHED = f"refs/heads/{BRANCH}", f"refs/remotes/{REMOTE}/{BRANCH}"
_GITHUB = re.compile(
    r"(?:[\w+]+://)?(?:[^@/]+@)?github\.com(?::\d+)?[:/]([\w-]+)/([\w.-]+?)(?:\.git)?/?"
)
_DOMAIN = re.compile(r"[\w-]+(\.[\w-]+)+")


class PagesBranch:
    """Making one checks, before any slow work, that the branch is ours to write."""

    def __init__(self) -> None:
        top = _git("rev-parse", "--show-toplevel")
        if top is None:
            raise failure("no-repository", None, "--push needs a git repository", "run it in one")
        self._remote = _git("config", "--get", f"remote.{REMOTE}.url")
        if self._remote is None:
            hint = f"add it with: git remote add {REMOTE} ADDRESS"
            raise failure("no-repository", None, f'the repository has no remote "{REMOTE}"', hint)
        if f"branch {_LOCAL}" in (_git("worktree", "list", "--porcelain") or "").splitlines():
            message = f"the {BRANCH} branch is checked out, and --push leaves work trees alone"
            raise failure("branch-in-the-way", None, message, "switch to another branch")
        if _must("ls-remote", REMOTE, _LOCAL):
            _must("fetch", "--quiet", "--no-tags", REMOTE, f"+{_LOCAL}:{_FETCHED}")
        else:
            _git("update-ref", "-d", _FETCHED)
        for ref, where in ((_FETCHED, f"on {REMOTE}"), (_LOCAL, "here")):
            if _git("rev-parse", "--verify", ref) and _git("show", f"{ref}:{MARK}") is None:
                message = f"the {BRANCH} branch {where} holds a site that Rankprint did not write"
                hint = "rename or delete that branch, or leave out --push and use another host"
                raise failure("branch-in-the-way", None, message, hint)
        self.domain = _domain(Path(top, "CNAME"))

    def address(self) -> str:
        """Returns where GitHub Pages serves the branch."""
        if self.domain:
            return f"https://{self.domain}/"
        if not (found := _GITHUB.fullmatch(self._remote or "")):
            message = f'the remote "{REMOTE}" is not on GitHub, so the site\'s address is unknown'
            raise misuse(message, "give it with --url")
        host = f"{found[1]}.github.io".lower()
        return f"https://{host}/" if found[2].lower() == host else f"https://{host}/{found[2]}/"

    def push(self, site: Path) -> None:
        """Commits all that `site` holds on top of the branch, and pushes it without force."""
        from ghp_import import GhpError, ghp_import

        try:
            ghp_import(str(site), mesg="Publish the site", nojekyll=True, cname=self.domain)
        except GhpError as error:
            raise failure("git-failed", None, error.message, "mend the repository") from None
        _must("push", "--quiet", REMOTE, f"{_LOCAL}:{_LOCAL}")


def _domain(cname: Path) -> str | None:
    """Returns the domain in the work tree's CNAME, or in the one that GitHub put on the branch."""
    if cname.is_file():
        written = cname.read_text(encoding="utf-8-sig", errors="replace").strip()
    else:
        written = _git("show", f"{_FETCHED}:CNAME") or ""
    if written and not _DOMAIN.fullmatch(written):
        hint = "write just the name in it, such as games.example.org"
        raise failure("bad-value", None, f'CNAME holds "{written[:60]}", not a domain', hint)
    return written or None


def _run(*arguments: str) -> subprocess.CompletedProcess[str]:
    try:
        return subprocess.run(
            ["git", *arguments],
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
    except FileNotFoundError:
        raise failure("missing-program", None, "--push needs git", "install it") from None


def _git(*arguments: str) -> str | None:
    """Returns what git prints, or None if it fails."""
    done = _run(*arguments)
    return None if done.returncode else done.stdout.strip()


def _must(*arguments: str) -> str:
    done = _run(*arguments)
    if done.returncode:
        message = f"git {arguments[0]} failed: {done.stderr.strip()}"
        raise failure("git-failed", None, message, f'check that you may push to "{REMOTE}"')
    return done.stdout.strip()
