// What each of a formula's operators does to plain numbers.
#pragma once

#include "math/expr.hpp"

namespace freebody {

double operate(Op op, double x);
double operate(Op op, double a, double b);

}  // namespace freebody
