"""Workbooks give their values, whatever else they hold, and a refusal gives the true cause."""

import zipfile

import pytest
import xlsxwriter

from dealerdesk.core.errors import InputError
from dealerdesk.event.guests.roster_file import read_roster

MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
SHEET = "xl/worksheets/sheet1.xml"


@pytest.fixture
def workbook(tmp_path):
    """Makes a workbook of one guest, with some of its parts replaced."""

    def make(parts):
        with xlsxwriter.Workbook(tmp_path / "plain.xlsx") as book:
            book.add_worksheet().write_column("A1", ["Name", "Ann"])
        with zipfile.ZipFile(tmp_path / "plain.xlsx") as plain:
            parts = {name: plain.read(name) for name in plain.namelist()} | parts
        with zipfile.ZipFile(tmp_path / "guests.xlsx", "w", zipfile.ZIP_DEFLATED) as made:
            for name, content in parts.items():
                made.writestr(name, content)
        return tmp_path / "guests.xlsx"

    return make


def rows_of(path):
    return {line.number: line.cells for line in read_roster(path).sheets[0].lines}


def test_styles_filters_and_drop_downs_are_never_read(workbook):
    sheet = f"""<worksheet {MAIN}><sheetData><row r="1"><c r="A1" t="s" s="99"><v>1</v></c></row></sheetData>
        <autoFilter ref="A:A"><filterColumn colId="0"><customFilters><customFilter val="A n"/>
        </customFilters></filterColumn></autoFilter>
        <dataValidations><dataValidation type="any" sqref=""/></dataValidations></worksheet>"""
    assert rows_of(workbook({SHEET: sheet, "xl/styles.xml": "not even XML"})) == {1: ["Ann"]}


def test_every_kind_of_cell(workbook):
    strings = f"""<sst {MAIN}><si><r><t>山田</t></r> <r><t xml:space="preserve"> 花子_x000D_</t></r>
        <rPh sb="0" eb="2"><t>ヤマダ</t></rPh></si><si><t/></si><si><t>_x005F_x0041_</t></si></sst>"""
    sheet = """<x:worksheet xmlns:x="http://purl.oclc.org/ooxml/spreadsheetml/main"><x:sheetData>
        <x:row><x:c t="s"><x:v>0</x:v></x:c><x:c t="s"><x:v>2</x:v></x:c><x:c t="b"><x:v>0</x:v></x:c></x:row>
        <x:row r="4"/>
        <x:row><x:c><x:v>41.0</x:v></x:c><x:c t="e"><x:f>NA()</x:f><x:v>#N/A</x:v></x:c>
        <x:c t="inlineStr"><x:is><x:t>007</x:t></x:is></x:c><x:c t="str"><x:f>A1</x:f><x:v>Bo</x:v></x:c>
        <x:c><x:v>2.019E7</x:v></x:c></x:row>
        <x:row r="9"><x:c><x:v>12345678901234567890</x:v></x:c></x:row></x:sheetData></x:worksheet>"""
    assert rows_of(workbook({SHEET: sheet, "xl/sharedStrings.xml": strings})) == {
        1: ["山田 花子", "_x0041_", "FALSE"],
        5: ["41", "", "007", "Bo", "20190000"],
        9: ["12345678901234567890"],
    }


def test_a_refusal_gives_the_cause_and_suggests_pasting(workbook, tmp_path):
    with zipfile.ZipFile(tmp_path / "guests.ods", "w") as other:
        other.writestr("content.xml", "<document/>")
    locked = b"\xd0\xcf\x11\xe0" + bytes(600) + "EncryptedPackage".encode("utf-16-le")
    causes = {
        workbook({}).read_bytes()[:900]: "damaged",
        workbook({SHEET: "<a>" * 1000}).read_bytes(): "damaged",
        (tmp_path / "guests.ods").read_bytes(): "not an .xlsx",
        locked: "password",
    }
    for data, cause in causes.items():
        (tmp_path / "file.xlsx").write_bytes(data)
        with pytest.raises(InputError, match=f"{cause}.*Paste from a spreadsheet"):
            read_roster(tmp_path / "file.xlsx")
