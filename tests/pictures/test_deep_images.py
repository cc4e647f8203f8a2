"""A black square on white, in files with more or fewer than 8 bits to a sample."""

import io
import struct
import zlib

import numpy as np
import pytest
from PIL import Image

from ravenspec.findings import RavenspecError
from ravenspec.pictures.images import decode_image

PAPER = np.pad(np.zeros((4, 4), int), 2, constant_values=1)


def tiff(samples, **options):
    stream = io.BytesIO()
    Image.fromarray(samples).save(stream, "TIFF", **options)
    return stream.getvalue()


def png(rows, depth, colour_type, clear):
    def chunk(name, data):
        return (
            struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
        )

    return b"\x89PNG\r\n\x1a\n" + b"".join(
        [
            chunk(b"IHDR", struct.pack(">IIBBBBB", 8, 8, depth, colour_type, 0, 0, 0)),
            chunk(b"tRNS", struct.pack(f">{len(clear)}H", *clear)),
            chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row.tobytes() for row in rows))),
            chunk(b"IEND", b""),
        ]
    )


FILES = {
    "floats to 1": tiff(PAPER.astype("f4")),
    "floats that overshoot": tiff((1.1 * PAPER - 0.05).astype("f4")),
    "floats to 255": tiff((255 * PAPER).astype("f4")),
    "integers to 65535": tiff((65535 * PAPER).astype("i4")),
    "white is zero": tiff((65535 * (1 - PAPER)).astype("u2"), tiffinfo={262: 0}),
    "16 bits of grey": png((3 * PAPER).astype(">u2"), 16, 0, [3]),
    "16 bits of colour": png((PAPER[..., None] * [1, 2, 3]).astype(">u2"), 16, 2, [1, 2, 3]),
    "4 bits of grey": png((5 * (16 * PAPER[:, ::2] + PAPER[:, 1::2])).astype("u1"), 4, 0, [5]),
}


@pytest.mark.parametrize("name", FILES)
def test_it_is_black_on_white(name):
    assert np.array_equal(decode_image(FILES[name]), 255 * PAPER)


def test_greys_keep_their_level():
    assert decode_image(tiff(np.float32([[0.2, 0.6]]))).tolist() == [[51, 153]]


@pytest.mark.parametrize("sample", [-1, np.nan])
def test_samples_that_are_no_levels_are_refused(sample):
    with pytest.raises(RavenspecError, match="negative, or no numbers"):
        decode_image(tiff(np.float32([[sample, 1]])))
