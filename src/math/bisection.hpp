// Finds where a test that has only a yes or a no changes its answer.
#pragma once

namespace freebody {

/// The first time after `low`, to the last bit, at which a test passes that fails at `low` and passes at `high`.
template <class Test>
double first_passing(double low, double high, Test passes) {
    const double finest = 1e-18 * (high - low);
    while (high - low > finest) {
        const double middle = (low + high) / 2;
        if (!(low < middle && middle < high)) break;
        (passes(middle) ? high : low) = middle;
    }
    return high;
}

}  // namespace freebody
