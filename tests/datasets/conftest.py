"""Small sound sets of each kind, built without the code under test, in which to plant faults."""

import json
import zipfile
from pathlib import Path
from random import Random
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image

from ravenspec.validation import validate

SHAPES = ("triangle", "kite", "tee")


@pytest.fixture(autouse=True)
def _empty_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / ".cache"))


@pytest.fixture
def codes():
    return lambda *paths, **options: [
        finding.code for finding in validate(paths, jobs=1, **options).findings
    ]


@pytest.fixture
def make():
    return SimpleNamespace(
        cells=cells,
        sheets=sheets,
        sandia=sandia,
        npz=npz,
        raven=raven,
        xml=xml,
        manifest=manifest,
        document=document,
        zip=zipped,
    )


def cells(seed, side=100, count=16):
    """Unrelated cells: each is three black bars on white."""
    random = Random(seed)
    panels = np.full((count, side, side), 255, np.uint8)
    for panel in panels:
        for _ in range(3):
            top, left = (random.randrange(side // 10, side * 6 // 10) for _ in range(2))
            height, width = (random.randrange(side // 10, side * 3 // 10) for _ in range(2))
            panel[top : top + height, left : left + width] = 0
    return panels


def sheets(path, panels):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    matrix, answers = np.full((308, 308), 255, np.uint8), np.zeros((206, 410), np.uint8)
    for sheet, columns, part in ((matrix, 3, panels[:8]), (answers, 4, panels[8:])):
        for index, panel in enumerate(part):
            top, left = 2 + index // columns * 102, 2 + index % columns * 102
            sheet[top : top + 100, left : left + 100] = panel
    Image.fromarray(matrix).save(f"{path}.png")
    Image.fromarray(answers).save(f"{path}_Answers.png")


def sandia(folder="set", key="name,answer\na,1\nb,8\nc,3\n"):
    for seed, name in enumerate("abc"):
        sheets(Path(folder, name), cells(seed))
    if key is not None:
        Path(folder, "key.csv").write_bytes(key.encode() if isinstance(key, str) else key)
    return folder


def npz(path, image, target=0, **arrays):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    if target is not None:
        arrays["target"] = np.int64(target)
    np.savez(path, image=image, **arrays)
    return path


def raven(folder="set", count=3, seed=0, target=lambda index: index % 8, split="train"):
    for index in range(count):
        path = Path(folder, "center_single", f"RAVEN_{index}_{split}.npz")
        npz(path, cells(seed + index, 160), target(index))
    return folder


def xml(path, panels, rules, uniform=True):
    """A panel is a list of (slot, type, size, color) in a 2 x 2 grid."""
    boxes = [[row, column, 0.5, 0.5] for row in (0.25, 0.75) for column in (0.25, 0.75)]
    text = "<Data><Panels>"
    for panel in panels:
        text += f'<Panel><Struct><Component id="0"><Layout Position="{boxes}" '
        text += f'Uniformity="{3 if uniform else 0}">'
        for slot, kind, size, color in panel:
            text += f'<Entity bbox="{boxes[slot]}" Type="{kind}" Size="{size}" Color="{color}"/>'
        text += "</Layout></Component></Struct></Panel>"
    text += '</Panels><Rules><Rule_Group id="0">'
    text += "".join(f'<Rule attr="{attribute}" name="{name}"/>' for attribute, name in rules)
    Path(path).write_text(text + "</Rule_Group></Rules></Data>")


def manifest(folder="set", answers=(1, 6), names="ab"):
    """2 x 2 items with six options."""
    columns = [f"context_{n}" for n in (1, 2, 3)] + [f"option_{n}" for n in range(1, 7)]
    lines = [",".join(["name", "answer", *columns])]
    Path(folder, "cells").mkdir(parents=True)
    for index, (name, answer) in enumerate(zip(names, answers, strict=True)):
        files = [f"cells/{index}-{column}.png" for column in columns]
        for file, panel in zip(files, cells(index, 80, 9), strict=True):
            Image.fromarray(panel).save(Path(folder, file))
        lines.append(",".join([name, str(answer), *files]))
    Path(folder, "manifest.csv").write_text("\n".join(lines) + "\n")
    return folder


def document(path="set/item.json", **changes):
    """A1B2: the row gives the shape, and the column the shading."""
    shadings = ("white", "light", "dark")
    matrix = [[{"shape": shape, "shading": each} for each in shadings] for shape in SHAPES]
    matrix[2][2] = "?"
    options = [{"shape": shape, "shading": each} for shape in SHAPES for each in shadings[1:]]
    content = {"format": "matrix-item/1", "structure": "A1B2", "matrix": matrix}
    content |= {"options": options, "answer": 6}
    for key, change in changes.items():
        content[key] = change(content[key]) if callable(change) else change
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(json.dumps({k: v for k, v in content.items() if v is not None}))
    return path


def zipped(folder, name="set.zip"):
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in sorted(Path(folder).rglob("*"), reverse=True):
            archive.write(path)
    return name
