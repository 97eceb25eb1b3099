"""Pictures, colour profiles and TIFFs made on the spot, and the pictures that a PDF holds."""

import io
import random
import struct
import zlib

import pikepdf
from PIL import Image, ImageChops

# What red, green and blue are in the connection space.
SRGB = ((0.4361, 0.2225, 0.0139), (0.3851, 0.7169, 0.0971), (0.1431, 0.0606, 0.7141))
DISPLAY_P3 = ((0.5151, 0.2412, -0.0011), (0.2920, 0.6922, 0.0419), (0.1571, 0.0666, 0.7841))
WHITE_POINT = (0.9642, 1, 0.8249)


def saved(image, kind="PNG", **settings):
    file = io.BytesIO()
    image.save(file, kind, **settings)
    return file.getvalue()


def painting(size=(240, 240), seed=0):
    """Soft colours under grain."""
    dice = random.Random(seed)
    wash = Image.frombytes("RGB", (4, 4), dice.randbytes(48)).resize(size, Image.Resampling.BILINEAR)
    grain = Image.frombytes("L", size, dice.randbytes(size[0] * size[1])).point(lambda level: level // 32)
    return ImageChops.add(wash, grain.convert("RGB"))


def _fixed(*numbers):
    return b"".join(struct.pack(">i", round(number * 65536)) for number in numbers)


def profile(primaries=SRGB, gamma=None):
    """An ICC profile, with sRGB's curve unless a gamma is given. With no primaries it is for grey."""
    curve = b"para" + bytes(4) + b"\0\3\0\0" + _fixed(2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045)
    curve = b"para" + bytes(8) + _fixed(gamma) if gamma else curve
    tags = {b"wtpt": b"XYZ " + bytes(4) + _fixed(*WHITE_POINT), **({} if primaries else {b"kTRC": curve})}
    for letter, place in zip((b"r", b"g", b"b"), primaries, strict=False):
        tags |= {letter + b"XYZ": b"XYZ " + bytes(4) + _fixed(*place), letter + b"TRC": curve}
    return _icc(b"mntr", b"RGB " if primaries else b"GRAY", b"XYZ ", tags)


def ink_profile():
    """A CMYK profile in which any full ink prints a neutral middle grey, and none leaves the paper white."""
    ramp, corners = bytes(range(256)), b"\xff\x80\x80" + b"\x80\x80\x80" * 14 + b"\0\x80\x80"
    table = (
        b"mft1" + bytes(4) + b"\4\3\2\0" + _fixed(1, 0, 0, 0, 1, 0, 0, 0, 1) + ramp * 4 + corners + ramp * 3
    )
    return _icc(b"prtr", b"CMYK", b"Lab ", {b"A2B0": table, b"A2B1": table})


def _icc(device, space, connection, tags):
    table, body = b"", b""
    for name, data in tags.items():
        table += name + struct.pack(">II", 132 + 12 * len(tags) + len(body), len(data))
        body += data
    header = bytes(4) + b"\4\0\0\0" + device + space + connection + bytes(12) + b"acsp" + bytes(28)
    rest = (header + _fixed(*WHITE_POINT)).ljust(124, b"\0") + struct.pack(">I", len(tags)) + table + body
    return struct.pack(">I", len(rest) + 4) + rest


def tiff(rows, bits, floats=False, order="<", planar=False, predictor=1, tile=None, icc=b"", alpha=2):
    """A deflated TIFF of `rows` of pixels, each a tuple of 1 to 4 shares."""
    samples, (across, down) = len(rows[0][0]), tile or (len(rows[0]), 2)
    planes = [slice(index, index + 1) for index in range(samples)] if planar else [slice(samples)]
    pieces = []
    for plane in planes:
        for top in range(0, len(rows), down):
            for left in range(0, len(rows[0]), across):
                lines = [
                    (row[left : left + across] + [row[0]] * across)[:across] for row in rows[top : top + down]
                ]
                lines += [lines[0]] * (down - len(lines)) * bool(tile)
                shares = [[share for pixel in line for share in pixel[plane]] for line in lines]
                step = 1 if planar else samples
                packed = (_tiff_row(line, bits, floats, order, predictor, step) for line in shares)
                pieces.append(zlib.compress(b"".join(packed)))
    starts = [8 + sum(map(len, pieces[:index])) for index in range(len(pieces))]
    lengths = list(map(len, pieces))
    shorts = {258: [bits] * samples, 259: [8], 262: [1 + (samples > 2)], 277: [samples], 284: [1 + planar]}
    shorts |= {
        317: [predictor],
        339: [3 if floats else 1] * samples,
        **({} if samples % 2 else {338: [alpha]}),
    }
    longs = {256: [len(rows[0])], 257: [len(rows)]}
    longs |= (
        {322: [across], 323: [down], 324: starts, 325: lengths}
        if tile
        else {273: starts, 278: [down], 279: lengths}
    )
    fields = [(tag, 3, "H", each) for tag, each in shorts.items()] + [
        (tag, 4, "I", each) for tag, each in longs.items()
    ]
    body, entries = b"".join(pieces), b""
    for tag, kind, code, values in sorted(fields + [(34675, 7, "B", icc)] * bool(icc)):
        data = struct.pack(f"{order}{len(values)}{code}", *values)
        entries += struct.pack(f"{order}HHI", tag, kind, len(values))
        entries += data.ljust(4, b"\0") if len(data) <= 4 else struct.pack(f"{order}I", 8 + len(body))
        body += data
    header = (b"II" if order == "<" else b"MM") + struct.pack(f"{order}HI", 42, 8 + len(body))
    return header + body + struct.pack(f"{order}H", len(entries) // 12) + entries + bytes(4)


def _tiff_row(shares, bits, floats, order, predictor, step):
    code = {16: "e", 32: "f", 64: "d"}.get(bits)
    words = [
        int.from_bytes(struct.pack(f">{code}", share)) if floats else min(int(share * 2**bits), 2**bits - 1)
        for share in shares
    ]

    def differences(values, modulus):
        return [
            (value - before) % modulus for value, before in zip(values, [0] * step + values, strict=False)
        ]

    if predictor == 3:
        return bytes(
            differences([word >> shift & 255 for shift in range(bits - 8, -1, -8) for word in words], 256)
        )
    words = differences(words, 2**bits) if predictor == 2 else words
    if bits % 8:
        digits = "".join(f"{word:0{bits}b}" for word in words)
        return int(digits + "0" * (-len(digits) % 8), 2).to_bytes((len(digits) + 7) // 8)
    return b"".join(word.to_bytes(bits // 8, "little" if order == "<" else "big") for word in words)


def stored(pdf):
    """The width, filter and bytes of each picture in a PDF, narrowest first."""
    with pikepdf.open(io.BytesIO(pdf)) as opened:
        assert opened.check_pdf_syntax() == []
        streams = [each for each in opened.objects if isinstance(each, pikepdf.Stream)]
        images = [each for each in streams if each.get("/Subtype") == "/Image"]
        return sorted((int(each.Width), str(each.Filter), each.read_raw_bytes()) for each in images)


def difference(one, other):
    """The most by which any channel of any pixel differs."""
    assert one.size == other.size
    return max(ImageChops.difference(one, other).tobytes())
