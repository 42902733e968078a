#include <algorithm>

#include "scene/parts/shared.hpp"

namespace freebody {
namespace {

EffectorKind compile_fluid(Compilation& /*work*/, const Fields& fields, const Lifetime& /*life*/) {
    Fluid fluid{fields.point("position"), fields.triple("size"), fields.number("density"), fields.flag("resistance"),
                fields.flag("round")};
    if (fluid.round) fluid.size.x = fluid.size.z = std::min(fluid.size.x, fluid.size.z);
    return fluid;
}

}  // namespace

EffectorType type_of(std::type_identity<Fluid> /*kind*/) {
    using keys::flag;
    return {"fluid",
            "buoyancy",
            {centre_key(), extent_key(), liquid_density_key(),
             flag("resistance", "Resistance", true, "The liquid drags on what is submerged."),
             flag("round", "Round", false, "Makes it the widest upright cylinder that fits in its size.").rare()},
            compile_fluid};
}

}  // namespace freebody
