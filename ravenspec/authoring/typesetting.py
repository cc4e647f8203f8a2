"""A test and its key as PDF files, on A4."""

import io
import re
from collections.abc import Iterator, Sequence
from functools import cache
from html import escape
from importlib.resources import files
from typing import Any

from reportlab.graphics.shapes import Circle, Drawing, Rect, String
from reportlab.lib.colors import grey
from reportlab.lib.pagesizes import A4
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import (
    BaseDocTemplate,
    Frame,
    Image,
    PageBreak,
    PageTemplate,
    Paragraph,
    Spacer,
    Table,
)

from ravenspec.authoring.booklets import BookletPage, Illustration
from ravenspec.authoring.exporting.wording import instructions

_MARGIN = 18 * mm
_WIDTH, _HEIGHT = A4[0] - 2 * _MARGIN, A4[1] - 2 * _MARGIN
_RULED = [("VALIGN", (0, 0), (-1, -1), "MIDDLE"), ("LINEBELOW", (0, 0), (-1, -1), 0.3, grey)]
_LONGEST = 200


def booklet_pdf(
    title: str, words: str | None, practice: Sequence[BookletPage], pages: Sequence[BookletPage]
) -> bytes:
    """No item is named in it, since a name can hint at the answer."""
    asked = [page for page in pages if page.form]
    story = []
    if asked or words:
        paragraphs = re.split(r"\n\s*\n", words.strip()) if words else _usual(practice, asked)
        story += [_text(title, 22), *map(_text, paragraphs), PageBreak()]
    for number, page in enumerate(practice, 1):
        story += _page(f"Practice {number}.  {page.question}", page, 0.65)
        story += [Spacer(0, 10 * mm), _solved(page), PageBreak()]
    for number, page in enumerate(pages, 1):
        story += [*_page(f"{number}.  {page.question or page.name}", page, 0.85), PageBreak()]
    if asked:
        rows = [[_text(f"{n}.", gap=0), _blank(p)] for n, p in enumerate(pages, 1) if p.form]
        story += [
            _text(f"Answer sheet: {title}", 16),
            Spacer(0, 4 * mm),
            _text(f"Name or code {'_' * 34}   Date {'_' * 16}"),
            _table(rows, [16 * mm, _WIDTH - 16 * mm]),
        ]
    return _pdf(title, story if asked else story[:-1])


def key_pdf(title: str, pages: Sequence[BookletPage]) -> bytes:
    rows = [[_text(heading, 9, gap=0) for heading in ("number", "item", "answer")]]
    for number, page in enumerate(pages, 1):
        if page.form:
            name = _text(page.name[-_LONGEST:], gap=0)
            rows.append([_text(f"{number}.", gap=0), name, _answer(page)])
    advice = (
        "Keep this from those who take the test. To score it with ravenspec analyse, type a table "
        "with a column participant, and a column for each item, headed by the name below. Type "
        "None for a puzzle that was left blank, and 1 or 0 for a drawing that is right or wrong."
    )
    table = _table(rows, [20 * mm, *[(_WIDTH - 20 * mm) / 2] * 2], repeatRows=1)
    return _pdf(f"Key: {title}", [_text(f"Key: {title}", 16), _text(advice, 9), table])


def unprintable(*texts: str) -> list[str]:
    known = _font().face.charToGlyph
    letters = dict.fromkeys("".join("".join(texts).split()))
    return [letter for letter in letters if ord(letter) not in known]


def _usual(practice: Sequence[BookletPage], pages: Sequence[BookletPage]) -> Iterator[str]:
    yield f"This test has {len(pages):,} puzzle{'s' * (len(pages) > 1)}, one to a page."
    yield instructions(page.form for page in (*practice, *pages) if page.form)[0]
    yield "Give your answers on the answer sheet, at the end of this booklet."
    if any(page.options for page in pages):
        yield "Where there are options, one is right. Fill in the circle with its number."
    if any(page.is_text and not page.options for page in pages):
        yield "Write a missing piece of text with spaces between its parts, or [] if it is empty."
    if any(not page.is_text and not page.options for page in pages):
        yield "Draw a missing picture in its square."
    if practice:
        yield "First comes some practice, which does not count, with the answer under each puzzle."
    yield "Do not turn the page until you are told to."


def _page(heading: str, page: BookletPage, share: float) -> list[Any]:
    picture = _image(page.illustration, share * _HEIGHT)
    return [_text(heading[:_LONGEST], 14), Spacer(0, 8 * mm), picture]


def _solved(page: BookletPage) -> Any:
    words = _text("The answer is option" if page.options else "The answer is", gap=0)
    return Table([[words, _answer(page)]], [48 * mm, _WIDTH - 48 * mm], style=_RULED[:1])


def _answer(page: BookletPage) -> Any:
    if isinstance(page.answer, Illustration):
        return _table([[_image(page.answer, 22 * mm)]], None, [("BOX", (0, 0), (0, 0), 0.5, grey)])
    return _text(page.answer or "none is given", gap=0)


def _blank(page: BookletPage) -> Any:
    """Where an answer is marked, written or drawn."""
    if not page.options:
        size = (140 * mm, 9 * mm) if page.is_text else (32 * mm, 32 * mm)
        return Drawing(*size, Rect(0, 0, *size, fillColor=None, strokeWidth=0.6))
    row = Drawing(page.options * 10 * mm, 6 * mm)
    for option in range(page.options):
        x = (10 * option + 3) * mm
        row.add(Circle(x, 3 * mm, 3 * mm, fillColor=None, strokeWidth=0.6))
        face = {"fontName": _font().fontName, "fontSize": 8, "textAnchor": "middle"}
        row.add(String(x, 2 * mm, str(option + 1), **face))
    return row


def _image(illustration: Illustration, tallest: float) -> Any:
    scale = min(mm, _WIDTH / illustration.width, tallest / illustration.height)
    size = illustration.width * scale, illustration.height * scale
    return Image(io.BytesIO(illustration.png), *size)


def _table(rows: Any, widths: Any, style: Any = _RULED, **settings: Any) -> Any:
    return Table(rows, widths, style=style, hAlign="LEFT", **settings)


def _text(words: str, size: float = 11, gap: float = 0.9) -> Any:
    face = {"fontName": _font().fontName, "fontSize": size, "leading": 1.4 * size}
    style = ParagraphStyle("text", spaceAfter=gap * size, **face)
    return Paragraph(escape(words).replace("\n", "<br/>"), style)


@cache
def _font() -> Any:
    font = TTFont("DejaVuSans", str(files("matplotlib") / "mpl-data/fonts/ttf/DejaVuSans.ttf"))
    registerFont(font)
    return font


def _pdf(title: str, story: list[Any]) -> bytes:
    def footer(canvas: Any, document: Any) -> None:
        canvas.setFont(_font().fontName, 8)
        words = f"{' '.join(title.split())[:60]}, page {document.page}"
        canvas.drawCentredString(A4[0] / 2, _MARGIN / 2, words)

    pages = PageTemplate(
        frames=[Frame(_MARGIN, _MARGIN, _WIDTH, _HEIGHT, 0, 0, 0, 0)], onPage=footer
    )
    # `invariant` leaves out the date, so that the same items give the same bytes.
    settings = {"pagesize": A4, "title": title, "author": "", "invariant": True}
    BaseDocTemplate(stream := io.BytesIO(), pageTemplates=[pages], **settings).build(story)
    return stream.getvalue()
