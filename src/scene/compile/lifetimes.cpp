#include "scene/compile/lifetimes.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "math/overloaded.hpp"
#include "math/portable.hpp"
#include "scene/formula/events.hpp"
#include "scene/number.hpp"
#include "scene/read_out.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// The size that a reading has in a scene of these bodies under this gravity, against which its noise is judged.
double usual_size(const Model& model, const Reading& reading) {
    double metres = infinity;
    double kilograms = infinity;
    for (const Body& body : model.bodies) {
        if (!body.active) continue;
        metres = std::min(metres, longest_dimension(body.shape));
        kilograms = std::min(kilograms, body.mass);
    }
    const Dimension dimension = dimension_of(reading);
    if (metres == infinity || dimension == dimensions::plain || reading.quantity == Quantity::time) return 0;
    const double field = length(model.world.gravity);
    // With no gravity there is no scale of time, and a long one keeps the noise small.
    const double seconds = field > 0 ? std::sqrt(metres / field) : 1e3;
    return portable::pow(metres, dimension.length) * portable::pow(kilograms, dimension.mass) *
           portable::pow(seconds, dimension.time);
}

class FormulaGauge final : public Gauge {
public:
    FormulaGauge(const Model& model, Comparison comparison) : comparison_(std::move(comparison)) {
        for (const Reading& reading : formula().readings) sizes_.push_back(usual_size(model, reading));
    }

    const Formula& formula() const { return comparison_.margin; }
    Detail detail() const override { return detail_for(formula()); }

    Value read(const Model& model, const Snapshot& now) const override {
        std::vector<double> slots;
        freebody::read(formula(), model, now, slots);
        const double share = now.exact || reads_exact_bodies(formula(), model, now.fallbacks) ? 1e-11 : 1e-6;
        if (comparison_.parts.empty()) return with_noise(formula().expr, slots, share);
        // Each part is moved by its own noise, so that it is positive just where it holds.
        std::vector<double> margins;
        for (const Comparison::Part& part : comparison_.parts) {
            const Value own = with_noise(part.margin, slots, share);
            const double slack = part.or_equal ? own.noise + std::numeric_limits<double>::min() : -own.noise;
            margins.push_back(std::isnan(own.number) ? -1 : own.number + slack);
        }
        return {evaluate(comparison_.logic, margins)};
    }

    bool equals(const Gauge& other) const override {
        const auto* same = dynamic_cast<const FormulaGauge*>(&other);
        return same != nullptr && same->comparison_ == comparison_;
    }

private:
    /// Each reading is nudged in turn. One that is exactly zero, as a slack rope's tension is, has no error.
    Value with_noise(const Expr& expr, std::vector<double>& slots, double share) const {
        Value value{evaluate(expr, slots)};
        for (std::size_t i = 0; i < slots.size(); ++i) {
            const double reading = slots[i];
            if (reading == 0) continue;
            slots[i] += share * sizes_[i] + 1e-13 * std::abs(reading);
            const double change = std::abs(evaluate(expr, slots) - value.number);
            if (std::isfinite(change)) value.noise += change;
            slots[i] = reading;
        }
        return value;
    }

    Comparison comparison_;
    std::vector<double> sizes_;  ///< for each reading
};

Trigger trigger_of(const Model& model, const Condition& condition) {
    const auto rises = [&](const Comparison& comparison) -> Trigger {
        if (comparison.either_way) throw BadInput(R"("=" serves only in a measure; here, compare with <= or >=)");
        if (comparison.margin.readings.empty())
            throw BadInput("it reads nothing from the run, so it can never turn true");
        if (detail_for(comparison.margin) == Detail::totals) {
            throw BadInput(
                "a reading that is summed over the run, such as a distance, a work or an impulse, cannot switch "
                "anything on or off; compare a position, a speed, a force or an energy");
        }
        return RiseTrigger{std::make_shared<FormulaGauge>(model, comparison), comparison.or_equal};
    };
    return std::visit(Overloaded{rises,
                                 [](const Touching& c) -> Trigger {
                                     return TouchTrigger{c.first, c.second, c.meets};
                                 },
                                 [](const Stopping& c) -> Trigger { return StopTrigger{c.body}; }},
                      condition);
}

/// It has a comparison or a verb, or starts with the name of something in the scene, which no time can.
bool resembles_condition(const Vocabulary& words, const std::string& text) {
    if (has_comparison_sign(text)) return true;
    const std::string folded = fold(text);
    for (const char* verb : {" touches ", " leaves ", " stops", " slips"}) {
        if (folded.find(verb) != std::string::npos) return true;
    }
    const std::string_view first = trim(text).substr(0, trim(text).find_first_of(" ."));
    return find_entity(words, first) && !find_parameter(words, first);
}

/// Sets the time, and the trigger if it has one.
void read_moment(Compilation& work, const Fields& fields, std::string_view key, double& time, int& trigger) {
    if (!fields.has(key)) return;
    const std::string* text = fields.raw(key).text();
    if (text == nullptr || !resembles_condition(work.words, *text)) {
        time = fields.number(key);
        return;
    }
    time = infinity;
    const auto made = fields.attempt(key, [&] { return trigger_of(work.model, evaluator_of(work).condition(*text)); });
    if (!made) return;
    trigger = static_cast<int>(work.model.triggers.size());
    work.model.triggers.push_back(*made);
}

}  // namespace

const Formula& formula_of(const RiseTrigger& trigger) {
    return dynamic_cast<const FormulaGauge&>(*trigger.gauge).formula();
}

Lifetime lifetime_of(Compilation& work, const Fields& fields) {
    const FaultWatch watch(work);
    Lifetime life;
    read_moment(work, fields, "from", life.from, life.from_trigger);
    read_moment(work, fields, "until", life.until, life.until_trigger);
    if (watch.all_well() && life.from_trigger == no_trigger && life.until < life.from) {
        fields.refuse("until",
                      format_rounded(life.until) + " s is before \"from\", " + format_rounded(life.from) + " s");
    }
    return life;
}

}  // namespace freebody
