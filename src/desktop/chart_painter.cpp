#include "desktop/chart_painter.hpp"

#include <QPainter>
#include <cmath>

#include "desktop/appearance.hpp"

namespace freebody {
namespace {

QColor ink_color(const Rgba& color) { return QColor::fromRgbF(color.r, color.g, color.b); }
QPointF ink_point(const Point& point) { return {point.x, point.y}; }

/// Segment by segment: Qt takes far longer over one broad path that crosses itself, as a noisy curve does.
void paint_mark(QPainter& painter, const InkLines& lines) {
    painter.setPen(QPen(ink_color(lines.color), lines.width, Qt::SolidLine, Qt::RoundCap));
    for (const std::vector<Point>& path : lines.paths) {
        for (std::size_t i = 1; i < path.size(); ++i) painter.drawLine(ink_point(path[i - 1]), ink_point(path[i]));
    }
}

void paint_mark(QPainter& painter, const InkDots& dots) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink_color(dots.color));
    for (const Point& at : dots.centres) painter.drawEllipse(ink_point(at), dots.radius, dots.radius);
}

void paint_mark(QPainter& painter, const InkArea& area) {
    QPolygonF outline;
    for (const Point& point : area.path) outline << ink_point(point);
    outline << QPointF(area.path.back().x, area.level) << QPointF(area.path.front().x, area.level);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink_color(area.color));
    painter.drawPolygon(outline, Qt::WindingFill);
}

void paint_mark(QPainter& painter, const InkText& text) {
    painter.save();
    QFont font = painter.font();
    font.setPixelSize(static_cast<int>(std::lround(text.size)));
    font.setHintingPreference(QFont::PreferVerticalHinting);  // full hinting would change the widths that were laid out
    painter.setFont(font);
    painter.setPen(ink_color(text.color));
    painter.translate(std::round(text.at.x), std::round(text.at.y));
    if (text.upwards) painter.rotate(-90);
    const QString words = text_of(text.text).simplified();
    const double width = QFontMetricsF(font).horizontalAdvance(words);
    painter.drawText(QPointF(-width * static_cast<int>(text.align) / 2, 0), words);
    painter.restore();
}

}  // namespace

void paint_chart(QPainter& painter, const ChartDrawing& drawing) {
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& mark : drawing.marks) std::visit([&](const auto& each) { paint_mark(painter, each); }, mark);
}

}  // namespace freebody
