"""For maintainers: `python -m tests.tools.shipped_catalogues LANG...` in a checkout."""

from dataclasses import replace

import click

from rankprint.diagnostics import RankprintError, Report
from rankprint.jobs.translate import checked_tag, loaded_game, texts_of
from rankprint.load import bundled
from rankprint.translation.source_texts import RANKPRINT, Origins, message_texts, own_texts
from rankprint.translation.update import Update, plan_update
from rankprint.writers.staging import staged

NOTICE = (
    "This catalogue is model-translated and has not been checked by native speakers.",
    'To send a correction, see "Sending a correction" in docs/translating.md.',
)


def update_shipped(language: str, report: Report) -> list[Update]:
    """Creates or updates Rankprint's own catalogue and that of each built-in game."""
    tag = checked_tag(language)
    games = [loaded_game(name, report) for name in bundled.GAMES]
    bare, origins = replace(games[0], folders=()), Origins(())
    layouts = [layout for game in games for layout in game.layouts.values()]
    messages = [m for layout in layouts for m in layout.messages]
    messages += [m for game in games for m in game.messages()]
    designs = message_texts((m for m in messages if origins.of(m.place.file) == RANKPRINT), origins)
    own = designs + own_texts(helper=True)
    jobs = [(bare, own, RANKPRINT, bundled.LOCALES)]
    for game in games:
        texts = [text for text in texts_of(game, tag, report) if text.origin != RANKPRINT]
        jobs.append((game, texts, len(game.folders) - 1, game.folders[-1].path / "locales"))
    updates = [
        plan_update(
            game,
            texts,
            tag,
            report,
            origin=origin,
            path=at / f"{tag}.po",
            heading=NOTICE,
            shipped=True,
        )
        for game, texts, origin, at in jobs
    ]
    with staged() as staging:
        for update in updates:
            update.write(staging)
    return updates


@click.command()
@click.argument("languages", metavar="LANG...", nargs=-1, required=True)
def main(languages: tuple[str, ...]) -> None:
    """Create or update the three shipped catalogues of each LANG."""
    report = Report()
    try:
        for language in languages:
            for update in update_shipped(language, report):
                click.echo(f"{update.path}: {update.progress}")
    except RankprintError as error:
        raise click.ClickException(str(error)) from None
    for warning in report.diagnostics:
        click.echo(warning, err=True)


if __name__ == "__main__":
    main()
