"""Many drawings as one PDF, each on a page of its own."""

import io
import time

from PIL import Image, ImageDraw

from ravenspec.pictures.drawing import font_for
from ravenspec.pictures.images import Pixels

MAX_PAGES = 1000

# A4, in inches.
_WIDTH, _HEIGHT = 8.27, 11.69
_MARGIN = 0.7
_HEADING = 0.18
# At a zoom of 1, so that a cell is printed 30 mm wide where there is room.
_PIXELS_AN_INCH = 85


class Booklet:
    def __init__(self, zoom: int) -> None:
        self.zoom, self.pages, self._pdf = zoom, 0, io.BytesIO()

    @property
    def content(self) -> bytes:
        return self._pdf.getvalue() + b"\n"

    def add(self, name: str, drawing: Pixels) -> None:
        image = Image.fromarray(drawing)
        needed = image.width / (_WIDTH - 2 * _MARGIN), image.height / (_HEIGHT - 3 * _MARGIN)
        inch = max(_PIXELS_AN_INCH * self.zoom, *needed)
        page = Image.new(image.mode, (round(_WIDTH * inch), round(_HEIGHT * inch)), "white")
        page.paste(image, ((page.width - image.width) // 2, round(2 * _MARGIN * inch)))
        heading = f"{self.pages + 1}.  {' '.join(name.split())}"
        font = font_for(heading, _HEADING * inch)
        ImageDraw.Draw(page).text((_MARGIN * inch, _MARGIN * inch), heading, "black", font)
        # With no date of the day, the same items give the same bytes.
        dates = dict.fromkeys(("creationDate", "modDate"), time.gmtime(0))
        page.save(self._pdf, "PDF", append=self.pages > 0, resolution=inch, quality=92, **dates)
        self.pages += 1
