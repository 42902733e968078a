// Constraints as rows of a Jacobian. A row has a gap, in metres, that must be zero (or, one way, not negative), and one
// force, in newtons, which pushes the gap open.
#pragma once

#include <span>
#include <vector>

#include "physics/frame.hpp"

// Other layers have rows and terms too. A namespace of its own keeps the linker from confusing them.
namespace freebody {
inline namespace jacobian {

/// One body's part in a row: the force and the torque about its centre for each newton of the row's.
struct Term {
    int body = 0;
    Vec3 linear;
    Vec3 angular;
    Vec3 point;  ///< where the force acts
};

struct Row {
    int first_term = 0;
    int term_count = 0;
    double gap = 0;
    double bias = 0;  ///< m/s²: the gap's second derivative if no body accelerated
    double size = 0;  ///< m: the length against which the gap is judged
    bool one_way = false;
    bool couple = false;      ///< it holds an angle, scaled by `size`, and its force is a pure torque
    bool gapless = false;     ///< it holds only a speed
    bool motor = false;       ///< when it falls short of its speed, that is less work done, and no heat
    double rate = 0;          ///< m/s at which it opens while no body moves
    double limit = infinity;  ///< N: it gives way to more than this, and to any impulse
};

struct Rows {
    std::vector<Row> rows;
    std::vector<Term> terms;
};

inline void clear(Rows& rows) {
    rows.rows.clear();
    rows.terms.clear();
}

inline int row_count(const Rows& rows) { return static_cast<int>(rows.rows.size()); }

inline std::span<const Term> terms_of(const Rows& rows, int row) {
    return {rows.terms.data() + rows.rows[row].first_term, static_cast<std::size_t>(rows.rows[row].term_count)};
}

/// Starts a row; the terms that follow are its.
inline void add_row(Row row, Rows& rows) {
    row.first_term = static_cast<int>(rows.terms.size());
    rows.rows.emplace_back() = row;  // unlike push_back, this is written in place
}

inline void add_term(const Term& term, Rows& rows) {
    if (term.body == the_world) return;
    rows.terms.emplace_back() = term;
    ++rows.rows.back().term_count;
}

/// Adds to the latest row the velocity, along `direction`, of a body's material at `point`.
inline void add_point_term(Frames frames, int body, const DualVec& point, const DualVec& direction, Rows& rows) {
    const BodyFrame& frame = frame_at(frames, body);
    add_term({body, direction.value, cross(point.value - frame.position, direction.value), point.value}, rows);
    rows.rows.back().bias +=
        dot(direction.value, drift_at(frame, point)) + dot(direction.rate, velocity_at(frame, point.value));
}

/// m/s at which a row's gap opens.
inline double opening_speed(const Rows& rows, int row, Frames frames) {
    double speed = rows.rows[row].rate;
    for (const Term& term : terms_of(rows, row)) {
        speed += dot(term.linear, frames[term.body].velocity) + dot(term.angular, frames[term.body].spin);
    }
    return speed;
}

}  // namespace jacobian
}  // namespace freebody
