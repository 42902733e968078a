#include "desktop/header.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QToolButton>
#include <QWindow>

#include "desktop/appearance.hpp"
#include "studio/controls.hpp"

namespace freebody {
namespace {

void add_rule(QBoxLayout& layout, const QSize& size) {
    QLabel* rule = plain_label("");
    rule->setObjectName("rule");
    rule->setFixedSize(size);
    layout.addSpacing(4);
    layout.addWidget(rule, 0, Qt::AlignCenter);
    layout.addSpacing(4);
}

}  // namespace

Header::Header(const ActionSet& actions) : title_(plain_label("", "strong")) {
    setObjectName("header");
    setAccessibleName("Header");
    title_->setObjectName("title");
    title_->setAlignment(Qt::AlignCenter);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 5, 8, 6);
    row->setSpacing(1);
    const auto add = [&](std::initializer_list<const char*> ids, bool labelled) {
        for (const char* id : ids) {
            QToolButton* button = actions.button(id, labelled);
            if (labelled) labelled_.push_back(button);
            row->addWidget(button);
        }
    };
    actions.action("new")->setIcon(logo());
    add({"new"}, false);
    findChild<QToolButton*>("new")->setIconSize({28, 28});
    add({"back"}, false);
    add({"edit", "menu", "cube", "wire", "demo"}, true);
    add_rule(*row, {1, 20});
    actions.action("add")->setIcon(icon_named("add", Qt::white));
    add({"add"}, true);
    set_kind(labelled_.back(), "primary");
    row->addSpacing(4);
    add({"open", "save", "share", "undo", "redo"}, false);
    row->addWidget(title_, 1);
    add({"labs", "puzzles", "island"}, true);
    add_rule(*row, {1, 20});
    add({"search", "more", "theme"}, false);
    add({"info", "bug", "quit"}, true);
}

void Header::show_title(const QString& title) {
    words_ = title;
    title_->setText(title_->fontMetrics().elidedText(title, Qt::ElideRight, title_->width() - 16));
}

void Header::mousePressEvent(QMouseEvent* event) {
    held_.reset();
    if (event->button() == Qt::LeftButton) held_ = event->globalPosition().toPoint() - window()->pos();
}

void Header::mouseMoveEvent(QMouseEvent* event) {
    if (!held_) return;
    if (window()->windowHandle()->startSystemMove()) return held_.reset();
    window()->move(event->globalPosition().toPoint() - *held_);
}

void Header::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    window()->isMaximized() ? window()->showNormal() : window()->showMaximized();
}

void Header::resizeEvent(QResizeEvent* /*event*/) {
    for (QToolButton* button : labelled_) {
        const bool keeps_label = width() >= 1180 || button->objectName() == "add" || button->objectName() == "labs";
        button->setToolButtonStyle(keeps_label ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    }
    layout()->activate();
    show_title(words_);
}

QWidget* make_tool_strip(const ActionSet& actions) {
    auto* strip = new QFrame;
    strip->setObjectName("tools");
    strip->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    auto* column = new QVBoxLayout(strip);
    column->setContentsMargins(3, 5, 4, 5);
    column->setSpacing(1);
    for (const ActionGroup& group : tool_strip()) {
        if (column->count() > 0) add_rule(*column, {18, 1});
        for (const Action& id : group.actions) column->addWidget(actions.button(id));
    }
    column->addStretch(1);
    return strip;
}

}  // namespace freebody
