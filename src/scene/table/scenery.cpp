// The keys of things that are only seen.
#include "scene/table/keys.hpp"

namespace freebody::keys {

const Table* scenery_table() {
    return table("scenery", {name().required(), position("Of its origin."), rotation(), parent()});
}

}  // namespace freebody::keys
