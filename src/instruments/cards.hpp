// Diagrams on cards at the picture's right edge: the pieces that they are made of, and where they stand.
#pragma once

#include <string>
#include <vector>

#include "render/frame.hpp"
#include "viewport/theme.hpp"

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

inline constexpr double card_width = 236;
inline constexpr double card_margin = 10;
inline constexpr double card_text = 13;  ///< the size of its words
inline constexpr double card_row = 18;
inline constexpr double card_heading = 27;  ///< the height of its title's row

Card blank_card(const Theme& theme, const Point& size);

/// Over a stretch of the card, with `aside` at the right of that.
void add_title(Card& card, const Theme& theme, const std::string& title, const std::string& aside, double left,
               double width);

/// In a card's text; smaller, and then shortened, if it is wider than `room`.
void add_fitted(Overlay& overlay, const std::string& text, const Point& start, double room, const Rgba& color);

/// Ending at `end` on its baseline.
void add_right_aligned(Overlay& overlay, const std::string& text, const Point& end, double size, const Rgba& color);

/// Pixels at the right edge of a picture that a column of cards covers, if the widest is `widest` fine lines.
double room_for_column(double widest, double picture_width, double scale);

/// Down the right edge, and then in further columns while half of the picture is left. It adds what they cover to
/// `taken`, and their pads, as placed, to `pads`.
void place_cards(const std::vector<Card>& cards, Frame& frame, std::vector<Rectangle>& taken,
                 std::vector<GuessPad>& pads);

}  // namespace freebody
