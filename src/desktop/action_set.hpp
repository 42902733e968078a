// The studio's action table as Qt's actions, and their buttons.
#pragma once

#include <QObject>
#include <map>
#include <string>

#include "desktop/shell.hpp"

class QAction;
class QToolButton;

namespace freebody {

/// Gives the window their keys, and keeps those from firing while a field is typed in.
class ActionSet : public QObject {
public:
    ActionSet(const Shell& shell, QWidget* window);

    QAction* action(const std::string& id) const { return actions_.at(id); }

    /// Named after the action.
    QToolButton* button(const std::string& id, bool labelled = false) const;

    /// As its button does, or else its key.
    void trigger(const std::string& id, bool by_key = false) const;

    void refresh() const;

    const Studio& studio() const { return shell_.studio; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const Shell& shell_;
    QWidget* window_;
    std::map<std::string, QAction*> actions_;
};

}  // namespace freebody
