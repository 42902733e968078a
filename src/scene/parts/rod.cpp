#include "scene/parts/shared.hpp"

namespace freebody {
namespace {

LinkKind compile_rod(Compilation& work, const Fields& fields, const Lifetime& life) {
    const FaultWatch watch(work);
    const Rod own{ends_of(work, fields), fields.stated_number("length")};
    if (watch.all_well()) check_span(work, fields, {own, life}, {own.ends.begin(), own.ends.end()}, own.length);
    return own;
}

}  // namespace

LinkType type_of(std::type_identity<Rod> /*kind*/) {
    using keys::not_negative;
    return {"rod",
            "tension",
            {ends_key(), length_key(not_negative, "The distance that it keeps; 0 makes a ball joint.")},
            compile_rod,
            span_readings()};
}

}  // namespace freebody
