#include <algorithm>

#include "scene/parts/shared.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

Shaft shaft_called(const Compilation& work, const std::string& name) {
    const Vocabulary& words = work.words;
    const std::optional<EntityId> entity = find_entity(words, name);
    if (!entity || entity->type != EntityType::link || words.link_types[entity->index] != "hinge") {
        std::vector<std::string> hinges;
        for (std::size_t i = 0; i < words.link_types.size(); ++i) {
            if (words.link_types[i] == "hinge") hinges.push_back(words.names.links[i]);
        }
        throw BadInput("there is no hinge called " + in_quotes(name) + suggestion(words, name, {hinges}));
    }
    const auto& hinge = std::get<Hinge>(work.model.links[entity->index].kind);
    if (hinge.bodies[0] == the_world) throw BadInput(std::vector<Problem>{});  // its own fault has been told
    const Pose& pose = work.model.bodies[hinge.bodies[0]].pose;
    return {hinge.bodies, to_local(pose, hinge.at), rotate(inverse(pose.rotation), hinge.axis)};
}

/// Wheels that touch mesh, and others are belted. Either way their rims keep one speed.
double ratio_of_rims(const Model& model, const Gear& gear) {
    std::array<double, 2> radii{};
    std::array<Vec3, 2> axes;
    for (const int side : {0, 1}) {
        const Shaft& shaft = gear.shafts.at(side);
        const Body& wheel = model.bodies[shaft.bodies[0]];
        radii.at(side) = farthest_point(wheel.shape, {1, 0, 0}).x;
        axes.at(side) = rotate(wheel.pose.rotation, shaft.axis);
    }
    const Vec3 span =
        model.bodies[gear.shafts[1].bodies[0]].pose.position - model.bodies[gear.shafts[0].bodies[0]].pose.position;
    const bool mesh = length(span) < 1.05 * (radii[0] + radii[1]);
    return (mesh == (dot(axes[0], axes[1]) >= 0) ? -1 : 1) * radii[0] / radii[1];
}

LinkKind compile_gear(Compilation& work, const Fields& fields, const Lifetime& /*life*/) {
    const FaultWatch watch(work);
    Gear gear{.ratio = fields.stated_number("ratio").value_or(1)};
    const std::vector<std::string> names = fields.names("hinges");
    if (!watch.all_well()) return gear;
    if (names.size() != 2 || fold(names[0]) == fold(names[1])) {
        fields.refuse("hinges", "two different hinges are needed");
        return gear;
    }
    if (gear.ratio == 0) fields.refuse("ratio", "it must not be 0");
    for (const int side : {0, 1})
        gear.shafts.at(side) =
            fields.attempt("hinges", [&] { return shaft_called(work, names[side]); }).value_or(Shaft{});
    const auto is_sound = [&](const Shaft& shaft) { return work.body_sound[shaft.bodies[0]]; };
    if (!watch.all_well() || fields.has("ratio") || !std::all_of(gear.shafts.begin(), gear.shafts.end(), is_sound))
        return gear;
    gear.ratio = ratio_of_rims(work.model, gear);
    return gear;
}

}  // namespace

LinkType type_of(std::type_identity<Gear> /*kind*/) {
    using keys::Key, keys::number;
    return {"gear",
            "gear",
            {Key("hinges", "Hinges", Holds::names, "The two that it joins.").required(),
             number("ratio", "Ratio", dimensions::plain, {},
                    "The second's spin over the first's: negative for teeth that mesh, positive for a belt.")
                 .otherwise("from the radii")},
            compile_gear};
}

}  // namespace freebody
