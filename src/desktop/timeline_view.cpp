#include "desktop/timeline_view.hpp"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPainter>
#include <QToolTip>
#include <algorithm>
#include <utility>

#include "desktop/appearance.hpp"
#include "studio/studio.hpp"
#include "studio/timeline.hpp"
#include "viewport/status.hpp"

namespace freebody {

class TimeTrack : public QWidget {
public:
    explicit TimeTrack(const Shell& shell) : shell_(shell) {
        setObjectName("time");
        describe(this, "Time", "Drag to move through the run. Diamonds are impacts and other events");
        setFocusPolicy(Qt::TabFocus);
        setMinimumSize(120, 36);
        setCursor(Qt::PointingHandCursor);
    }

    void show_timeline(Timeline timeline) {
        if (timeline == timeline_) return;
        timeline_ = std::move(timeline);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        const auto bar = [&](double from, double to, double half, const QColor& color) {
            painter.setBrush(color);
            painter.drawRoundedRect(
                QRectF(x_of(from), line - half, std::max(x_of(to) - x_of(from), 2 * half), 2 * half), half, half);
        };
        bar(0, timeline_.duration, 2, colors().line);
        bar(timeline_.range.begin, timeline_.range.end, 2, colors().edge);
        bar(std::min(timeline_.range.begin, timeline_.shown), timeline_.shown, 2, colors().accent);
        for (const Timeline::Mark& mark : timeline_.marks) {
            using Type = Timeline::Mark::Kind;
            if (mark.kind == Type::grab) {
                bar(mark.time, mark.end, 4, colors().caution);
                continue;
            }
            const double x = x_of(mark.time);
            painter.setBrush(mark.kind == Type::failure  ? colors().bad
                             : mark.kind == Type::solver ? colors().caution
                                                         : colors().soft);
            painter.drawPolygon(
                QPolygonF({{x, line - 10.5}, {x + 3, line - 7.5}, {x, line - 4.5}, {x - 3, line - 7.5}}));
        }
        painter.setPen(QPen(colors().accent, 2));
        painter.setBrush(hasFocus() ? colors().accent : colors().panel);
        painter.drawEllipse(QPointF(x_of(timeline_.cursor), line), 6, 6);
        QFont small = font();
        small.setPixelSize(12);
        painter.setFont(small);
        painter.setPen(colors().soft);
        for (const Timeline::Tick& tick : timeline_.ticks) {
            const QString label = text_of(tick.label);
            const double half = painter.fontMetrics().horizontalAdvance(label) / 2.0;
            painter.drawText(
                QPointF(std::clamp(x_of(tick.time), half, std::max(half, width() - half)) - half, line + 20), label);
        }
    }

    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }

    void mouseMoveEvent(QMouseEvent* event) override {
        scrub(shell_.studio.workspace(),
              timeline_.duration * std::clamp((event->position().x() - margin) / (width() - 2 * margin), 0.0, 1.0));
        shell_.changed();
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right) return QWidget::keyPressEvent(event);
        scrub(shell_.studio.workspace(),
              std::clamp(timeline_.cursor + (event->key() == Qt::Key_Left ? -0.02 : 0.02) * timeline_.duration, 0.0,
                         timeline_.duration));
        shell_.changed();
    }

    bool event(QEvent* event) override {
        if (event->type() != QEvent::ToolTip) return QWidget::event(event);
        const auto* help = static_cast<QHelpEvent*>(event);
        const auto near = std::find_if(timeline_.marks.begin(), timeline_.marks.end(), [&](const Timeline::Mark& mark) {
            return help->x() > x_of(mark.time) - 5 && help->x() < x_of(std::max(mark.time, mark.end)) + 5;
        });
        QToolTip::showText(help->globalPos(), near != timeline_.marks.end() ? tip_of(text_of(near->label)) : toolTip(),
                           this);
        return true;
    }

private:
    static constexpr double margin = 9;
    static constexpr double line = 14;

    double x_of(double time) const {
        return margin +
               (timeline_.duration > 0 ? std::min(time / timeline_.duration, 1.0) : 0) * (width() - 2 * margin);
    }

    const Shell& shell_;
    Timeline timeline_;
};

TimelineView::TimelineView(const Shell& shell, const ActionSet& actions)
    : shell_(shell),
      before_(new Toolbar(actions)),
      slower_(new Toolbar(actions)),
      after_(new Toolbar(actions)),
      track_(new TimeTrack(shell)),
      clock_(plain_label("", "strong")),
      speed_(plain_label("", "soft")) {
    setObjectName("timeline");
    clock_->setObjectName("clock");
    clock_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    speed_->setAlignment(Qt::AlignCenter);
    speed_->setMinimumWidth(36);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 3, 8, 2);
    row->setSpacing(1);
    row->addWidget(before_);
    row->addSpacing(6);
    row->addWidget(track_, 1);
    row->addWidget(clock_);
    row->addSpacing(8);
    row->addWidget(slower_);
    row->addWidget(speed_);
    row->addWidget(after_);
}

void TimelineView::show_toolbars(const Toolbars& toolbars) {
    const std::vector<BarButton>& after = toolbars.after_track;
    const auto second = after.begin() + (after.empty() ? 0 : 1);
    before_->show_buttons(toolbars.before_track);
    slower_->show_buttons({after.begin(), second});
    after_->show_buttons({second, after.end()});
    speed_->setVisible(!after.empty());
    setVisible(!toolbars.before_track.empty());
}

void TimelineView::refresh() {
    Timeline timeline = timeline_of(shell_.studio.workspace(), std::max(2, track_->width() / 64));
    clock_->setText(text_of(timeline.clock));
    clock_->setMinimumWidth(
        clock_->fontMetrics().horizontalAdvance(text_of("00" + clock_text(timeline.duration, timeline.duration))));
    speed_->setText(text_of(timeline.speed));
    track_->show_timeline(std::move(timeline));
}

}  // namespace freebody
