#include <set>

#include "scene/parts/shared.hpp"

namespace freebody {
namespace {

LinkKind compile_hydraulic(Compilation& work, const Fields& fields, const Lifetime& /*life*/) {
    const FaultWatch watch(work);
    Hydraulic hydraulic{.areas = fields.numbers("areas")};
    for (const std::string& name : fields.names("bodies"))
        hydraulic.bodies.push_back(fields.body("bodies", Value{name}));
    if (!watch.all_well()) return hydraulic;
    const std::size_t count = hydraulic.bodies.size();
    if (count < 2 || std::set(hydraulic.bodies.begin(), hydraulic.bodies.end()).size() < count) {
        fields.refuse("bodies", "two or more different pistons are needed");
    } else if (hydraulic.areas.size() != count) {
        fields.refuse("areas", std::to_string(count) + " are needed, one for each piston, not " +
                                   std::to_string(hydraulic.areas.size()));
    }
    return hydraulic;
}

}  // namespace

LinkType type_of(std::type_identity<Hydraulic> /*kind*/) {
    using keys::Key, keys::positive;
    return {"hydraulic",
            "pressure",
            {Key("bodies", "Pistons", Holds::names, "Two or more, which slide only up and down.").required(),
             Key("areas", "Area", Holds::numbers, "Of each piston.").of(dimensions::area, positive).required()},
            compile_hydraulic,
            {{"pressure", Quantity::piston_pressure, dimensions::pressure, Detail::forces,
              [](const Reading& r, const Model&, const Snapshot& now) { return now.links[r.subject].pressure; }}}};
}

}  // namespace freebody
