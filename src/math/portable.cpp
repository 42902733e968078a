#include "math/portable.hpp"

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>

// From <cmath> only exact operations are used: sqrt, floor, frexp, ldexp, copysign and the like.

namespace freebody::portable {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double no_value = std::numeric_limits<double>::quiet_NaN();

/// The unrounded sum hi + lo, good to about 104 bits. Each function works in these and rounds once, at its end, so a
/// result that a double can hold comes out exactly.
struct Wide {
    double hi = 0;
    double lo = 0;
};

constexpr Wide half_pi{1.5707963267948966, 6.123233995736766e-17};
constexpr Wide ln_2{0.6931471805599453, 2.3190468138462996e-17};
constexpr Wide log10_e{0.4342944819032518, 1.098319650216765e-17};
constexpr Wide one_third{0.3333333333333333, 1.850371707708594e-17};

constexpr Wide exact_sum(double a, double b) {
    const double sum = a + b;
    const double from_b = sum - a;
    return {sum, (a - (sum - from_b)) + (b - from_b)};
}

/// Two halves of 26 bits, whose products are exact.
constexpr Wide halves(double a) {
    const double spread = 134217729.0 * a;
    const double hi = spread - (spread - a);
    return {hi, a - hi};
}

constexpr Wide exact_product(double a, double b) {
    const double product = a * b;
    const Wide x = halves(a);
    const Wide y = halves(b);
    return {product, ((x.hi * y.hi - product) + x.hi * y.lo + x.lo * y.hi) + x.lo * y.lo};
}

constexpr Wide operator-(Wide a) { return {-a.hi, -a.lo}; }

constexpr Wide operator+(Wide a, Wide b) {
    const Wide sum = exact_sum(a.hi, b.hi);
    return exact_sum(sum.hi, sum.lo + (a.lo + b.lo));
}

constexpr Wide operator-(Wide a, Wide b) { return a + -b; }

constexpr Wide operator*(Wide a, Wide b) {
    const Wide product = exact_product(a.hi, b.hi);
    return exact_sum(product.hi, product.lo + (a.hi * b.lo + a.lo * b.hi));
}

constexpr Wide operator/(Wide a, Wide b) {
    const double first = a.hi / b.hi;
    return exact_sum(first, (a - b * Wide{first}).hi / b.hi);
}

Wide square_root(Wide a) {
    const double first = std::sqrt(a.hi);
    return first == 0 ? Wide{} : exact_sum(first, (a - exact_product(first, first)).hi / (2 * first));
}

/// c[0] + c[1]·x + c[2]·x² + …
template <std::size_t Count>
constexpr double polynomial(const std::array<double, Count>& c, double x) {
    double sum = c[Count - 1];
    for (std::size_t i = Count - 1; i > 0; --i) sum = sum * x + c[i - 1];
    return sum;
}

/// 1/first!, 1/(first + stride)!, …
template <std::size_t Count>
constexpr std::array<double, Count> inverse_factorials(int first, int stride) {
    std::array<double, Count> terms{};
    double factorial = 1;
    int reached = 1;
    int wanted = first;
    for (double& term : terms) {
        while (reached < wanted) factorial *= ++reached;
        term = 1 / factorial;
        wanted += stride;
    }
    return terms;
}

/// 1/first, 1/(first + 2), …
template <std::size_t Count>
constexpr std::array<double, Count> inverse_odds(double first) {
    std::array<double, Count> terms{};
    for (std::size_t i = 0; i < Count; ++i) terms[i] = 1 / (first + 2 * static_cast<double>(i));
    return terms;
}

/// An angle as quarters · π/2 + rest, with |rest| ≤ π/4.
struct Reduced {
    std::uint32_t quarters = 0;
    Wide rest;
};

/// The binary places of 2/π, 32 at a time.
constexpr std::array<std::uint32_t, 37> two_over_pi{
    0xA2F9836E, 0x4E441529, 0xFC2757D1, 0xF534DDC0, 0xDB629599, 0x3C439041, 0xFE5163AB, 0xDEBBC561,
    0xB7246E3A, 0x424DD2E0, 0x06492EEA, 0x09D1921C, 0xFE1DEB1C, 0xB129A73E, 0xE88235F5, 0x2EBB4484,
    0xE99C7026, 0xB45F7E41, 0x3991D639, 0x835339F4, 0x9C845F8B, 0xBDF9283B, 0x1FF897FF, 0xDE05980F,
    0xEF2F118B, 0x5A0A6D1F, 0x6D367ECF, 0x27CB09B7, 0x4F463F66, 0x9E5FEA2D, 0x7527BAC7, 0xEBE5F17B,
    0x3D0739F7, 0x8A5292EA, 0x6BFB5FB1, 0x1F8D5D08, 0x56033046};

/// Payne and Hanek's method: x · 2/π in base 2³², from only those places of 2/π that do not give whole turns.
Reduced reduce_large(double x) {
    constexpr int digits = 8;
    int exponent = 0;
    const auto mantissa = static_cast<std::uint64_t>(std::ldexp(std::frexp(x, &exponent), 53));
    const int whole_digits = (exponent - 53 + 64) / 32 - 2;
    const int shift = exponent - 53 - 32 * whole_digits;
    const std::uint64_t upper = mantissa >> (32 - shift);
    const std::array<std::uint64_t, 3> factor{(mantissa << shift) & 0xFFFFFFFF, upper & 0xFFFFFFFF, upper >> 32};

    std::array<std::uint32_t, digits> product{};  // least digit first; the last holds the whole quarters
    for (int i = 0; i < 3; ++i) {
        std::uint64_t carry = 0;
        for (int j = 0; i + j < digits; ++j) {
            const int place = whole_digits + digits - 2 - j;
            carry += product[i + j] + (place < 0 ? 0 : factor[i] * two_over_pi[place]);
            product[i + j] = static_cast<std::uint32_t>(carry);
            carry >>= 32;
        }
    }
    const bool round_up = product[digits - 2] >= 0x80000000;
    Wide fraction;
    for (int i = 0; i < digits - 1; ++i) {
        const double digit = round_up ? ~product[i] : product[i];
        fraction = fraction + Wide{std::ldexp(digit, 32 * (i + 1 - digits))};
    }
    return {product[digits - 1] + (round_up ? 1 : 0), (round_up ? -fraction : fraction) * half_pi};
}

/// For finite x ≥ 0.
Reduced reduce(double x) {
    if (x <= half_pi.hi / 2) return {0, {x}};
    if (x >= 0x1p20) return reduce_large(x);
    // π/2 in pieces of 33 bits, so that each product with `quarters` is exact.
    const double quarters = std::floor(x / half_pi.hi + 0.5);
    const Wide rest = exact_sum(x - quarters * 0x1.921fb544p+0, -quarters * 0x1.0b4611a6p-34);
    return {static_cast<std::uint32_t>(quarters),
            rest - Wide{quarters * 0x1.3198a2ep-69, quarters * 0x1.b839a252049c1p-104}};
}

Wide small_sine(Wide x) {
    constexpr auto series = inverse_factorials<8>(3, 2);
    const double x2 = x.hi * x.hi;
    return exact_sum(x.hi, x.lo * (1 - x2 / 2) - x.hi * x2 * polynomial(series, -x2));
}

Wide small_cosine(Wide x) {
    constexpr auto series = inverse_factorials<8>(4, 2);
    const Wide x2 = exact_product(x.hi, x.hi);
    const Wide lead = exact_sum(1, -x2.hi / 2);
    return exact_sum(lead.hi, (lead.lo - x2.lo / 2 - x.hi * x.lo) + x2.hi * x2.hi * polynomial(series, -x2.hi));
}

/// The sine of `angle` plus `more` quarter turns.
Wide sine(const Reduced& angle, std::uint32_t more) {
    const std::uint32_t quarters = angle.quarters + more;
    const Wide size = quarters % 2 == 0 ? small_sine(angle.rest) : small_cosine(angle.rest);
    return quarters % 4 < 2 ? size : -size;
}

/// For 0 ≤ x ≤ 1, by atan x = atan c + atan((x − c)/(1 + xc)) from the nearest eighth c.
Wide small_arctangent(Wide x) {
    constexpr std::array<Wide, 9> of_eighths{{{0, 0},
                                              {0.12435499454676144, -3.1253241424539383e-18},
                                              {0.24497866312686414, 1.0698755618734451e-17},
                                              {0.35877067027057225, -2.4623815582638635e-17},
                                              {0.4636476090008061, 2.2698777452961687e-17},
                                              {0.5585993153435624, -5.4556305485916264e-18},
                                              {0.6435011087932844, 1.5834785051444286e-17},
                                              {0.7188299996216245, -2.1478388444456983e-17},
                                              {0.7853981633974483, 3.061616997868383e-17}}};
    constexpr auto series = inverse_odds<7>(3);
    const double eighths = std::floor(8 * x.hi + 0.5);
    const Wide nearest{eighths / 8};
    const Wide t = (x - nearest) / (Wide{1} + x * nearest);
    const double t2 = t.hi * t.hi;
    return of_eighths[static_cast<std::size_t>(eighths)] + Wide{t.hi, t.lo - t.hi * t2 * polynomial(series, -t2)};
}

/// The direction of (±x, y) from the +x axis, for x, y ≥ 0, the larger of them near 1.
double direction(Wide y, Wide x, bool leftward) {
    const Wide angle = y.hi <= x.hi ? small_arctangent(y / x) : half_pi - small_arctangent(x / y);
    return leftward ? (half_pi + half_pi - angle).hi : angle.hi;
}

Wide other_leg(double leg) { return square_root(exact_sum(1, -leg) * exact_sum(1, leg)); }

double exponential(Wide x) {
    if (x.hi > 710) return infinity;
    if (x.hi < -746) return 0;
    constexpr auto series = inverse_factorials<13>(2, 1);
    const double doublings = std::floor(x.hi / ln_2.hi + 0.5);
    const Wide r = x - Wide{doublings} * ln_2;
    const Wide lead = exact_sum(1, r.hi);
    const double tail = (lead.lo + r.lo * lead.hi) + r.hi * r.hi * polynomial(series, r.hi);
    return std::ldexp(lead.hi + tail, static_cast<int>(doublings));
}

/// For finite x > 0, by ln m = 2 atanh s with s = (m − 1)/(m + 1). Good to 64 bits, which `pow` needs.
Wide logarithm(double x) {
    constexpr auto series = inverse_odds<11>(5);
    int exponent = 0;
    double m = std::frexp(x, &exponent);
    if (m * m < 0.5) {
        m *= 2;
        --exponent;
    }
    const Wide s = Wide{m - 1} / exact_sum(m, 1);
    const Wide s2 = s * s;
    const Wide half = s + s * s2 * (one_third + Wide{s2.hi * polynomial(series, s2.hi)});
    return Wide{static_cast<double>(exponent)} * ln_2 + Wide{2 * half.hi, 2 * half.lo};
}

double logarithm_at_edge(double x) {
    if (x == 0) return -infinity;
    return x == infinity ? infinity : no_value;
}

/// A mantissa's power up to this one stays far from underflow.
constexpr double max_squared_exponent = 512;

/// For finite base > 0, by repeated squaring.
double whole_power(double base, int exponent) {
    int doublings = 0;
    Wide square{std::frexp(base, &doublings)};
    Wide power{1};
    for (int left = exponent < 0 ? -exponent : exponent; left > 0; left /= 2) {
        if (left % 2 == 1) power = power * square;
        if (left > 1) square = square * square;
    }
    return std::ldexp(exponent < 0 ? (Wide{1} / power).hi : power.hi, doublings * exponent);
}

/// For base ≥ 0 and exponent ≠ 0.
double positive_power(double base, double exponent) {
    if (base == 1) return 1;
    if (base == 0 || base == infinity || std::abs(exponent) > 0x1p64) {
        return (base > 1) == (exponent > 0) ? infinity : 0;
    }
    if (exponent == 0.5) return std::sqrt(base);
    if (exponent == std::floor(exponent) && std::abs(exponent) <= max_squared_exponent) {
        return whole_power(base, static_cast<int>(exponent));
    }
    return exponential(Wide{exponent} * logarithm(base));
}

}  // namespace

double sin(double x) {
    if (!std::isfinite(x)) return no_value;
    return std::copysign(1.0, x) * sine(reduce(std::abs(x)), 0).hi;
}

double cos(double x) { return std::isfinite(x) ? sine(reduce(std::abs(x)), 1).hi : no_value; }

double tan(double x) {
    if (!std::isfinite(x)) return no_value;
    const Reduced angle = reduce(std::abs(x));
    return std::copysign(1.0, x) * (sine(angle, 0) / sine(angle, 1)).hi;
}

double asin(double x) {
    return std::abs(x) <= 1 ? std::copysign(direction({std::abs(x)}, other_leg(x), false), x) : no_value;
}

double acos(double x) { return std::abs(x) <= 1 ? direction(other_leg(x), {std::abs(x)}, x < 0) : no_value; }

double atan(double x) { return atan2(x, 1); }

double atan2(double y, double x) {
    if (std::isnan(x) || std::isnan(y)) return no_value;
    double rise = std::abs(y);
    double run = std::abs(x);
    if (rise == infinity || run == infinity) {
        rise = rise == infinity ? 1 : 0;
        run = run == infinity ? 1 : 0;
    }
    if (rise == 0) run = 1;
    if (!std::signbit(x) && rise < run * 0x1p-60) return std::copysign(rise / run, y);
    int exponent = 0;
    std::frexp(rise > run ? rise : run, &exponent);
    return std::copysign(direction({std::ldexp(rise, -exponent)}, {std::ldexp(run, -exponent)}, std::signbit(x)), y);
}

double exp(double x) { return std::isnan(x) ? no_value : exponential({x}); }

double log(double x) { return x > 0 && x < infinity ? logarithm(x).hi : logarithm_at_edge(x); }

// ln m = 2 atanh s, as in `logarithm`. The series is summed in two halves, which the processor can overlap.
double quick_log(double x) {
    if (!(x >= std::numeric_limits<double>::min() && x < infinity)) return log(x);
    constexpr auto root_half = __builtin_bit_cast(std::int64_t, 0.7071067811865476);
    constexpr std::array even{2.0 / 3, 2.0 / 7, 2.0 / 11, 2.0 / 15, 2.0 / 19};
    constexpr std::array odd{2.0 / 5, 2.0 / 9, 2.0 / 13, 2.0 / 17, 2.0 / 21};
    const auto bits = __builtin_bit_cast(std::int64_t, x);
    const std::int64_t exponent = (bits - root_half) >> 52;
    const auto m = __builtin_bit_cast(double, bits - exponent * (std::int64_t{1} << 52));
    const double s = (m - 1) / (m + 1);
    const double s2 = s * s;
    const double tail = s * s2 * (polynomial(even, s2 * s2) + s2 * polynomial(odd, s2 * s2));
    return static_cast<double>(exponent) * ln_2.hi + (2 * s + tail);
}

double log10(double x) { return x > 0 && x < infinity ? (logarithm(x) * log10_e).hi : logarithm_at_edge(x); }

double pow(double base, double exponent) {
    if (exponent == 0 || base == 1) return 1;
    if (std::isnan(base) || std::isnan(exponent)) return no_value;
    if (exponent == 2) return base * base;
    const bool whole = exponent == std::floor(exponent);
    if (base < 0 && base > -infinity && !whole) return no_value;
    const bool odd = whole && exponent / 2 != std::floor(exponent / 2);
    const double size = positive_power(std::abs(base), exponent);
    return odd ? std::copysign(size, base) : size;
}

}  // namespace freebody::portable
