// A formula as a numeric program over numbered slots, so that whoever evaluates it never sees text.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace freebody {

enum class Op : std::uint8_t {
    constant,
    slot,
    negate,
    sqrt,
    abs,
    exp,
    ln,
    log10,
    sin,
    cos,
    tan,
    asin,
    acos,
    atan,
    add,
    subtract,
    multiply,
    divide,
    power,
    atan2,
    min,
    max,
};

/// Those with two operands are listed last.
constexpr bool is_binary(Op op) { return op >= Op::add; }

struct Instruction {
    Op op = Op::constant;
    int slot = 0;      ///< for Op::slot
    double value = 0;  ///< for Op::constant

    bool operator==(const Instruction&) const = default;
};

/// A postfix program. An empty one is zero.
struct Expr {
    std::vector<Instruction> code;

    bool operator==(const Expr&) const = default;
};

inline Expr constant(double value) { return {{{Op::constant, 0, value}}}; }

double evaluate(const Expr& expr, std::span<const double> slots);

/// How far `evaluate` may be off if the result of each operation is off by `share` of itself. Where large terms cancel,
/// that is far more than the same share of the result.
double rounding_error(const Expr& expr, std::span<const double> slots, double share);

/// Whether it reads no slot.
bool is_constant(const Expr& expr);

}  // namespace freebody
