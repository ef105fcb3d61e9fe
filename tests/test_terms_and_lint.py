import math

import pytest

from nounsense import Analyzer, Corpus

CLUSTER = "Tighten the water meter cover adjustment screw.\n"


@pytest.fixture
def manuals(save, tmp_path):
    save("a.txt", "Fuel pumps wear out. Inspect the fuel pump housing. Use a new USB cable.\n")
    save("b.md", "# Fuel Pump\n\nBuy a new USB cable for the New York office.\n")
    return tmp_path


def test_terms(cli, manuals):
    found = {row["term"]: row for row in cli.records("terms", manuals)}
    assert {term: (row["count"], row["documents"]) for term, row in found.items()} == {
        "fuel pump": (3, 2),
        "USB cable": (2, 2),
        "fuel pump housing": (1, 1),
        "New York office": (1, 1),
    }
    pump = found["fuel pump"]
    assert next(iter(found)) == "fuel pump"
    assert pump["spellings"] == ["Fuel pumps", "fuel pump", "Fuel Pump"]
    assert pump["example"] == "Fuel pumps wear out."
    assert (pump["adjective"], found["USB cable"]["adjective"]) == (None, "new")
    assert (pump["c_value"], found["fuel pump housing"]["c_value"]) == (2, round(math.log2(3), 2))


def test_filters(cli, manuals):
    def kept(*options):
        return [row["term"] for row in cli.rows("terms", manuals, *options)]

    assert kept("--min-count", 3) == ["fuel pump"]
    assert kept("--head", "Cables") == ["USB cable"]
    assert kept("--relation", "located at") == kept("--relation", "location") == ["New York office"]
    assert "no relation" in cli.refusal("terms", manuals, "--relation", "nonsense")


def test_the_output_of_terms_is_a_glossary(cli, manuals):
    cli("terms", manuals, "--output", manuals / "terms.csv")
    assert Analyzer(glossary=manuals / "terms.csv").interpret("fuel pumps").probability == 1


def test_a_glossary_overrides_the_models(cli, save):
    glossary = save(
        "g.csv",
        "Term;Brackets;Label\nsteel bicycle frame;[steel bicycle] frame;\n"
        "Oil Pump;;about\nhigh chair;;MY-OWN\n",
    )
    text = "We sell steel bicycle frames, an oil pump housing and a high chair."
    frames, housing, chair = cli.records("analyze", "-", "--glossary", glossary, stdin=text)
    assert frames["brackets"] == "[[steel bicycle] frames]"
    assert housing["parts"][0]["label"] == "TOPIC"
    assert (chair["label"], chair["probability"]) == ("MY-OWN", 1)
    (pump,) = cli.records("interpret", "oil pump", "--glossary", glossary)
    assert pump["label"] == "TOPIC"


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("oil pump,[fuel pump],", "words"),
        ("a b c,[a b c],", "two things"),
        ("oil pump,,TOPIC\noil pumps,,MEANS", "contradicts"),
    ],
)
def test_a_bad_glossary_names_the_row(cli, save, rows, cause):
    refusal = cli.refusal(
        "interpret", "oil pump", "--glossary", save("g.csv", f"term,brackets,label\n{rows}\n")
    )
    assert cause in refusal
    assert "row" in refusal


def test_lint(cli, save):
    path = save("a.md", f"# Title\n\n{CLUSTER}")
    (line,) = cli("lint", path, status=1).stdout.splitlines()
    assert line.startswith(f'{path}:3:13: "water meter cover adjustment screw" has 5 nouns')
    assert "screw for adjusting" in line
    assert cli("lint", path, "--max-nouns", 5).output == ""
    assert [finding.nouns for finding in Corpus(path).lint()] == [5]


def test_terms_and_names_count_as_one_noun(cli, save):
    cli("lint", "-", "--glossary", save("g.txt", "- water meter cover: a lid\n"), stdin=CLUSTER)
    cli("lint", "-", stdin="Call the New York office manager.")


def test_github_annotations(cli, save, monkeypatch):
    monkeypatch.chdir(save("a,b.md", CLUSTER).parent)
    assert cli("lint", ".", "--format", "github", status=1).stdout.startswith(
        "::warning file=a%2Cb.md,line=1,col=13,"
    )


def test_settings(cli, save, monkeypatch):
    monkeypatch.chdir(save("docs/a.md", CLUSTER).parent)
    save("terms.txt", "water meter cover\n")
    for setting in ("max-nouns = 5", 'glossary = "terms.txt"', 'exclude = ["docs"]'):
        save("pyproject.toml", f"[tool.nounsense]\n{setting}\n")
        cli("lint", "a.md")
    save("pyproject.toml", "[tool.nounsense]\nmax-nouns = 5\n")
    cli("lint", "a.md", "--max-nouns", 4, status=1)
    save("pyproject.toml", "[tool.nounsense]\nmax-noons = 5\n")
    assert "max-noons" in cli.refusal("lint", "a.md")


def test_another_language_raises_no_alarm(cli):
    cli(
        "lint",
        "-",
        stdin="O módulo agora pode despejar a configuração analisada durante a inicialização.",
    )


def test_checking_nothing_is_no_pass(cli, tmp_path):
    assert "no file" in cli.refusal("lint", tmp_path)
