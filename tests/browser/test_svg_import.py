import io
from base64 import b64encode

import numpy as np
from PIL import Image
from svg_corpus import CORPUS, SIDE, combinations, differ, document, read, redrawn


def test_we_read_what_a_browser_draws_or_warn(page):
    lines = [*CORPUS["every renderer"], *CORPUS["browsers"], *combinations(60)]
    silent = {line: found for line in lines if not (found := read(line)).warnings}
    assert len(silent) > 0.9 * len(lines)
    columns = [map(document, silent), (redrawn([each]) for each in silent.values())]
    images = (
        f'<img src="data:image/svg+xml;base64,{b64encode(data).decode()}">'
        for pair in zip(*columns, strict=True)
        for data in pair
    )
    layout = f"margin:0;display:grid;grid-template-columns:repeat(12,{SIDE}px)"
    page.set_content(f'<body style="{layout};grid-auto-rows:{SIDE}px">{"".join(images)}')
    sheet = np.asarray(Image.open(io.BytesIO(page.screenshot(full_page=True))).convert("RGB"))
    pairs = sheet.reshape(-1, SIDE, 12, SIDE, 3).swapaxes(1, 2).reshape(-1, 2, SIDE, SIDE, 3)
    assert [line for line, pair in zip(silent, pairs, strict=False) if differ(*pair)] == []
