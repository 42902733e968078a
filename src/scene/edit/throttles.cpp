#include "scene/edit/throttles.hpp"

#include <cmath>

namespace freebody {

std::optional<double> throttle_level(const Setup& setup, WorkedBy by, double time) {
    for (const Throttle& throttle : setup.throttles) {
        if (throttle.by != by) continue;
        double level = 0;
        for (const Throttle::Change& change : throttle.record)
            level = change.time <= time + 1e-3 ? change.level : level;
        return level;
    }
    return std::nullopt;
}

void record_throttle(Scene& scene, const Setup& setup, WorkedBy by, const Throttle::Change& change) {
    const double time = std::ceil(1000 * change.time) / 1000;
    for (const Throttle& throttle : setup.throttles) {
        Value::List record;
        const auto add = [&](double at, double level) {
            record.push_back({Value::Object{{"at", {at}}, {"level", {level}}}});
        };
        double last = 0;
        for (const Throttle::Change& old : throttle.record) {
            if (old.time > time || (old.time == time && throttle.by == by)) break;
            add(old.time, last = old.level);
        }
        if (throttle.by == by && change.level != last) add(time, change.level);
        record.empty() ? erase_at(scene.root, throttle.path / "record")
                       : void(make_at(scene.root, throttle.path / "record") = {record});
    }
}

void forget_throttles(Scene& scene, const Setup& setup) {
    for (const Throttle& throttle : setup.throttles) erase_at(scene.root, throttle.path / "record");
}

}  // namespace freebody
