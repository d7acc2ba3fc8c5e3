import numpy as np
import pytest

from vision.geometry import Box
from vision.pixels import percentiles, project


@pytest.mark.parametrize("percent", [0, 25, 50, 85, 100])
def test_percentiles_are_those_of_numpy(percent):
    values = np.random.default_rng(percent).integers(0, 256, (3, 4, 30), np.uint8)
    assert percentiles(values, percent) == pytest.approx(np.percentile(values, percent, axis=2))


def test_a_projected_box_lies_around_its_projected_corners():
    homography, box = np.array([[0.9, -0.3, 20], [0.4, 1.1, -5], [1e-3, 2e-4, 1]]), Box(10, 20, 200, 90)
    assert box.projected(homography) == pytest.approx(Box.around(project(box.corners(), homography)))
