#include "instruments/card_area.hpp"

#include <algorithm>
#include <cmath>

#include "instruments/energy_diagram.hpp"
#include "instruments/instruments.hpp"
#include "viewport/status.hpp"
#include "workspace/overview.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

// All in fine lines.
constexpr double phone_width = 560;
constexpr double usual_card_width = 250;
constexpr double narrowest_card = 150;
constexpr double usual_bars_height = 118;  ///< of six rows
constexpr double stacked_diagram_height = 190;
constexpr double diagram_beside_table = 110;
constexpr double number_column = 44;

struct CardDemand {
    int diagrams = 0;
    int bars = 0;
    double width = usual_card_width;

    int count() const { return diagrams + bars; }
};

CardDemand demand_of(const Workspace& workspace) {
    CardDemand demand;
    for (const Instrument& instrument : instruments_of(workspace.setup()).all) {
        if (std::holds_alternative<Bars>(instrument)) ++demand.bars;
        const auto* diagram = std::get_if<ForceDiagram>(&instrument);
        if (diagram == nullptr || !diagram->inset) continue;
        // One that follows the selection must not move the scene at each click.
        demand.diagrams += std::max(1, static_cast<int>(diagram->bodies.size()));
        const int columns = (diagram->components ? 2 : 0) + (diagram->torques ? 1 : 0);
        demand.width = std::max(demand.width, usual_card_width + number_column * columns - 16);
    }
    return demand;
}

CardArea at_the_right(const Point& picture, double width, int columns) {
    const double left = picture.x - width - card_gap;
    return {{{}, left, picture.y}, {{left, card_gap}, width, picture.y - 2 * card_gap}, columns};
}

CardArea beside_the_scene(const Point& picture, const CardDemand& demand) {
    const double height = picture.y - 2 * card_gap;
    const int max_columns = std::max(1, static_cast<int>(0.5 * picture.x / 190));
    const int a_column = std::max(1, static_cast<int>(height / usual_bars_height));
    const int columns = std::min((demand.count() + a_column - 1) / a_column, max_columns);
    const bool stacks = demand.diagrams * stacked_diagram_height + demand.bars * usual_bars_height <= columns * height;
    const double width = demand.width + (stacks || demand.diagrams == 0 ? 0 : diagram_beside_table);
    return at_the_right(picture, std::min(columns * width, (columns > 1 ? 0.5 : 0.43) * picture.x), columns);
}

CardArea under_the_scene(const Point& picture, const CardDemand& demand) {
    const double width = picture.x - 2 * card_gap;
    const int columns = std::clamp(static_cast<int>(width / narrowest_card), 1, demand.count());
    const int rows = (demand.count() + columns - 1) / columns;
    const double row = demand.diagrams > 0 ? 160 : usual_bars_height;
    const double height = std::max(std::min(rows * (row + card_gap) - card_gap, 0.36 * picture.y), usual_bars_height);
    const double top = picture.y - height - card_gap;
    return {{{}, picture.x, top}, {{card_gap, top}, width, height}, columns};
}

/// In proportion to how large the scene can be drawn in an area, less its margins.
double enlargement_in(const Rectangle& area, const Overview& overview) {
    const Vec3 size = overview.extent.high - overview.extent.low;
    const double tall = size.y * std::cos(overview.pitch) + size.z * std::abs(std::sin(overview.pitch));
    return 1 / std::max(size.x / std::max(area.width - 70, 1.0), tall / std::max(area.height - 70, 1.0));
}

CardArea on_a_phone(const Point& picture, const CardDemand& demand, const Overview& overview) {
    const CardArea beside = at_the_right(picture, std::max(narrowest_card, 0.4 * picture.x), 1);
    const CardArea under = under_the_scene(picture, demand);
    const bool all_fit_under = demand.count() <= under.columns || under.cards.height > 1.5 * usual_bars_height;
    // Cards are wider, and so say more, under the scene.
    return all_fit_under && 1.15 * enlargement_in(under.scene, overview) > enlargement_in(beside.scene, overview)
               ? under
               : beside;
}

/// From the right of the scene's room, or from its bottom.
Rectangle take_band(bool upright, Rectangle& scene) {
    const Rectangle whole = scene;
    if (upright) {
        scene.width -= std::min(0.45 * whole.width, 340.0);
        return grown({{scene.width, 0}, whole.width - scene.width, whole.height}, -card_gap);
    }
    scene.height -= std::min(0.45 * whole.height, 280.0);
    return grown({{0, scene.height}, whole.width, whole.height - scene.height}, -card_gap);
}

}  // namespace

CardArea card_area_of(const Workspace& workspace) {
    const Viewpoint& view = workspace.viewpoint();
    const double scale = scale_of(view);
    const CardDemand demand = demand_of(workspace);
    const auto* diagram = find_instrument<EnergyDiagram>(instruments_of(workspace.setup()));
    const bool has_band = diagram != nullptr && probe_for(workspace, diagram->body);
    if ((demand.count() == 0 && !has_band) || is_thumbnail(view.width, view.height, scale))
        return {{{}, 1.0 * view.width, 1.0 * view.height}};
    const Point picture{view.width / scale, view.height / scale};
    CardArea area{{{}, picture.x, picture.y}};
    if (demand.count() > 0)
        area = picture.x < phone_width ? on_a_phone(picture, demand, workspace.overview())
                                       : beside_the_scene(picture, demand);
    if (has_band) area.band = take_band(stands_upright(workspace, *diagram), area.scene);
    for (Rectangle* part : {&area.scene, &area.cards, &area.band})
        *part = {scale * part->corner, scale * part->width, scale * part->height};
    return area;
}

}  // namespace freebody
