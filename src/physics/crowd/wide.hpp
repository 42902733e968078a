// As many floats as the instructions that this file is compiled for can hold. Only operations that IEEE 754 defines
// exactly are used, so each lane's result is the same at any width.
#pragma once

#include "physics/crowd/lanes.hpp"

#ifdef __SSE2__
#include <immintrin.h>
#endif

// Each width has a namespace of its own, or the linker could hand one CPU another's code.
#ifdef __AVX2__
#define FREEBODY_WIDTH 8
#define FREEBODY_WIDE wide_8
#else
#define FREEBODY_WIDTH 4
#define FREEBODY_WIDE wide_4
#endif

#define FREEBODY_INLINE [[gnu::always_inline]] inline

namespace freebody::crowd {
inline namespace FREEBODY_WIDE {

inline constexpr int width = FREEBODY_WIDTH;

using Wide [[gnu::vector_size(4 * width)]] = float;
using Mask [[gnu::vector_size(4 * width)]] = int;
using Four [[gnu::vector_size(16), gnu::may_alias]] = float;

FREEBODY_INLINE Wide all(float value) { return value - Wide{}; }
FREEBODY_INLINE Wide min(Wide a, Wide b) { return a < b ? a : b; }
FREEBODY_INLINE Wide max(Wide a, Wide b) { return a > b ? a : b; }
FREEBODY_INLINE Wide size_of(Wide a) { return max(a, -a); }

/// Zero for what has none.
FREEBODY_INLINE Wide reciprocal(Wide a) { return a > 1e-30F ? 1 / a : Wide{}; }

FREEBODY_INLINE const Four& four(const Quad* quad) { return *reinterpret_cast<const Four*>(quad); }
FREEBODY_INLINE Four& four(Quad* quad) { return *reinterpret_cast<Four*>(quad); }

// A row holds the quads of every fourth lane. `FREEBODY_EACH_FOUR` repeats a shuffle for each of them.
#if FREEBODY_WIDTH == 8

#define FREEBODY_EACH_FOUR(a, b, c, d) a, b, c, d, (a) + 4, (b) + 4, (c) + 4, (d) + 4

FREEBODY_INLINE Wide root(Wide a) { return _mm256_sqrt_ps(a); }
FREEBODY_INLINE bool any(Mask mask) { return _mm256_movemask_ps(__m256(mask)) != 0; }

template <class At>
FREEBODY_INLINE Wide load_row(At at, int lane) {
    return _mm256_set_m128(four(at(lane + 4)), four(at(lane)));
}

template <class At>
FREEBODY_INLINE void store_row(Wide row, At at, int lane) {
    four(at(lane)) = _mm256_castps256_ps128(row);
    four(at(lane + 4)) = _mm256_extractf128_ps(row, 1);
}

#else

#define FREEBODY_EACH_FOUR(a, b, c, d) a, b, c, d

FREEBODY_INLINE Wide root(Wide a) {
#ifdef __SSE2__
    return _mm_sqrt_ps(a);
#else
    return Wide{__builtin_sqrtf(a[0]), __builtin_sqrtf(a[1]), __builtin_sqrtf(a[2]), __builtin_sqrtf(a[3])};
#endif
}
FREEBODY_INLINE bool any(Mask mask) { return (mask[0] | mask[1] | mask[2] | mask[3]) != 0; }

template <class At>
FREEBODY_INLINE Wide load_row(At at, int lane) {
    return four(at(lane));
}

template <class At>
FREEBODY_INLINE void store_row(Wide row, At at, int lane) {
    four(at(lane)) = row;
}

#endif

struct Wide3 {
    Wide x, y, z;
};

struct Wide4 {
    Wide3 v;
    Wide w;
};

FREEBODY_INLINE Wide3 operator+(const Wide3& a, const Wide3& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
FREEBODY_INLINE Wide3 operator-(const Wide3& a, const Wide3& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
FREEBODY_INLINE Wide3 operator*(Wide s, const Wide3& a) { return {s * a.x, s * a.y, s * a.z}; }
FREEBODY_INLINE Wide dot(const Wide3& a, const Wide3& b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
FREEBODY_INLINE Wide3 cross(const Wide3& a, const Wide3& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

struct Symmetric {
    Wide xx, yy, zz, xy, xz, yz;
};

FREEBODY_INLINE Wide3 operator*(const Symmetric& m, const Wide3& a) {
    return {m.xx * a.x + m.xy * a.y + m.xz * a.z, m.xy * a.x + m.yy * a.y + m.yz * a.z,
            m.xz * a.x + m.yz * a.y + m.zz * a.z};
}

FREEBODY_INLINE Wide4 transposed(Wide a, Wide b, Wide c, Wide d) {
    const Wide ab_low = __builtin_shufflevector(a, b, FREEBODY_EACH_FOUR(0, width, 1, width + 1));
    const Wide ab_high = __builtin_shufflevector(a, b, FREEBODY_EACH_FOUR(2, width + 2, 3, width + 3));
    const Wide cd_low = __builtin_shufflevector(c, d, FREEBODY_EACH_FOUR(0, width, 1, width + 1));
    const Wide cd_high = __builtin_shufflevector(c, d, FREEBODY_EACH_FOUR(2, width + 2, 3, width + 3));
    return {{__builtin_shufflevector(ab_low, cd_low, FREEBODY_EACH_FOUR(0, 1, width, width + 1)),
             __builtin_shufflevector(ab_low, cd_low, FREEBODY_EACH_FOUR(2, 3, width + 2, width + 3)),
             __builtin_shufflevector(ab_high, cd_high, FREEBODY_EACH_FOUR(0, 1, width, width + 1))},
            __builtin_shufflevector(ab_high, cd_high, FREEBODY_EACH_FOUR(2, 3, width + 2, width + 3))};
}

/// `at(lane)` points to each lane's quad.
template <class At>
FREEBODY_INLINE Wide4 gather(At at) {
    return transposed(load_row(at, 0), load_row(at, 1), load_row(at, 2), load_row(at, 3));
}

template <class At>
FREEBODY_INLINE void scatter(const Wide4& value, At at) {
    const Wide4 rows = transposed(value.v.x, value.v.y, value.v.z, value.w);
    store_row(rows.v.x, at, 0);
    store_row(rows.v.y, at, 1);
    store_row(rows.v.z, at, 2);
    store_row(rows.w, at, 3);
}

}  // namespace FREEBODY_WIDE
}  // namespace freebody::crowd
