"""Converted vector art is kept between runs."""

from generator.assets.vector import process
from generator.assets.vector.job import Job


def test_a_drawing_is_converted_once_and_recalled_whole(monkeypatch):
    svg = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 7 9"><circle r="3" opacity=".5"/></svg>'
    job = Job("dot.svg", svg, {})
    first = process._converted(job)
    assert process.convert(job) == first
    monkeypatch.setattr(process, "_converted", None)
    assert process.convert(job) == first
