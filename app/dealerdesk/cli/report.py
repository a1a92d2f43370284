"""The `report` command, which prints the statement or writes it to files."""

from pathlib import Path

import click

from dealerdesk.cli.options import GivenPath, Options, allow_no_screen, pass_options, print_json
from dealerdesk.event.laptops.data_folder import open_books
from dealerdesk.printing.report_pdf import write_report_pdf
from dealerdesk.printing.workbook import write_rounds_csv, write_workbook
from dealerdesk.reports import sheets
from dealerdesk.reports.reconciliation import Report, build_report
from dealerdesk.reports.report_json import report_json
from dealerdesk.reports.statement import statement_sheet
from dealerdesk.reports.table_sheets import tracked_sheet, wins_sheet

OUTPUT = GivenPath(dir_okay=False)


def _print(night: Report) -> None:
    parts = (statement_sheet(night), wins_sheet(night), tracked_sheet(night), sheets.questions_sheet(night))
    texts = (
        "\n".join("\t".join(map(sheets.cell_text, row)).rstrip() for row in (sheet.heading, *sheet.rows))
        for sheet in parts
        if sheet.rows
    )
    click.echo("\n\n".join(texts))


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print it as one JSON object.")
@click.option("--xlsx", type=OUTPUT, help="Write a workbook.")
@click.option("--pdf", type=OUTPUT, help="Write a PDF to sign.")
@click.option("--csv", type=OUTPUT, help="Write the rounds as CSV.")
@pass_options
def report(options: Options, as_json: bool, xlsx: Path | None, pdf: Path | None, csv: Path | None) -> None:
    """Reconcile the night."""
    allow_no_screen()
    with open_books(options.folder) as books:
        if csv:
            write_rounds_csv(csv, books)
            if not (as_json or xlsx or pdf):
                return
        night = build_report(books)
        for path, write in ((xlsx, write_workbook), (pdf, write_report_pdf)):
            if path:
                write(path, night, books)
    if as_json:
        print_json(report_json(night))
    elif not (xlsx or pdf):
        _print(night)
