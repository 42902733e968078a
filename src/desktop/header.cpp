#include "desktop/header.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QWindow>

#include "desktop/appearance.hpp"

namespace freebody {

Header::Header(const ActionSet& actions)
    : before_(new Toolbar(actions)), title_(plain_label("", "strong")), after_(new Toolbar(actions)) {
    setObjectName("header");
    setAccessibleName("Header");
    title_->setObjectName("title");
    title_->setAlignment(Qt::AlignCenter);
    title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 5, 8, 6);
    row->setSpacing(1);
    row->addWidget(before_);
    row->addWidget(title_, 1);
    row->addWidget(after_);
}

void Header::show_toolbars(const Toolbars& toolbars) {
    toolbars_ = toolbars;
    if (toolbars.arrangement != Arrangement::plain) toolbars_.after_title.push_back({"quit"});
    arrange();
}

void Header::arrange() {
    const bool tight = width() < 1240;
    before_->show_buttons(toolbars_.before_title, tight);
    after_->show_buttons(toolbars_.after_title, tight);
    layout()->activate();
    show_title(words_);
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

void Header::resizeEvent(QResizeEvent* /*event*/) { arrange(); }

}  // namespace freebody
