// How much it would matter to cover each part of a picture: a coarse grid of weights, with its summed-area table
// (Crow, 1984), so that any box's cost takes four look-ups.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "render/overlay.hpp"

namespace freebody {

struct Sketch;

/// The cost of covering one cell.
enum class Weight : std::int32_t { apparatus = 4, wire = 18, arrow = 120, body = 1'000'000 };

class Occupancy {
public:
    /// `cell` is in pixels.
    Occupancy(const Rectangle& bounds, double cell);

    void add(const Rectangle& box, Weight weight);
    /// A convex polygon, or a line between two points.
    void add(std::span<const Point> outline, Weight weight);

    /// After the last `add`, and before the first `cost_of`.
    void sum_up();
    double cost_of(const Rectangle& box) const;

    const Rectangle& bounds() const { return bounds_; }

private:
    int column_at(double x) const;
    int row_at(double y) const;
    void fill(int row, double left, double right, Weight weight);

    Rectangle bounds_;
    double cell_;
    int columns_;
    int rows_;
    std::vector<std::int64_t> cells_;  ///< with a row and a column of zeros first
};

/// Of all that has been drawn so far, summed up. A body that can move is not to be covered at all.
Occupancy occupancy_of(const Sketch& sketch);

}  // namespace freebody
