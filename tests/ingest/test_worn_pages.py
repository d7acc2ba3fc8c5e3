"""Copies and photographs of our own samples."""

import pytest

import ingest
from benchmarks.round_trip import outcomes
from samples.booklet import Section, Style, typeset
from samples.stock import stock
from tests.fixtures.wear import copied, photographed, worn

FAULTS = [
    pytest.param("kropki", copied, id="stippled answer dots and broken rings"),
    pytest.param("yin-yang-matryoshka", copied, id="stippled tints, on a page that the scan does not quite fill"),
    pytest.param("kurotto", copied, id="circles that run into the lines"),
    pytest.param("yin-yang-inverse-regions", photographed, id="a tint under uneven light"),
    pytest.param("yin-yang-thermo", photographed, id="a swollen crossing is no thermometer"),
    pytest.param("traffic-loop", photographed, id="a lane of rings is no row"),
    pytest.param("akari", photographed, id="black cells hide the lines, and a white 0 is no dot"),
    pytest.param("slitherlink", photographed, id="blurred dots"),
    pytest.param("tomtom", photographed, id="a small 1 in a corner"),
    pytest.param("no-same-sums", photographed, id="a pale minus sign, and dashes that fade within the frame"),
    pytest.param("s-policy-double", photographed, id="a bank of hexagons"),
]


@pytest.mark.slow
@pytest.mark.parametrize(("genre", "wear"), FAULTS)
def test_a_worn_page_is_read(genre, wear, tmp_path):
    printed = typeset([Section(genre, stock(genre)[0], [stock(genre)[1]])], Style.house())
    (path := tmp_path / "worn.pdf").write_bytes(worn(printed.pdf, wear))
    example, puzzle = outcomes(printed, ingest.read(path, jobs=1))
    assert puzzle == ("right", "")
    # An example is printed so small that wear may cost it a mark.
    assert example[0] != "wrong"
