#include "desktop/chart_plot.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "scene/number.hpp"

namespace freebody {
namespace {

constexpr double pen_up = std::numeric_limits<double>::quiet_NaN();

QColor mixed(const QColor& from, const QColor& to, float share) {
    const auto mix = [&](float a, float b) { return a + share * (b - a); };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

/// Steps of 1, 2 and 5, labelled alike in every locale and with a true minus sign.
class Ticker : public QCPAxisTicker {
protected:
    double getTickStep(const QCPRange& range) override {
        const double rough = range.size() / tickCount();
        const double decade = std::pow(10.0, std::floor(std::log10(rough)));
        const double lead = rough / decade;
        return decade * (lead < 1.5 ? 1 : lead < 3.2 ? 2 : lead < 7 ? 5 : 10);
    }

    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
        return QString::fromStdString(format_rounded(tick, 10)).replace('-', QChar(0x2212));
    }
};

class Plotter {
public:
    Plotter(QCustomPlot& plot, const Chart& chart, const QPalette& palette)
        : plot_(plot),
          chart_(chart),
          bounds_(bounds_of(chart)),
          paper_(palette.color(QPalette::Active, QPalette::Base)),
          ink_(palette.color(QPalette::Active, QPalette::Text)),
          accent_(palette.color(QPalette::Active, QPalette::Link)) {}

    void plot() {
        plot_.clearPlottables();
        plot_.clearItems();
        plot_.setBackground(paper_);
        set_axis(*plot_.xAxis, chart_.x, bounds_.x, plot_.width() / 80, plot_.width() - 70);
        set_axis(*plot_.yAxis, chart_.y, bounds_.y, plot_.height() / 45, plot_.height() - 30);
        if (chart_.span && chart_.span->series < chart_.series.size()) add_span(*chart_.span);
        for (const bool beneath : {true, false}) {
            for (const Series& series : chart_.series) {
                const bool faint = series.style == Series::Style::sketch || series.style == Series::Style::faded;
                if (faint == beneath) add_series(series);
            }
        }
        if (chart_.cursor) add_cursor(*chart_.cursor);
        if (chart_.tangent) add_tangent(*chart_.tangent);
        add_heading();
    }

private:
    bool is_dark() const { return paper_.lightness() < 128; }
    QColor soft(float share) const { return mixed(paper_, ink_, share); }

    QFont small_font() const {
        QFont font = plot_.font();
        font.setPixelSize(std::max(11, QFontInfo(font).pixelSize() - 1));
        return font;
    }

    /// The chart's colours are chosen for white paper.
    QColor color_of(const Series& series) const {
        const QColor color = QColor::fromRgb(series.color);
        if (!is_dark()) return color;
        return color.value() < 64 ? ink_ : mixed(color, Qt::white, 0.25F);
    }

    void set_axis(QCPAxis& axis, const ChartAxis& given, const ChartRange& range, int ticks, int room) {
        axis.setRange(range.from, range.to);
        axis.ticker()->setTickCount(std::max(ticks, 3));
        const QString label = QString::fromStdString(with_unit(given.label, given.unit));
        axis.setLabel(QFontMetrics(small_font()).elidedText(label, Qt::ElideMiddle, room));
        axis.setLabelFont(small_font());
        axis.setTickLabelFont(small_font());
        axis.setLabelColor(ink_);
        axis.setTickLabelColor(soft(0.75F));
        axis.setBasePen(QPen(soft(0.4F), 0));
        axis.setTickPen(Qt::NoPen);
        axis.grid()->setPen(QPen(soft(0.1F), 0));
        axis.grid()->setZeroLinePen(QPen(soft(0.4F), 0));
    }

    // NOLINTNEXTLINE(readability-make-member-function-const): the new curve joins the plot
    QCPCurve& add_line(const std::vector<ChartPoint>& points, const QPen& pen) {
        QVector<QCPCurveData> data;
        data.reserve(static_cast<qsizetype>(points.size()));
        for (const ChartPoint& point : points) {
            const auto order = static_cast<double>(data.size());
            const ChartPoint last = data.empty() ? ChartPoint{} : ChartPoint{data.back().key, data.back().value};
            data.push_back(is_finite(point) ? QCPCurveData(order, point.x, point.y)
                                            : QCPCurveData(order, last.x, pen_up));
        }
        auto* curve = new QCPCurve(plot_.xAxis, plot_.yAxis);
        curve->data()->set(data, true);
        curve->setPen(pen);
        return *curve;
    }

    QPen pen_of(const Series& series) const {
        QPen pen(color_of(series), 2 * series.breadth, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        if (series.style == Series::Style::dashed) pen.setDashPattern({3, 3});
        if (series.style == Series::Style::faded) pen.setColor(mixed(paper_, pen.color(), 0.42F));
        if (series.style == Series::Style::sketch) {
            pen.setColor(mixed(paper_, pen.color(), 0.4F));
            pen.setWidthF(6);
        }
        return pen;
    }

    void add_series(const Series& series) {
        if (series.style == Series::Style::points) {
            add_points(series);
            return;
        }
        // Nothing passes through the values of a jump, so it is dotted.
        std::vector<ChartPoint> line;
        std::vector<ChartPoint> jumps;
        for (const ChartPoint& point : series.points) {
            if (series.style != Series::Style::sketch && !line.empty() && line.back().x == point.x &&
                is_finite(line.back()) && is_finite(point)) {
                jumps.insert(jumps.end(), {line.back(), point, {pen_up, pen_up}});
                line.push_back({pen_up, pen_up});
            }
            line.push_back(point);
        }
        const QPen pen = pen_of(series);
        add_line(line, pen);
        if (!jumps.empty()) add_line(jumps, QPen(pen.color(), 1.3, Qt::DotLine));
    }

    void add_points(const Series& series) {
        const QColor color = color_of(series);
        std::vector<ChartPoint> bars;
        for (std::size_t i = 0; i < std::min(series.errors.size(), series.points.size()); ++i) {
            const auto [x, y] = series.points[i];
            bars.insert(bars.end(), {{x, y - series.errors[i]}, {x, y + series.errors[i]}, {pen_up, pen_up}});
        }
        if (!bars.empty()) add_line(bars, QPen(color, 1.2));
        QCPCurve& dots = add_line(series.points, QPen(color));
        dots.setLineStyle(QCPCurve::lsNone);
        dots.setScatterStyle({QCPScatterStyle::ssDisc, color, series.points.size() > 100 ? 3.0 : 6.0});
    }

    /// Each part of the line within the range is closed down to y = 0 on its own, so a line may go back and forth.
    void add_span(const ShadedSpan& span) {
        const Series& series = chart_.series[span.series];
        const double low = std::min(span.range.from, span.range.to);
        const double high = std::max(span.range.from, span.range.to);
        std::vector<ChartPoint> outline;
        for (std::size_t i = 1; i < series.points.size(); ++i) {
            const ChartPoint& a = series.points[i - 1];
            const ChartPoint& b = series.points[i];
            if (!is_finite(a) || !is_finite(b) || std::max(a.x, b.x) < low || std::min(a.x, b.x) > high) continue;
            const auto within = [&](const ChartPoint& end) {
                const double x = std::clamp(end.x, low, high);
                return x == end.x ? end : ChartPoint{x, a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x)};
            };
            const ChartPoint from = within(a);
            if (outline.empty()) outline.push_back({from.x, 0});
            if (outline.back().x != from.x) outline.insert(outline.end(), {{outline.back().x, 0}, {from.x, 0}});
            outline.insert(outline.end(), {from, within(b)});
        }
        if (outline.empty()) return;
        outline.push_back({outline.back().x, 0});
        QColor fill = color_of(series);
        fill.setAlphaF(0.22F);
        add_line(outline, Qt::NoPen).setBrush(fill);
    }

    void add_cursor(double x) {
        auto* line = new QCPItemStraightLine(&plot_);
        line->point1->setCoords(x, bounds_.y.from);
        line->point2->setCoords(x, bounds_.y.to);
        line->setPen(QPen(accent_, 1.3));
    }

    void add_tangent(const Tangent& tangent) {
        // A quarter of the graph each way, however steep.
        const double reach =
            0.25 / std::hypot(1 / (bounds_.x.to - bounds_.x.from), tangent.slope / (bounds_.y.to - bounds_.y.from));
        const ChartPoint& at = tangent.at;
        add_line({{at.x - reach, at.y - reach * tangent.slope}, {at.x + reach, at.y + reach * tangent.slope}},
                 QPen(ink_, 1.4));
        add_line({at}, Qt::NoPen).setScatterStyle({QCPScatterStyle::ssCircle, QPen(ink_, 1.4), paper_, 7});
    }

    void add_text(const QString& text, const QPointF& top_left, const QFont& font, const QColor& color) {
        auto* item = new QCPItemText(&plot_);
        item->setClipToAxisRect(false);
        item->position->setType(QCPItemPosition::ptAbsolute);
        item->position->setCoords(top_left);
        item->setPositionAlignment(Qt::AlignLeft | Qt::AlignTop);
        item->setText(text);
        item->setFont(font);
        item->setColor(color);
    }

    void add_swatch(const Series& series, const QPointF& left) {
        const bool dot = series.style == Series::Style::points;
        auto* item = new QCPItemLine(&plot_);
        item->setClipToAxisRect(false);
        item->start->setType(QCPItemPosition::ptAbsolute);
        item->end->setType(QCPItemPosition::ptAbsolute);
        item->start->setCoords(left + QPointF(dot ? 8 : 2, 0));
        item->end->setCoords(left + QPointF(dot ? 8.3 : 14, 0));
        item->setPen(dot ? QPen(color_of(series), 7, Qt::SolidLine, Qt::RoundCap) : pen_of(series));
    }

    /// The title, the notes and the legend flow along the top, where they cover no data, as far as there is room.
    void add_heading() {
        constexpr double edge = 8;
        const double line = QFontMetrics(small_font()).height() + 1;
        QPointF next(edge, 4);
        const auto flow = [&](const std::string& words, const QFont& font, const QColor& color, const Series* key) {
            const double indent = key != nullptr ? 20 : 0;
            const QFontMetricsF metrics(font);
            const QString text = metrics.elidedText(QString::fromStdString(words).simplified(), Qt::ElideRight,
                                                    plot_.width() - 2 * edge - indent);
            const double width = indent + metrics.horizontalAdvance(text);
            if (next.x() > edge && next.x() + width > plot_.width() - edge) {
                if (next.y() + 2 * line > 0.45 * plot_.height()) return;
                next = {edge, next.y() + line};
            }
            if (key != nullptr) add_swatch(*key, next + QPointF(0, line / 2));
            add_text(text, next + QPointF(indent, 0), font, color);
            next.rx() += width + 14;
        };
        QFont bold = small_font();
        bold.setBold(true);
        if (!chart_.title.empty()) flow(chart_.title, bold, ink_, nullptr);
        for (const std::string& note : chart_.notes) flow(note, small_font(), ink_, nullptr);
        for (const Series& series : chart_.series) {
            if (!series.name.empty()) flow(series.name, small_font(), soft(0.8F), &series);
        }
        plot_.axisRect()->setMinimumMargins({4, static_cast<int>(next.y() + line + 5), 16, 2});
    }

    QCustomPlot& plot_;
    const Chart& chart_;
    ChartBounds bounds_;
    QColor paper_;
    QColor ink_;
    QColor accent_;
};

}  // namespace

void prepare_plot(QCustomPlot& plot) {
    plot.setAutoAddPlottableToLegend(false);
    plot.setPlottingHint(QCP::phFastPolylines);
    for (QCPAxis* axis : {plot.xAxis, plot.yAxis}) {
        axis->setTicker(QSharedPointer<Ticker>::create());
        axis->setSubTicks(false);
        axis->setNumberFormat("g");
        axis->setTickLabelPadding(4);
        axis->setLabelPadding(axis == plot.xAxis ? 0 : 4);
        axis->setPadding(3);
    }
}

void plot_chart(QCustomPlot& plot, const Chart& chart, const QPalette& palette) {
    Plotter(plot, chart, palette).plot();
}

}  // namespace freebody
