// Whether an assignment can be solved, decided by running its scene with several values of what is hidden. The work is
// bounded by a count of steps.
#pragma once

#include <optional>
#include <vector>

#include "scene/assignment.hpp"

namespace freebody {

// `plain` is the scene that the assignment was made from, and `setup` is the assignment's.

/// Whether a reading that students may see, or a pressure probe, changes with it, at the sliders' present settings or
/// with any one at an end. True too if the scene is too large to play to its end even once.
bool may_be_found(const Scene& plain, const Setup& setup, const Unknown& unknown);

/// Those that are asked for and whose every effect other unknowns could have too, as with an Atwood machine's two
/// masses.
std::vector<std::string> inseparable_unknowns(const Scene& plain, const Setup& setup);

/// For each of `readings`, whether it was seen to.
std::vector<bool> which_depend_on(const Scene& plain, const Setup& setup, const Unknown& unknown,
                                  const std::vector<Reading>& readings);

/// Of the readings that students may see, the one to graph: it changes as the scene plays, and if it can, with the
/// unknown too. None if all stand still.
std::optional<Reading> reading_to_graph(const Scene& plain, const Setup& setup, const Unknown& unknown);

}  // namespace freebody
