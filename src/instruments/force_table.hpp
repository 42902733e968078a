// The table of a body's forces, on its card.
#pragma once

#include "instruments/force_view.hpp"

namespace freebody {

/// The most that it needs at any time, so that nothing beside it jumps as forces come and go.
std::size_t rows_for(const ForceDiagram& diagram, const ForceView& view, bool with_partners);

/// In as few words as fit in `slot`. Then its last columns go, and its last rows.
void add_force_table(Card& card, const Sketch& sketch, const ForceDiagram& diagram, const ForceView& view,
                     const Rectangle& slot);

}  // namespace freebody
