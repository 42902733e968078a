// The keys of what is varied and what is measured.
#include "scene/table/keys.hpp"

namespace freebody::keys {

const Table* parameter_table() {
    return table("parameter", {Key("value", "Value", Holds::number, "It may use other parameters.").required(),
                               Key("min", "Least", Holds::number, "A smaller value is refused."),
                               Key("max", "Most", Holds::number, "A larger value is refused.")});
}

const Table* measure_table() {
    return table("measure",
                 {Key("of", "Of", Holds::formula,
                      "What to read, with `at` or `when`. Alone, a formula of other measures and parameters."),
                  number("at", "At", dimensions::time, not_negative, "The time at which to read it."),
                  Key("when", "When", Holds::condition, "Reads it when this turns from false to true."),
                  Key("count", "Count", Holds::whole_number, "With `when`: the nth time.")
                      .of(dimensions::plain, {1, 1e9})
                      .fallback("1"),
                  flag("after", "After", false,
                       "With `A touches B`, or a comparison that comes true at an impact: reads the bodies as they "
                       "leave, not as they arrive."),
                  Key("max", "Largest", Holds::formula, "Its largest value over the run."),
                  Key("min", "Smallest", Holds::formula, "Its smallest value over the run."),
                  Key("period", "Period", Holds::formula,
                      "The mean time between its local maxima after t = 0. With fewer than two, the time until it "
                      "turns again where it started."),
                  Key("frequency", "Frequency", Holds::formula, "One over its period.")});
}

}  // namespace freebody::keys
