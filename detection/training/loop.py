"""Optimises a network for a time budget, and survives being stopped."""

import copy
import ctypes
import math
import platform
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
SAVE_EVERY_S = 30

Report = Callable[[str, float], None]  # what is being done, and the share of it that is done
StepLoss = Callable[[Generator, float], Tensor]


def _keep_freed_memory() -> None:
    """glibc otherwise returns each step's tensors to the kernel, and faulting them back doubles the step."""
    if platform.libc_ver()[0] == "glibc":
        trim_threshold, mmap_max = -1, -4
        libc = ctypes.CDLL(None)
        libc.mallopt(mmap_max, 0)
        libc.mallopt(trim_threshold, 2**31 - 1)


def optimise(
    network: nn.Module, step_loss: StepLoss, *, minutes: float, rate: float, checkpoint: Path, report: Report
) -> None:
    """Leaves the averaged weights in `network`. A rerun continues from `checkpoint` until the budget is spent."""
    _keep_freed_memory()
    network.to(DEVICE, memory_format=torch.channels_last).train()  # type: ignore[call-overload]
    average = copy.deepcopy(network).state_dict()
    optimiser = _optimiser(network, rate)
    peaks = [group["lr"] for group in optimiser.param_groups]
    spent, steps = 0.0, 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, DEVICE, weights_only=True)
        network.load_state_dict(saved["network"])
        optimiser.load_state_dict(saved["optimiser"])
        average, spent, steps = saved["average"], saved["spent"], saved["steps"]
    floating = [name for name, value in average.items() if value.is_floating_point()]
    live = network.state_dict()
    random = np.random.default_rng([steps, *checkpoint.stem.encode()])
    saved_at, smoothed = spent, None
    while (done := spent / (minutes * 60)) < 1:
        began = time.monotonic()
        steps += 1
        for group, peak in zip(optimiser.param_groups, peaks, strict=True):
            group["lr"] = peak * min(1, steps / 60) * (0.01 + 0.495 * (1 + math.cos(math.pi * done)))
        loss = step_loss(random, done)
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 10, foreach=True)
        optimiser.step()
        pull = max(0.002, 9 / (steps + 9))
        torch._foreach_lerp_([average[name] for name in floating], [live[name] for name in floating], pull)
        smoothed = loss.item() if smoothed is None else 0.98 * smoothed + 0.02 * loss.item()
        spent += time.monotonic() - began
        report(f"{checkpoint.stem}: step {steps}, loss {smoothed:.3f}", min(1, spent / (minutes * 60)))
        if spent - saved_at > SAVE_EVERY_S or spent >= minutes * 60:
            state = {"network": live, "optimiser": optimiser.state_dict(), "average": average}
            torch.save(state | {"spent": spent, "steps": steps}, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            saved_at = spent
    network.load_state_dict(average)
    network.eval()


def load_if_finished(network: nn.Module, checkpoint: Path, minutes: float) -> bool:
    """Lets a rerun skip preparing the data of a stage that is over."""
    saved = torch.load(checkpoint, "cpu", weights_only=True) if checkpoint.exists() else None
    if saved is None or saved["spent"] < minutes * 60:
        return False
    network.load_state_dict(saved["average"])
    return True


def _optimiser(network: nn.Module, rate: float) -> torch.optim.Optimizer:
    groups: dict[tuple[float, float], list[nn.Parameter]] = {}
    for name, parameter in network.named_parameters():
        if parameter.requires_grad:
            settings = rate / 3 if name.startswith("backbone") else rate, 0.03 if parameter.ndim > 1 else 0
            groups.setdefault(settings, []).append(parameter)
    return torch.optim.AdamW(
        [{"params": parameters, "lr": lr, "weight_decay": decay} for (lr, decay), parameters in groups.items()],
        fused=True,
    )
