// Readings that stand near what they are of, and clear of each other.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "viewport/sketch.hpp"

namespace freebody {

/// `F` with a subscript.
struct Symbol {
    std::string letter;
    std::string subscript;
};

/// A reading to stand near a point.
struct Label {
    Point at;
    Point away;  ///< the side that it likes best
    std::string words;
    std::string value;
    Rgba color;
    Symbol symbol;  ///< in place of the words, where there is no room for them
};

double width_of(const Symbol& symbol, double size);
void add_symbol(Overlay& overlay, const Symbol& symbol, const Point& start, double size, const Rgba& color);

/// What a label is to keep clear of.
struct Obstacles {
    Rectangle bounds;
    std::vector<Rectangle> taken;  ///< never covered
    std::vector<Rectangle> bodies;
    std::vector<Point> lines;  ///< points along arrows
    std::vector<Point> wires;  ///< likewise along ropes and trails, which matter less
};

/// The best place for a box near a point, at most `farthest` gaps from it; none if all are taken.
std::optional<Rectangle> place_near(const Point& at, const Point& away, const Point& size, double gap, int farthest,
                                    const Obstacles& obstacles);

void add_line_points(std::vector<Point>& points, const Point& from, const Point& to, double spacing);

/// Each keeps off what is `taken`, and is added to that; one that finds no place is left out.
void place_labels(const std::vector<Label>& labels, Sketch& sketch, std::vector<Rectangle>& taken);

}  // namespace freebody
