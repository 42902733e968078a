// Names and readings that stand near what they are of, clear of it and of each other.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "render/overlay.hpp"

namespace freebody {

struct Sketch;

/// In fine lines. Where text of this size has no room it is shortened or left out, and never made smaller.
inline constexpr double smallest_text = 12;

/// `F` with a subscript.
struct Symbol {
    std::string letter;
    std::string subscript;
};

/// The size of its letter, in fine lines; its subscript is of the smallest text.
inline constexpr double symbol_text = 15;

double width_of(const Symbol& symbol, double scale);
void add_symbol(Overlay& overlay, const Symbol& symbol, const Point& start, double scale, const Rgba& color);

/// A reading to stand near a point. Where there is little room, its symbol takes the place of its words.
struct Label {
    Point at;
    Point away;  ///< the side that it likes best
    std::string words;
    std::string value;
    Rgba color;
    Symbol symbol;
    bool one_line = false;
    bool minor = false;  ///< it is left out sooner than it covers anything
    Point clearance;     ///< half the width and height of what it names, in pixels
    std::optional<Rgba> swatch;
};

/// The sketch's labels, and then its tags. Each keeps off what is `taken`; one that finds no place is left out.
void place_labels(Sketch& sketch, bool with_names, std::vector<Rectangle> taken);

}  // namespace freebody
