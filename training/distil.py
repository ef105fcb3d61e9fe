"""What the PyTorch recipes share: a training loop, and the export of a layer."""

from collections.abc import Callable

import torch

from nounsense.base.arrays import Arrays, nest
from nounsense.base.layers import quantise


def half_precision() -> torch.autocast:
    """Matrix products in bfloat16, which recent processors run several times as fast."""
    return torch.autocast("cpu", torch.bfloat16)


def optimise(
    model: torch.nn.Module, loss: Callable[[], torch.Tensor], steps: int, rate: float, decay: float
) -> None:
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=decay, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, rate, steps, pct_start=0.05, cycle_momentum=False
    )
    for _ in range(steps):
        optimiser.zero_grad()
        with half_precision():
            value = loss()
        value.backward()
        optimiser.step()
        schedule.step()
    model.eval()


def exported(layers: dict[str, torch.nn.Linear]) -> Arrays:
    arrays = {}
    for name, layer in layers.items():
        arrays |= nest(name, quantise(layer.weight.detach().numpy().T, layer.bias.detach().numpy()))
    return arrays
