// A place for panels, and the tabs that choose among them.
#pragma once

#include <QFrame>
#include <map>
#include <string_view>

#include "desktop/shell.hpp"
#include "studio/toolbars.hpp"

class QLabel;
class QStackedLayout;
class QToolButton;

namespace freebody {

class PanelView;

/// Shows whichever panel the studio has in one dock. Each panel keeps its widgets while another shows, and they are
/// updated in place, so that focus, caret, folds and scrolling survive every change.
class DockView : public QFrame {
public:
    DockView(const Shell& shell, Dock dock);

    /// A tab for each panel that has one, named `tab/PANEL`; for a page, its title. The caller finds it a place.
    QWidget* tabs() const { return tabs_; }

    /// Gives whether a panel shows.
    bool refresh(const Toolbars& toolbars);

    /// At which its panel needs no scrolling.
    int content_height() const;

private:
    QWidget* make_tabs();
    QWidget* make_title();
    void refresh_tabs(const Toolbars& toolbars, std::string_view shown);

    const Shell& shell_;
    Dock dock_;
    QStackedLayout* stack_;
    QLabel* title_ = nullptr;
    QToolButton* close_ = nullptr;
    std::map<std::string_view, QToolButton*> buttons_;
    std::map<std::string_view, PanelView*> views_;
    QWidget* tabs_;
};

}  // namespace freebody
