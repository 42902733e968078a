// The timeline, with the buttons that move the time.
#pragma once

#include <QFrame>

#include "desktop/action_set.hpp"

class QLabel;

namespace freebody {

class TimeTrack;

class TimelineView : public QFrame {
public:
    TimelineView(const Shell& shell, const ActionSet& actions);
    void refresh();

private:
    const Shell& shell_;
    TimeTrack* track_;
    QLabel* clock_;
    QLabel* speed_;
};

}  // namespace freebody
