// The bar across the top of the window.
#pragma once

#include <QFrame>
#include <optional>

#include "desktop/toolbar.hpp"

class QLabel;

namespace freebody {

/// Dragging it moves the window.
class Header : public QFrame {
public:
    explicit Header(const ActionSet& actions);
    void show_toolbars(const Toolbars& toolbars);
    void show_title(const QString& title);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    Toolbar* before_;
    QLabel* title_;
    Toolbar* after_;
    Toolbars toolbars_;
    QString words_;
    std::optional<QPoint> held_;  ///< where, from the window's corner
};

}  // namespace freebody
