import msgspec
import openpyxl
import pytest

from nounsense import interpret
from nounsense.cli import main
from nounsense.output.records import summary

CLEAN = "Part,Compound\n001,crème jar\n002,oil pump\n"


def test_the_table(cli):
    header, _, row = cli("interpret", "steel bolt").stdout.splitlines()
    assert header.split() == ["compound", "relation", "sure", "meaning"]
    assert row.startswith("[steel bolt]  made of")
    assert row.endswith("bolt made of steel")


def test_the_table_shows_the_runner_up_when_unsure():
    sure = interpret("steel bolt")
    assert summary(sure)[1] == "made of"
    unsure = msgspec.structs.replace(sure, probability=0.4)
    assert summary(unsure)[1].startswith(f"made of? or {sure.alternatives[0].relation}")


def test_a_list_gives_a_record_for_every_line(cli):
    records = cli.records(
        "interpret", "--input", "-", stdin=f"oil pump\n\npump\n{'x ' * 999}\nVALVE, BALL\n"
    )
    assert [record["label"] is None for record in records] == [False, True, True, False]
    assert "row" not in records[0]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        '"Part"," COMPOUND "\n"001","crème jar"\n,\n\n"002","oil\xa0pump"',
        "Spare parts, 2026\n\n" + CLEAN,
    ],
)
def test_tables_as_people_save_them(cli, save, content):
    def essence(path):
        return [
            (r["words"], r["label"], r["fields"]) for r in cli.records("interpret", "--input", path)
        ]

    clean = essence(save("clean.csv", CLEAN))
    assert [fields for _, _, fields in clean] == [{"Part": "001"}, {"Part": "002"}]
    assert essence(save("saved.csv", content)) == clean


def test_spreadsheets(cli, tmp_path):
    book = openpyxl.Workbook()
    for row in (["Parts list"], [], ["no", "Name"], [17, "oil pump"]):
        book.active.append(row)
    book.save(tmp_path / "parts.xlsx")
    (record,) = cli.records("interpret", "--input", tmp_path / "parts.xlsx", "--column", "name")
    assert (record["text"], record["row"], record["fields"]) == ("oil pump", 4, {"no": "17"})
    book.copy_worksheet(book.active)
    book.save(tmp_path / "two.xlsx")
    assert "2 sheets" in cli.refusal("interpret", "-i", tmp_path / "two.xlsx", "--column", "name")


def test_modifier_and_head_cells_are_the_two_words(cli, save):
    whole, half = cli.records(
        "interpret", "--input", save("a.csv", "modifier,head\nreal estate,agent\n,agent\n")
    )
    assert whole["words"] == ["real estate", "agent"]
    assert half["label"] is None


def test_csv_keeps_other_columns_as_text(cli, save):
    (row,) = cli.rows(
        "interpret", "--input", save("a.csv", "compound,label,price,=sum\noil pump,mine,-5,=1+1\n")
    )
    assert row["label"] == interpret("oil pump").label
    assert (row["label_2"], row["price"], row["'=sum"]) == ("mine", "-5", "'=1+1")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("no,name\n1,oil pump\n", "no column"),
        ('compound,n\n"oil pump,1\nfuel filter,2\n', "quote"),
        (b"\0\0\xff", "not text"),
    ],
)
def test_bad_tables_name_the_cause(cli, save, content, cause):
    assert cause in cli.refusal("interpret", "--input", save("a.csv", content))


def test_bad_arguments(cli):
    assert "too long" in cli.refusal("interpret", "pump " * 200)
    assert "missing.csv" in cli.refusal("interpret", "--input", "missing.csv")


@pytest.mark.parametrize(
    "command", ["", *main.list_commands(None), "data list", "vectors train", "reproduce fares"]
)
def test_help_and_version(cli, command):
    assert "Usage:" in cli(*command.split(), "--help").stdout
    assert cli(*command.split(), "--version").stdout.startswith("nounsense 0.")


def test_relations(cli):
    rows = cli.records("relations", "tratz")
    assert len(rows) == 37
    assert all(
        row["name"] and row["definition"] and row["examples"] and row["coarse"] for row in rows
    )
    assert "semeval2007 (7 relations)" in cli("relations").stdout
