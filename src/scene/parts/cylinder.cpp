#include "scene/parts/shared.hpp"

namespace freebody {
namespace {

Shape compile_cylinder(const Compilation& work, const Fields& fields) {
    const FaultWatch watch(work);
    const Cylinder cylinder{fields.number("radius"), fields.number("length"), fields.number("inner_radius")};
    if (!watch.all_well() || cylinder.inner_radius == 0) return cylinder;
    if (cylinder.inner_radius >= cylinder.radius)
        fields.refuse("inner_radius", R"(it must be less than "radius"; for a thin hoop, use "hollow")");
    if (fields.raw("hollow") == Value{true})
        fields.refuse("inner_radius", R"(give "inner_radius" for a thick wall or "hollow" for a thin one, not both)");
    return cylinder;
}

}  // namespace

ShapeType type_of(std::type_identity<Cylinder> /*kind*/) {
    using keys::not_negative, keys::number, keys::positive;
    return {"cylinder",
            {radius_key(),
             number("length", "Length", dimensions::length, positive, "Along its axis, which is z.").required(),
             number("inner_radius", "Inner radius", dimensions::length, not_negative,
                    "Makes it a tube. Liquid and air go into its bore, but bodies do not.")
                 .fallback("0"),
             wall_key()},
            compile_cylinder};
}

}  // namespace freebody
