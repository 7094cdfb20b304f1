import torch
from hypothesis import given
from hypothesis import strategies as st

from yolotr.models.cells import box_means


@given(st.integers(0, 12), st.integers(0, 8), st.integers(2, 12), st.integers(2, 12))
def test_box_means_are_the_mean_inside_the_box(x, y, wide, high):
    grid = torch.randn(2, 3, 5, 6, generator=torch.Generator().manual_seed(0))
    quarters = grid.repeat_interleave(4, 2).repeat_interleave(4, 3)
    found = box_means(grid, torch.tensor([[[x, y, x + wide, y + high]]] * 2) / 4)[1]
    torch.testing.assert_close(found[0], quarters[1, :, y : y + high, x : x + wide].mean((1, 2)), atol=1e-5, rtol=0)


def test_box_means_give_a_box_outside_the_map_the_nearest_cell():
    grid = torch.randn(1, 3, 4, 4)
    found = box_means(grid, torch.tensor([[[9.0, -3, 9.1, -2]]]))[0]
    torch.testing.assert_close(found[0], grid[0, :, 0, 3], atol=1e-5, rtol=0)
