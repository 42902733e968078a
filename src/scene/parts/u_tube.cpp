#include "physics/liquids.hpp"
#include "scene/number.hpp"
#include "scene/parts/shared.hpp"

namespace freebody {
namespace {

keys::Keys u_tube_keys() {
    using keys::Key, keys::not_negative, keys::number, keys::positive;
    const Table* arm = keys::table(
        "arm",
        {number("radius", "Radius", dimensions::length, positive, "Of the bore.").fallback("0.01"),
         number("poured", "Poured on top", dimensions::length, not_negative, "The height of a second liquid's column.")
             .fallback("0"),
         number("density", "Its density", dimensions::density, not_negative, "Of that second liquid.").fallback("800"),
         number("pressure", "Gas pressure", dimensions::pressure, {},
                "Over it, above the atmosphere's. A vacuum is -1 atm.")
             .fallback("0")});
    return {keys::position("Of the middle of its bottom."),
            number("level", "Level", dimensions::length, positive, "At which the first liquid would stand alone.")
                .required(),
            liquid_density_key(),
            Key("arms", "Arms", Holds::list, "Its upright tubes, from left to right.").with(arm).required()};
}

EffectorKind compile_u_tube(Compilation& work, const Fields& fields, const Lifetime& /*life*/) {
    constexpr std::size_t max_arms = 20;
    const FaultWatch watch(work);
    UTube tube{fields.point("position"), {}, fields.number("level"), fields.number("density", keys::positive)};
    for (const Fields& arm : fields.list("arms"))
        tube.arms.push_back(
            {arm.number("radius"), arm.number("poured"), arm.number("density"), arm.number("pressure")});
    if (watch.all_well() && (tube.arms.size() < 2 || tube.arms.size() > max_arms))
        fields.refuse("arms",
                      "it has from 2 to " + std::to_string(max_arms) + ", not " + std::to_string(tube.arms.size()));
    const World& world = work.model.world;
    check_upright(world, fields, "a U-tube");
    if (world.force_scale * world.gravity.y == 0) fields.refuse("", "a U-tube needs gravity");
    const std::vector<double> levels = watch.all_well() ? levels_in(world, tube) : std::vector<double>();
    for (std::size_t i = 0; i < levels.size(); ++i) {
        const std::string where = "in arm " + std::to_string(i + 1);
        if (!(levels[i] >= 0))
            fields.refuse("level", where + " the first liquid would be pushed around the bend; it needs " +
                                       format_rounded(tube.level - levels[i], 3) + " m or more");
        if (tube.arms[i].poured > 0 && tube.arms[i].density > tube.density)
            fields.warn("arms", where + " the liquid on top is the denser, and would really sink through the other");
    }
    return tube;
}

const UTube& tube_of(const Reading& reading, const Model& model) {
    return std::get<UTube>(model.effectors[reading.subject].kind);
}

double arm_level(const Reading& reading, const Model& model, const Snapshot& now) {
    if (!now.effectors[reading.subject].exists) return 0;
    const UTube& tube = tube_of(reading, model);
    return levels_in(model.world, tube)[reading.source] +
           (reading.quantity == Quantity::arm_top ? tube.arms[reading.source].poured : 0);
}

double base_pressure(const Reading& reading, const Model& model, const Snapshot& now) {
    return now.effectors[reading.subject].exists ? bottom_pressure(model.world, tube_of(reading, model)) : 0;
}

}  // namespace

EffectorType type_of(std::type_identity<UTube> /*kind*/) {
    return {"u_tube",
            "pressure",
            u_tube_keys(),
            compile_u_tube,
            {{"level", Quantity::arm_level, dimensions::length, Detail::links, arm_level, ReadingRow::number},
             {"top", Quantity::arm_top, dimensions::length, Detail::links, arm_level, ReadingRow::number},
             {"pressure", Quantity::base_pressure, dimensions::pressure, Detail::links, base_pressure}}};
}

}  // namespace freebody
