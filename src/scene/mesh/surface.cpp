#include "scene/mesh/surface.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <numeric>
#include <utility>

#include "scene/mesh/obj.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// Along the normal, and twice as long as the polygon's area.
Vec3 area_vector(const std::vector<Vec3>& corners) {
    Vec3 sum;
    for (std::size_t i = 2; i < corners.size(); ++i) sum += cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
    return sum;
}

std::vector<Vec3> corners_of(const Obj& obj, const Obj::Face& face) {
    std::vector<Vec3> corners;
    corners.reserve(face.count);
    for (std::size_t i = face.first; i < face.first + face.count; ++i)
        corners.push_back(obj.points[obj.corners[i].point]);
    return corners;
}

/// For each point, the sum of the area vectors of the smooth faces round it.
std::vector<Vec3> smooth_normals(const Obj& obj) {
    std::vector<Vec3> sums(obj.points.size());
    for (const Obj::Face& face : obj.faces) {
        if (!face.smooth) continue;
        const Vec3 area = area_vector(corners_of(obj, face));
        for (std::size_t i = face.first; i < face.first + face.count; ++i) sums[obj.corners[i].point] += area;
    }
    return sums;
}

Vec3 normal_at(const Obj& obj, const Obj::Corner& corner, const Vec3& flat, const Vec3& smooth) {
    constexpr double crease = 0.7;  // a face more than 45° from its neighbours' mean keeps a sharp edge
    const Vec3 guessed = dot(smooth, flat) < crease ? flat : smooth;
    return corner.normal == Obj::none ? guessed : unit(obj.normals[corner.normal], guessed);
}

void measure(Surface& surface) {
    Vec3 low = surface.parts[0].corners[0];
    Vec3 high = low;
    for (const Surface::Part& part : surface.parts) {
        for (const Vec3& corner : part.corners) {
            for (int axis = 0; axis < 3; ++axis) {
                low[axis] = std::min(low[axis], corner[axis]);
                high[axis] = std::max(high[axis], corner[axis]);
            }
        }
    }
    surface.centre = (low + high) / 2;
    surface.size = high - low;
}

/// Cuts a flat polygon, convex or not, into triangles that turn the same way. Gives indices into `corners`.
std::vector<std::array<std::uint32_t, 3>> triangles_of(const std::vector<Vec3>& corners) {
    const Vec3 normal = area_vector(corners);
    const auto turn = [&](const Vec3& a, const Vec3& b, const Vec3& c) { return dot(cross(b - a, c - a), normal); };
    std::vector<std::uint32_t> ring(corners.size());
    std::iota(ring.begin(), ring.end(), 0U);
    std::vector<std::array<std::uint32_t, 3>> triangles;
    // Clips ears: convex corners whose triangle holds no other corner. A polygon that crosses itself may have none,
    // and the rest of it is then cut as it comes.
    std::size_t misses = 0;
    for (std::size_t at = 0; ring.size() >= 3; at %= ring.size()) {
        const std::array<std::uint32_t, 3> ear{ring[at], ring[(at + 1) % ring.size()], ring[(at + 2) % ring.size()]};
        const Vec3& a = corners[ear[0]];
        const Vec3& b = corners[ear[1]];
        const Vec3& c = corners[ear[2]];
        const auto inside = [&](std::uint32_t other) {
            const Vec3& p = corners[other];
            return turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0 && p != a && p != b && p != c;
        };
        const bool no_ears = misses >= ring.size();
        if (no_ears || ring.size() == 3 || (turn(a, b, c) > 0 && std::none_of(ring.begin(), ring.end(), inside))) {
            triangles.push_back(ear);
            ring.erase(ring.begin() + static_cast<std::ptrdiff_t>((at + 1) % ring.size()));
            if (!no_ears) misses = 0;
        } else {
            ++misses;
        }
        ++at;
    }
    return triangles;
}

void convert(Surface::Part& part, const MeshConvention& convention) {
    const auto upright = [&](const Vec3& v) { return convention.z_up ? Vec3{v.x, v.z, -v.y} : v; };
    for (Vec3& corner : part.corners) corner = MeshConvention::unit_meters.at(convention.unit) * upright(corner);
    for (Vec3& normal : part.normals) normal = upright(normal);
}

Surface surface_of(const Obj& obj, const MeshConvention& convention) {
    const std::vector<Vec3> smooth = smooth_normals(obj);
    Surface surface;
    surface.parts.emplace_back();
    for (const std::string& material : obj.materials) surface.parts.push_back({material});
    for (const Obj::Face& face : obj.faces) {
        const std::vector<Vec3> corners = corners_of(obj, face);
        const Vec3 flat = unit(area_vector(corners));
        if (flat == Vec3{}) continue;
        Surface::Part& part = surface.parts[face.material + 1];
        for (const auto& triangle : triangles_of(corners)) {
            for (const std::uint32_t i : triangle) {
                const Obj::Corner& corner = obj.corners[face.first + i];
                part.corners.push_back(corners[i]);
                part.normals.push_back(normal_at(obj, corner, flat, face.smooth ? unit(smooth[corner.point]) : Vec3{}));
            }
        }
    }
    std::erase_if(surface.parts, [](const Surface::Part& part) { return part.corners.empty(); });
    if (surface.parts.empty()) throw BadInput("none of its faces has any area");
    for (Surface::Part& part : surface.parts) convert(part, convention);
    measure(surface);
    return surface;
}

}  // namespace

SharedSurface shared_surface(const std::string& text, const MeshConvention& convention, const Obj* already_read) {
    struct Kept {
        std::string text;
        MeshConvention convention;
        Surface surface;
    };
    static std::mutex guard;
    static std::vector<std::weak_ptr<const Kept>> in_use;
    {
        const std::lock_guard lock(guard);
        std::erase_if(in_use, [](const auto& entry) { return entry.expired(); });
        for (const auto& entry : in_use) {
            if (const auto kept = entry.lock(); kept && kept->convention == convention && kept->text == text)
                return {kept, &kept->surface};
        }
    }
    Surface surface = already_read != nullptr ? surface_of(*already_read, convention)
                                              : surface_of(read_obj(plain_text(text)), convention);
    const auto kept = std::make_shared<const Kept>(Kept{text, convention, std::move(surface)});
    const std::lock_guard lock(guard);
    in_use.push_back(kept);
    return {kept, &kept->surface};
}

}  // namespace freebody
