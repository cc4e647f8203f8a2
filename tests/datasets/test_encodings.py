"""Whatever is read in an encoding that had to be assumed says so."""

from pathlib import Path

import pytest
from PIL import Image, ImageDraw

ITEM = """format: matrix-item/2
description: NOTE
series: [{shape: circle}, {shape: circle}]
options: [{shape: circle}, {shape: square}]
answer: 1
"""
FILES = {
    "item.yaml": ITEM,
    "bank/key.csv": "name,answer,note\nq,1,NOTE\n",
    "manifest.csv": "name,context_1,context_2,context_3,option_1,option_2,note\n"
    "m,bank/q/A.png,bank/q/B.png,bank/q/C.png,bank/q/1.png,bank/q/2.png,NOTE\n",
    "answers.csv": "model,name,response\nNOTE,item,A\n",
    "scoring.csv": "name,options,answer,source\nitem,2,1,NOTE\n",
    "data.csv": "subject,item,response\nNOTE,item,1\n",
}


@pytest.mark.parametrize(
    ("file", "command"),
    [
        ("item.yaml", "validate item.yaml -j1"),
        ("item.yaml", "render item.yaml --out drawn --force"),
        ("item.yaml", "analyse data.csv --items item.yaml"),
        ("bank/key.csv", "validate bank -j1"),
        ("bank/key.csv", "validate bank --key bank/key.csv -j1"),
        ("manifest.csv", "validate manifest.csv -j1"),
        ("answers.csv", "score item.yaml --answers answers.csv"),
        ("scoring.csv", "analyse data.csv --scoring scoring.csv"),
        ("data.csv", "analyse data.csv --scoring scoring.csv"),
    ],
)
def test_an_assumed_encoding_is_named_once(cli, tmp_path, monkeypatch, file, command):
    monkeypatch.chdir(tmp_path)
    Path("bank/q").mkdir(parents=True)
    for sides, name in enumerate("ABC12", 3):
        image = Image.new("L", (100, 100), 255)
        ImageDraw.Draw(image).regular_polygon((50, 50, 40), sides, fill=0)
        image.save(f"bank/q/{name}.png")
    for name, text in FILES.items():
        Path(name).write_bytes(text.replace("NOTE", "Жук").encode())
    for encoding, warnings in (("utf-16", 0), ("cp1251", 1)):
        Path(file).write_bytes(FILES[file].replace("NOTE", "Жук").encode(encoding))
        result = cli(*command.split())
        assert (result.exit_code, result.output.count("[assumed-encoding]")) == (0, warnings)
