// All the work that the user has: that of this sitting, and that in storage.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "studio/work.hpp"
#include "workspace/workspace.hpp"

namespace freebody {

struct LibraryEntry {
    std::string id;
    Work work;
    std::string data_text;  ///< of imported data. It is stored apart, so that a lack of room for it loses nothing else
    /// Null unless it has lately been open. `work` follows it at each `keep`.
    std::unique_ptr<Workspace> workspace;
    std::shared_ptr<const Setup> noted_setup;  ///< of the scene that `work` has
    int noted_saves = 0;
    int revision = 0;  ///< counts the changes to `work` and `data_text`

    std::optional<std::string> stored;  ///< the text in storage, as this studio last saw it
    bool work_is_due = false;           ///< it has yet to be written
    bool data_is_due = false;
    std::string trouble;  ///< why it could not be; empty if it could
};

using SharedEntry = std::shared_ptr<LibraryEntry>;

/// A scene in a mode: somewhere that Back can lead.
struct Stop {
    SharedEntry entry;
    std::optional<ModeKind> mode;  ///< none for the one that suits it

    bool operator==(const Stop&) const = default;
};

/// A part of the session.
struct Library {
    std::vector<SharedEntry> entries;
    std::vector<Stop> trail;              ///< the one that is shown is last
    SharedEntry opening;                  ///< what the page or the window was opened on
    std::vector<std::string> unreadable;  ///< why, for each text in storage that is left as it is
};

/// Takes in what other tabs and windows have stored or discarded.
void read_library(Session& session);

SharedEntry add_entry(Session& session, Work work, std::string data_text = "");

/// Null if there is none.
SharedEntry entry_called(const Session& session, const std::string& id);

/// The one that holds the user's work on that scene, or else a new one.
SharedEntry entry_for(Session& session, const OpenScene& open);

/// Brings its work up to date with its workspace, and stores any change. With `retry` it also tries again what failed.
void keep(Session& session, LibraryEntry& entry, bool retry = true);

/// Why some work is not in storage; empty if all is.
std::string trouble_in_keeping(const Session& session);

/// Back to the scene as it was opened or last saved, with no notes. Its workspace goes.
void discard(Session& session, LibraryEntry& entry);

}  // namespace freebody
