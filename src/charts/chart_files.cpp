#include "charts/chart_files.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "render/font.hpp"
#include "scene/number.hpp"
#include "workspace/markup.hpp"

namespace freebody {
namespace {

std::string pixels(double value) { return format_number(std::round(value * 100) / 100); }

std::string attribute(const std::string& name, const std::string& value) { return " " + name + "=\"" + value + "\""; }

std::string hex(const Rgba& color) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string text = "#";
    for (const float part : {color.r, color.g, color.b}) {
        const auto byte = static_cast<std::size_t>(std::lround(part * 255));
        text += {digits[byte / 16], digits[byte % 16]};
    }
    return text;
}

std::string path_data(const std::vector<Point>& path) {
    std::string data;
    for (const Point& point : path) data += (data.empty() ? "M" : " ") + pixels(point.x) + "," + pixels(point.y);
    return data;
}

std::string element(const InkLines& lines) {
    std::string data;
    for (const std::vector<Point>& path : lines.paths) data += path_data(path);
    if (data.empty()) return "";
    return "<path fill=\"none\"" + attribute("stroke", hex(lines.color)) +
           attribute("stroke-width", pixels(lines.width)) + attribute("d", data) + "/>\n";
}

std::string element(const InkDots& dots) {
    std::string group = "<g" + attribute("fill", hex(dots.color)) + ">";
    for (const Point& at : dots.centres) {
        group += "<circle" + attribute("cx", pixels(at.x)) + attribute("cy", pixels(at.y)) +
                 attribute("r", pixels(dots.radius)) + "/>";
    }
    return group + "</g>\n";
}

std::string element(const InkArea& area) {
    std::vector<Point> outline = area.path;
    outline.insert(outline.end(), {{area.path.back().x, area.level}, {area.path.front().x, area.level}});
    return "<path" + attribute("fill", hex(area.color)) + attribute("d", path_data(outline) + "Z") + "/>\n";
}

std::string element(const InkText& text) {
    constexpr std::array<const char*, 3> anchors{"start", "middle", "end"};
    const std::string turn = "rotate(-90 " + pixels(text.at.x) + " " + pixels(text.at.y) + ")";
    return "<text" + attribute("x", pixels(text.at.x)) + attribute("y", pixels(text.at.y)) +
           (text.upwards ? attribute("transform", turn) : "") + attribute("font-size", pixels(text.size)) +
           attribute("fill", hex(text.color)) +
           attribute("text-anchor", anchors.at(static_cast<std::size_t>(text.align))) + ">" + escaped(text.text) +
           "</text>\n";
}

/// Where a drawing goes in a frame.
struct Placing {
    double scale = 1;
    Point corner;

    Point operator()(const Point& point) const { return corner + scale * point; }
};

void add_to(Overlay& overlay, const Placing& place, const InkLines& lines) {
    for (std::vector<Point> path : lines.paths) {
        for (Point& point : path) point = place(point);
        add_path(overlay, path, place.scale * lines.width, lines.color);
    }
}

void add_to(Overlay& overlay, const Placing& place, const InkDots& dots) {
    for (const Point& at : dots.centres)
        overlay.emplace_back(disc_patch(place(at), place.scale * dots.radius, dots.color));
}

/// A patch must be convex, so the area is painted in upright strips a pixel apart.
void add_to(Overlay& overlay, const Placing& place, const InkArea& area) {
    const double level = place({0, area.level}).y;
    for (std::size_t i = 1; i < area.path.size(); ++i) {
        const Point a = place(area.path[i - 1]);
        const Point b = place(area.path[i]);
        const auto end = static_cast<int>(std::ceil(std::max(a.x, b.x)));
        for (auto x = static_cast<int>(std::ceil(std::min(a.x, b.x))); x < end; ++x) {
            const double y = a.y + (b.y - a.y) * (x - a.x) / (b.x - a.x);
            if (std::abs(y - level) < 1) continue;
            overlay.emplace_back(Patch{{{x - 1.0, y}, {x + 1.0, y}, {x + 1.0, level}, {x - 1.0, level}}, area.color});
        }
    }
}

void add_to(Overlay& overlay, const Placing& place, const InkText& text) {
    const double size = place.scale * text.size;
    const double shift = lay_out(text.text, size).width * static_cast<int>(text.align) / 2;
    overlay.emplace_back(Caption{text.text, place(text.at) - Point{shift, 0}, size, text.color});
}

void add_to(Overlay& overlay, const Placing& place, const ChartDrawing& drawing) {
    for (const auto& mark : drawing.marks) std::visit([&](const auto& each) { add_to(overlay, place, each); }, mark);
}

Frame white_frame(int width, int height) {
    Frame frame;
    frame.camera.width = width;
    frame.camera.height = height;
    frame.sky_top = frame.sky_bottom = rgb(0xffffff);
    return frame;
}

/// Several curves leave the axis with no label.
std::string what_is_plotted(const Chart& chart) {
    std::string names = chart.y.label;
    for (const Series& series : chart.series) {
        if (chart.y.label.empty() && !series.name.empty()) names += (names.empty() ? "" : ", ") + series.name;
    }
    return names;
}

}  // namespace

std::string chart_svg(std::span<const Chart> charts) {
    const ChartDrawing drawing = draw_charts(charts);
    const std::string size = attribute("width", pixels(drawing.width)) + attribute("height", pixels(drawing.height));
    std::string svg = "<svg xmlns=\"http://www.w3.org/2000/svg\"" + size +
                      attribute("viewBox", "0 0 " + pixels(drawing.width) + " " + pixels(drawing.height)) +
                      R"( role="img" font-family="Roboto, Arial, Helvetica, sans-serif")"
                      R"( stroke-linecap="round" stroke-linejoin="round">)";
    if (!charts.empty())
        svg += "<title>" + escaped(what_is_plotted(charts[0]) + " against " + charts[0].x.label) + "</title>";
    svg += "\n<rect fill=\"#ffffff\"" + size + "/>\n";
    return svg + svg_elements(drawing) + "</svg>\n";
}

std::string svg_elements(const ChartDrawing& drawing) {
    std::string svg;
    for (const auto& mark : drawing.marks) svg += std::visit([](const auto& each) { return element(each); }, mark);
    return svg;
}

Frame chart_frame(std::span<const Chart> charts) {
    constexpr double enlargement = 2;
    const ChartDrawing drawing = draw_charts(charts);
    Frame frame =
        white_frame(static_cast<int>(enlargement * drawing.width), static_cast<int>(enlargement * drawing.height));
    add_to(frame.overlay, {enlargement}, drawing);
    return frame;
}

Frame chart_grid_frame(std::span<const Chart> charts, int columns, int width, int height, double scale) {
    constexpr double margin = 8;
    const int count = static_cast<int>(charts.size());
    const int rows = (count + columns - 1) / columns;
    const Point cell{width / scale / columns, height / scale / rows};
    Frame frame = white_frame(width, height);
    for (int i = 0; i < count; ++i) {
        const int row = i / columns;
        const Point corner{i % columns * cell.x + margin, row * cell.y + margin};
        add_to(frame.overlay, {scale, scale * corner},
               fit_chart(charts[i], cell.x - 2 * margin, cell.y - 2 * margin, false, false).drawing);
    }
    return frame;
}

}  // namespace freebody
