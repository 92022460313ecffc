"""`rankprint calibrate` measures a printer and saves its settings."""

from typing import Any

import click

from rankprint.cli.reporting import finish, json_option
from rankprint.cli.shared_options import pdf_output_option, printer_options


@click.command("calibrate")
@pdf_output_option
@click.option("--save", is_flag=True, help="Save the printer options given here, for every build.")
@printer_options
@json_option
def command(save: bool, as_json: bool, **keywords: Any) -> None:
    """Measure a printer's flip edge, scale and shift.

    Writes one two-sided sheet to print and hold to the light. With --back-offset, the sheet
    checks those numbers instead. With --save, the options are stored and no sheet is written.
    """
    from rankprint.jobs.calibrate import save_settings, write_calibration_sheet

    if save:
        path, saved = save_settings(**keywords)
        options = [f"  --{name.replace('_', '-')} {value}" for name, value in saved.items()]
        lines = [
            f"Saved in {path}",
            *options,
            "Every build now uses these, unless it says otherwise.",
        ]
        finish(
            as_json, data={"files": [], "settings_file": str(path), "settings": saved}, lines=lines
        )
    path, settings_file = write_calibration_sheet(**keywords)
    lines = [
        f"Print {path}",
        '  1 sheet, two-sided, at 100% scale ("Actual size", not "Fit to page")',
        *([f"Printer settings came from {settings_file}"] if settings_file else []),
        "Hold it to the light and follow the steps on it. Then save what you read, like this:",
        "  rankprint calibrate --save --flip long --back-offset 0.5,-1",
    ]
    files = [{"path": str(path), "pages": 2}]
    data = {"files": files, "settings_file": settings_file and str(settings_file)}
    finish(as_json, data=data, lines=lines)
