#include "viewport/sag.hpp"

namespace freebody {

std::vector<Vec3> sagging(const Vec3& from, const Vec3& to, double rope, const Vec3& down) {
    constexpr int pieces = 40;
    // A rope straight up and down would fold onto itself, so it bows to one side as well.
    const double upright = square(square(dot(unit(to - from, down), down)));
    const Vec3 aside = perpendicular(down);
    const Vec3 belly = unit(down + (dot(to - from, aside) > 0 ? -0.5 : 0.5) * upright * aside);

    std::vector<Vec3> points(pieces + 1, from);
    double shallow = 0;
    double deep = rope;
    for (int round = 0; round < 24; ++round) {
        const double depth = (shallow + deep) / 2;
        double laid = 0;
        for (int i = 1; i <= pieces; ++i) {
            const double u = static_cast<double>(i) / pieces;
            points[i] = from + u * (to - from) + 4 * u * (1 - u) * depth * belly;
            laid += length(points[i] - points[i - 1]);
        }
        (laid < rope ? shallow : deep) = depth;
    }
    return points;
}

}  // namespace freebody
