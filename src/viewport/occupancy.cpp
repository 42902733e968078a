#include "viewport/occupancy.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "viewport/sketch.hpp"

namespace freebody {
namespace {

// What one frame can afford. Past these, a solid counts as its box, and the rest of the strokes as nothing.
constexpr std::size_t max_traced_indices = 45'000;
constexpr std::size_t max_traced_strokes = 4000;

/// More moving bodies than this may leave no gap for a label.
constexpr int max_bodies_kept_clear = 10;

Rectangle bounds_of_points(std::span<const Point> points) {
    Point low = points.front();
    Point high = low;
    for (const Point& point : points) {
        low = {std::min(low.x, point.x), std::min(low.y, point.y)};
        high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
    return {low, high.x - low.x, high.y - low.y};
}

class SolidTracer {
public:
    SolidTracer(const Camera& camera, Occupancy& occupancy) : camera_(camera), occupancy_(occupancy) {}

    void add(const Solid& solid, Weight weight) {
        axes_ = to_matrix(inverse(camera_.pose.rotation) * solid.pose.rotation) * diagonal(solid.scale);
        centre_ = to_local(camera_.pose, solid.pose.position);
        points_.clear();
        for (const Vec3& corner : Extent{{-1, -1, -1}, {1, 1, 1}}.corners()) {
            if (!((centre_ + axes_ * corner).z < 0)) return;
            points_.push_back(seen(corner));
        }
        const Rectangle box = bounds_of_points(points_);
        const Rectangle& picture = occupancy_.bounds();
        // What is as large as the picture, such as a floor or a lake, is its background.
        if (!overlap(box, picture) || (box.width > picture.width && box.height > picture.height / 2)) return;
        const Mesh& mesh = *solid.mesh;
        if (traced_ + mesh.indices.size() > max_traced_indices) return occupancy_.add(box, weight);
        traced_ += mesh.indices.size();
        points_.clear();
        for (const Vertex& vertex : mesh.vertices) points_.push_back(seen(vector_of(vertex.position)));
        for (std::size_t i = 0; i + 2 < mesh.indices.size(); i += 3) {
            const auto corner = [&](std::size_t k) { return points_[mesh.indices[i + k]]; };
            occupancy_.add(std::array{corner(0), corner(1), corner(2)}, weight);
        }
    }

private:
    Point seen(const Vec3& own) const {
        const Vec3 at = centre_ + axes_ * own;
        const double pixel = pixel_size(camera_, -at.z);
        return {camera_.width / 2.0 + at.x / pixel, camera_.height / 2.0 - at.y / pixel};
    }

    const Camera& camera_;
    Occupancy& occupancy_;
    Mat3 axes_;  ///< of the solid in hand, in the camera's axes
    Vec3 centre_;
    std::vector<Point> points_;
    std::size_t traced_ = 0;
};

void add_solids(const Sketch& sketch, Occupancy& occupancy) {
    const std::vector<Body>& bodies = sketch.setup.model->bodies;
    const std::vector<Solid>& solids = sketch.frame.solids;
    const bool crowded = std::count_if(bodies.begin(), bodies.end(), [](const Body& body) { return body.active; }) >
                         max_bodies_kept_clear;
    SolidTracer tracer(sketch.frame.camera, occupancy);
    std::vector<bool> done(solids.size());
    for (const Drawn& drawn : sketch.drawn) {
        if (crowded || drawn.entity.type != EntityType::body || !bodies[drawn.entity.index].active) continue;
        for (std::size_t i = drawn.solids.first; i < drawn.solids.end; ++i) {
            tracer.add(solids[i], Weight::body);
            done[i] = true;
        }
    }
    // A landscape is all background.
    for (std::size_t i = 0; sketch.weather_state == nullptr && i < solids.size(); ++i) {
        if (!done[i]) tracer.add(solids[i], Weight::apparatus);
    }
}

}  // namespace

Occupancy::Occupancy(const Rectangle& bounds, double cell)
    : bounds_(bounds),
      cell_(cell),
      columns_(1 + static_cast<int>(std::max(bounds.width, 0.0) / cell)),
      rows_(1 + static_cast<int>(std::max(bounds.height, 0.0) / cell)),
      cells_(static_cast<std::size_t>(columns_ + 1) * (rows_ + 1)) {}

int Occupancy::column_at(double x) const {
    return static_cast<int>(std::clamp((x - bounds_.corner.x) / cell_, 0.0, columns_ - 1.0));
}

int Occupancy::row_at(double y) const {
    return static_cast<int>(std::clamp((y - bounds_.corner.y) / cell_, 0.0, rows_ - 1.0));
}

void Occupancy::fill(int row, double left, double right, Weight weight) {
    if (!(left <= right) || right < bounds_.corner.x || left > bounds_.corner.x + bounds_.width) return;
    const int last = column_at(right);
    for (int column = column_at(left); column <= last; ++column) {
        std::int64_t& cell = cells_[(row + 1) * (columns_ + 1) + column + 1];
        cell = std::max(cell, static_cast<std::int64_t>(weight));
    }
}

void Occupancy::add(const Rectangle& box, Weight weight) {
    if (!overlap(box, bounds_)) return;
    const int last = row_at(box.corner.y + box.height);
    for (int row = row_at(box.corner.y); row <= last; ++row) fill(row, box.corner.x, box.corner.x + box.width, weight);
}

void Occupancy::add(std::span<const Point> outline, Weight weight) {
    const Rectangle box = bounds_of_points(outline);
    if (std::min(box.width, box.height) < cell_) return add(box, weight);
    if (!overlap(box, bounds_)) return;
    const int last = row_at(box.corner.y + box.height);
    for (int row = row_at(box.corner.y); row <= last; ++row) {
        const double top = bounds_.corner.y + row * cell_;
        double left = infinity;
        double right = -infinity;
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Point& a = outline[i];
            const Point& b = outline[(i + 1) % outline.size()];
            if (a.y == b.y || std::max(a.y, b.y) < top || std::min(a.y, b.y) > top + cell_) continue;
            for (const double y : {top, top + cell_}) {
                const double x = a.x + (b.x - a.x) * std::clamp((y - a.y) / (b.y - a.y), 0.0, 1.0);
                left = std::min(left, x);
                right = std::max(right, x);
            }
        }
        fill(row, left, right, weight);
    }
}

void Occupancy::sum_up() {
    const int stride = columns_ + 1;
    for (int row = 1; row <= rows_; ++row) {
        std::int64_t along = 0;
        for (int at = row * stride + 1; at < (row + 1) * stride; ++at) {
            along += cells_[at];
            cells_[at] = along + cells_[at - stride];
        }
    }
}

double Occupancy::cost_of(const Rectangle& box) const {
    const int left = column_at(box.corner.x);
    const int right = column_at(box.corner.x + box.width) + 1;
    const int top = row_at(box.corner.y) * (columns_ + 1);
    const int bottom = (row_at(box.corner.y + box.height) + 1) * (columns_ + 1);
    return static_cast<double>(cells_[bottom + right] - cells_[bottom + left] - cells_[top + right] +
                               cells_[top + left]);
}

Occupancy occupancy_of(const Sketch& sketch) {
    const Frame& frame = sketch.frame;
    const double scale = frame.scale;
    Occupancy occupancy(grown({{}, 1.0 * frame.camera.width, 1.0 * frame.camera.height}, -2 * scale), 4 * scale);
    add_solids(sketch, occupancy);
    for (std::size_t i = 0; i < std::min(frame.strokes.size(), max_traced_strokes); ++i) {
        const auto from = project(frame.camera, frame.strokes[i].from);
        const auto to = project(frame.camera, frame.strokes[i].to);
        if (from && to) occupancy.add(std::array{*from, *to}, Weight::wire);
    }
    for (const Point& point : sketch.arrow_points) occupancy.add(grown({point}, 2.5 * scale), Weight::arrow);
    occupancy.sum_up();
    return occupancy;
}

}  // namespace freebody
