#include "render/skyline.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>

#include "math/scramble.hpp"

namespace freebody {
namespace {

constexpr int size = Skyline::size;
constexpr double nothing = -std::numeric_limits<double>::infinity();

using Field = std::vector<double>;

/// The corners' x and z are in cells.
void raise_under(Field& heights, const std::array<Vec3, 3>& corners) {
    const auto& [a, b, c] = corners;
    const auto area = [](const Vec3& p, const Vec3& q, double x, double z) {
        return (q.x - p.x) * (z - p.z) - (q.z - p.z) * (x - p.x);
    };
    const double whole = area(a, b, c.x, c.z);
    if (std::abs(whole) < 1e-9) return;
    const auto first = [](double at) { return std::max(0, static_cast<int>(std::ceil(at))); };
    const auto last = [](double at) { return std::min(size - 1, static_cast<int>(std::floor(at))); };
    const int left = first(std::min({a.x, b.x, c.x}));
    const int right = last(std::max({a.x, b.x, c.x}));
    const int front = last(std::max({a.z, b.z, c.z}));
    for (int z = first(std::min({a.z, b.z, c.z})); z <= front; ++z) {
        for (int x = left; x <= right; ++x) {
            const double of_a = area(b, c, x, z) / whole;
            const double of_b = area(c, a, x, z) / whole;
            const double of_c = 1 - of_a - of_b;
            double& height = heights[z * size + x];
            if (of_a >= 0 && of_b >= 0 && of_c >= 0) height = std::max(height, of_a * a.y + of_b * b.y + of_c * c.y);
        }
    }
}

Field heights_of(const Fixtures& fixtures, const Skyline& skyline) {
    Field heights(static_cast<std::size_t>(size) * size, nothing);
    const double cell = skyline.width / size;
    for (const Solid& solid : fixtures.solids()) {
        const Mat3 axes = to_matrix(solid.pose.rotation) * diagonal(solid.scale);
        for (std::size_t first = 0; first + 2 < solid.mesh->indices.size(); first += 3) {
            std::array<Vec3, 3> corners = triangle_at(*solid.mesh, first);
            for (Vec3& corner : corners) {
                const Vec3 at = solid.pose.position + axes * corner;
                corner = {(at.x - skyline.origin.x) / cell - 0.5, at.y, (at.z - skyline.origin.z) / cell - 0.5};
            }
            raise_under(heights, corners);
        }
    }
    return heights;
}

/// The height that a tenth of the covered area lies below.
double ground_of(const Field& heights) {
    Field covered;
    std::copy_if(heights.begin(), heights.end(), std::back_inserter(covered), [](double y) { return y > nothing; });
    if (covered.empty()) return 0;
    const auto tenth = covered.begin() + std::ssize(covered) / 10;
    std::nth_element(covered.begin(), tenth, covered.end());
    return *tenth;
}

/// Twice each way by a running mean, which is nearly a Gaussian.
Field blurred(Field field, int radius) {
    Field turned(field.size());
    for (int pass = 0; pass < 4; ++pass) {
        for (int row = 0; row < size; ++row) {
            const auto at = [&](int column) { return field[row * size + std::clamp(column, 0, size - 1)]; };
            double sum = 0;
            for (int column = -radius; column <= radius; ++column) sum += at(column);
            for (int column = 0; column < size; ++column) {
                turned[column * size + row] = sum / (2 * radius + 1);
                sum += at(column + radius + 1) - at(column - radius);
            }
        }
        field.swap(turned);
    }
    return field;
}

/// From about 0 to 1, in large and small patches.
const Field& noise() {
    static const Field field = [] {
        Field white(static_cast<std::size_t>(size) * size);
        for (std::size_t i = 0; i < white.size(); ++i) white[i] = fraction_of(scrambled(i)) - 0.5;
        const Field fine = blurred(white, 1);
        Field sum = blurred(white, 6);
        for (std::size_t i = 0; i < sum.size(); ++i) sum[i] = 0.5 + 9 * sum[i] + 1.2 * fine[i];
        return sum;
    }();
    return field;
}

}  // namespace

Skyline skyline_of(const Fixtures& fixtures) {
    const Vec3 span = fixtures.high() - fixtures.low();
    Skyline skyline;
    if (!fixtures.solids().empty()) skyline.width = 1.1 * std::max(span.x, span.z);
    skyline.origin = (fixtures.low() + fixtures.high() - Vec3{skyline.width, 0, skyline.width}) / 2;
    Field heights = heights_of(fixtures, skyline);
    skyline.origin.y = ground_of(heights);
    skyline.rise = std::max(fixtures.high().y - skyline.origin.y, skyline.width / 4);
    for (double& height : heights) height = std::sqrt(std::max(height - skyline.origin.y, 0.0) / skyline.rise);

    const Field near = blurred(heights, 1);
    const Field far = blurred(heights, 6);
    const auto byte = [](double share) { return static_cast<std::uint8_t>(std::clamp(share, 0.0, 1.0) * 255); };
    for (std::size_t i = 0; i < heights.size(); ++i)
        skyline.cells.push_back({byte(near[i]), byte(far[i]), byte(noise()[i]), 0});
    return skyline;
}

}  // namespace freebody
