#include "physics/exact/events.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "physics/easing.hpp"
#include "physics/exact/clutches.hpp"
#include "physics/exact/contacts.hpp"
#include "physics/exact/diagnosis.hpp"
#include "physics/exact/hints.hpp"
#include "physics/exact/impacts.hpp"
#include "physics/exact/mode_choice.hpp"
#include "physics/exact/patches.hpp"
#include "physics/exact/projection.hpp"
#include "physics/exact/tolerances.hpp"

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
        update_loads(rig_, state_, now_);
        update_scales(rig_, now_);
        survey();
        if (too_deep_) ease();
        if (bond_sticky_pairs()) survey();
        if (!broken_link_rows(now_).empty()) return EventOutcome::links_contradict;
        if (contacts_between_movers() > options_.most_contacts) return EventOutcome::crowded;
        if (too_deep_ || !strike() || !(has_clutches ? find_grips() : find_modes()))
            return endless_ ? EventOutcome::endless_impact : EventOutcome::no_consistent_modes;
        mark_low_hops();
        record_touches(touches);
        drop_open_contacts();
        close_up();
        if (has_lost_a_feature() || has_split_patch()) m_.alarm = std::nextafter(state_.time, forever);
        std::erase_if(m_.last_hops, [&](const LastHops& hops) { return hops.until <= state_.time; });
        m_.alarm = std::min(m_.alarm, next_switch(rig_, state_));
        for (const LastHops& hops : m_.last_hops) m_.alarm = std::min(m_.alarm, hops.until);
        return EventOutcome::resolved;
    }

private:
    void survey() {
        Survey found = survey_contacts(rig_, state_, before_, hints_, now_);
        modes_ = std::move(found.modes);
        m_.alarm = std::max(state_.time + found.alarm, std::nextafter(state_.time, forever));
        too_deep_ = found.too_deep;
        update_rows(rig_, state_, modes_, now_);
    }

    /// Bodies may be a little inside each other when the hinge or weld between them ends. Parting them is work from
    /// outside.
    void ease() {
        const double before = mechanical_energy(rig_, state_, now_.frames);
        ease_apart(rig_, state_);
        update_frames(rig_, state_, now_);
        state_.ledger.work += mechanical_energy(rig_, state_, now_.frames) - before;
        survey();
    }

    int contacts_between_movers() const {
        return static_cast<int>(
            std::count_if(modes_.contacts.begin(), modes_.contacts.end(), [&](const Contact& contact) {
                return rig_.model->bodies[contact.bodies[0]].active && rig_.model->bodies[contact.bodies[1]].active;
            }));
    }

    bool was_touching(const BodyPair& pair) const {
        return std::binary_search(state_.touching.begin(), state_.touching.end(), pair);
    }

    /// Counts an impact, unless it ends a hop within the touching distance.
    void note_impact(const Contact& contact, double speed) {
        if (speed > 0) strike_speeds_[contact.bodies] = speed;
        if (options_.quiet || speed <= tolerance::no_slip * speed_scale(now_, modes_.sites[contact.first_site].row))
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
            Vec3 sum;
            for (int i = contact.first_site; i < contact.first_site + contact.site_count; ++i) {
                sum += now_.points[i].point.value;
                note_impact(contact, -opening_speed(now_, modes_.sites[i].row));
            }
            add_bond(state_, contact.bodies, sum / contact.site_count, contact.normal);
        }
        return state_.bonds.size() > bonds;
    }

    bool strike() {
        const ImpactOutcome outcome = resolve_impacts(rig_, modes_, !options_.quiet, now_, state_);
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
            survey();
        }
    }

    bool find_grips() {
        return choose_grips(rig_, m_, [&] {
            update_loads(rig_, state_, now_);
            survey();
            return find_modes();
        });
    }

    /// m to which an opening site will rise, if nothing changes.
    double hop_height(const Site& site) const {
        const double falling = -opening_acceleration(now_, site.row, now_.accelerations);
        return falling > 0 ? square(opening_speed(now_, site.row)) / (2 * falling) : forever;
    }

    bool hops_too_low(const Site& site) const {
        const PairScale scale = gap_scale(now_, modes_, site);
        if (site.hold != Hold::apart || now_.rows.rows[site.row].gap > scale.touch) return false;
        if (!is_opening(now_, site)) return false;
        return hop_height(site) < std::max(scale.fine, 1000 * scale.rounding);
    }

    /// The hops that are left last 2v/a · (1 + r + r² + …), where r is the ratio by which this impact slowed the pair.
    void note_last_hops(const Site& site) {
        if (site.contact < 0) return;
        const Contact& contact = modes_.contacts[site.contact];
        const auto fellows = sites_of(modes_, contact);
        const auto struck = strike_speeds_.find(contact.bodies);
        if (struck == strike_speeds_.end()) return;
        const double loss = 1 - opening_speed(now_, site.row) / struck->second;
        if (loss < 1e-5 || !was_touching(contact.bodies) || std::any_of(fellows.begin(), fellows.end(), is_closed))
            return;
        std::erase_if(m_.last_hops, [&](const LastHops& hops) { return hops.bodies == contact.bodies; });
        m_.last_hops.push_back(
            {contact.bodies, state_.time + 4 * hop_height(site) / opening_speed(now_, site.row) / loss});
    }

    void mark_low_hops() {
        for (Site& site : modes_.sites) {
            site.settling = hops_too_low(site);
            if (site.settling) note_last_hops(site);
        }
    }

    /// Takes up the gaps, up to the touching distance, of the sites that have closed. The work that weight and springs
    /// do over them is heat; at the start it only corrects where the scene was typed to be.
    void close_up() {
        m_.dynamics.reset(rig_, modes_, now_);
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
        for (std::size_t i = 0; i < modes_.sites.size(); ++i) {
            const Site& site = modes_.sites[i];
            if (site.contact >= 0 && is_closed(site) &&
                least_room(now_.points[i]) < -4 * modes_.contacts[site.contact].scale.fine)
                return true;
        }
        return false;
    }

    /// Or it can bring the normals of a face's corners together, which then belong in one patch.
    bool has_split_patch() const {
        for (std::size_t i = 1; i < modes_.patches.size(); ++i) {
            const Patch& one = modes_.patches[i - 1];
            const Patch& other = modes_.patches[i];
            const Vec3 apart = now_.points[one.first_site].normal.value - now_.points[other.first_site].normal.value;
            if (one.contact == other.contact && one.first_site != other.first_site && one.loaded && other.loaded &&
                one.friction == other.friction && length(apart) < tolerance::one_plane / 4)
                return true;
        }
        return false;
    }

    void record_touches(std::vector<Touch>& touches) {
        std::set<BodyPair> touching;
        for (const Bond& bond : state_.bonds) touching.insert(bond.joint.bodies);
        for (const Contact& contact : modes_.contacts) {
            for (const Site& site : sites_of(modes_, contact)) {
                if (site.hold != Hold::apart || hop_height(site) < contact.scale.touch) touching.insert(contact.bodies);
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
        std::erase_if(modes_.sites, [](const Site& site) { return site.contact >= 0; });
        modes_.patches.clear();
        for (int index = 0; index < std::ssize(all.contacts); ++index) {
            Contact contact = all.contacts[index];
            const auto sites = sites_of(all, contact);
            if (std::all_of(sites.begin(), sites.end(),
                            [](const Site& site) { return site.hold == Hold::apart && !site.settling; }))
                continue;
            const int kept = static_cast<int>(modes_.contacts.size());
            const int shift = static_cast<int>(modes_.sites.size()) - contact.first_site;
            for (Patch patch : all.patches) {
                if (std::exchange(patch.contact, kept) != index) continue;
                patch.first_site += shift;
                modes_.patches.push_back(patch);
            }
            for (Site site : sites) {
                site.contact = kept;
                modes_.sites.push_back(site);
            }
            contact.first_site += shift;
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
