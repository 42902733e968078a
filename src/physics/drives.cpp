#include "physics/drives.hpp"

namespace freebody {
namespace {

/// One coordinate of a driven body, counted from where it is placed.
struct Course {
    double place = 0;
    double speed = 0;
};

Course followed(const Expr& formula, Given given, Course course, double time, const Piece& piece) {
    if (given == Given::acceleration) return course;
    const Derivatives rates = rates_of(formula, time, piece.inside);
    if (given == Given::velocity) return {course.place, rates[0]};
    return {rates[0] - evaluate(formula, std::array{0.0}), rates[1]};
}

/// `change(formula, given, course)` gives each coordinate's new course.
template <class Change>
BodyState changed(const Body& body, BodyState now, Change change) {
    const Drive& drive = *body.drive;
    for (int i = 0; i < 3; ++i) {
        const double start = body.pose.position[i];
        const Course course =
            change(drive.travel[i], drive.travel_given, {now.pose.position[i] - start, now.velocity[i]});
        now.pose.position[i] = start + course.place;
        now.velocity[i] = course.speed;
    }
    const Course turn = change(drive.turn, drive.turn_given, {now.angle, dot(now.spin, drive.axis)});
    now.angle = turn.place;
    now.spin = turn.speed * drive.axis;
    now.pose.rotation = rotation_about(drive.axis, now.angle) * body.pose.rotation;
    return now;
}

/// m/s of a row's opening that comes from drives and motors.
double carried_speed(const Rig& rig, const Rows& rows, int row, Frames frames) {
    double speed = rows.rows[row].rate;
    for (const Term& term : terms_of(rows, row)) {
        if (!rig.model->bodies[term.body].drive) continue;
        speed += dot(term.linear, frames[term.body].velocity) + dot(term.angular, frames[term.body].spin);
    }
    return speed;
}

}  // namespace

DriveAcceleration acceleration_of(const Drive& drive, double time, const Piece& piece) {
    DriveAcceleration now{.angular = acceleration_from(drive.turn, drive.turn_given, time, piece) * drive.axis};
    for (int i = 0; i < 3; ++i) now.linear[i] = acceleration_from(drive.travel[i], drive.travel_given, time, piece);
    return now;
}

void follow_drives(const Rig& rig, State& state) {
    for (const int i : rig.driven) {
        state.bodies[i] =
            changed(rig.model->bodies[i], state.bodies[i], [&](const Expr& formula, Given given, Course now) {
                return followed(formula, given, now, state.time, state.piece);
            });
    }
}

BodyState driven_until(const Body& body, const BodyState& now, const State& state, double time) {
    const double step = time - state.time;
    return changed(body, now, [&](const Expr& formula, Given given, Course course) {
        const auto at = [&](double when) { return acceleration_from(formula, given, when, state.piece); };
        const double first = at(state.time);
        const double middle = at(state.time + step / 2);
        // Simpson's rule.
        course.place += step * (course.speed + step * (first + 2 * middle) / 6);
        course.speed += step * (first + 4 * middle + at(time)) / 6;
        return followed(formula, given, course, time, state.piece);
    });
}

double carried_power(const Rig& rig, const Rows& rows, std::span<const double> forces, Frames frames) {
    double power = 0;
    for (int row = 0; row < row_count(rows) && rig.powered; ++row) {
        if (forces[row] != 0) power -= forces[row] * carried_speed(rig, rows, row, frames);
    }
    return power;
}

}  // namespace freebody
