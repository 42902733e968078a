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

LinkKind compile_gear(Compilation& work, const Fields& fields, const Lifetime& /*life*/) {
    const FaultWatch watch(work);
    Gear gear{.ratio = fields.number("ratio")};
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
                 .required()},
            compile_gear};
}

}  // namespace freebody
