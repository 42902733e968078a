#include "scene/part_types.hpp"

namespace freebody {
namespace {

template <class... Kinds>
auto types_in(std::type_identity<std::variant<Kinds...>> /*variant*/) {
    return std::vector{type_of(std::type_identity<Kinds>())...};
}

}  // namespace

const std::vector<ShapeType>& shape_types() {
    static const std::vector<ShapeType> all = [] {
        std::vector<ShapeType> types = types_in(std::type_identity<Shape>());
        types.push_back(lathe_type());
        return types;
    }();
    return all;
}

const std::vector<LinkType>& link_types() {
    static const std::vector<LinkType> all = types_in(std::type_identity<LinkKind>());
    return all;
}

const std::vector<EffectorType>& effector_types() {
    static const std::vector<EffectorType> all = types_in(std::type_identity<EffectorKind>());
    return all;
}

}  // namespace freebody
