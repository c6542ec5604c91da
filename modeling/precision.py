"""The one place that picks precision and attention for a device."""

import torch


def has_fast_bf16(device: torch.device) -> bool:
    """Whether `device` multiplies bf16 in hardware. Emulated bf16 is slower than fp32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return device.type == "cpu" and (torch.cpu._is_avx512_bf16_supported() or torch.cpu._is_amx_tile_supported())


def use_bf16(precision: str, device: torch.device) -> bool:
    """Resolve `"auto"`, `"bf16"` or `"fp32"` for `device`."""
    if precision not in ("auto", "bf16", "fp32"):
        raise ValueError(f"Expected the precision 'auto', 'bf16' or 'fp32', found {precision!r}.")
    return has_fast_bf16(device) if precision == "auto" else precision == "bf16"


def compute_dtype(tensor: torch.Tensor) -> torch.dtype:
    """The dtype in which a matrix product with `tensor` runs here: autocast's, or its own."""
    kind = tensor.device.type
    return torch.get_autocast_dtype(kind) if torch.is_autocast_enabled(kind) else tensor.dtype


def without_autocast(device: torch.device) -> torch.autocast:
    """For cuDNN's recurrent layers, which autocast can run in fp16, where unscaled gradients underflow."""
    return torch.autocast(device.type, enabled=False)


def use_fused_attention(device: torch.device) -> bool:
    """On a CPU the fused kernel's bf16 backward pass is slower than two plain matrix products."""
    return device.type != "cpu"
