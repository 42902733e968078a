// Shows a Chart, as the page and picture files do.
#pragma once

#include <QWidget>
#include <functional>
#include <optional>
#include <string>

#include "charts/chart_drawing.hpp"
#include "charts/chart_input.hpp"
#include "lab/chart.hpp"

namespace freebody {

class ChartView : public QWidget {
public:
    explicit ChartView(QWidget* parent = nullptr);

    /// It costs little if nothing has changed. The accessible name and the tooltip follow the chart.
    void show_chart(const Chart& chart);

    const Chart& chart() const { return chart_; }

    /// Hears of presses, drags and releases, as `text_of(ChartInput)`. From the keyboard, Enter puts a pen down and
    /// lifts it, and the arrow keys move it.
    std::function<void(const std::string& text)> on_input;

    QSize sizeHint() const override { return {420, 200}; }
    QSize minimumSizeHint() const override { return {100, 130}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    const FittedChart& fitted();
    void describe();
    void report(ChartInput::Act act, const QPointF& place);

    Chart chart_;
    std::optional<FittedChart> fitted_;  ///< until the chart, the size or the theme changes
    std::optional<QPointF> pen_;         ///< the keyboard's pointer, in pixels
    bool pen_down_ = false;
};

}  // namespace freebody
