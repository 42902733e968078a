// Links and effectors, each compiled by its own type.
#include <algorithm>
#include <span>

#include "scene/compile/lifetimes.hpp"
#include "scene/compile/steps.hpp"
#include "scene/part_types.hpp"

namespace freebody {
namespace {

template <class Part, class Type>
Part part_of(Compilation& work, const Fields& fields, const std::vector<Type>& types) {
    if (!fields.has_variant()) return {};
    const Lifetime life = lifetime_of(work, fields);
    return {type_called(types, fields.variant())->compile(work, fields, life), life};
}

/// Gives whether it has set a wheel that was at rest turning with the other, as their gear would have it.
bool pass_on_spin(const Gear& gear, Model& model) {
    for (const int side : {0, 1}) {
        const Shaft& from = gear.shafts.at(side);
        const Shaft& to = gear.shafts.at(1 - side);
        const Body& driver = model.bodies[from.bodies[0]];
        Body& driven = model.bodies[to.bodies[0]];
        const auto is_fixed = [&](int base) { return base == the_world || !can_move(model.bodies[base]); };
        if (!is_fixed(from.bodies[1]) || !is_fixed(to.bodies[1]) || !driven.active || !driven.rotates ||
            driven.spin != Vec3{})
            continue;
        const double spin = dot(driver.spin, rotate(driver.pose.rotation, from.axis));
        driven.spin = (side == 0 ? spin * gear.ratio : spin / gear.ratio) * rotate(driven.pose.rotation, to.axis);
        if (driven.spin == Vec3{}) continue;
        driven.velocity = cross(rotate(driven.pose.rotation, to.at), driven.spin);
        return true;
    }
    return false;
}

/// A part knows where its throttle is within its own entry.
void place_throttles(Compilation& work, std::size_t first, const Path& entry) {
    for (Throttle& throttle : std::span(work.setup.throttles).subspan(first))
        throttle.path.insert(throttle.path.begin(), entry.begin(), entry.end());
}

}  // namespace

// A gear is made from its hinges, which may be listed after it.
void add_links(Compilation& work, const Sections& sections) {
    const FaultWatch watch(work);
    work.model.links.resize(sections.links.size());
    for (const bool gears : {false, true}) {
        for (std::size_t i = 0; i < sections.links.size(); ++i) {
            if ((sections.links[i].variant() == "gear") != gears) continue;
            const std::size_t throttles = work.setup.throttles.size();
            work.model.links[i] = part_of<Link>(work, sections.links[i], link_types());
            place_throttles(work, throttles, {"links", static_cast<int>(i)});
        }
    }
    for (bool passed = watch.all_well() && !work.model.bodies.empty(); passed;) {
        passed = std::any_of(work.model.links.begin(), work.model.links.end(), [&](const Link& link) {
            const auto* gear = std::get_if<Gear>(&link.kind);
            return gear != nullptr && exists_at(link.life, 0) && pass_on_spin(*gear, work.model);
        });
    }
}

void add_effectors(Compilation& work, const Sections& sections) {
    for (const Fields& fields : sections.effectors) {
        if (!fields.has_variant()) continue;
        const std::size_t throttles = work.setup.throttles.size();
        work.model.effectors.push_back(part_of<Effector>(work, fields, effector_types()));
        place_throttles(work, throttles, {"effectors", static_cast<int>(work.model.effectors.size()) - 1});
    }
}

}  // namespace freebody
