// Changes to a scene's list of instruments. Each is one edit, and throws as `Workspace::edit` does.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "scene/path.hpp"

namespace freebody {

class Workspace;

struct InstrumentKind {
    std::string_view type;
    std::string_view label;
    std::string_view title;
    std::string_view help;
    std::string_view key;
};

std::span<const InstrumentKind> instrument_kinds();

/// The id of the action that switches it.
std::string action_of(const InstrumentKind& kind);

const InstrumentKind& kind_called(std::string_view type);

/// A student cannot add one that would read what an assignment hides.
bool can_add_instrument(const Workspace& workspace, std::string_view type);

/// In a place, and on bodies, that suit the selection and the view.
void add_instrument(Workspace& workspace, std::string_view type);

void remove_instrument(Workspace& workspace, std::size_t index);

/// `path` is within the instrument. A null value takes the key away.
void set_in_instrument(Workspace& workspace, std::size_t index, const Path& path, const Value& value);

}  // namespace freebody
