// What the instruments put on the picture. They draw in two passes: first what lies in the scene, and then, once it is
// known what else covers the picture, their cards and labels.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "instruments/cards.hpp"
#include "lab/recording.hpp"
#include "viewport/sketch.hpp"

namespace freebody {

class Workspace;

/// A point of an instrument that can be dragged.
struct Handhold {
    Point at;
    std::size_t instrument = 0;
    std::string key;
    std::optional<int> end;
    Vec3 point;
};

struct Marks {
    std::vector<CardPlan> cards;
    std::vector<Handhold> grips;
    std::vector<GuessPad> pads;
};

/// One instrument being drawn.
struct Easel {
    const Workspace& workspace;
    Sketch& sketch;
    Marks& marks;
    std::size_t index = 0;
    const Recording* recording = nullptr;  ///< null until there is one

    const Record* record() const { return recording != nullptr ? &recording->records[index] : nullptr; }
    std::string text(double value, const std::string& unit) const;

    /// None if it is behind the camera, or far out of the picture.
    std::optional<Point> seen(const Vec3& point) const;
};

/// After the bodies have been drawn.
Marks draw_instruments(const Workspace& workspace, Sketch& sketch);

/// Lets the pointer drag the grips, and draw on the pads.
void add_knobs(const Marks& marks, Sketch& sketch);

/// The pixels in the arrow of a force of the usual size.
double force_arrow_reach(const Workspace& workspace);

/// What the starting view must hold besides the scene, if a pixel spans `pixel` metres: gauges, and the tips of force
/// arrows.
std::vector<Vec3> points_to_keep_in_view(const Workspace& workspace, double pixel);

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
void draw(const Easel& easel, const EnergyDiagram& diagram);
void draw(const Easel& easel, const FieldPicture& field);
void draw(const Easel& easel, const SweptArea& swept);

/// Whether the snapshot tells of each link and effector.
inline bool has_parts(const Model& model, const Snapshot& now) {
    return now.links.size() == model.links.size() && now.effectors.size() == model.effectors.size();
}

/// Where it is at that instant.
Vec3 point_of(const Anchor& anchor, const Snapshot& now);

/// One of the colours of a chart, as it reads best in a theme.
Rgba in_theme(const Theme& theme, std::uint32_t color);

}  // namespace freebody
