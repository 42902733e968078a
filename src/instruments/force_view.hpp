// One body's forces as they are to be shown, in the scene or on a card: named, coloured, and only those that may be
// seen.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "instruments/marks.hpp"
#include "lab/free_body.hpp"

namespace freebody {

struct ShownForce {
    Symbol symbol;
    std::string words;  ///< `normal, from ramp`
    std::string cause;  ///< `normal`
    Rgba color;
    Vec3 force;
    Vec3 point;
    std::optional<double> torque;  ///< N·m about the view's pivot and axis
    std::optional<Partner> partner;
    bool is_net = false;
};

struct ForceView {
    int body = 0;
    bool hidden = false;             ///< until the scene is played
    std::vector<ShownForce> forces;  ///< with the net force last, if it is wanted
    std::vector<Vec3> guesses;       ///< as shares of the length of an arrow of `usual` newtons
    double usual = 0;                ///< N: a force that is drawn at a comfortable length
    std::size_t rows = 0;            ///< the most forces that it has at any time

    // The plane in which the forces are best seen.
    Vec3 right;
    Vec3 up;

    std::optional<std::array<Vec3, 2>> axes;  ///< of components
    bool tilted = false;
    std::optional<Vec3> pivot;  ///< of torques
    Vec3 torque_axis{0, 0, 1};
};

/// They all have the same `usual`, so that they are drawn to one scale.
std::vector<ForceView> force_views(const Easel& easel, const ForceDiagram& diagram);

/// Along the view's axes; none for a force that lies along one already.
std::vector<Vec3> components_of(const ForceView& view, const ShownForce& shown);

/// Zero in place of what is only rounding beside `scale`.
double cleaned(double value, double scale);

/// `x`, or `y′` if the axes are tilted.
std::string axis_name(const ForceView& view, std::size_t axis);

/// One for each view.
std::vector<CardPlan> force_cards(const Sketch& sketch, const ForceDiagram& diagram, std::vector<ForceView> views);

}  // namespace freebody
