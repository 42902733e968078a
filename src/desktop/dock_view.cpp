#include "desktop/dock_view.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QStackedLayout>
#include <QToolButton>
#include <algorithm>

#include "desktop/appearance.hpp"
#include "desktop/panel_view.hpp"
#include "studio/features.hpp"
#include "studio/studio.hpp"

namespace freebody {

DockView::DockView(const Shell& shell, Dock dock)
    : shell_(shell),
      dock_(dock),
      stack_(new QStackedLayout(this)),
      tabs_(dock == Dock::page ? make_title() : make_tabs()) {
    tabs_->setParent(this);
    if (dock == Dock::dialog) tabs_->hide();
    if (close_ == nullptr) return;
    connect(close_, &QToolButton::clicked, this, [this] {
        shell_.studio.workspace().hide(dock_);
        shell_.changed();
    });
}

QWidget* DockView::make_title() {
    auto* bar = new QWidget;
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(28, 14, 20, 0);
    title_ = plain_label("", "heading");
    close_ = icon_button("back", "Back to the scene", "Close this page (Esc)");
    close_->setObjectName("close_page");
    close_->setText("Back to the scene");
    close_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    row->addWidget(title_, 1);
    row->addWidget(close_);
    return bar;
}

QWidget* DockView::make_tabs() {
    auto* bar = new QFrame;
    if (dock_ == Dock::right) bar->setObjectName("tabs");
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(4, 0, 4, 0);
    row->setSpacing(dock_ == Dock::bottom ? 6 : 0);
    for (const PanelInfo& info : all_panels()) {
        if (info.dock != dock_ || dock_ == Dock::dialog) continue;
        QToolButton* tab = buttons_[info.id] =
            icon_button(info.icon, text_of(info.title), "Show the panel “" + text_of(info.title) + "”");
        tab->setObjectName("tab/" + text_of(info.id));
        tab->setText(caption_of(info.title));
        tab->setCheckable(true);
        tab->setToolButtonStyle(dock_ == Dock::right ? Qt::ToolButtonTextUnderIcon : Qt::ToolButtonTextBesideIcon);
        set_kind(tab, dock_ == Dock::right ? "small_tab" : "tab");
        if (dock_ == Dock::right) tab->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        tab->setMinimumWidth(30);
        row->addWidget(tab);
        connect(tab, &QToolButton::clicked, this, [this, id = info.id] {
            const bool closes = dock_ != Dock::right && shell_.studio.workspace().shows(id);
            closes ? shell_.studio.workspace().hide(dock_) : shell_.studio.workspace().show(id);
            shell_.changed();
        });
    }
    if (dock_ == Dock::right) return bar;
    close_ = icon_button("down", "Close the panel", "Close the panel, and give its room to the scene");
    close_->setObjectName("close_bottom");
    row->addWidget(close_);
    return bar;
}

void DockView::refresh_tabs(const Toolbars& toolbars, std::string_view shown) {
    bool any = false;
    for (const auto& [id, tab] : buttons_) {
        const bool available = std::find(toolbars.tabs.begin(), toolbars.tabs.end(), id) != toolbars.tabs.end();
        tab->setVisible(available);
        tab->setChecked(id == shown);
        any = any || available;
    }
    if (dock_ == Dock::right) any = any && toolbars.arrangement == Arrangement::full;
    tabs_->setVisible(any || title_ != nullptr);
    if (close_ != nullptr) close_->setVisible(!shown.empty());
    if (title_ != nullptr && !shown.empty())
        title_->setText(text_of(panel_called(shell_.studio.workspace(), shown).title));
}

bool DockView::refresh(const Toolbars& toolbars) {
    const std::string_view shown = shell_.studio.workspace().shown_in(dock_);
    refresh_tabs(toolbars, shown);
    if (shown.empty()) return false;
    PanelView*& view = views_[shown];
    if (view == nullptr) {
        view = new PanelView(shell_, panel_called(shell_.studio.workspace(), shown));
        stack_->addWidget(view);
    }
    if (stack_->currentWidget() != view && isAncestorOf(window()->focusWidget())) shell_.leave_field();
    stack_->setCurrentWidget(view);
    view->refresh();
    return true;
}

int DockView::content_height() const {
    const QWidget* view = stack_->currentWidget();
    const auto* column = view != nullptr ? view->findChild<QScrollArea*>() : nullptr;
    return column != nullptr ? column->widget()->heightForWidth(width()) : 0;
}

}  // namespace freebody
