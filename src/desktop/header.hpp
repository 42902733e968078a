// The bar across the top of the window, and the strip of tools beside the viewport.
#pragma once

#include <QFrame>
#include <optional>
#include <vector>

#include "desktop/action_set.hpp"

class QLabel;

namespace freebody {

/// Dragging it moves the window.
class Header : public QFrame {
public:
    explicit Header(const ActionSet& actions);
    void show_title(const QString& title);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLabel* title_;
    QString words_;
    std::vector<QToolButton*> labelled_;  ///< in a narrow window, only their icons show
    std::optional<QPoint> held_;          ///< where, from the window's corner
};

QWidget* make_tool_strip(const ActionSet& actions);

}  // namespace freebody
