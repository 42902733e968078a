// The widget for each kind of field in a panel.
#pragma once

#include <string>

#include "desktop/shell.hpp"
#include "workspace/panel.hpp"

class QWidget;

namespace freebody {

/// Its widget owns it, and is named `PANEL/FIELD`.
class FieldView {
public:
    FieldView(const Shell& shell, std::string panel, QWidget* widget);
    FieldView(const FieldView&) = delete;
    FieldView& operator=(const FieldView&) = delete;
    virtual ~FieldView() = default;

    QWidget* widget() const { return widget_; }

    /// Changes only what differs, and never what the user is in the middle of.
    void show_field(const Field& field);

    /// From now on it hands nothing back, and it goes once the event in hand is done.
    void retire();

protected:
    virtual void present(const Field& field) = 0;

    /// Gives whether the studio took it.
    bool hand_back(const std::string& text);

    /// Forgets a refused text.
    void withdraw();

    const Shell& shell() const { return shell_; }

private:
    const Shell& shell_;
    std::string panel_;
    std::string id_;
    QWidget* widget_;
    bool retired_ = false;
};

/// A button that shows an icon and no words.
bool is_bare_icon(const Field& field);

FieldView* make_field_view(const Shell& shell, const std::string& panel, const Field& field);

}  // namespace freebody
