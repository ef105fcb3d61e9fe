"""Compiling with Numba, and the processor instructions that it can't be talked into.

Left to itself, Numba checks the rows for overlap at every pair, and takes an exact root and a
quotient where the processor's estimate of their product will do.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from llvmlite import ir
from numba.extending import intrinsic

F = TypeVar("F", bound=Callable[..., Any])

LANES = 8
_VECTOR = ir.VectorType(ir.FloatType(), LANES)
_INT = ir.IntType(32)


def compiled(function: F) -> F:
    """Machine code that runs beside other threads; compiled once, then cached on disk."""
    # Not all of fast-math: it would let a NaN pass unseen.
    liberties = {"reassoc", "contract"}
    return cast(
        F, numba.njit(function, nogil=True, cache=True, error_model="numpy", fastmath=liberties)
    )


def _prefetch(_: Any, array: Any, index: Any) -> Any:
    """``prefetch(array, index)`` starts to bring an item into the cache."""

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        address = _address(context, builder, array, arguments[0], arguments[1], ir.IntType(8))
        reading, keep, data = _INT(0), _INT(3), _INT(1)
        _call(builder, "llvm.prefetch.p0", ir.VoidType(), address, reading, keep, data)

    return numba.void(array, numba.intp), emit


def _adagrad(_: Any, model: Any, word: Any, other: Any, width: Any, scale: Any, limit: Any) -> Any:
    """``adagrad(model, word, other, width, scale, limit)`` updates ``LANES`` values of two vectors.

    They start at ``word`` and ``other``, and their accumulators ``width`` further on. For each::

        gradient = clip(scale * the other's value, -limit, limit)
        value -= gradient / sqrt(accumulator)
        accumulator += gradient**2
    """

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        array, first, second, width, scale, limit = arguments
        scale, limit = _spread(builder, scale), _spread(builder, limit)
        indices = first, second, builder.add(first, width), builder.add(second, width)
        places = [_address(context, builder, model, array, index, _VECTOR) for index in indices]
        loaded = [builder.load(place, align=4, typ=_VECTOR) for place in places]
        for side in (0, 1):
            value, accumulator = loaded[side], loaded[2 + side]
            gradient = builder.fmul(scale, loaded[1 - side])
            for within, bound in (("<", limit), (">", builder.fneg(limit))):
                inside = builder.fcmp_ordered(within, gradient, bound)
                gradient = builder.select(inside, gradient, bound)
            step = _reciprocal_root(context, builder, accumulator)
            value = _multiply_add(builder, builder.fneg(gradient), step, value)
            builder.store(value, places[side], align=4)
            accumulator = _multiply_add(builder, gradient, gradient, accumulator)
            builder.store(accumulator, places[2 + side], align=4)

    return numba.void(model, *[numba.intp] * 3, *[numba.float32] * 2), emit


prefetch: Callable[..., None] = intrinsic(_prefetch)
adagrad: Callable[..., None] = intrinsic(_adagrad)


def _reciprocal_root(context: Any, builder: Any, values: Any) -> Any:
    _, _, features = context.codegen().magic_tuple()
    if "+avx" in features.split(","):  # right to 0.04%, which is ample for a step size
        return _call(builder, "llvm.x86.avx.rsqrt.ps.256", _VECTOR, values)
    root = _call(builder, f"llvm.sqrt.v{LANES}f32", _VECTOR, values)
    return builder.fdiv(_VECTOR([1.0] * LANES), root)


def _multiply_add(builder: Any, *operands: Any) -> Any:
    return _call(builder, f"llvm.fmuladd.v{LANES}f32", _VECTOR, *operands)


def _spread(builder: Any, number: Any) -> Any:
    first = builder.insert_element(_VECTOR(None), number, _INT(0))
    return builder.shuffle_vector(first, first, ir.VectorType(_INT, LANES)(None))


def _address(context: Any, builder: Any, kind: Any, array: Any, index: Any, item: Any) -> Any:
    data = context.make_array(kind)(context, builder, array).data
    return builder.bitcast(builder.gep(data, [index]), item.as_pointer())


def _call(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    kind = ir.FunctionType(result, [argument.type for argument in arguments])
    return builder.call(builder.module.declare_intrinsic(name, fnty=kind), arguments)
