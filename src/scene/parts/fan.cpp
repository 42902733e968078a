#include "scene/parts/shared.hpp"

namespace freebody {
namespace {

EffectorKind compile_fan(Compilation& /*work*/, const Fields& fields, const Lifetime& /*life*/) {
    return Fan{{fields.pose(), fields.triple("size")}, fields.number("speed"), fields.flag("steady")};
}

}  // namespace

EffectorType type_of(std::type_identity<Fan> /*kind*/) {
    using keys::flag, keys::number, keys::rotation;
    return {"fan",
            "wind",
            {centre_key(), rotation(), extent_key(),
             number("speed", "Speed", dimensions::speed, {}, "Of the air, along the region's +x.").required(),
             flag("steady", "Steady", false, "Leaves out the body's own velocity, so the force is constant.")},
            compile_fan};
}

}  // namespace freebody
