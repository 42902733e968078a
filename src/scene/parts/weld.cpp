#include "scene/parts/shared.hpp"

namespace freebody {
namespace {

LinkKind compile_weld(Compilation& /*work*/, const Fields& fields, const Lifetime& /*life*/) {
    return Weld{fields.bodies("bodies", 1)};
}

}  // namespace

LinkType type_of(std::type_identity<Weld> /*kind*/) { return {"weld", "support", {joined_bodies_key()}, compile_weld}; }

}  // namespace freebody
