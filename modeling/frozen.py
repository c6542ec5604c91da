"""A model's twin for inference on a CPU, whose matrices are cast and laid out once and not at every call."""

import copy
from typing import Any

import torch
from torch import nn

from chalkwork.modeling.gru import BiGRU
from chalkwork.modeling.linear import Linear, laid_out

_TWIN_CLASSES: dict[type, type] = {nn.Linear: Linear, Linear: Linear, BiGRU: BiGRU}
# Narrower matrices gain nothing, and some are read as tables.
_NARROWEST = 64
_USUAL_ROWS = 64


def freeze(module: Any, dtype: torch.dtype) -> Any:
    """A twin in eval mode, for products in `dtype`. It shares all of `module` but the large matrices."""
    twin = copy.copy(module)
    twin.training = False
    twin._modules = {name: child if child is None else freeze(child, dtype) for name, child in module._modules.items()}
    # Pruning computes a layer's weight in a hook.
    is_plain = type(module) in _TWIN_CLASSES and not module._forward_pre_hooks
    if is_plain and min(size for weight in module.parameters() for size in weight.shape) >= _NARROWEST:
        cast = {name: weight.detach().to(dtype) for name, weight in module.named_parameters()}
        ready = {name: laid_out(weight, _USUAL_ROWS) for name, weight in cast.items() if weight.ndim == 2}
        twin.__class__, twin._parameters = _TWIN_CLASSES[type(module)], module._parameters | cast | ready
    return twin


def stamp_of(model: nn.Module) -> list[Any]:
    """Changes with the model's weights and its own attributes, so that a twin is known to be out of date."""
    # A write through `.data` does not count as a version, so a value stands witness too.
    return list(map(id, vars(model).values())) + [
        (weight.data_ptr(), weight.is_inference() or weight._version, weight.data[(0,) * weight.ndim].item())
        for weight in model.parameters()
        if weight.numel()
    ]
