// The shapes that have nothing to check but the ranges of their keys.

#include "scene/parts/shared.hpp"

namespace freebody {

ShapeType type_of(std::type_identity<Box> /*kind*/) {
    return {"box",
            {keys::size("Full edge lengths.").fallback("[1, 1, 1]"), wall_key()},
            [](const Compilation&, const Fields& fields) -> Shape { return Box{fields.triple("size")}; }};
}

ShapeType type_of(std::type_identity<Sphere> /*kind*/) {
    return {"sphere", {radius_key()}, [](const Compilation&, const Fields& fields) -> Shape {
                return Sphere{fields.number("radius")};
            }};
}

ShapeType type_of(std::type_identity<Ground> /*kind*/) {
    return {"ground", {}, [](const Compilation&, const Fields&) -> Shape { return Ground{}; }};
}

ShapeType type_of(std::type_identity<PointMass> /*kind*/) {
    return {"point", {}, [](const Compilation&, const Fields&) -> Shape { return PointMass{}; }};
}

ShapeType type_of(std::type_identity<Stick> /*kind*/) {
    return {"stick",
            {keys::number("length", "Length", dimensions::length, keys::positive, "Along its x. It has no thickness.")
                 .required()},
            [](const Compilation&, const Fields& fields) -> Shape { return Stick{fields.number("length")}; }};
}

}  // namespace freebody
