// The instruments that are on: what they have recorded of the run, and the ways to change them.
#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "lab/recording.hpp"
#include "workspace/actions.hpp"
#include "workspace/panel.hpp"

namespace freebody {

struct SceneChange;

struct Instruments {
    /// It fits the scene's bodies and instruments, but may be of the run before an edit. Null until there is one.
    std::shared_ptr<const Recording> recording;
};

Panel instruments_panel(const Workspace& workspace);
Actions instrument_actions();

void update_instruments(Workspace& workspace, const SceneChange& change);

/// Starts recording the run as it now goes.
void record_run(Workspace& workspace);

/// The scene's; empty if it has none.
const InstrumentSettings& instruments_of(const Setup& setup);

/// Those that it names; else the selection's; else the first that can move.
std::vector<int> bodies_of(const Workspace& workspace, const ForceDiagram& diagram);

/// What is to be predicted stays hidden until the scene has been played.
bool has_played(const Workspace& workspace);

/// Back to the start, as if it had never been played.
void begin_predicting(Workspace& workspace);

/// The passages through the photogate that is instrument `gate`, up to a time.
TextTable passage_table(const Setup& setup, const Recording& recording, std::size_t gate, double until);

/// The `type` of the scene's instrument.
std::string_view type_of(const Instrument& instrument);
std::optional<std::size_t> first_of_type(const Setup& setup, std::string_view type);

}  // namespace freebody
