"""`rankprint publish`: writes the whole site, and pushes it if it is asked to."""

import shutil
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from rankprint import cores
from rankprint.diagnostics import Diagnostic, Report, misuse
from rankprint.helper.site import site_files
from rankprint.jobs.export.credits import CREDITS_FILE, Credits
from rankprint.jobs.export.folder import ExportFolder
from rankprint.jobs.publish.downloads import Download, Offer, download_of, offers, variants
from rankprint.jobs.publish.front_page import Listed, described, front_page_files
from rankprint.jobs.publish.github_pages import MARK, PagesBranch
from rankprint.load import bundled
from rankprint.load.game_file import is_scorer_url
from rankprint.pipeline.options import Keywords, Progress, resolve_options
from rankprint.translation.helper_words import helper_wordings
from rankprint.writers.staging import staged
from rankprint.writers.svg import frame_svg

_USUAL_FOLDER = Path("output", "web")
_USUAL_PAPERS = ("a4", "letter")


@dataclass(frozen=True)
class SiteOptions:
    url: str | None = None
    output: str | None = None
    languages: Sequence[str] = ()
    papers: Sequence[str] = ()
    root: str | None = None
    editor: bool = False
    push: bool = False
    progress: Progress | None = None


class Published(NamedTuple):
    url: str
    folder: Path | None
    """None for a site that was only pushed."""
    files: list[Path]
    """Those of a site that was only pushed are relative to the branch."""
    diagnostics: tuple[Diagnostic, ...]


def publish(games: Sequence[str], site: SiteOptions) -> Published:
    """Raises RankprintError with every problem found, and then leaves an earlier site as it was."""
    given = _address(site.url) if site.url is not None else None
    branch = PagesBranch() if site.push else None
    url = given or (branch.address() if branch else None)
    if url is None:
        raise misuse("the QR codes need the site's address", "give --url, or --push to GitHub")
    report = Report()
    with ExitStack() as stack:
        pushed = Path(stack.enter_context(TemporaryDirectory())) if branch else None
        kept = None if pushed and site.output is None else _folder(site.output)
        path = kept or pushed
        assert path is not None
        with staged() as staging:
            folder = ExportFolder(path, staging, report)
            _write_site(games or bundled.GAMES, url, site, folder, report)
            report.raise_if_failed()
        folder.remove_stale()
        names = [file.path.relative_to(path) for file in folder.files]
        if branch and pushed:
            # The folder may hold other files too, which are not ours to make public.
            for name in names if kept else ():
                (pushed / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path / name, pushed / name)
            branch.push(pushed)
    return Published(url, kept, [(kept or Path()) / name for name in names], report.diagnostics)


def _address(url: str) -> str:
    if not is_scorer_url(url) or "?" in url:
        message = f'--url must be an http or https address with no ? or #, but it is "{url}"'
        raise misuse(message, "write it in full, such as https://example.org/games/")
    return url.removesuffix("/index.html").rstrip("/") + "/"


def _folder(output: str | None) -> Path:
    return (
        resolve_options({"output": output}, use_saved=False).output
        if output is not None
        else _USUAL_FOLDER
    )


def _write_site(
    games: Sequence[str], url: str, site: SiteOptions, folder: ExportFolder, report: Report
) -> None:
    base: Keywords = {"scorer_url": f"{url}score/", "root": site.root}
    # A publisher's own printer is no guide to a visitor's.
    choices = [
        resolve_options({**base, "lang": language}, use_saved=False)
        for language in _each(site.languages) or ["all"]
    ]
    named = _each(site.papers) or _USUAL_PAPERS
    papers = [resolve_options({"paper": name}, use_saved=False).sheets.paper for name in named]
    if site.editor:
        from rankprint.jobs.publish.editor_site import editor_files

        for name, data in editor_files(f"{url}score/").items():
            folder.write(f"edit/{name}", data)
    found = [
        (game, offer)
        for game in dict.fromkeys(games)
        for options in choices
        for offer in offers(game, options, report)
    ]
    _refuse_clashes(found, report)
    credits, listings = Credits(), dict[str, list[Listed]]()
    wanted = [variants(offer, papers) for _, offer in found]
    with cores.in_processes(download_of, list(chain.from_iterable(wanted))) as results:
        for done, ((game, offer), own) in enumerate(zip(found, wanted, strict=True), 1):
            listed = _listed(offer, islice(results, len(own)), credits, folder, report)
            listings.setdefault(game, []).append(listed)
            if site.progress:
                site.progress(offer.edition.game.name, done, len(found))
    wordings = helper_wordings(games, report, choices[0].root)
    report.raise_if_failed()
    files = {f"score/{name}": data for name, data in site_files(wordings).items()}
    files |= front_page_files(listings, editor=site.editor)
    files[CREDITS_FILE] = credits.file(each[0].offer.edition.game for each in listings.values())
    files[MARK] = b"Rankprint wrote this site, and replaces it when it is published again.\n"
    for name, data in files.items():
        folder.write(name, data)
    folder.close()


def _each(written: Sequence[str]) -> list[str]:
    """Returns the values of an option that is repeated, or separated by commas."""
    return list(dict.fromkeys(part.strip().lower() for item in written for part in item.split(",")))


def _refuse_clashes(found: Sequence[tuple[str, Offer]], report: Report) -> None:
    owners: dict[str, str] = {}
    for game, offer in found:
        if owners.setdefault(offer.edition.game.name.casefold(), game) != game:
            message = f'two games are called "{offer.edition.game.name}"'
            report.error("output-clash", None, message, "rename the folder of one")


def _listed(
    offer: Offer,
    downloads: Iterable[tuple[Download | None, Sequence[Diagnostic]]],
    credits: Credits,
    folder: ExportFolder,
    report: Report,
) -> Listed:
    game, pictures, files = offer.edition.game, [], []
    for download, diagnostics in downloads:
        report.add(*diagnostics)
        if download:
            path = f"downloads/{download.name}"
            folder.write(path, download.data)
            files.append(described(download, path))
    for number, face in enumerate(offer.faces, 1):
        credits.note(face)
        pictures.append(f"pictures/{game.name}-{game.language}-{number}.svg")
        folder.write(pictures[-1], frame_svg(face).encode("utf-8"))
    return Listed(offer, pictures, files)
