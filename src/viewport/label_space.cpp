#include "viewport/label_space.hpp"

#include <algorithm>
#include <cmath>

#include "physics/model.hpp"

namespace freebody {

std::optional<LabelPlace> best_place(const LabelSpace& space, const LabelAnchor& anchor, const Point& size,
                                     double reach) {
    constexpr int ways = 16;
    constexpr double nearest = 5;  // fine lines
    constexpr double stride = 5;
    constexpr double cost_a_line = 9;
    constexpr double cost_a_radian = 55;
    const Rectangle& bounds = space.occupancy.bounds();
    if (size.x > bounds.width || size.y > bounds.height) return std::nullopt;
    const double liked = std::atan2(anchor.away.y, anchor.away.x);
    const Point half = 0.5 * size + anchor.clearance;
    const Rectangle named{anchor.at - anchor.clearance, 2 * anchor.clearance.x, 2 * anchor.clearance.y};
    std::optional<LabelPlace> best;
    auto min = static_cast<double>(Weight::body);
    for (int way = 0; way < ways; ++way) {
        const double turn = 2 * pi / ways * std::ceil(way / 2.0) * (way % 2 == 0 ? 1 : -1);
        const Point out{std::cos(liked + turn), std::sin(liked + turn)};
        const double touching = 1 / std::max(std::abs(out.x) / half.x, std::abs(out.y) / half.y);
        for (int step = 0; step * stride <= reach; ++step) {
            const double distance = nearest + step * stride;
            double cost = cost_a_line * step * stride + cost_a_radian * std::abs(turn);
            if (cost >= min) break;
            const Point wanted = anchor.at + (touching + distance * space.scale) * out - 0.5 * size;
            // One that would cross the picture's edge slides along it.
            const Rectangle box{nearest_in({bounds.corner, bounds.width - size.x, bounds.height - size.y}, wanted),
                                size.x, size.y};
            cost += space.occupancy.cost_of(box) + length(box.corner - wanted) / space.scale;
            if (cost >= min || overlap(box, named) || overlaps_any(box, space.taken)) continue;
            min = cost;
            best = {box, distance, cost};
        }
    }
    return best;
}

}  // namespace freebody
