// A row of a mode's buttons, and the strip of tools beside the viewport.
#pragma once

#include <QFrame>
#include <map>
#include <vector>

#include "desktop/action_set.hpp"
#include "studio/toolbars.hpp"

class QBoxLayout;

namespace freebody {

/// A button that stays from one list to the next keeps its widget, and so the focus.
class Toolbar : public QWidget {
public:
    explicit Toolbar(const ActionSet& actions, Qt::Orientation along = Qt::Horizontal);

    /// If it is `tight`, only those that are always wanted keep their words.
    void show_buttons(const std::vector<BarButton>& buttons, bool tight = false);

private:
    QToolButton* button_for(const BarButton& wanted);

    const ActionSet& actions_;
    QBoxLayout* layout_;
    std::map<std::pair<Action, ButtonStyle>, QToolButton*> buttons_;
};

class ToolStrip : public QFrame {
public:
    explicit ToolStrip(const ActionSet& actions);
    void show_groups(const std::vector<ActionGroup>& groups);

private:
    const ActionSet& actions_;
    QBoxLayout* column_;
    std::vector<Toolbar*> bars_;
};

}  // namespace freebody
