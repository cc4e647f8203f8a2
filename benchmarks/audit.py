"""Speed and memory of `ravenspec validate` on sets of RAVEN's size.

    python benchmarks/audit.py [--items 70000] [--folder DIR] [--uncompressed]

The items are distinct, each with 16 panels of 160 x 160 and an .xml of RAVEN's length. One in 100
has a duplicate option, so that one worker, two workers and Dask have findings to agree on.
They are compressed, which is slower to read than RAVEN's own files, to take 2.5 GB and not 30.
CPU time and memory are summed over the command and its own workers, and so leave out Dask's.
It needs the `dask` extra.
"""

import argparse
import itertools
import json
import sys
import tempfile
import time
from contextlib import suppress
from functools import cache, partial
from multiprocessing import Pool
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import psutil
from distributed import LocalCluster
from PIL import Image, ImageDraw

BOXES = [[row, column, 0.5, 0.5] for row in (0.25, 0.75) for column in (0.25, 0.75)]
SLOTS = [slots for count in (2, 3, 4) for slots in itertools.combinations(range(4), count)]
LEVELS = range(1, 6), range(6), range(10)
RULES = "".join(
    f'<Rule attr="{attribute}" name="Constant" />'
    for attribute in ("Number/Position", "Type", "Size", "Color")
)


@cache
def panel(slots: tuple[int, ...], kind: int, size: int, color: int) -> tuple[np.ndarray, str]:
    image = Image.new("L", (160, 160), 255)
    xml = f'<Panel><Struct><Component id="0"><Layout Position="{BOXES}" Uniformity="3">'
    mask = ",".join(["12345,40"] * 60)
    for box in (BOXES[slot] for slot in slots):
        circle = 160 * box[1], 160 * box[0], 16 + 4 * size
        ImageDraw.Draw(image).regular_polygon(circle, kind + 2, 0, 255 - 28 * color, 0, 2)
        xml += f'<Entity bbox="{box}" mask="[{mask}]" Type="{kind}" Size="{size}" Color="{color}"/>'
    return np.asarray(image), xml + "</Layout></Component></Struct></Panel>"


def write_item(folder: Path, uncompressed: bool, index: int) -> None:
    random = Random(index)
    rows = [(random.choice(SLOTS), *map(random.choice, LEVELS)) for _ in range(3)]
    slots, *answer = rows[2]
    pairs = [
        (value, random.choice([other for other in levels if other != value]))
        for value, levels in zip(answer, LEVELS, strict=True)
    ]
    options = random.sample([(slots, *values) for values in itertools.product(*pairs)], 8)
    target = options.index(rows[2])
    if index % 100 == 0:
        options[target - 1] = rows[2]
    cells = [rows[place // 3] for place in range(8)] + options
    images, xml = zip(*(panel(*cell) for cell in cells), strict=True)
    path = folder / f"RAVEN_{index}_train.xml"
    save = np.savez if uncompressed else np.savez_compressed
    save(path.with_suffix(".npz"), image=np.stack(images), target=target)
    rules = f'<Rules><Rule_Group id="0">{RULES}</Rule_Group></Rules>'
    path.write_text(f"<Data><Panels>{''.join(xml)}</Panels>{rules}</Data>")


def write_set(folder: Path, items: int, uncompressed: bool) -> None:
    if not folder.exists():
        folder.mkdir(parents=True)
        with Pool() as pool:
            pool.map(partial(write_item, folder, uncompressed), range(items))


def measure(folder: Path, *options: str) -> tuple[float, Any]:
    """The seconds that the command takes, from process start, and its findings."""
    command = [sys.executable, "-m", "ravenspec", "validate", str(folder), "--json", "--no-resume"]
    peak, cpu, start = 0, {}, time.perf_counter()
    with tempfile.TemporaryFile() as output:
        process = psutil.Popen([*command, *options], stdout=output)
        while process.poll() is None:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(each.memory_info().rss for each in family))
                cpu |= {each.pid: sum(each.cpu_times()[:2]) for each in family}
            time.sleep(0.2)
        seconds = time.perf_counter() - start
        output.seek(0)
        audit = json.load(output)
    print(
        f"{audit['items']:>7,} items, {options[0]:<11}: {seconds:6.1f} s "
        f"({sum(cpu.values()):.1f} s of CPU), {audit['items'] / seconds:,.0f} a second, "
        f"{peak / 1e6:.0f} MB, findings {audit['counts']}"
    )
    return seconds, audit["findings"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--items", type=int, default=70_000, help="the size of the larger set")
    parser.add_argument("--folder", type=Path, help="keep the sets here, for another run")
    parser.add_argument("--uncompressed", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        sizes = options.items // 10, options.items
        small, large = ((options.folder or Path(scratch)) / str(items) for items in sizes)
        for folder, items in zip((small, large), sizes, strict=True):
            write_set(folder, items, options.uncompressed)
        seconds, findings = measure(small, "--jobs=2")
        growth = measure(large, "--jobs=2")[0] / seconds
        print(f"Ten times the items took {growth:.1f} times as long.")
        with LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
        ) as cluster:
            others = [("--jobs=1",), ("--scheduler", cluster.scheduler_address)]
            agree = all(measure(small, *each)[1] == findings for each in others)
    print(f"One worker, two workers and Dask {'agree' if agree else 'DISAGREE'}.")
    sys.exit(not agree)


if __name__ == "__main__":
    main()
