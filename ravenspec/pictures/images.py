"""Image files to pixels and back."""

import io
import warnings
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError

from ravenspec.files.disk import MEGABYTE
from ravenspec.findings import StrPath
from ravenspec.findings.codes import files as codes

Pixels = NDArray[np.uint8]
"""By row and column: grey levels, or red, green and blue on a third axis. 255 is white paper."""

MAX_IMAGE_BYTES = 50 * MEGABYTE
MAX_PIXELS = 25_000_000
MAX_CELL_SIDE = 2048

# Pillow hands some other formats to outside programs.
_FORMATS = ("PNG", "JPEG", "BMP", "GIF", "TIFF", "WEBP", "AVIF")
# Compression rounds the three channels of a grey picture apart by up to this much.
_ROUNDING = 3
_PNG_DEPTH = 24
_PHOTOMETRIC, _WHITE_IS_ZERO = 262, 0


def decode_image(data: bytes, path: StrPath | None = None) -> Pixels:
    """The image as it would look on white paper: in grey levels only if it has no colour."""
    too_large = codes.LIMIT_EXCEEDED.error(
        f"the image is past the limit of {MAX_PIXELS:,} pixels", path
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            scaled = _in_eight_bits(image, data)
            ImageOps.exif_transpose(scaled, in_place=True)
            return _on_white(scaled)
    except Image.DecompressionBombError as error:
        raise too_large from error
    except UnidentifiedImageError as error:
        message = f"it is not an image of a kind read here ({', '.join(_FORMATS)})"
        raise codes.DAMAGED_FILE.error(message, path) from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise codes.DAMAGED_FILE.error(f"the image cannot be decoded: {error}", path) from error


def grey(pixels: Pixels) -> Pixels:
    return pixels if pixels.ndim == 2 else np.asarray(Image.fromarray(pixels).convert("L"))


def rgb(pixels: Pixels) -> Pixels:
    return pixels if pixels.ndim == 3 else np.asarray(Image.fromarray(pixels).convert("RGB"))


def same_mode(pictures: Sequence[Pixels]) -> list[Pixels]:
    """All in colour if any is, so that they can be compared or pasted together."""
    return list(map(rgb, pictures) if any(each.ndim == 3 for each in pictures) else pictures)


def chroma(pixels: Pixels) -> Pixels:
    """How far each pixel of a colour picture is from grey."""
    return _spread(*np.moveaxis(pixels, 2, 0))


def encode_png(pixels: Pixels) -> bytes:
    stream = io.BytesIO()
    Image.fromarray(pixels).save(stream, "PNG")
    return stream.getvalue()


def cell_sized(pixels: Pixels) -> Pixels:
    """A huge image reduced, since an item holds many cells and no model sees such detail."""
    longer = max(pixels.shape[:2])
    if longer <= MAX_CELL_SIDE:
        return pixels
    return np.asarray(Image.fromarray(pixels).reduce(-(-2 * longer // MAX_CELL_SIDE)))


def resized(pixels: Pixels, side: int) -> Pixels:
    """Fitted into a white square, in proportion."""
    if pixels.shape[:2] == (side, side):
        return pixels
    height, width = pixels.shape[:2]
    longer = max(height, width)
    size = max(1, round(side * width / longer)), max(1, round(side * height / longer))
    # Averaging over areas keeps the amount of ink, and undoes an enlargement exactly.
    method = Image.Resampling.BOX if longer > side else Image.Resampling.BICUBIC
    image = Image.fromarray(pixels)
    square = Image.new(image.mode, (side, side), "white")
    corner = (side - size[0]) // 2, (side - size[1]) // 2
    square.paste(image.resize(size, method), corner)
    return np.asarray(square)


def _in_eight_bits(image: Image.Image, data: bytes) -> Image.Image:
    """Pillow clips deeper samples rather than scale them, and loses which one is transparent."""
    depth = data[_PNG_DEPTH] if image.format == "PNG" else None
    clear = image.info.get("transparency")
    if image.mode == "L" and depth in (2, 4) and clear is not None and clear < 2**depth:
        image.info["transparency"] = clear * 255 // (2**depth - 1)
    if image.mode == "RGB" and depth == 16 and clear is not None:
        import cv2

        samples = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_UNCHANGED)
        if samples is None:
            raise ValueError("its data is damaged")
        image.paste("white", mask=Image.fromarray((samples[..., 2::-1] == clear).all(axis=2)))
        del image.info["transparency"]
    if image.mode[0] not in "IF":
        return image
    samples = np.asarray(image)
    levels = (
        (samples // 256).astype(np.uint8) if image.mode.startswith("I;16") else _scaled(samples)
    )
    if image.format == "TIFF" and image.getexif().get(_PHOTOMETRIC) == _WHITE_IS_ZERO:
        levels = 255 - levels
    if clear is not None:
        levels[samples == clear] = 255
    scaled = Image.fromarray(levels)
    scaled.info["exif"] = image.getexif().tobytes()
    return scaled


def _scaled(samples: NDArray[np.generic]) -> Pixels:
    """A file of floats or long integers does not say what white is: the first usual value that
    holds its samples. Filters overshoot a little."""
    levels = samples.astype(np.float32)
    for white in (1, 2**8 - 1, 2**16 - 1, 2**31 - 1):
        if levels.max() <= 1.25 * white:
            if levels.min() < -0.25 * white:
                break
            return (levels * (255 / white)).round().clip(0, 255).astype(np.uint8)
    raise ValueError("its samples are negative, or no numbers; save it with 8 bits to a sample")


def _on_white(image: Image.Image) -> Pixels:
    if image.has_transparency_data:
        image = image.convert("RGBA")
        if np.asarray(image.getchannel("A")).min() < 255:
            image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image)
    if Image.getmodebase(image.mode) == "L":
        return np.asarray(image.convert("L"))
    image = image if image.mode in ("RGB", "RGBA") else image.convert("RGB")
    channels = [np.asarray(image.getchannel(name)) for name in "RGB"]
    spread = int(_spread(*channels).max())
    return (
        np.asarray(image.convert("RGB" if spread > _ROUNDING else "L")) if spread else channels[0]
    )


def _spread(red: Pixels, green: Pixels, blue: Pixels) -> Pixels:
    highest: Pixels = np.maximum(np.maximum(red, green), blue)
    return highest - np.minimum(np.minimum(red, green), blue)
