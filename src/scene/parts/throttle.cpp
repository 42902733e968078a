// The keys by which a push or a motor is worked by hand.

#include "scene/parts/shared.hpp"

namespace freebody {
namespace {

constexpr std::size_t max_changes = 2000;

/// A sum of short ramps, one for each change.
Expr level_in_time(const std::vector<Throttle::Change>& record) {
    Expr sum = constant(0);
    double last = 0;
    for (const auto& [time, level] : record) {
        sum.code.insert(sum.code.end(), {{Op::slot, 0},
                                         {Op::constant, 0, time},
                                         {Op::subtract},
                                         {Op::constant, 0, 0},
                                         {Op::max},
                                         {Op::constant, 0, throttle_lag},
                                         {Op::min},
                                         {Op::constant, 0, (level - last) / throttle_lag},
                                         {Op::multiply},
                                         {Op::add}});
        last = level;
    }
    return sum;
}

}  // namespace

keys::Key throttle_key() {
    return keys::Key("throttle", "Worked by", Holds::word,
                     "While the scene plays, those arrow keys or a slider scale it from −1 to 1. It starts at 0.")
        .among({"left and right", "up and down", "slider"})
        .otherwise("nothing: it is always on");
}

keys::Key record_key() {
    using keys::number;
    const Table* change = keys::table(
        "change", {number("at", "At", dimensions::time, keys::not_negative, "When the throttle was moved.").required(),
                   number("level", "Level", dimensions::plain, {-1, 1}, "Which it reaches 0.05 s later.").required()});
    return keys::Key("record", "Record", Holds::list,
                     "What the hand did to the `throttle`, in order. Playing writes it.")
        .with(change);
}

void apply_throttle(Compilation& work, const Fields& fields, Path path, const std::vector<Expr*>& formulas) {
    if (!fields.has("throttle")) return;
    Throttle throttle{std::move(path), fields.choice<WorkedBy>("throttle")};
    const std::vector<Fields> changes = fields.list("record");
    if (fields.is_too_long("record", changes.size(), max_changes)) return;
    for (const Fields& change : changes) {
        const double time = change.number("at");
        if (!throttle.record.empty() && time < throttle.record.back().time)
            change.refuse("at", "it is earlier than the one before");
        throttle.record.push_back({time, change.number("level")});
    }
    const Expr level = level_in_time(throttle.record);
    for (Expr* formula : formulas) {
        if (is_constant(*formula) && evaluate(*formula, {}) == 0) continue;
        formula->code.insert(formula->code.end(), level.code.begin(), level.code.end());
        formula->code.push_back({Op::multiply});
    }
    work.setup.throttles.push_back(std::move(throttle));
}

}  // namespace freebody
