#include "scene/parts/shared.hpp"

namespace freebody {
namespace {

EffectorKind compile_pad(Compilation& /*work*/, const Fields& fields, const Lifetime& /*life*/) {
    const Vec3 size = fields.pair("size");
    return Pad{fields.pose(), size.x, size.z, fields.number("stiffness"), fields.number("damping")};
}

}  // namespace

EffectorType type_of(std::type_identity<Pad> /*kind*/) {
    using keys::Key, keys::not_negative, keys::number, keys::positive, keys::rotation, keys::stiffness;
    return {"pad",
            "spring",
            {centre_key(), rotation(),
             Key("size", "Size", Holds::pair, "Of the plate, which faces its +y.")
                 .of(dimensions::length, positive)
                 .required(),
             stiffness("Force for each meter of depth."),
             number("damping", "Damping", dimensions::damping, not_negative,
                    "Force for each m/s of sinking. It never pulls.")
                 .fallback("0")},
            compile_pad,
            {{"compression", Quantity::compression, dimensions::length, Detail::links,
              [](const Reading& r, const Model&, const Snapshot& now) { return now.effectors[r.subject].depth; }}}};
}

}  // namespace freebody
