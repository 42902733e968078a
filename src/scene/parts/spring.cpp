#include "scene/parts/shared.hpp"

namespace freebody {
namespace {

LinkKind compile_spring(Compilation& work, const Fields& fields, const Lifetime& life) {
    const FaultWatch watch(work);
    const Spring own{ends_of(work, fields), fields.number("stiffness"), fields.stated_number("length"),
                     fields.number("damping"), fields.flag("pushes")};
    if (watch.all_well()) check_span(work, fields, {own, life}, {own.ends.begin(), own.ends.end()}, own.length);
    return own;
}

}  // namespace

LinkType type_of(std::type_identity<Spring> /*kind*/) {
    using keys::flag, keys::not_negative, keys::number, keys::stiffness;
    return {"spring",
            "spring",
            {ends_key(), stiffness("Force for each meter of stretch."), length_key(not_negative, "At rest."),
             number("damping", "Damping", dimensions::damping, not_negative, "Force for each m/s of stretching.")
                 .fallback("0"),
             flag("pushes", "Pushes too", true, "`false` lets it go slack, as a bungee cord does.")},
            compile_spring,
            span_readings()};
}

}  // namespace freebody
