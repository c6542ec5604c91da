"""The allocator's setting for a process that trains on a CPU."""

import ctypes
import platform

_M_TRIM_THRESHOLD, _M_MMAP_MAX, _MADV_HUGEPAGE = -1, -4, 14
_HUGE_PAGE, _HEAP = 1 << 21, 1 << 31


def keep_freed_memory() -> None:
    """Stop glibc from handing each step's tensors back to the system, only to fault them in again at the next.

    It holds for the whole process, so the training commands call it and the library never does.
    """
    if platform.libc_ver()[0] == "glibc":
        libc = ctypes.CDLL(None)
        libc.mallopt(_M_TRIM_THRESHOLD, -1)
        libc.mallopt(_M_MMAP_MAX, 0)
        # The heap then grows by huge pages. Address space that is never touched costs nothing.
        libc.aligned_alloc.restype = ctypes.c_void_p
        if block := ctypes.c_void_p(libc.aligned_alloc(ctypes.c_size_t(_HUGE_PAGE), ctypes.c_size_t(_HEAP))):
            libc.madvise(block, ctypes.c_size_t(_HEAP), _MADV_HUGEPAGE)
            libc.free(block)
