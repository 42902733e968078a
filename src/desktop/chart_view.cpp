#include "desktop/chart_view.hpp"

#include <QKeyEvent>
#include <QMouseEvent>
#include <algorithm>

#include "desktop/chart_plot.hpp"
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

ChartView::ChartView(QWidget* parent) : QWidget(parent), plot_(new QCustomPlot(this)) {
    prepare_plot(*plot_);
    plot_->setAttribute(Qt::WA_TransparentForMouseEvents);
    plot_->setFocusPolicy(Qt::NoFocus);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    describe();
}

void ChartView::show_chart(const Chart& chart) {
    if (chart == chart_) return;
    chart_ = chart;
    describe();
    redraw();
}

void ChartView::describe() {
    const QString name = QString::fromStdString("Graph of " + with_unit(chart_.y.label, chart_.y.unit) + " against " +
                                                with_unit(chart_.x.label, chart_.x.unit));
    setAccessibleName(name);
    // In a paragraph of its own making, Qt takes none of a user's names for markup.
    QString tip = "<p>" + name.toHtmlEscaped();
    QStringList notes;
    for (const std::string& note : chart_.notes) {
        notes << QString::fromStdString(note);
        tip += "<br>" + notes.back().toHtmlEscaped();
    }
    setToolTip(tip + "</p>");
    setAccessibleDescription(notes.join(". "));
}

void ChartView::redraw() {
    if (!isVisible()) return;
    plot_chart(*plot_, chart_, palette());
    if (hasFocus()) {
        auto* ring = new QCPItemRect(plot_);
        ring->setClipToAxisRect(false);
        ring->topLeft->setType(QCPItemPosition::ptAbsolute);
        ring->bottomRight->setType(QCPItemPosition::ptAbsolute);
        ring->topLeft->setCoords(pen_ ? *pen_ - QPointF(4, 4) : QPointF(1, 1));
        ring->bottomRight->setCoords(pen_ ? *pen_ + QPointF(4, 4) : QPointF(width() - 2, height() - 2));
        ring->setPen(QPen(palette().link(), 2));
        if (pen_down_) ring->setBrush(palette().link());
    }
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

void ChartView::report(ChartInput::Act act, const QPointF& place) {
    const QPointF inside = clamped(place, plot_->axisRect()->rect());
    const ChartPoint at{plot_->xAxis->pixelToCoord(inside.x()), plot_->yAxis->pixelToCoord(inside.y())};
    if (on_input) on_input(text_of({act, at}));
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
            [[fallthrough]];
        case QEvent::FocusIn:
        case QEvent::Show:
        case QEvent::PaletteChange:
        case QEvent::FontChange:
            redraw();
            break;
        default:
            break;
    }
    return QWidget::event(event);
}

void ChartView::resizeEvent(QResizeEvent* /*event*/) {
    plot_->setGeometry(rect());
    redraw();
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
    const QRectF box = plot_->axisRect()->rect();
    const QPointF from = pen_.value_or(QPointF(box.left(), box.center().y()));
    pen_ = way ? clamped(from + QPointF(way->x() * box.width() / 40, way->y() * box.height() / 20), box) : from;
    if (!way) {
        pen_down_ = !pen_down_;
        report(pen_down_ ? ChartInput::Act::press : ChartInput::Act::release, *pen_);
    } else if (pen_down_) {
        report(ChartInput::Act::drag, *pen_);
    }
    redraw();
}

}  // namespace freebody
