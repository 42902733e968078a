#include "desktop/chart_view.hpp"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <algorithm>

#include "desktop/appearance.hpp"
#include "desktop/chart_painter.hpp"
#include "desktop/keys.hpp"

namespace freebody {
namespace {

/// In steps across the graph, for an arrow key.
std::optional<QPointF> way_of(int key) {
    if (key == Qt::Key_Left || key == Qt::Key_Right) return QPointF(key == Qt::Key_Left ? -1 : 1, 0);
    if (key == Qt::Key_Up || key == Qt::Key_Down) return QPointF(0, key == Qt::Key_Up ? -1 : 1);
    return {};
}

QPointF clamped(const QPointF& point, const QRectF& box) {
    return {std::min(std::max(point.x(), box.left()), box.right()),
            std::min(std::max(point.y(), box.top()), box.bottom())};
}

}  // namespace

ChartView::ChartView(QWidget* parent) : QWidget(parent) {
    setCursor(Qt::CrossCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    describe();
}

void ChartView::show_chart(const Chart& chart) {
    if (chart == chart_) return;
    chart_ = chart;
    fitted_.reset();
    describe();
    update();
}

void ChartView::describe() {
    QStringList lines;
    for (const std::string& line : chart_in_words(chart_)) lines << text_of(line);
    setToolTip(tip_of(lines.join('\n')));
    setAccessibleName(lines.takeFirst());
    setAccessibleDescription(lines.join(". "));
}

const FittedChart& ChartView::fitted() {
    if (!fitted_) fitted_ = fit_chart(chart_, width(), height(), colors().dark);
    return *fitted_;
}

void ChartView::report(ChartInput::Act act, const QPointF& place) {
    if (on_input) on_input(text_of({act, fitted().plane.value_at({place.x(), place.y()})}));
}

bool ChartView::event(QEvent* event) {
    switch (event->type()) {
        case QEvent::ShortcutOverride: {
            const int key = static_cast<QKeyEvent*>(event)->key();
            if (!way_of(key) && !is_enter(key)) break;
            event->accept();
            return true;
        }
        case QEvent::FocusOut:
            if (pen_ && pen_down_) report(ChartInput::Act::release, *pen_);
            pen_down_ = false;
            pen_.reset();
            break;
        case QEvent::PaletteChange:
        case QEvent::Resize:
            fitted_.reset();
            update();
            break;
        default:
            break;
    }
    return QWidget::event(event);
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), colors().panel);
    paint_chart(painter, fitted().drawing);
    if (!hasFocus()) return;
    painter.setPen(QPen(colors().link, 2));
    painter.setBrush(pen_down_ ? QBrush(colors().link) : QBrush());
    painter.drawRect(pen_ ? QRectF(*pen_ - QPointF(4, 4), QSizeF(8, 8)) : QRectF(rect()).adjusted(1, 1, -1, -1));
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) report(ChartInput::Act::press, event->position());
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) report(ChartInput::Act::drag, event->position());
}

void ChartView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) report(ChartInput::Act::release, event->position());
}

void ChartView::keyPressEvent(QKeyEvent* event) {
    const std::optional<QPointF> way = way_of(event->key());
    if (!way && !is_enter(event->key())) {
        QWidget::keyPressEvent(event);
        return;
    }
    const ChartPlane& plane = fitted().plane;
    const QRectF box(QPointF(plane.left, plane.top), QPointF(plane.right, plane.bottom));
    const QPointF from = pen_.value_or(QPointF(box.left(), box.center().y()));
    pen_ = way ? clamped(from + QPointF(way->x() * box.width() / 40, way->y() * box.height() / 20), box) : from;
    if (!way) {
        pen_down_ = !pen_down_;
        report(pen_down_ ? ChartInput::Act::press : ChartInput::Act::release, *pen_);
    } else if (pen_down_) {
        report(ChartInput::Act::drag, *pen_);
    }
    update();
}

}  // namespace freebody
