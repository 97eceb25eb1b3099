"""Keeps the weight of lines thinner than a pixel. Pdfium widens each to a whole one, at full strength."""

import math
from collections.abc import Iterator
from ctypes import c_float, c_int, c_uint
from typing import Any

import pypdfium2.raw as pdfium

from generator.geometry import Matrix

_RECTANGLE_SEGMENTS = (4, 5)


def fade_hairlines(page: Any, scale: float) -> None:
    """Fade a page's hairlines by as much as they will be widened. Call once, before rendering at `scale`."""
    objects = (pdfium.FPDFPage_GetObject(page, index) for index in range(pdfium.FPDFPage_CountObjects(page)))
    _fade_among(objects, Matrix(a=scale, d=scale))


def _fade_among(objects: Iterator[Any], outer: Matrix) -> None:
    for each in objects:
        kind = pdfium.FPDFPageObj_GetType(each)
        if kind == pdfium.FPDF_PAGEOBJ_PATH:
            _fade_path(each, outer)
        elif kind == pdfium.FPDF_PAGEOBJ_FORM:
            count = pdfium.FPDFFormObj_CountObjects(each)
            inner = (pdfium.FPDFFormObj_GetObject(each, index) for index in range(count))
            _fade_among(inner, _matrix(each).then(outer))


def _matrix(page_object: Any) -> Matrix:
    found = pdfium.FS_MATRIX()
    pdfium.FPDFPageObj_GetMatrix(page_object, found)
    return Matrix(found.a, found.b, found.c, found.d, found.e, found.f)


def _fade_path(path: Any, outer: Matrix) -> None:
    fill, is_stroked, width = c_int(), c_int(), c_float()
    pdfium.FPDFPath_GetDrawMode(path, fill, is_stroked)
    if is_stroked.value:
        a, b, c, d, _, _ = _matrix(path).then(outer)
        pdfium.FPDFPageObj_GetStrokeWidth(path, width)
        pixels = width.value * (math.hypot(a, b) + math.hypot(c, d)) / 2
        _fade(path, pixels, pdfium.FPDFPageObj_GetStrokeColor, pdfium.FPDFPageObj_SetStrokeColor)
    elif pdfium.FPDFPath_CountSegments(path) in _RECTANGLE_SEGMENTS:
        pixels = _thickness_of_rectangle(path, _matrix(path).then(outer))
        _fade(path, pixels, pdfium.FPDFPageObj_GetFillColor, pdfium.FPDFPageObj_SetFillColor)


def _thickness_of_rectangle(path: Any, matrix: Matrix) -> float:
    """The shorter side of an upright rectangle, which Pdfium rounds up to whole pixels. Else 0."""
    x, y, xs, ys = c_float(), c_float(), set(), set()
    for index in range(pdfium.FPDFPath_CountSegments(path)):
        pdfium.FPDFPathSegment_GetPoint(pdfium.FPDFPath_GetPathSegment(path, index), x, y)
        across, down = matrix.apply(x.value, y.value)
        xs.add(across)
        ys.add(down)
    return min(max(xs) - min(xs), max(ys) - min(ys)) if len(xs) == len(ys) == 2 else 0


def _fade(path: Any, pixels: float, get_color: Any, set_color: Any) -> None:
    # A width of 0 asks for the thinnest line that can be drawn.
    if 0 < pixels < 1:
        red, green, blue, alpha = c_uint(), c_uint(), c_uint(), c_uint()
        if get_color(path, red, green, blue, alpha):
            set_color(path, red, green, blue, round(alpha.value * pixels))
