#include "scene/parts/shared.hpp"

namespace freebody {
namespace {

EffectorKind compile_magnet(Compilation& /*work*/, const Fields& fields, const Lifetime& /*life*/) {
    return Magnet{fields.point("position"), fields.number("strength"), fields.number("falloff"), fields.number("core")};
}

}  // namespace

EffectorType type_of(std::type_identity<Magnet> /*kind*/) {
    using keys::not_negative, keys::number;
    return {
        "magnet",
        "magnetic",
        {centre_key(),
         number("strength", "Strength", dimensions::force, {}, "The pull at 1 m; negative repels.").required(),
         number("falloff", "Falloff", dimensions::plain, {}, "The pull goes as distance to the power of minus this.")
             .fallback("2"),
         number("core", "Core", dimensions::length, not_negative, "Inside it the pull falls linearly to zero.")
             .fallback("0.05")},
        compile_magnet};
}

}  // namespace freebody
