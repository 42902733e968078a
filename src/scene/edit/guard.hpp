// What a student's edit of an assignment may not do: get a hidden value or reading into a place where it shows.
#pragma once

#include "scene/setup.hpp"

namespace freebody {

/// As `compile(after)`, where `after` is an edit of `before`, whose setup is given. In an assignment it also refuses a
/// new or changed formula of anything hidden. A thing that has such a formula can still be duplicated or removed.
Setup compile_edit(const Scene& before, const Setup& setup, const Scene& after);

/// For an edit that would write out a thing's place or size as numbers. Throws BadInput if a hidden value sets those.
void refuse_if_shaped_by_hidden(const Scene& scene, const Setup& setup, const EntityId& entity);

}  // namespace freebody
