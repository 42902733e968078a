// What outlives the window: its settings, the recent files, the stars won, and an autosave of unsaved work.
#pragma once

#include <QTimer>
#include <memory>

#include "desktop/shell.hpp"
#include "desktop/storage.hpp"
#include "puzzle/progress.hpp"

namespace freebody {

struct Setup;

class Keeper {
public:
    /// Takes up the settings, and offers back any work that a crash left.
    explicit Keeper(const Shell& shell);

    /// After any change. The autosave follows within a second.
    void refresh();

    /// The user has saved the work or let it go.
    void close();

private:
    void save();
    void offer_orphan();
    Stars read_stars();
    void keep_stars();

    const Shell& shell_;
    Autosave autosave_;
    QTimer delay_;
    std::shared_ptr<const Setup> seen_;
    bool seen_modified_ = false;
    bool seen_dark_ = false;
    bool seen_muted_ = false;
    QStringList seen_recent_;
    Stars seen_stars_;
    bool stars_are_stuck_ = false;  ///< a file that cannot be read could not be set aside either
};

}  // namespace freebody
