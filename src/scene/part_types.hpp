// All that a scene knows of one kind of shape, link or effector. Each kind is described once, in a file of
// scene/parts/.
#pragma once

#include <string_view>
#include <type_traits>
#include <vector>

#include "physics/model.hpp"
#include "scene/reading_table.hpp"
#include "scene/table/keys.hpp"

namespace freebody {

class Fields;
struct Compilation;

template <class Variant>
struct PartType {
    std::string_view word;   ///< its `type`
    std::string_view force;  ///< what a free-body diagram calls its force
    keys::Keys keys;         ///< besides the name, the type, the lifetime and the parent
    /// It records its problems in the fields, and always gives its own alternative.
    Variant (*compile)(Compilation& work, const Fields& fields, const Lifetime& life) = nullptr;
    std::vector<ReadingRow> readings;
};

using LinkType = PartType<LinkKind>;
using EffectorType = PartType<EffectorKind>;

struct ShapeType {
    std::string_view word;  ///< its `shape`
    keys::Keys keys;        ///< besides those of every body
    /// It records its problems in the fields, and always gives a shape.
    Shape (*compile)(const Compilation& work, const Fields& fields) = nullptr;
};

// An alternative that is not declared here does not compile.
ShapeType type_of(std::type_identity<Box> /*kind*/);
ShapeType type_of(std::type_identity<Sphere> /*kind*/);
ShapeType type_of(std::type_identity<Cylinder> /*kind*/);
ShapeType type_of(std::type_identity<Ramp> /*kind*/);
ShapeType type_of(std::type_identity<Ground> /*kind*/);
ShapeType type_of(std::type_identity<Track> /*kind*/);
ShapeType type_of(std::type_identity<PointMass> /*kind*/);
ShapeType type_of(std::type_identity<Stick> /*kind*/);
ShapeType type_of(std::type_identity<Outline> /*kind*/);
ShapeType lathe_type();  ///< a second way to make a Track

LinkType type_of(std::type_identity<Spring> /*kind*/);
LinkType type_of(std::type_identity<Rod> /*kind*/);
LinkType type_of(std::type_identity<Rope> /*kind*/);
LinkType type_of(std::type_identity<Hinge> /*kind*/);
LinkType type_of(std::type_identity<Weld> /*kind*/);
LinkType type_of(std::type_identity<Rail> /*kind*/);
LinkType type_of(std::type_identity<Gear> /*kind*/);
LinkType type_of(std::type_identity<Hydraulic> /*kind*/);

EffectorType type_of(std::type_identity<Push> /*kind*/);
EffectorType type_of(std::type_identity<Potential> /*kind*/);
EffectorType type_of(std::type_identity<Thruster> /*kind*/);
EffectorType type_of(std::type_identity<Fan> /*kind*/);
EffectorType type_of(std::type_identity<Magnet> /*kind*/);
EffectorType type_of(std::type_identity<Pad> /*kind*/);
EffectorType type_of(std::type_identity<Fluid> /*kind*/);
EffectorType type_of(std::type_identity<Tank> /*kind*/);
EffectorType type_of(std::type_identity<Pipe> /*kind*/);
EffectorType type_of(std::type_identity<UTube> /*kind*/);
EffectorType type_of(std::type_identity<Marker> /*kind*/);

// In the order of the variants' alternatives.
const std::vector<ShapeType>& shape_types();
const std::vector<LinkType>& link_types();
const std::vector<EffectorType>& effector_types();

inline const LinkType& type_of(const Link& link) { return link_types()[link.kind.index()]; }
inline const EffectorType& type_of(const Effector& effector) { return effector_types()[effector.kind.index()]; }

/// Null if none has that word.
template <class Type>
const Type* type_called(const std::vector<Type>& types, std::string_view word) {
    for (const Type& type : types) {
        if (type.word == word) return &type;
    }
    return nullptr;
}

}  // namespace freebody
