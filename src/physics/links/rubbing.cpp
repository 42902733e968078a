#include "physics/links/rubbing.hpp"

#include <algorithm>

#include "math/portable.hpp"
#include "physics/links/joint.hpp"
#include "physics/links/rope_path.hpp"

namespace freebody {

Rubs::Rubs(const Rig& rig, const State& state, int link, Frames frames)
    : index_(link), link_(rig.model->links[link]), now_(state.links[link]), frames_(frames) {
    if (now_.rubs.empty()) return;
    const auto* rope = std::get_if<Rope>(&link_.kind);
    rope != nullptr ? find_on_rope(rig, *rope) : find_on_rail(rig);
}

void Rubs::find_on_rail(const Rig& rig) {
    const auto [body, carrier] = now_.joint.bodies;
    const DualVec centre{frames_[body].position, frames_[body].velocity};
    const DualVec way = carried_direction(frame_at(frames_, carrier), rotate(now_.joint.mounts[1].rotation, {0, 0, 1}));
    sites_.emplace_back();
    freebody::add_row({.size = smaller_size(rig, body, carrier), .gapless = true}, own_);
    add_point_term(frames_, body, centre, way, own_);
    add_point_term(frames_, carrier, centre, -way, own_);
}

// A post's friction is what the tension gains there, so it acts on all the legs from there to the span's end.
void Rubs::find_on_rope(const Rig& rig, const Rope& rope) {
    const RopeState& laid = now_.rope;
    std::vector<rope_path::Leg> legs;
    legs.reserve(rope_path::leg_count(laid));
    for (int i = 0; i < rope_path::leg_count(laid); ++i)
        legs.push_back(rope_path::leg_at(*rig.model, rope, laid, frames_, i));
    const auto grips = [&](const rope_path::Station& at) { return at.radius > 0 && rig.bodies[at.body].grips_rope; };
    int span = 0;
    for (std::size_t i = 1; i < legs.size(); ++i) {
        span += grips(legs[i].from) ? 1 : 0;
        if (legs[i].from.radius == 0 || grips(legs[i].from)) continue;
        const int pulley = laid.seated[i - 1];
        sites_.push_back(
            {pulley, span, std::max(0.0, rope_path::wrap_angle(legs[i - 1], legs[i], laid.wraps[pulley].angle))});
        freebody::add_row({.size = now_.length, .gapless = true}, own_);
        for (std::size_t k = i; k < legs.size() && (k == i || !grips(legs[k].from)); ++k) {
            add_point_term(frames_, legs[k].from.body, legs[k].start, legs[k].direction, own_);
            add_point_term(frames_, legs[k].to.body, legs[k].finish, -legs[k].direction, own_);
        }
    }
}

double Rubs::coefficient(int site, bool kinetic) const {
    const Friction both = friction_of(link_);
    const double own = kinetic ? both.kinetic_coefficient : both.static_coefficient;
    if (std::holds_alternative<Rail>(link_.kind)) return own;
    // The capstan law, T₂ = T₁ e^(μθ), as (T₂ − T₁) / (T₂ + T₁).
    const double slack_share = portable::exp(-own * sites_[site].wrap);
    return (1 - slack_share) / (1 + slack_share);
}

void Rubs::add_row(int site, Rows& rows) const {
    constexpr double unknown = 1e100;  // N: a row with no limit at all could jam
    Row row = own_.rows[site];
    row.term_count = 0;
    // Until its pressing is known, what is at rest stays so and what slips goes on.
    const double at_first = is_slipping(site) ? 0 : unknown;
    row.limit = rub(site).pressing == infinity ? at_first : coefficient(site, rub(site).kinetic) * rub(site).pressing;
    freebody::add_row(row, rows);
    for (const Term& term : terms_of(own_, site)) add_term(term, rows);
}

void Rubs::add_rows(Rows& rows) const {
    for (int site = 0; site < count(); ++site) {
        if (rub(site).grip == Grip::holds) add_row(site, rows);
    }
}

int Rubs::row_of(int site, const LinkRows& rows) const {
    int row = rows.first_rows[index_ + 1];
    for (int later = site; later < count(); ++later) row -= rub(later).grip == Grip::holds ? 1 : 0;
    return row;
}

double Rubs::loose_friction(int site) const {
    const Grip grip = rub(site).grip;
    if (grip == Grip::holds || grip == Grip::idle) return 0;
    return (grip == Grip::drives_forward ? 1 : -1) * coefficient(site, true) * rub(site).pressing;
}

void Rubs::add_loads(Loads& loads) const {
    for (int site = 0; site < count(); ++site) {
        const double force = loose_friction(site);
        if (force == 0) continue;
        for (const Term& term : terms_of(own_, site)) {
            apply({term.body, Cause::link, index_, Account::thermal, force * term.linear,
                   term.point - frames_[term.body].position},
                  frames_, loads);
        }
    }
}

double Rubs::friction(int site, const LinkRows& rows, std::span<const double> forces) const {
    return rub(site).grip == Grip::holds ? forces[row_of(site, rows)] : loose_friction(site);
}

double Rubs::pressing(int site, const LinkRows& rows, std::span<const double> forces,
                      std::span<const double> frictions) const {
    const int first = rows.first_rows[index_];
    if (std::holds_alternative<Rail>(link_.kind)) return length({forces[first], forces[first + 1]});
    double before = forces[first + sites_[site].span];
    for (int earlier = 0; earlier < site; ++earlier)
        before += sites_[earlier].span == sites_[site].span ? frictions[earlier] : 0;
    return 2 * before + frictions[site];
}

double Rubs::pressing(int site, const LinkRows& rows, std::span<const double> forces) const {
    std::vector<double> frictions(site + 1);
    for (int i = 0; i <= site; ++i) frictions[i] = friction(i, rows, forces);
    return pressing(site, rows, forces, frictions);
}

void note_pressings(const Rig& rig, Frames frames, const LinkRows& rows, std::span<const double> forces, State& state) {
    for (const int link : rig.rough_links) {
        const Rubs rubs(rig, state, link, frames);
        // A link that has just come, or met a post, has no forces yet.
        for (int site = 0; site < rubs.count() && rubs.row_of(0, rows) > rows.first_rows[link]; ++site) {
            const int row = rubs.row_of(site, rows);
            const double pressing = rubs.pressing(site, rows, forces);
            Rub& rub = state.links[link].rubs[rubs.place(site)];
            if (!rows.rows[row].gapless || (rub.pressing == infinity && pressing == 0)) continue;
            rub = {Grip::holds, std::max(pressing, 0.0),
                   rubs.is_slipping(site) && std::abs(forces[row]) >= 0.9 * rows.rows[row].limit};
        }
    }
}

}  // namespace freebody
