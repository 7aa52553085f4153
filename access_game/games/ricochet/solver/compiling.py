"""How numba compiles the kernels, and the machine instructions that Python lacks."""

import math
import pickle
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir
from numba.core.caching import FunctionCache
from numba.extending import intrinsic
from numpy.typing import NDArray

F = TypeVar("F", bound=Callable[..., object])
Array: TypeAlias = NDArray[Any]
# A set of squares is so many numbers of 64 bits.
WORDS = 4
# So many of them fill a line of the processor's cache.
CACHE_LINE = 8

# numba notices a change only in a kernel's own file, not in the files that it calls into.
_SOURCES = zlib.crc32(b"".join(map(Path.read_bytes, sorted(Path(__file__).parent.glob("*.py")))))
_CACHE_FAULTS = (OSError, EOFError, pickle.UnpicklingError)
# Kernels allocate nothing, so they can do without reference counts, which are slow.
_OPTIONS: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}


class _ForgivingCache(FunctionCache):
    """A full disk or a damaged file costs a compilation, and nothing more."""

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        # numba would first load its whole library, which takes 35 MB. The kernels call none of it.
        with suppress(*_CACHE_FAULTS):
            return super()._load_overload(sig, target_context)  # type: ignore[no-untyped-call]
        return None

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(*_CACHE_FAULTS):
            super().save_overload(sig, data)  # type: ignore[no-untyped-call]


def kernel(function: F) -> F:
    """For functions that Python calls. They are cached, if there is anywhere to write."""
    function.__qualname__ += f"_{_SOURCES:08x}"
    compiled: Any = numba.njit(nogil=True, **_OPTIONS)(function)
    # This is what cache=True does, except that it gives up when no folder is writable.
    with suppress(RuntimeError):
        compiled._cache = _ForgivingCache(function)  # type: ignore[no-untyped-call]
    return cast(F, compiled)


def frequent_kernel(function: F) -> F:
    """For kernels that every search calls, always with the same types.

    numba looks at the types only in the first call, since that takes as long as the work.
    """
    checked: Any = kernel(function)
    unchecked = None

    @wraps(checked, updated=())
    def call(*arguments: object) -> object:
        nonlocal unchecked
        if unchecked:
            return unchecked(*arguments)
        result = checked(*arguments)
        (compiled,) = checked.overloads.values()
        unchecked = compiled.entry_point
        return result

    return cast(F, call)


def inlined(function: F) -> F:
    """For functions that only kernels call. They are cached as part of their callers."""
    options: dict[str, Any] = {**_OPTIONS, "no_cpython_wrapper": True}
    return cast(F, numba.njit(forceinline=True, **options)(function))


def aligned_zeros(*shape: int) -> Array:
    """Numbers of 64 bits that begin with a cache line. Large arrays take memory only once used."""
    size = math.prod(shape)
    block = np.zeros(size + CACHE_LINE, np.int64)
    first = -block.ctypes.data // block.itemsize % CACHE_LINE
    return block[first : first + size].reshape(shape)


def _address(context: Any, builder: Any, array: Any, arguments: Any) -> Any:
    data = context.make_array(array)(context, builder, arguments[0]).data
    return builder.gep(data, [arguments[1]])


def _lowest_bit(_typing: Any, bits: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], ir.IntType(1)(1))

    return numba.int64(numba.int64), emit


def _peek(_typing: Any, array: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        # LLVM makes no vectors of such loads. For look-ups in short loops, they are much slower.
        address = _address(context, builder, array, arguments)
        return builder.load_atomic(address, "unordered", array.dtype.bitwidth // 8)

    return array.dtype(array, numba.int64), emit


def _poke(_typing: Any, array: Any, index: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        builder.store(arguments[2], _address(context, builder, array, arguments))
        return context.get_dummy_value()

    return numba.void(array, numba.int64, array.dtype), emit


def _minus(_typing: Any, one: Any, other: Any) -> Any:
    def emit(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.sub(*arguments)

    return numba.int64(numba.int64, numba.int64), emit


def _matches(_typing: Any, array: Any, index: Any, mask: Any, value: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        def repeated(number: Any) -> Any:
            first = builder.insert_element(line(None), number, ir.IntType(32)(0))
            return builder.shuffle_vector(
                first, first, ir.VectorType(ir.IntType(32), CACHE_LINE)(None)
            )

        line = ir.VectorType(ir.IntType(64), CACHE_LINE)
        address = builder.bitcast(_address(context, builder, array, arguments), line.as_pointer())
        masked = builder.and_(builder.load(address, align=8), repeated(arguments[2]))
        equal = builder.icmp_unsigned("==", masked, repeated(arguments[3]))
        return builder.zext(builder.bitcast(equal, ir.IntType(CACHE_LINE)), ir.IntType(64))

    return numba.int64(array, numba.int64, numba.int64, numba.int64), emit


def _prefetch(_typing: Any, array: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        pointer, flag = ir.IntType(8).as_pointer(), ir.IntType(32)
        address = builder.bitcast(_address(context, builder, array, arguments), pointer)
        shape = ir.FunctionType(ir.VoidType(), [pointer, flag, flag, flag])
        instruction = builder.module.declare_intrinsic("llvm.prefetch", [pointer], shape)
        # For reading, into every cache, as data.
        builder.call(instruction, [address, flag(0), flag(3), flag(1)])
        return context.get_dummy_value()

    return numba.void(array, numba.int64), emit


def _set_address(context: Any, builder: Any, array: Any, arguments: Any) -> Any:
    first = _address(context, builder, array, (arguments[0], ir.IntType(64)(0)))
    sets = builder.bitcast(first, ir.VectorType(ir.IntType(64), WORDS).as_pointer())
    return builder.gep(sets, [arguments[1]])


def _copy_set(_typing: Any, out: Any, at: Any, source: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        squares = builder.load(_set_address(context, builder, source, arguments[2:]), align=8)
        builder.store(squares, _set_address(context, builder, out, arguments), align=8)
        return context.get_dummy_value()

    return numba.void(out, numba.int64, source, numba.int64), emit


def _add_set(_typing: Any, out: Any, at: Any, source: Any, index: Any) -> Any:
    def emit(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        squares = builder.load(_set_address(context, builder, source, arguments[2:]), align=8)
        address = _set_address(context, builder, out, arguments)
        builder.store(builder.or_(builder.load(address, align=8), squares), address, align=8)
        return context.get_dummy_value()

    return numba.void(out, numba.int64, source, numba.int64), emit


_intrinsic: Callable[[Any], Any] = intrinsic
lowest_bit: Callable[[int], int] = _intrinsic(_lowest_bit)
# Like array.flat[index], without the cost of strides and of negative indices.
peek: Callable[[Array, int], int] = _intrinsic(_peek)
poke: Callable[[Array, int, int], None] = _intrinsic(_poke)
# A difference that may overflow, which numba's own must not.
minus: Callable[[int, int], int] = _intrinsic(_minus)
# A bit for each number of a cache line: whether array[index + bit] & mask == value.
matches: Callable[[Array, int, int, int], int] = _intrinsic(_matches)
prefetch: Callable[[Array, int], None] = _intrinsic(_prefetch)
# For arrays of sets, all words at once: out[at] = source[index], and out[at] |= source[index].
copy_set: Callable[[Array, int, Array, int], None] = _intrinsic(_copy_set)
add_set: Callable[[Array, int, Array, int], None] = _intrinsic(_add_set)
