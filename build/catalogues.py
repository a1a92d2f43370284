"""Keeps the gettext catalogues in step with the source."""

import sys
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile

ROOT = Path(__file__).resolve().parent.parent
LOCALES = ROOT / "resources" / "dealerdesk_resources" / "locale"


def catalogue_files() -> list[Path]:
    return sorted(LOCALES.glob("*/LC_MESSAGES/dealerdesk.po"))


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file)


def write(path: Path, catalogue: Catalog) -> None:
    with path.open("wb") as file:
        pofile.write_po(
            file, catalogue, width=0, sort_by_file=True, ignore_obsolete=True, include_lineno=False
        )


def source_messages() -> Catalog:
    messages = Catalog()
    for file, line, text, _comments, context in extract.extract_from_dir(ROOT / "app" / "dealerdesk"):
        messages.add(text, locations=[(file, line)], context=context)
    return messages


def update_all() -> None:
    messages = source_messages()
    for path in catalogue_files():
        catalogue = read(path)
        catalogue.update(messages, no_fuzzy_matching=True, update_creation_date=False)
        write(path, catalogue)


def compile_all() -> None:
    for path in catalogue_files():
        with path.with_suffix(".mo").open("wb") as file:
            mofile.write_mo(file, read(path))


if __name__ == "__main__":
    if "--update" in sys.argv:
        update_all()
    compile_all()
