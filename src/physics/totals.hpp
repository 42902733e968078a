// Lists of what each cause has done to each body, and the impacts' part in them.
#pragma once

#include <span>
#include <vector>

#include "physics/links/links.hpp"

namespace freebody {

/// The entry for a force's body, cause and source in a list that is sorted by them; it is added if need be.
Total& total_for(const Force& force, std::vector<Total>& totals);

/// Adds `more` to the sorted list `totals`.
void add_totals(std::span<const Total> more, std::vector<Total>& totals);

/// Adds what `force` does in `duration` to a body that moves as `frame` says.
void add_effect(const Force& force, const BodyFrame& frame, double duration, Total& total);

/// The impulses of one round of an impact, by cause. An impulse's work is at the mean of the velocities before and
/// after it, so it is booked in two halves.
class Blows {
public:
    /// `impulses` has one for each of the rows.
    void add_links(const State& state, Frames frames, const LinkRows& rows, std::span<const double> impulses);

    /// On the pair's second body.
    void add_contact(const BodyPair& pair, Cause cause, const Vec3& impulse, const Vec3& point, Frames frames,
                     const Vec3& couple = {});

    void add(const Force& impulse) { list_.forces.push_back(impulse); }

    /// To be called before the velocities change, and again after.
    void book_half(Frames frames, State& state) const;

private:
    Snapshot list_;
};

}  // namespace freebody
