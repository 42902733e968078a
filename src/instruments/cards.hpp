// Diagrams on cards beside the scene: the pieces that they are made of, and where they stand.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "instruments/card_area.hpp"
#include "viewport/sketch.hpp"

namespace freebody {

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

/// A card that has yet to learn how much room it has. With less, it says less: its text never shrinks.
struct CardPlan {
    double height = 0;  ///< in fine lines, with which it says all
    std::function<Card(const Point& room)> make;
    bool matched = false;  ///< those that are get the same room, so that their arrows are to one scale
};

// In fine lines.
inline constexpr double card_margin = 8;
inline constexpr double card_text = 13;  ///< the size of its words
inline constexpr double card_row = 18;
inline constexpr double tightest_row = 15;
inline constexpr double card_heading = 23;  ///< the height of its title's row
inline constexpr double card_foot = 4;

Card blank_card(const Theme& theme, const Point& size);

double card_text_width(const std::string& text);

/// The first of the `titles` that fits beside `aside`; or the last, shortened.
void add_title(Card& card, const Theme& theme, const std::vector<std::string>& titles, const std::string& aside);

/// Shortened if it is wider than `room`, and left out if that leaves too little to read.
void add_fitted(Overlay& overlay, const std::string& text, const Point& start, double room, const Rgba& color);

/// Ending at `end` on its baseline.
void add_right_aligned(Overlay& overlay, const std::string& text, const Point& end, const Rgba& color);

/// Of a row's text, from the row's top.
inline double baseline_in(double row_height) { return row_height / 2 + 4.5; }

/// Down each column in turn. It adds what they cover to `taken`, and gives their pads as placed.
std::vector<GuessPad> place_cards(const std::vector<CardPlan>& plans, const CardArea& area, Sketch& sketch,
                                  std::vector<Rectangle>& taken);

}  // namespace freebody
