"""The training loop."""

import time
from collections.abc import Callable, Sequence
from typing import TypeVar

import torch
from torch import Tensor

from model import Network

WARM_UP = 0.08
REPORTS = 20

Batch = TypeVar("Batch")


def descend(
    network: Network, batches: Sequence[Batch], loss_of: Callable[[Batch], Tensor], rate: float
) -> None:
    """One step of AdamW for each batch, at a rate that rises and then falls to nothing."""
    steps = len(batches)
    weights = [weight for weight in network.parameters() if weight.requires_grad]
    optimizer = torch.optim.AdamW(weights, lr=rate, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / (WARM_UP * steps), 1 - step / steps)
    )
    started, losses = time.monotonic(), []
    for step, batch in enumerate(batches, 1):
        loss = loss_of(batch)
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(weights, 1.0)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        losses.append(loss.item())
        if len(losses) * REPORTS >= steps or step == steps:
            mean, seconds = sum(losses) / len(losses), time.monotonic() - started
            print(f"Step {step} of {steps}: loss {mean:.3f}, {seconds:.0f} s", flush=True)
            losses = []
