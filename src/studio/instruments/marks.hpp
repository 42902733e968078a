// What the instruments put on the picture. They draw in two passes: first what lies in the scene, and then, once it is
// known what else covers the picture, their cards and labels.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "lab/recording.hpp"
#include "studio/sketch.hpp"

namespace freebody {

class Studio;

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

/// A point of an instrument that can be dragged.
struct Handhold {
    Point at;
    std::size_t instrument = 0;
    std::string key;
    std::optional<int> end;
    Vec3 point;
};

/// Where a drag draws a predicted force.
struct GuessPad {
    Point at;
    int body = 0;
    Vec3 right;  ///< the world's directions on the picture
    Vec3 up;
    double reach = 1;  ///< pixels in a guess of size 1
};

/// A diagram to stand at the picture's edge. It is laid out in fine lines, from its own top left corner.
struct Card {
    Point size;
    Overlay overlay;
    std::vector<GuessPad> pads;
};

struct Marks {
    std::vector<Label> labels;
    std::vector<Card> cards;
    std::vector<Handhold> grips;
    std::vector<GuessPad> pads;
};

/// One instrument being drawn.
struct Easel {
    const Studio& studio;
    Sketch& sketch;
    Marks& marks;
    std::size_t index = 0;
    const Recording* recording = nullptr;  ///< null until there is one

    const Record* record() const { return recording != nullptr ? &recording->records[index] : nullptr; }
    std::string text(double value, const std::string& unit) const;

    /// None if it is behind the camera, or far out of the picture.
    std::optional<Point> seen(const Vec3& point) const;
};

/// The first pass, after the bodies have been drawn.
Marks draw_instruments(const Studio& studio, Sketch& sketch);

/// The second. It keeps off what is `taken`, and adds what it covers.
void place_marks(Marks& marks, Sketch& sketch, std::vector<Rectangle>& taken);

/// Lets the pointer drag the grips, and draw on the pads.
void add_knobs(const Marks& marks, Sketch& sketch);

/// Pixels at the picture's right edge that the starting view leaves for cards.
double room_for_cards(const Studio& studio);

/// What the starting view must hold besides the scene, if the picture is `height` metres high: gauges, and the tips of
/// force arrows.
std::vector<Vec3> points_to_keep_in_view(const Studio& studio, double height);

void draw(const Easel& easel, const ForceDiagram& diagram);
void draw(const Easel& easel, const Bars& bars);
void draw(const Easel& easel, const CentreOfMass& centre);
void draw(const Easel& easel, const Trail& trail);
void draw(const Easel& easel, const Strobe& strobe);
void draw(const Easel& easel, const ReferenceFrame& frame);
void draw(const Easel& easel, const Ruler& ruler);
void draw(const Easel& easel, const Protractor& protractor);
void draw(const Easel& easel, const Photogate& gate);
void draw(const Easel& easel, const PressureProbe& probe);

// Pieces that the drawings share.

inline constexpr double card_width = 236;
inline constexpr double card_margin = 10;
inline constexpr double card_text = 13;  ///< the size of its words
inline constexpr double card_row = 18;
inline constexpr double card_heading = 27;  ///< the height of its title's row

/// As wide as its columns and its diagrams need.
double card_width_of(const ForceDiagram& diagram, std::size_t bodies);

Card blank_card(const Theme& theme, const Point& size);

/// Over a stretch of the card, with `aside` at the right of that.
void add_title(Card& card, const Theme& theme, const std::string& title, const std::string& aside, double left,
               double width);

/// In a card's text; smaller, and then shortened, if it is wider than `room`.
void add_fitted(Overlay& overlay, const std::string& text, const Point& start, double room, const Rgba& color);

/// Ending at `end` on its baseline.
void add_right_aligned(Overlay& overlay, const std::string& text, const Point& end, double size, const Rgba& color);

double width_of(const Symbol& symbol, double size);
void add_symbol(Overlay& overlay, const Symbol& symbol, const Point& start, double size, const Rgba& color);

/// One of the colours of a chart, as it reads best in a theme.
Rgba in_theme(const Theme& theme, std::uint32_t color);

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

}  // namespace freebody
