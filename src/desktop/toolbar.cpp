#include "desktop/toolbar.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

#include "desktop/appearance.hpp"
#include "studio/studio.hpp"

namespace freebody {

Toolbar::Toolbar(const ActionSet& actions, Qt::Orientation along)
    : actions_(actions),
      layout_(new QBoxLayout(along == Qt::Horizontal ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, this)) {
    layout_->setContentsMargins({});
    layout_->setSpacing(1);
}

QToolButton* Toolbar::button_for(const BarButton& wanted) {
    QToolButton*& button = buttons_[{wanted.action, wanted.style}];
    if (button != nullptr) return button;
    button = actions_.button(wanted.action);
    if (wanted.action == "play") button->setMinimumWidth(76);  // for Pause too
    if (wanted.style == ButtonStyle::logo) button->setIconSize({28, 28});
    if (wanted.style == ButtonStyle::primary) set_kind(button, "primary");
    // The action gives its button its own icon again whenever it changes.
    const auto decorate = [this, button, wanted] {
        const Workspace& workspace = actions_.studio().workspace();
        if (wanted.style == ButtonStyle::logo) button->setIcon(logo());
        if (wanted.style == ButtonStyle::primary)
            button->setIcon(icon_named(face_of(workspace, info_of(workspace, wanted.action)).icon, Qt::white));
    };
    decorate();
    connect(actions_.action(wanted.action), &QAction::changed, button, decorate);
    return button;
}

void Toolbar::show_buttons(const std::vector<BarButton>& buttons, bool tight) {
    while (const QLayoutItem* item = layout_->takeAt(0)) delete item;
    QWidget* before = nullptr;
    for (const BarButton& wanted : buttons) {
        QToolButton* button = button_for(wanted);
        const bool has_words =
            wanted.style == ButtonStyle::logo ? !wanted.caption.empty() : wanted.style != ButtonStyle::icon;
        button->setToolButtonStyle(has_words && (!tight || wanted.priority == Priority::always)
                                       ? Qt::ToolButtonTextBesideIcon
                                       : Qt::ToolButtonIconOnly);
        layout_->addWidget(button);
        if (before != nullptr) setTabOrder(before, button);
        before = button;
    }
    for (const auto& [key, button] : buttons_) button->setVisible(layout_->indexOf(button) >= 0);
}

ToolStrip::ToolStrip(const ActionSet& actions) : actions_(actions), column_(new QVBoxLayout(this)) {
    setObjectName("tools");
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    column_->setContentsMargins(3, 5, 4, 5);
    column_->setSpacing(12);
    column_->addStretch(1);
}

void ToolStrip::show_groups(const std::vector<ActionGroup>& groups) {
    while (bars_.size() < groups.size()) {
        bars_.push_back(new Toolbar(actions_, Qt::Vertical));
        column_->insertWidget(column_->count() - 1, bars_.back());
    }
    for (std::size_t i = 0; i < bars_.size(); ++i) {
        bars_[i]->setVisible(i < groups.size());
        if (i >= groups.size()) continue;
        std::vector<BarButton> buttons;
        for (const Action& id : groups[i].actions) buttons.push_back({id});
        bars_[i]->show_buttons(buttons);
    }
    setVisible(!groups.empty());
}

}  // namespace freebody
