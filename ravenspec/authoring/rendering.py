"""Items and scenes as PNG, SVG and PDF files."""

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

import numpy as np

from ravenspec.analogy.encoding.scene import CARD_SIDE, Scene, scene_image, scene_svg
from ravenspec.authoring.booklets import MAX_PAGES, Booklet, BookletPage
from ravenspec.authoring.stimuli import Stimulus, read_stimuli
from ravenspec.datasets.index import plain_name, told_apart
from ravenspec.datasets.readers.entries import stamp
from ravenspec.datasets.readers.walk import Paths, as_paths
from ravenspec.files.disk import write_atomically
from ravenspec.findings import Finding, RavenspecError, StrPath, first_of
from ravenspec.findings.codes.authoring import (
    INCOMPLETE_KEY,
    NO_STIMULUS,
    SOURCE_FILE,
    UNPRINTABLE_TEXT,
    UNSCORABLE_ITEM,
)
from ravenspec.findings.codes.files import INVALID_VALUE, LIMIT_EXCEEDED
from ravenspec.items.item import MatrixItem
from ravenspec.items.sheets import item_image, item_svg
from ravenspec.pictures.images import Pixels, encode_png
from ravenspec.reports.seals import refuse_foreign, sealed

ImageFormat = Literal["png", "svg"]

IMAGE_FORMATS: tuple[ImageFormat, ...] = get_args(ImageFormat)
DEFAULT_FOLDER = "renders"
ZOOM = 2

_OTHER_SUFFIXES = (".jpg", ".jpeg", ".gif", ".tif", ".tiff", ".webp", ".eps", ".html", ".docx")
_NAME_BYTES = 120
_DEVICES = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)")


@dataclass(frozen=True, slots=True)
class Drawn:
    """One stimulus, and the files that now show it."""

    name: str
    files: tuple[Path, ...]
    sources: tuple[Path, ...]
    """The files that it was read from."""


def render(
    paths: Paths,
    out: StrPath = DEFAULT_FOLDER,
    *,
    formats: Sequence[ImageFormat] = IMAGE_FORMATS,
    zoom: int = ZOOM,
    overwrite: bool = False,
    booklet: Booklet | None = None,
) -> list[Drawn | Finding]:
    """Draws the items, scenes and stimulus sets under `paths`; a finding says what could not be.

    `out` is a folder, a .pdf file or, for one stimulus, a .png or .svg file. An earlier drawing of
    the same stimulus is replaced; any other file only with `overwrite`; its own files never.
    NAME.pdf is a test, set out as `booklet` says, and its answers go into NAME.key.pdf.
    """
    return list(Renderer(Path(out), formats, zoom, overwrite, booklet).over(as_paths(paths)))


@dataclass(frozen=True, slots=True)
class Renderer:
    out: Path = Path(DEFAULT_FOLDER)
    formats: Sequence[ImageFormat] = IMAGE_FORMATS
    zoom: int = ZOOM
    overwrite: bool = False
    booklet: Booklet | None = None

    def over(self, paths: Sequence[Path]) -> Iterator[Drawn | Finding]:
        """Draws as it goes, so that memory holds one stimulus at a time."""
        suffix = "" if self.out.is_dir() else self.out.suffix.lower()
        if suffix in _OTHER_SUFFIXES:
            message = f"drawings are written as PNG, SVG or PDF, and not as `{suffix}`"
            raise INVALID_VALUE.error(message, self.out, fix="give --out one of those, or a folder")
        if suffix == ".pdf":
            yield from self._print(paths, self.booklet or Booklet())
            return
        if self.booklet:
            message = "only a booklet has a title, instructions or practice items"
            raise INVALID_VALUE.error(message, self.out, fix="give --out a .pdf file")
        sources = self._sources(paths)
        names = FileNames()
        for each in read_stimuli(paths):
            if isinstance(each, Finding):
                yield each
                continue
            targets = self._targets(names.of(each), len(each.cuts))
            try:
                self._write(each, targets, sources)
            except RavenspecError as error:
                yield from error.findings
            else:
                yield Drawn(each.name, targets, tuple(map(Path, each.sources)))

    def _print(self, paths: Sequence[Path], booklet: Booklet) -> Iterator[Drawn | Finding]:
        """It is written only if it is whole."""
        folder, key = self.out.resolve().parent, self.out.with_suffix(".key.pdf")
        origin = " ".join(Path(os.path.relpath(p.resolve(), folder)).as_posix() for p in paths)
        for target in () if self.overwrite else (self.out, key):
            refuse_foreign(target, origin)
        findings, sources = list[Finding](), list[Path]()
        examples = as_paths(booklet.practice)
        practice = self._pages(examples, findings, sources) if examples else []
        shown = {each.content for each in practice}
        pages = [p for p in self._pages(paths, findings, sources) if p.content not in shown]
        for each in practice:
            if not each.has_key:
                findings.append(UNSCORABLE_ITEM.finding(f"`{each.name}` has no answer to show"))
        yield from findings
        if any(each.severity == "error" for each in findings):
            return
        if not pages:
            raise NO_STIMULUS.error("every item is a practice item", paths[0])
        # Late, so that drawing an item does not wait for the PDF library.
        from ravenspec.authoring.typesetting import booklet_pdf, key_pdf, unprintable

        title = booklet.title or self.out.stem
        files = {self.out: booklet_pdf(title, booklet.instructions, practice, pages)}
        if any(each.question for each in pages):
            files[key] = key_pdf(title, pages)
        if keyless := [each.name for each in pages if each.question and not each.has_key]:
            yield INCOMPLETE_KEY.finding(f"there is no answer for {first_of(keyless)}", key)
        if letters := unprintable(title, booklet.instructions or "", *(p.name for p in pages)):
            yield UNPRINTABLE_TEXT.finding(f"the typeface lacks {first_of(letters)}", self.out)
        for target, content in files.items():
            write_atomically(target, sealed(content, origin), overwrite=True)
        yield Drawn(self.out.stem, tuple(files), tuple(sources))

    def _pages(
        self, paths: Sequence[Path], findings: list[Finding], sources: list[Path]
    ) -> list[BookletPage]:
        pages: list[BookletPage] = []
        for each in read_stimuli(paths):
            if isinstance(each, Finding):
                findings.append(each)
            elif len(pages) == MAX_PAGES:
                message = f"the booklet is past the limit of {MAX_PAGES:,} items"
                raise LIMIT_EXCEEDED.error(message, self.out, fix="give --out a folder")
            else:
                pages.append(BookletPage.of(each, _pixels(each.subject, self.zoom), self.zoom))
                sources += map(Path, each.sources)
        return told_apart(pages, plain_name)

    @property
    def _is_one_file(self) -> bool:
        return self.out.suffix.lower()[1:] in IMAGE_FORMATS and not self.out.is_dir()

    def _sources(self, paths: Sequence[Path]) -> set[str | None]:
        """The stamps of every source, where a later stimulus could be harmed by an earlier one."""
        if not self.overwrite and not self._is_one_file:
            return set()
        found = [each.sources for each in read_stimuli(paths) if isinstance(each, Stimulus)]
        if self._is_one_file and len(found) > 1:
            message = f"one file cannot hold {len(found):,} stimuli"
            raise INVALID_VALUE.error(message, self.out, fix="give --out a folder or a PDF")
        return {state for each in found for state in each.values()}

    def _targets(self, name: str, cuts: int) -> tuple[Path, ...]:
        """The drawings, and then a picture of each cut."""
        if self._is_one_file:
            return (self.out,)
        endings = [f".{kind}" for kind in dict.fromkeys(self.formats)]
        endings += ["-cut.png", "-options-cut.png"][:cuts]
        return tuple(self.out / (name + ending) for ending in endings)

    def _write(self, stimulus: Stimulus, targets: Sequence[Path], sources: set[str | None]) -> None:
        # Relative, so that drawings are still known after their project has moved.
        where = os.path.relpath(stimulus.path.resolve(), targets[0].resolve().parent)
        origin = f"{Path(where).as_posix()} {stimulus.name}"
        for target in targets:
            state = stamp(str(target))
            if state and (state in sources or state in stimulus.sources.values()):
                message = f"a stimulus is read from it, so `{stimulus.name}` is not drawn"
                raise SOURCE_FILE.error(message, target, fix="choose another --out")
            if not self.overwrite:
                refuse_foreign(target, origin)
        cuts = () if self._is_one_file else stimulus.cuts
        drawings = targets[: len(targets) - len(cuts)]
        contents = [_drawing(stimulus.subject, each.suffix.lower(), self.zoom) for each in drawings]
        for target, content in zip(targets, [*contents, *map(encode_png, cuts)], strict=True):
            write_atomically(target, sealed(content, origin), overwrite=True)


def _drawing(subject: MatrixItem | tuple[Scene, ...], suffix: str, zoom: int) -> bytes:
    if suffix != ".svg":
        return encode_png(_pixels(subject, zoom))
    return (
        scene_svg(*subject) if isinstance(subject, tuple) else item_svg(subject.puzzle)
    ).encode()


def _pixels(subject: MatrixItem | tuple[Scene, ...], zoom: int) -> Pixels:
    if isinstance(subject, tuple):
        return np.asarray(scene_image(*subject, side=CARD_SIDE * zoom))
    return item_image(subject.puzzle, zoom)


class FileNames:
    """Paths that mirror the stimuli's folders, and differ on every file system."""

    def __init__(self) -> None:
        self._uses: Counter[str] = Counter()

    def of(self, stimulus: Stimulus) -> str:
        subject, folder, root = stimulus.subject, stimulus.path.parent, stimulus.root
        folders = folder.relative_to(root).parts if folder.is_relative_to(root) else ()
        # A PNG of the very name would be taken for a Sandia sheet that has lost its options.
        is_sheet = isinstance(subject, MatrixItem) and subject.family == "sandia"
        name = wanted = "/".join(map(safe_name, (*folders, stimulus.name))) + "-item" * is_sheet
        while self._uses[name.casefold()]:
            self._uses[wanted.casefold()] += 1
            name = f"{wanted}-{self._uses[wanted.casefold()]}"
        self._uses[name.casefold()] += 1
        return name


def safe_name(name: str) -> str:
    """A manifest can give an item any name at all."""
    tame = re.sub(r"[^\w.+=-]+", "_", unicodedata.normalize("NFC", name))
    tame = tame.encode()[:_NAME_BYTES].decode(errors="ignore").strip(".")
    return f"_{tame}" if not tame or _DEVICES.match(tame) else tame
