// Coulomb friction in a link: along a rail, and between a rope and a post. It holds by a row, or slips as a load.
#pragma once

#include <span>
#include <vector>

#include "physics/forces/loads.hpp"
#include "physics/links/links.hpp"

namespace freebody {

/// The places where one link rubs, at one instant. `rows` and `forces` are all the links', as they were found for the
/// same grips.
class Rubs {
public:
    Rubs(const Rig& rig, const State& state, int link, Frames frames);

    int count() const { return static_cast<int>(sites_.size()); }

    /// Which of the link's `rubs` is a site's.
    int place(int site) const { return sites_[site].place; }

    /// m/s, against which its friction acts.
    double slip(int site) const { return opening_speed(own_, site, frames_); }

    /// By more than a stepped solver's error.
    bool is_slipping(int site) const { return std::abs(slip(site)) > 1e-3 * own_.rows[site].size; }

    /// Its greatest friction over its `pressing`.
    double coefficient(int site, bool kinetic) const;

    /// After the link's own: one for each site that holds.
    void add_rows(Rows& rows) const;
    void add_row(int site, Rows& rows) const;
    int row_of(int site, const LinkRows& rows) const;

    /// Of the sites that slip.
    void add_loads(Loads& loads) const;

    /// N, whether it holds or slips.
    double friction(int site, const LinkRows& rows, std::span<const double> forces) const;

    /// N that press a site, given each site's friction: across a rail, or the sum of the tensions on both sides of a
    /// post. Likewise for impulses.
    double pressing(int site, const LinkRows& rows, std::span<const double> forces,
                    std::span<const double> frictions) const;
    double pressing(int site, const LinkRows& rows, std::span<const double> forces) const;

private:
    struct Site {
        int place = 0;
        int span = 0;     ///< of a rope
        double wrap = 0;  ///< rad of rope on a post
    };

    void find_on_rail(const Rig& rig);
    void find_on_rope(const Rig& rig, const Rope& rope);
    const Rub& rub(int site) const { return now_.rubs[place(site)]; }
    double loose_friction(int site) const;

    int index_;
    const Link& link_;
    const LinkState& now_;
    Frames frames_;
    std::vector<Site> sites_;
    Rows own_;  ///< one for each site
};

/// For a stepped solver, whose rows give way at their limits: sets those by the forces of the step before.
void note_pressings(const Rig& rig, Frames frames, const LinkRows& rows, std::span<const double> forces, State& state);

}  // namespace freebody
