"""Parallel forms of a test, each written as a folder of items."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from string import ascii_lowercase

import numpy as np

from ravenspec.authoring.rendering import safe_name
from ravenspec.authoring.replacing import staged
from ravenspec.datasets.index import plain_name, told_apart
from ravenspec.datasets.readers.walk import Paths, as_paths, sound_items
from ravenspec.datasets.scoring import ScoredItem, item_id, keyed_items, read_again
from ravenspec.files.disk import refuse_existing, write_atomically
from ravenspec.files.source import plain_key
from ravenspec.findings import Finding, RavenspecError, StrPath, first_of
from ravenspec.findings.codes import psychometrics as codes
from ravenspec.findings.codes.authoring import SOURCE_FILE, UNSCORABLE_ITEM
from ravenspec.findings.codes.files import INVALID_VALUE
from ravenspec.items.item import MatrixItem
from ravenspec.items.loading import load_item
from ravenspec.items.saving import format_item
from ravenspec.pictures.images import Pixels, encode_png
from ravenspec.psychometrics.assembly import MATCHED_AT, longest_forms, parallel_forms
from ravenspec.psychometrics.calibration import (
    CalibratedItem,
    Calibration,
    as_calibration,
    curves_of,
)
from ravenspec.psychometrics.curves import Curves
from ravenspec.psychometrics.scores import AnalysisRow, raw_score_table
from ravenspec.reports.tidy_csv import table_of

DEFAULT_FOLDER = "forms"
MAX_FORMS = len(ascii_lowercase)
INFORMATION_GAP = 0.2
"""How far the forms' information may differ without a warning, as a share of its peak."""
SCORE_GAP = 0.05
"""The same for the expected raw score, as a share of the length."""

_SAVED = ("items", "information", "scores")


@dataclass(frozen=True, slots=True)
class Assembly:
    folders: tuple[Path, ...]
    tables: dict[str, list[AnalysisRow]]
    """`forms`, their `items`, their `information` at each ability, and their raw `scores`."""
    warnings: tuple[Finding, ...]


@dataclass(frozen=True, slots=True)
class _Banked:
    scored: ScoredItem
    calibrated: CalibratedItem
    template: str


def assemble(
    paths: Paths,
    calibration: Calibration | StrPath,
    out: StrPath = DEFAULT_FOLDER,
    *,
    forms: int = 2,
    length: int | None = None,
    key: StrPath | None = None,
    overwrite: bool = False,
) -> Assembly:
    """Writes OUT/form-a and so on, with `length` of the items under `paths`, or as many as can be.

    No item is in two forms, and no form has two items with one `template` tag.
    """
    given, folder = as_paths(paths), Path(out)
    if not 1 <= forms <= MAX_FORMS or (length is not None and length < 1):
        raise INVALID_VALUE.error(f"there can be 1 to {MAX_FORMS} forms, of at least one item")
    old = _earlier_forms(folder, given, overwrite)
    bank, warnings = _bank(given, key, as_calibration(calibration))
    templates = [each.template for each in bank]
    most = longest_forms(templates, forms)
    if not most or (length or most) > most:
        message = (
            f"{len(bank):,} usable items of {len(set(templates)):,} templates "
            f"give {forms} forms of at most {most:,}"
        )
        raise RavenspecError(*warnings, codes.TOO_FEW_ITEMS.finding(message))
    curves = curves_of([each.calibrated for each in bank])
    picks = parallel_forms(curves, templates, forms, length or most)
    names = [f"form-{letter}" for letter in ascii_lowercase[:forms]]
    chosen = {name: [bank[index] for index in own] for name, own in zip(names, picks, strict=True)}
    tables = _tables(chosen, folder)
    with staged(folder, old) as stage:
        _write(chosen, given, key, stage)
        for name in _SAVED:
            write_atomically(stage / f"forms.{name}.csv", table_of(tables[name]))
    warnings += _mismatches([curves[own] for own in picks])
    return Assembly(tuple(folder / name for name in names), tables, tuple(warnings))


def _earlier_forms(folder: Path, bank: Sequence[Path], overwrite: bool) -> list[str]:
    """The files to replace. A form that is in use cannot be made again from a later calibration."""
    forms = sorted(folder.glob("form-[a-z]"))
    for path in (each.resolve() for each in bank):
        is_copy = any(path.is_relative_to(each.resolve()) for each in forms)
        if is_copy or folder.resolve().is_relative_to(path):
            message, fix = "the bank is read from there", "choose another --out"
            raise SOURCE_FILE.error(message, folder, fix=fix)
    tables = [path for name in _SAVED if (path := folder / f"forms.{name}.csv").exists()]
    if not overwrite:
        refuse_existing([*forms, *tables])
    numbered = (each for each in folder.glob("form-[a-z]/*/*") if each.parent.name.isdigit())
    items = [each for each in numbered if each.suffix in (".yaml", ".png")]
    return [str(file.relative_to(folder)) for file in (*items, *tables)]


def _bank(
    paths: Sequence[Path], key: StrPath | None, calibration: Calibration
) -> tuple[list[_Banked], list[Finding]]:
    scored, templates = [], []
    for item in sound_items(keyed_items(paths, key), []):
        scored.append(ScoredItem.of(item))
        templates.append({plain_key(k): v for k, v in item.tags.items()}.get("template"))
    # Clones name the item that they were made from, without its folder. It need not have the tag.
    cloned = {each.strip().casefold() for each in templates if each}
    templates = [
        template or (each.name if each.name.casefold() in cloned else None)
        for each, template in zip(scored, templates, strict=True)
    ]
    scored = told_apart(scored, plain_name)
    found, warnings = calibration.find(scored)
    bank = [
        _Banked(item, calibrated, (template or item.name).strip().casefold())
        for item, calibrated, template in zip(scored, found, templates, strict=True)
        if calibrated
    ]
    if suspects := [each.scored.name for each in bank if each.calibrated.suspect]:
        message = f"left out, as the calibration marks them `suspect`: {first_of(suspects)}"
        warnings.append(codes.SUSPECT_ITEM.finding(message))
    usable = (each for each in bank if not each.calibrated.suspect)
    return sorted(usable, key=lambda each: each.scored.name), warnings


def _tables(forms: dict[str, list[_Banked]], folder: Path) -> dict[str, list[AnalysisRow]]:
    tables: dict[str, list[AnalysisRow]] = {"forms": [], "items": [], "scores": []}
    tables["information"] = [{"ability": float(ability)} for ability in MATCHED_AT]
    for name, items in forms.items():
        curves = curves_of([each.calibrated for each in items])
        mean, reliability = curves.population()
        tables["forms"].append(
            {"form": name, "path": str(folder / name), "items": len(items)}
            | {"expected_score": mean, "reliability": reliability}
        )
        tables["items"] += (
            {"form": name, "number": number, "item": each.scored.name, "template": each.template}
            | {f"irt_{letter}": getattr(each.calibrated, letter) for letter in "abc"}
            for number, each in enumerate(items, 1)
        )
        tables["scores"] += raw_score_table(curves, name)
        for row, values in zip(tables["information"], curves.information(MATCHED_AT), strict=True):
            row[name] = float(values.sum())
    return tables


def _mismatches(forms: Sequence[Curves]) -> Iterator[Finding]:
    information = np.array([each.information(MATCHED_AT).sum(axis=1) for each in forms])
    scores = np.array([each.probabilities(MATCHED_AT).mean(axis=1) for each in forms])
    share, gap = np.ptp(information, axis=0).max() / information.max(), np.ptp(scores, axis=0).max()
    if share > INFORMATION_GAP or gap > SCORE_GAP:
        yield codes.UNMATCHED_FORMS.finding(
            f"the forms differ by up to {share:.0%} of their peak information, "
            f"and {gap * len(forms[0].a):.1f} in expected raw score"
        )


def _write(
    forms: dict[str, list[_Banked]], paths: Sequence[Path], key: StrPath | None, out: Path
) -> None:
    """Each item has a numbered folder, which orders the form and leaves the item its name."""
    targets = {
        each.scored.item_id: (
            Path(out, name, f"{number:0{len(str(len(items)))}}"),
            each.scored.name,
        )
        for name, items in forms.items()
        for number, each in enumerate(items, 1)
    }
    for item, (folder, name) in read_again(paths, key, targets):
        _copy(item, folder / f"{safe_name(name)}.yaml")


def _copy(item: MatrixItem, path: Path) -> None:
    def image(pixels: Pixels) -> str:
        name = f"{hashlib.sha256(png := encode_png(pixels)).hexdigest()[:12]}.png"
        write_atomically(path.parent / name, png, overwrite=True)
        return name

    # Another test's structure codes are tags, and no item file would take them.
    own = item if "relations" in item.tags else replace(item, structure=None)
    write_atomically(path, format_item(own, image))
    if item_id(load_item(path).puzzle) != item_id(item.puzzle):
        raise UNSCORABLE_ITEM.error(f"`{item.name}` cannot be copied exactly", item.path)
