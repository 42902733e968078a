#include "physics/patch/bore.hpp"

#include <array>
#include <numbers>
#include <utility>

namespace freebody::patch {
namespace {

/// Of a hoop's radius. Its wall is given this much to each side of the rim, which moves friction's arm by a third of
/// the square, 10⁻⁸. A thinner one would be lost in the rounding of the two integrals.
constexpr double half_wall = 1.7e-4;

Region disc_of(const Vec3& centre, double radius) {
    constexpr double slant = std::numbers::sqrt2 / 2;
    constexpr std::array<Vec3, 8> ways{
        {{1, 0}, {slant, slant}, {0, 1}, {-slant, slant}, {-1, 0}, {-slant, -slant}, {0, -1}, {slant, -slant}}};
    Region disc;
    for (std::size_t i = 0; i < ways.size(); ++i)
        disc.push_back({centre + radius * ways[i], centre + radius * ways[(i + 1) % ways.size()], centre, radius});
    return disc;
}

}  // namespace

Wall wall_of(const Region& region, const Bore& bore) {
    const double growth = bore.thin ? half_wall : 0;
    const double radius = (1 - growth) * bore.radius;
    const auto grown = [&](const Vec3& point) { return point + growth * (point - bore.centre); };
    Wall wall{{}, disc_of(bore.centre, radius)};
    Region cut;
    for (const Edge& own : region) {
        const Edge edge{grown(own.from), grown(own.to), grown(own.centre), (1 + growth) * own.radius};
        wall.outer.push_back(edge);
        if (length(edge.centre - bore.centre) + radius <= edge.radius) continue;
        const Vec3 inwards = cross({0, 0, 1}, edge.to - edge.from);
        clip(wall.hole, {inwards.x, inwards.y, -dot(inwards, edge.from)}, cut);
        std::swap(wall.hole, cut);
    }
    return wall;
}

}  // namespace freebody::patch
