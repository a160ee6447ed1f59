import io
import zipfile

import openpyxl
import pytest

MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
KINDS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


@pytest.fixture
def saved(tmp_path):
    def save(content, name="file.csv"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture
def workbook(tmp_path):
    def save(rows, merged=(), change=lambda sheet: None):
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        for cells in merged:
            book.active.merge_cells(cells)
        change(book.active)
        book.save(tmp_path / "file.xlsx")
        return tmp_path / "file.xlsx"

    return save


@pytest.fixture
def raw_workbook(saved):
    """A workbook from its XML, for what openpyxl cannot write."""

    def links(*pairs):
        body = "".join(
            f'<Relationship Id="{kind}" Type="{KINDS}/{kind}" Target="{to}"/>' for kind, to in pairs
        )
        return f'<Relationships xmlns="urn:links">{body}</Relationships>'

    def save(rows, strings=("<t>name</t>", "<t>team</t>"), after="", before=""):
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            for name, xml in {
                "_rels/.rels": links(("officeDocument", "xl/workbook.xml")),
                "xl/_rels/workbook.xml.rels": links(("worksheet", "/xl/a.xml"), ("sharedStrings", "s.xml")),
                "xl/workbook.xml": f'<workbook {MAIN} xmlns:r="{KINDS}"><sheet r:id="worksheet"/></workbook>',
                "xl/s.xml": f"<sst {MAIN}>{''.join(f'<si>{text}</si>' for text in strings)}</sst>",
                "xl/a.xml": f'{before}<worksheet {MAIN}><sheetData><row r="1"><c t="s"><v>0</v></c>'
                f'<c t="s"><v>1</v></c></row>{rows}</sheetData>{after}</worksheet>',
            }.items():
                archive.writestr(name, xml)
        return saved(data.getvalue(), "raw.xlsx")

    return save
