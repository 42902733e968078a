// What every shell must agree on when it lays out a panel.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "workspace/panel.hpp"

namespace freebody {

/// What stands beneath a row: why its fields were refused, or else what they come to.
struct Remark {
    std::string text;
    bool refused = false;
};

Remark remark_on(const Row& row);

/// A chart or a table takes whatever height there is.
bool fills_height(const Row& row);
bool fills_height(const Section& section);

/// Only buttons, one below another.
bool is_button_strip(const Section& section);

/// One column; or, in the bottom dock, one for each section with a chart or a table, and one for each run of others.
std::vector<std::span<const Section>> columns_of(const Panel& panel, Dock dock);

/// Its share of a row's spare width. A formula gets more than a number.
int stretch_of(const Field& field);

/// Pixels. One of a vector's parts that would be cut short takes more room, and the others go to the next line.
int min_width_of(const Field& field);

/// Where a slider can rest: on round numbers, a few hundred of them, and at its two ends.
class SliderStops {
public:
    /// With no range between them there is one stop.
    SliderStops(double min, double max);

    /// They count from 0.
    int last() const { return last_; }
    int nearest(double value) const;

    /// What to hand back.
    std::string text_at(int stop) const;

private:
    double min_;
    double max_;
    double step_ = 1;
    double first_ = 0;  ///< in steps
    int last_ = 0;
};

/// Those that a colour field offers first.
const std::vector<Choice>& usual_colors();

}  // namespace freebody
