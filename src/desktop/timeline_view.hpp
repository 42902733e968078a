// The timeline, with the buttons that move the time.
#pragma once

#include <QFrame>

#include "desktop/toolbar.hpp"

class QLabel;

namespace freebody {

class TimeTrack;

class TimelineView : public QFrame {
public:
    TimelineView(const Shell& shell, const ActionSet& actions);
    void show_toolbars(const Toolbars& toolbars);
    void refresh();

private:
    const Shell& shell_;
    Toolbar* before_;
    Toolbar* slower_;
    Toolbar* after_;
    TimeTrack* track_;
    QLabel* clock_;
    QLabel* speed_;
};

}  // namespace freebody
