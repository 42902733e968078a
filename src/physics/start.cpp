#include "physics/start.hpp"

#include <algorithm>

#include "math/overloaded.hpp"
#include "physics/depenetration.hpp"
#include "physics/force_laws.hpp"
#include "physics/links/rope.hpp"

namespace freebody {
namespace {

/// The rope's own bodies alone, renumbered, so that checking each rope of a crowd does not cost the whole crowd.
std::optional<double> rope_length(const Model& model, Rope rope) {
    Model own;
    std::vector<BodyFrame> frames;
    const auto renumber = [&](Anchor& anchor) {
        if (anchor.body == the_world) return;
        own.bodies.push_back(model.bodies[anchor.body]);
        frames.push_back(frame_of({own.bodies.back().pose}));
        anchor.body = static_cast<int>(frames.size()) - 1;
    };
    for (Anchor& end : rope.ends) renumber(end);
    for (Pulley& pulley : rope.over) renumber(pulley.anchor);
    return laid_length(own, rope, frames);
}

}  // namespace

std::optional<double> starting_length(const Model& model, const Link& link) {
    const auto point = [&](const Anchor& end) {
        return end.body == the_world ? end.at : to_world(model.bodies[end.body].pose, end.at);
    };
    const auto between = [&](const std::array<Anchor, 2>& ends) {
        return std::optional(length(point(ends[1]) - point(ends[0])));
    };
    return std::visit(Overloaded{[&](const Spring& spring) { return between(spring.ends); },
                                 [&](const Rod& rod) { return between(rod.ends); },
                                 [&](const Rope& rope) { return rope_length(model, rope); },
                                 [](const auto&) { return std::optional<double>(); }},
                      link.kind);
}

std::vector<double> starting_slots(const Model& model, const std::vector<Observed>& observed) {
    std::vector<double> slots{0};
    for (const Observed& each : observed) {
        if (each.of == Observed::Of::length) {
            slots.push_back(starting_length(model, model.links[each.subject]).value_or(1));
        } else {
            const Body& body = model.bodies[each.subject];
            slots.push_back(observed_of(each, {body.pose, body.velocity, body.spin}));
        }
    }
    return slots;
}

std::vector<Overlap> starting_overlaps(const Model& model) {
    const Rig rig = rig_of({std::shared_ptr<const Model>(), &model});  // borrowed: it owns nothing
    return find_overlaps(rig, state_as_written(rig));
}

}  // namespace freebody
