// The keys of links and effectors, gathered from their types.
#include "scene/part_types.hpp"

namespace freebody::keys {
namespace {

template <class Type>
const Table* family_of(Text noun, const std::vector<Type>& types) {
    std::vector<std::pair<Text, Keys>> variants;
    variants.reserve(types.size());
    for (const Type& type : types) variants.emplace_back(type.word, type.keys);
    return family(noun, name_and_type(), variants, lifetime_and_parent());
}

}  // namespace

const Table* link_table() { return family_of("link", link_types()); }
const Table* effector_table() { return family_of("effector", effector_types()); }

}  // namespace freebody::keys
