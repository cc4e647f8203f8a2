import json
from typing import Annotated, Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ravenspec.files.documents import MAX_YAML_BYTES, load_document, parse_source
from ravenspec.files.json_text import parse_json
from ravenspec.files.models import ANY_CASE, Document
from ravenspec.files.yaml_text import format_yaml
from ravenspec.findings import RavenspecError


class Pond(Document):
    format: Literal["pond/1"]
    name: str
    water: Annotated[Literal["fresh", "salt"], ANY_CASE] = "fresh"
    frog_counts: list[int] = []


CLEAN = "format: pond/1\nname: Étang\nwater: salt\nfrog_counts: [1, 2]\n"


@pytest.fixture
def load(tmp_path):
    def load(content, name="pond.yaml"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_document(path, Pond)

    return load


@pytest.fixture
def faults(load):
    def faults(*arguments):
        with pytest.raises(RavenspecError) as caught:
            load(*arguments)
        return caught.value.findings

    return faults


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\n\n# my pond\n---\n" + CLEAN.replace("\n", "  \n\n"),
        CLEAN.replace("salt", "Salt").replace("frog_counts", "Frog-Counts"),
        CLEAN.replace("format: pond", "Format: Pond"),
    ],
)
def test_files_as_people_save_them_read_as_the_clean_one(load, saved):
    assert load(saved) == Pond(format="pond/1", name="Étang", water="salt", frog_counts=[1, 2])


def test_json_with_tabs_and_a_schema_link_reads_as_yaml_does(load):
    data = {"$schema": "pond.json", **load(CLEAN).model_dump()}
    assert load(json.dumps(data, indent="\t"), "pond.json").model_dump() == load(CLEAN).model_dump()


def test_words_that_yaml_once_took_for_other_things_stay_text(load):
    names = [load(f"format: pond/1\nname: {word}").name for word in ("no", "2024-01-02", "1:30")]
    assert names == ["no", "2024-01-02", "1:30"]


def test_merge_keys_give_way_to_a_mapping_s_own():
    source = parse_source(b"a: &a {x: 1, y: 2}\nb: {<<: *a, y: 3}", "pond.yaml")
    assert source.data["b"] == {"x": 1, "y": 3}


@pytest.mark.parametrize(
    ("text", "code", "line", "column", "fix"),
    [
        ("name: a\nwatr: salt", "unknown-key", 3, 1, "did you mean `water`?"),
        ("name: a\nwater: slat", "invalid-value", 3, 8, "did you mean `salt`?"),
        ("name: a\nname: b", "duplicate-key", 3, 1, None),
        ("name: a\nName: b", "duplicate-key", 3, 1, None),
        ("water: salt", "missing-key", 1, 1, None),
        ("name: 12", "invalid-value", 2, 7, "put it in quotes"),
        ("name: a\nfrog_counts: [1, true]", "invalid-value", 3, 18, None),
        ("name: a\nfrog_counts: ['1']", "invalid-value", 3, 15, "remove the quotes"),
        ("name:\u00a0a\nwater: salt", "syntax-error", 2, 6, None),
        ("```\nname: a", "syntax-error", 2, 1, "delete the lines of backticks"),
        ("name: a\nfrog_counts: [.nan]", "invalid-value", 3, 15, None),
        ("frog_counts: [1, 2\nname: a", "syntax-error", 2, 14, None),
        ("name: a\nfrog_counts:\n\t- 1", "syntax-error", 4, 1, "use spaces"),
        ("name: a\nwater: “salt”", "invalid-value", 3, 8, "use straight quotes, not curly ones"),
        ('name: "\\ud800"', "invalid-value", 2, 7, None),
        ('"\\ud800": 1', "invalid-value", 2, 1, None),
        ("name: !!python/object/apply:os.getcwd []", "syntax-error", 2, 7, None),
    ],
)
def test_yaml_faults_are_placed(faults, text, code, line, column, fix):
    (found,) = faults("format: pond/1\n" + text)
    assert (found.code, found.line, found.column, found.fix) == (code, line, column, fix)


@pytest.mark.parametrize(
    ("text", "code", "column"),
    [
        ('"name": "a", "name": "b"', "duplicate-key", 14),
        ('"name": "a", "frog_counts": [1, NaN]', "invalid-value", 33),
        ('"name": "a", "frog_counts": [1, "2"]', "invalid-value", 33),
        ('"name": "a", "watr": 1', "unknown-key", 14),
        ('"name": "\\ud800"', "invalid-value", 9),
        ('"\\uDC00": 1', "invalid-value", 1),
        ('"name": “a”', "syntax-error", 9),
    ],
)
def test_json_faults_are_placed(faults, text, code, column):
    (found,) = faults('{"format": "pond/1",\n' + text + "}", "pond.json")
    assert (found.code, found.line, found.column) == (code, 2, column)


def test_every_fault_of_a_file_is_reported(faults):
    assert [each.line for each in faults("format: pond/1\nname: 1\nwater: tea")] == [2, 3]


@pytest.mark.parametrize("text", ["", "[]", "name: a", "format: lake/1", "format: pond/2"])
def test_another_kind_or_version_is_refused(faults, text):
    assert faults(text)[0].code == "unknown-format"


def test_a_markdown_fence_round_json_is_named():
    with pytest.raises(RavenspecError, match="Markdown fence"):
        parse_json('```json\n{"format": "pond/1"}\n```\n', None)


def test_bytes_that_are_no_text_are_refused(load, faults):
    assert load(CLEAN.encode("cp1252")) == load(CLEAN.encode())
    (found,) = faults(CLEAN.encode() + b"# \x81\n")
    assert found.code == "bad-encoding"


ALIASES = "a0: &a0 [x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("#" * (MAX_YAML_BYTES + 1), "pond.yaml"),
        (ALIASES, "pond.yaml"),
        ("a: &a [*a]", "pond.yaml"),
        ("[" * 50 + "]" * 50, "pond.yaml"),
        ("- " * 5000, "pond.yaml"),
        ("[" * 50 + "]" * 50, "pond.json"),
        ("[" * 50_000 + "]" * 50_000, "pond.json"),
    ],
    ids=["size", "aliases", "cycle", "deep", "very-deep", "deep-json", "very-deep-json"],
)
def test_input_past_a_limit_is_refused(faults, text, name):
    assert faults(text, name)[0].code == "limit-exceeded"


WORDS = st.text(st.characters(categories=["L", "N", "P", "S"]) | st.just(" "), max_size=8)
DATA = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(-1e9, 1e9) | WORDS,
    lambda parts: st.lists(parts, max_size=3) | st.dictionaries(WORDS, parts, max_size=3),
    max_leaves=8,
)


@given(DATA)
def test_what_is_written_reads_back(data):
    assert parse_source(format_yaml([data]).encode(), "a.yaml").data == [data]
    source = parse_source(json.dumps([data]).encode(), "a.json")
    assert source.data == [data]
    assert source.locate().parts[0].value == (1, 2)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{'name': 1}", "single"),
        ('{"name": 1 // one\n}', "comments"),
        ('{"frog_counts": [1, 2, ]}', "comma"),
        ('{"frog_counts": [1, 2', "ends before"),
    ],
)
def test_common_slips_in_json_are_named(faults, text, cause):
    (finding,) = faults(text, "pond.json")
    assert (finding.code, cause in finding.message) == ("syntax-error", True)
