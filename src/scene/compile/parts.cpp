// Links and effectors, each compiled by its own type.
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

}  // namespace

// A gear is made from its hinges, which may be listed after it.
void add_links(Compilation& work, const Sections& sections) {
    work.model.links.resize(sections.links.size());
    for (const bool gears : {false, true}) {
        for (std::size_t i = 0; i < sections.links.size(); ++i) {
            if ((sections.links[i].variant() == "gear") == gears)
                work.model.links[i] = part_of<Link>(work, sections.links[i], link_types());
        }
    }
}

void add_effectors(Compilation& work, const Sections& sections) {
    for (const Fields& fields : sections.effectors) {
        if (fields.has_variant()) work.model.effectors.push_back(part_of<Effector>(work, fields, effector_types()));
    }
}

}  // namespace freebody
