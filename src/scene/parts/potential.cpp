#include <algorithm>
#include <cmath>

#include "physics/force_laws.hpp"
#include "physics/start.hpp"
#include "scene/parts/shared.hpp"

namespace freebody {
namespace {

EffectorKind compile_potential(Compilation& work, const Fields& fields, const Lifetime& life) {
    const FaultWatch watch(work);
    std::vector<Reading> readings(1);
    Potential potential{fields.number_of_motion("energy", readings)};
    if (!watch.all_well()) return potential;
    const auto is_position = [](const Reading& reading) { return reading.quantity == Quantity::position; };
    if (readings.size() == 1 || reads_time(potential.energy) ||
        !std::all_of(readings.begin() + 1, readings.end(), is_position)) {
        fields.refuse("energy",
                      "it must be a formula of positions alone, such as 2*ball.x^4; for any other force, use a push");
        return potential;
    }
    potential.observed = observed_in(work, fields, "energy", readings);
    if (life.from == 0 && !std::isfinite(evaluate(potential.energy, starting_slots(work.model, potential.observed))))
        fields.refuse("energy", "it has no finite value where the bodies start");
    return potential;
}

}  // namespace

EffectorType type_of(std::type_identity<Potential> /*kind*/) {
    using keys::Key;
    return {"potential",
            "field",
            {Key("energy", "Energy", Holds::formula,
                 "A formula of positions, such as `2*ball.x^4`. Each body that it names feels minus its gradient.")
                 .of(dimensions::energy)
                 .in("J")
                 .required()},
            compile_potential,
            {{"energy", Quantity::stored_energy, dimensions::energy, Detail::links,
              [](const Reading& r, const Model&, const Snapshot& now) { return now.effectors[r.subject].energy; }}}};
}

}  // namespace freebody
