// The studio's action table as Qt's actions, and their buttons.
#pragma once

#include <QObject>
#include <map>
#include <string>
#include <string_view>

#include "desktop/shell.hpp"

class QAction;
class QToolButton;

namespace freebody {

/// Gives the window their keys, and keeps those from firing while a field is typed in.
class ActionSet : public QObject {
public:
    ActionSet(const Shell& shell, QWidget* window);

    /// Null if the table has none of that id.
    QAction* find(std::string_view id) const;

    /// Named after the action, which must exist.
    QToolButton* button(std::string_view id, bool labelled = false) const;

    /// As its key or its button does.
    void trigger(const std::string& id) const;

    void refresh() const;

    const Studio& studio() const { return shell_.studio; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    const Shell& shell_;
    QWidget* window_;
    std::map<std::string, QAction*, std::less<>> actions_;
};

}  // namespace freebody
