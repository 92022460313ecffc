"""`rankprint publish` writes a static site, from which anyone can print and score the games."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import click

from rankprint.cli.progress import progress_line
from rankprint.cli.reporting import finish, json_option
from rankprint.diagnostics import counted

if TYPE_CHECKING:
    from rankprint.jobs.publish.run import Published


@click.command("publish")
@click.argument("games", metavar="[GAME]...", nargs=-1)
@click.option("--url", metavar="URL", help="The site's address. Its QR codes lead to URL/score/.")
@click.option("-o", "--output", metavar="FOLDER", help="Where to write.  [default: output/web]")
@click.option("--lang", "languages", metavar="CODE", multiple=True, help="Only these languages.")
@click.option(
    "--paper", "papers", metavar="NAME", multiple=True, help="These papers.  [default: a4,letter]"
)
@click.option("--editor", is_flag=True, help="Add the editor, which runs in the visitor's browser.")
@click.option("--push", is_flag=True, help="Commit the site to the gh-pages branch, and push it.")
@click.option("--root", metavar="FOLDER", help="Allow pictures and fonts from this folder.")
@json_option
def command(games: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """Write a site with the PDFs and the scoring helper.

    GAME is ranking, rankster, a game folder or a deck file. With none, both built-in games.
    The site works on any static host, in any folder.
    """
    from rankprint.jobs.publish.run import SiteOptions, publish

    with progress_line() as progress:
        site = publish(games, SiteOptions(**options, progress=progress))
    data = {"url": site.url, "files": [{"path": str(path)} for path in site.files]}
    finish(as_json, site.diagnostics, data, _report(site, options["push"]))


def _report(site: "Published", pushed: bool) -> Iterator[str]:
    pdfs = counted(sum(path.suffix == ".pdf" for path in site.files), "PDF")
    if site.folder:
        yield f"Wrote a site with {pdfs} to {site.folder}"
    if pushed:
        yield f"Pushed a site with {pdfs} to the gh-pages branch. Its address is {site.url}"
        yield "The first time, switch it on in the repository on GitHub:"
        yield '  Settings > Pages > "Deploy from a branch" > gh-pages'
    else:
        yield f"Put all that is in that folder at {site.url}"
    yield f"The QR codes lead to {site.url}score/"
