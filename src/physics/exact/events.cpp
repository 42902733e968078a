#include "physics/exact/events.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "physics/depenetration.hpp"
#include "physics/exact/clutches.hpp"
#include "physics/exact/contacts.hpp"
#include "physics/exact/diagnosis.hpp"
#include "physics/exact/hints.hpp"
#include "physics/exact/impacts.hpp"
#include "physics/exact/mode_choice.hpp"
#include "physics/exact/patches.hpp"
#include "physics/exact/projection.hpp"
#include "physics/exact/tolerances.hpp"
#include "physics/knots.hpp"

namespace freebody::exact {
namespace {

class Event {
public:
    Event(const Rig& rig, const EventOptions& options, Mechanism& mechanism)
        : rig_(rig),
          options_(options),
          m_(mechanism),
          state_(m_.state),
          modes_(m_.modes),
          now_(m_.now),
          before_(std::move(m_.modes)) {}

    EventOutcome run(std::vector<Touch>& touches) {
        update_switches(rig_, state_);
        update_frames(rig_, state_, now_);
        update_all_docks(rig_, now_.frames, 0, state_);
        const bool has_clutches = release_clutches(rig_, m_);
        if (!rig_.knots.empty()) move_knots();
        update_loads(rig_, state_, now_);
        update_scales(rig_, now_);
        update_contacts();
        if (too_deep_) ease();
        if (bond_sticky_pairs()) update_contacts();
        if (!broken_link_rows(now_).empty()) return EventOutcome::links_contradict;
        if (contacts_between_movers() > options_.max_contacts) return EventOutcome::crowded;
        if (too_deep_ || !strike() || !(has_clutches ? find_grips() : find_modes()))
            return endless_ ? EventOutcome::endless_impact : EventOutcome::no_consistent_modes;
        mark_low_hops();
        record_touches(touches);
        drop_open_contacts();
        // With no contact left, the rows that are held have kept their numbers.
        if (has_clutches || !modes_.contacts.empty()) m_.dynamics.reset(rig_, modes_, now_);
        close_up();
        if (has_lost_a_feature() || has_split_patch()) m_.alarm = std::nextafter(state_.time, infinity);
        std::erase_if(m_.last_hops, [&](const LastHops& hops) { return hops.until <= state_.time; });
        m_.alarm = std::min(m_.alarm, next_switch(rig_, state_));
        for (const LastHops& hops : m_.last_hops) m_.alarm = std::min(m_.alarm, hops.until);
        return EventOutcome::resolved;
    }

private:
    void update_contacts() {
        NarrowPhase found = find_contacts(rig_, state_, before_, hints_, now_);
        modes_ = std::move(found.modes);
        m_.alarm = std::max(state_.time + found.alarm, std::nextafter(state_.time, infinity));
        too_deep_ = found.too_deep;
        update_rows(rig_, state_, modes_, now_);
    }

    /// When a link comes or goes, a knot jumps to a new balance. What its springs lose by that is heat.
    void move_knots() {
        const double before = potential_energy(rig_, state_, now_.frames);
        settle_knots(rig_, state_, now_.frames);
        state_.ledger.thermal += before - potential_energy(rig_, state_, now_.frames);
    }

    /// Bodies may be a little inside each other when the hinge or weld between them ends. Parting them is work from
    /// outside.
    void ease() {
        const double before = mechanical_energy(rig_, state_, now_.frames);
        // A wedged body may need it at every event, so it counts against real time.
        constexpr std::size_t max_work = 40'000;
        constexpr double effort_a_visit = 500;
        now_.effort += effort_a_visit * static_cast<double>(depenetrate(rig_, state_, max_work));
        update_frames(rig_, state_, now_);
        state_.ledger.work += mechanical_energy(rig_, state_, now_.frames) - before;
        update_contacts();
    }

    /// Balls in a row, as in Newton's cradle, are no pile: they have fewer contacts than there are balls.
    int contacts_between_movers() const {
        int all = 0;
        int of_balls = 0;
        for (const Contact& contact : modes_.contacts) {
            const Body& first = rig_.model->bodies[contact.bodies[0]];
            const Body& second = rig_.model->bodies[contact.bodies[1]];
            if (!first.active || !second.active) continue;
            ++all;
            if (std::holds_alternative<Sphere>(first.shape) && std::holds_alternative<Sphere>(second.shape)) ++of_balls;
        }
        return of_balls < std::ssize(rig_.moving) ? all - of_balls : all;
    }

    bool was_touching(const BodyPair& pair) const {
        return std::binary_search(state_.touching.begin(), state_.touching.end(), pair);
    }

    /// Counts an impact, unless it ends a hop within the touching distance.
    void note_impact(const Contact& contact, double speed) {
        if (speed > 0) strike_speeds_[contact.bodies] = speed;
        if (options_.quiet ||
            speed <= tolerance::no_slip * speed_scale(now_, modes_.unilaterals[contact.first_unilateral].row))
            return;
        double pressing = 0;
        for (const int body : contact.bodies) pressing += std::abs(dot(now_.free[body].linear, contact.normal));
        if (!was_touching(contact.bodies) || square(speed) > 2 * pressing * contact.scale.touch)
            struck_.insert(contact.bodies);
    }

    bool bond_sticky_pairs() {
        const std::size_t bonds = state_.bonds.size();
        for (const Contact& contact : modes_.contacts) {
            if (!contact.material.sticky) continue;
            for (const Unilateral& unilateral : unilaterals_of(modes_, contact))
                note_impact(contact, -opening_speed(now_, unilateral.row));
            add_bond(state_, contact.bodies, mean_point(now_, contact), contact.normal);
        }
        return state_.bonds.size() > bonds;
    }

    bool strike() {
        const ImpactOutcome outcome = strike_with_rubs(rig_, !options_.quiet, m_);
        for (std::size_t i = 0; i < modes_.contacts.size(); ++i) note_impact(modes_.contacts[i], outcome.speeds[i]);
        refresh(rig_, m_);
        update_scales(rig_, now_);
        endless_ = outcome.endless;
        return outcome.solved;
    }

    bool find_modes() {
        for (int turns = 0;; ++turns) {
            if (!choose_modes(rig_, modes_, m_.dynamics, now_)) return false;
            if (turns == 3 || !(brace_standoffs(modes_, now_, hints_) || turn_rings(rig_, modes_, now_, hints_)))
                return true;
            update_contacts();
        }
    }

    bool find_grips() {
        return choose_grips(rig_, m_, [&] {
            update_loads(rig_, state_, now_);
            update_contacts();
            return find_modes();
        });
    }

    /// m to which an opening unilateral will rise, if nothing changes.
    double hop_height(const Unilateral& unilateral) const {
        const double falling = -opening_acceleration(now_, unilateral.row, now_.accelerations);
        return falling > 0 ? square(opening_speed(now_, unilateral.row)) / (2 * falling) : infinity;
    }

    bool hops_too_low(const Unilateral& unilateral) const {
        const PairScale scale = gap_scale(now_, modes_, unilateral);
        if (unilateral.mode != ContactMode::apart || now_.rows.rows[unilateral.row].gap > scale.touch) return false;
        if (!is_opening(now_, unilateral)) return false;
        return hop_height(unilateral) < std::max(scale.fine, 1000 * scale.rounding);
    }

    /// The hops or rocks that are left last 2v/a · (1 + r + r² + …), where r is the ratio by which this impact slowed
    /// the pair.
    void note_last_hops(const Unilateral& unilateral) {
        if (unilateral.contact < 0) return;
        const Contact& contact = modes_.contacts[unilateral.contact];
        const auto struck = strike_speeds_.find(contact.bodies);
        if (struck == strike_speeds_.end()) return;
        const double loss = 1 - opening_speed(now_, unilateral.row) / struck->second;
        const Vec3 way = lifting_way(contact);
        if (loss < 1e-5 || !was_touching(contact.bodies) || (way != Vec3{} && !is_alone(contact))) return;
        std::erase_if(m_.last_hops, [&](const LastHops& hops) { return hops.bodies == contact.bodies; });
        const double left = 4 * hop_height(unilateral) / opening_speed(now_, unilateral.row) / loss;
        m_.last_hops.push_back({contact.bodies, state_.time + left, way});
    }

    /// Whether its active bodies touch nothing else. A stack's rocking is no simple series.
    bool is_alone(const Contact& contact) const {
        const auto shares_body = [&](const Contact& other) {
            return std::any_of(other.bodies.begin(), other.bodies.end(), [&](int body) {
                return rig_.model->bodies[body].active && (body == contact.bodies[0] || body == contact.bodies[1]);
            });
        };
        return std::count_if(modes_.contacts.begin(), modes_.contacts.end(), shares_body) == 1;
    }

    /// From the points on which a pair rocks towards those that have lifted; zero if all have.
    Vec3 lifting_way(const Contact& contact) const {
        const auto is_down = [&](int i) { return !is_opening(now_, modes_.unilaterals[i]); };
        const std::optional<Vec3> down = mean_point(now_, contact, is_down);
        return down ? mean_point(now_, contact) - *down : Vec3{};
    }

    void mark_low_hops() {
        for (Unilateral& unilateral : modes_.unilaterals) {
            unilateral.settling = hops_too_low(unilateral);
            if (unilateral.settling) note_last_hops(unilateral);
        }
    }

    /// Takes up the gaps, up to the touching distance, of the unilaterals that have closed. The work that weight and
    /// springs do over them is heat; at the start it only corrects where the scene was typed to be.
    void close_up() {
        const std::vector<bool> with_gaps = held_rows(modes_, now_, false);
        m_.unstuck_bases.clear();
        if (with_gaps != held_rows(modes_, now_, true)) m_.unstuck_bases = bases_of(rig_, modes_, now_, with_gaps);
        const double before = potential_energy(rig_, state_, now_.frames);
        remove_drift(rig_, m_);
        const double released = before - potential_energy(rig_, state_, now_.frames);
        if (options_.first) {
            state_.ledger.initial -= released;
        } else {
            state_.ledger.thermal += released;
        }
    }

    /// Closing up can lay a rim flat, or swing its lowest point off a face. The contacts must then be found again.
    bool has_lost_a_feature() const {
        for (std::size_t i = 0; i < modes_.unilaterals.size(); ++i) {
            const Unilateral& unilateral = modes_.unilaterals[i];
            if (unilateral.contact >= 0 && is_closed(unilateral) &&
                min_room(now_.points[i]) < -4 * modes_.contacts[unilateral.contact].scale.fine)
                return true;
        }
        return false;
    }

    /// Or it can bring the normals of a face's corners together, which then belong in one patch.
    bool has_split_patch() const {
        for (std::size_t i = 1; i < modes_.patches.size(); ++i) {
            const Patch& one = modes_.patches[i - 1];
            const Patch& other = modes_.patches[i];
            const Vec3 apart =
                now_.points[one.first_unilateral].normal.value - now_.points[other.first_unilateral].normal.value;
            if (one.contact == other.contact && one.first_unilateral != other.first_unilateral && one.loaded &&
                other.loaded && one.friction == other.friction && length(apart) < tolerance::one_plane / 4)
                return true;
        }
        return false;
    }

    void record_touches(std::vector<Touch>& touches) {
        std::set<BodyPair> touching;
        for (const Bond& bond : state_.bonds) touching.insert(bond.joint.bodies);
        for (const Contact& contact : modes_.contacts) {
            for (const Unilateral& unilateral : unilaterals_of(modes_, contact)) {
                if (unilateral.mode != ContactMode::apart || hop_height(unilateral) < contact.scale.touch)
                    touching.insert(contact.bodies);
            }
        }
        std::set<BodyPair> all = touching;
        all.insert(state_.touching.begin(), state_.touching.end());
        all.insert(struck_.begin(), struck_.end());
        for (const BodyPair& pair : all) {
            const bool is = touching.contains(pair);
            const bool meets = !was_touching(pair) && (struck_.contains(pair) || (is && !options_.first));
            if (meets) touches.push_back({pair[0], pair[1], true});
            if (!is && (meets || was_touching(pair))) touches.push_back({pair[0], pair[1], false});
        }
        state_.touching.assign(touching.begin(), touching.end());
        state_.collisions += std::ssize(struck_);
    }

    /// A pair that is wholly opening is watched like any other that is apart.
    void drop_open_contacts() {
        const Modes all = modes_;
        modes_.contacts.clear();
        std::erase_if(modes_.unilaterals, [](const Unilateral& unilateral) { return unilateral.contact >= 0; });
        modes_.patches.clear();
        for (int index = 0; index < std::ssize(all.contacts); ++index) {
            Contact contact = all.contacts[index];
            const auto unilaterals = unilaterals_of(all, contact);
            if (std::all_of(unilaterals.begin(), unilaterals.end(), [](const Unilateral& unilateral) {
                    return unilateral.mode == ContactMode::apart && !unilateral.settling;
                }))
                continue;
            const int kept = static_cast<int>(modes_.contacts.size());
            const int shift = static_cast<int>(modes_.unilaterals.size()) - contact.first_unilateral;
            for (Patch patch : all.patches) {
                if (std::exchange(patch.contact, kept) != index) continue;
                patch.first_unilateral += shift;
                modes_.patches.push_back(patch);
            }
            for (Unilateral unilateral : unilaterals) {
                unilateral.contact = kept;
                modes_.unilaterals.push_back(unilateral);
            }
            contact.first_unilateral += shift;
            modes_.contacts.push_back(contact);
        }
        number_rows(link_row_count(now_), modes_);
        update_rows(rig_, state_, modes_, now_);
    }

    const Rig& rig_;
    const EventOptions& options_;
    Mechanism& m_;
    State& state_;
    Modes& modes_;
    Instant& now_;
    Modes before_;
    Hints hints_;
    std::set<BodyPair> struck_;  ///< the impacts that count
    std::map<BodyPair, double> strike_speeds_;
    bool too_deep_ = false;
    bool endless_ = false;
};

}  // namespace

EventOutcome resolve_event(const Rig& rig, const EventOptions& options, Mechanism& mechanism,
                           std::vector<Touch>& touches) {
    return Event(rig, options, mechanism).run(touches);
}

}  // namespace freebody::exact
