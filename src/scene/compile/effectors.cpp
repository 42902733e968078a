#include <algorithm>

#include "scene/compile/lifetimes.hpp"
#include "scene/compile/liquids.hpp"
#include "scene/compile/steps.hpp"

namespace freebody {
namespace {

Push push_of(const Fields& fields) {
    if (!fields.has("force") && !fields.has("torque"))
        fields.refuse("force", "it is missing; a push needs a force or a torque");
    return {fields.body("body"), fields.vector_in_time("force"), fields.vector_in_time("torque"),
            fields.vector_in_time("at")};
}

Pad pad_of(const Fields& fields) {
    const Vec3 size = fields.pair("size");
    return {fields.pose(), size.x, size.z, fields.number("stiffness")};
}

Fluid fluid_of(const Fields& fields) {
    Fluid fluid{fields.point("position"), fields.triple("size"), fields.number("density"), fields.flag("resistance"),
                fields.flag("round")};
    if (fluid.round) fluid.size.x = fluid.size.z = std::min(fluid.size.x, fluid.size.z);
    return fluid;
}

decltype(Effector::kind) effector_of(const Compilation& work, const Fields& fields) {
    const std::string_view type = fields.variant();
    if (type == "push") return push_of(fields);
    if (type == "pad") return pad_of(fields);
    if (type == "tank") return tank_of(work, fields);
    if (type == "pipe") return pipe_of(work, fields);
    if (type == "fan")
        return Fan{{fields.pose(), fields.triple("size")}, fields.number("speed"), fields.flag("steady")};
    if (type == "magnet") {
        return Magnet{fields.point("position"), fields.number("strength"), fields.number("falloff"),
                      fields.number("core")};
    }
    return fluid_of(fields);
}

}  // namespace

void add_effectors(Compilation& work, const Sections& sections) {
    for (const Fields& fields : sections.effectors) {
        if (fields.has_variant())
            work.model.effectors.push_back({effector_of(work, fields), lifetime_of(work, fields)});
    }
}

}  // namespace freebody
