#include "scene/part_types.hpp"

namespace freebody {
namespace {

template <class... Kinds>
std::vector<PartType<std::variant<Kinds...>>> types_in(std::type_identity<std::variant<Kinds...>> /*variant*/) {
    return {type_of(std::type_identity<Kinds>())...};
}

}  // namespace

const std::vector<LinkType>& link_types() {
    static const std::vector<LinkType> all = types_in(std::type_identity<LinkKind>());
    return all;
}

const std::vector<EffectorType>& effector_types() {
    static const std::vector<EffectorType> all = types_in(std::type_identity<EffectorKind>());
    return all;
}

}  // namespace freebody
