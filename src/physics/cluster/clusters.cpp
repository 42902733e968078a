#include "physics/cluster/clusters.hpp"

#include <algorithm>
#include <utility>

#include "physics/formulas.hpp"
#include "physics/totals.hpp"

namespace freebody::cluster {
namespace {

bool has_member(const Cluster& cluster, int member) {
    return std::binary_search(cluster.sub().members.begin(), cluster.sub().members.end(), member);
}

bool waits_for(const Model& model, int trigger) {
    const auto waits = [&](const auto& part) {
        return part.life.from_trigger == trigger || part.life.until_trigger == trigger;
    };
    return std::any_of(model.links.begin(), model.links.end(), waits) ||
           std::any_of(model.effectors.begin(), model.effectors.end(), waits);
}

std::size_t active_count(const Rig& rig, const Members& members) {
    return static_cast<std::size_t>(std::count_if(members.begin(), members.end(), [&](int member) {
        return member < std::ssize(rig.bodies) && rig.model->bodies[member].active;
    }));
}

void add_totals_of(const Submodel& sub, const Snapshot& own, Snapshot& out) {
    add_lifted(sub, own.totals, out.totals);
    for (std::size_t i = 0; i < own.distances.size(); ++i) out.distances[sub.bodies[i]] += own.distances[i];
}

/// Readies a snapshot for the clusters' to be added to it.
void make_room(const State& base, double time, Detail detail, bool focused, Snapshot& out) {
    out.time = time;
    if (!focused || out.bodies.size() != base.bodies.size()) out.bodies = base.bodies;
    out.collisions = 0;
    if (detail == Detail::motion) return;
    out.links.resize(base.links.size());
    out.effectors.resize(base.effectors.size());
    out.energy = {};
    if (detail == Detail::links) return;
    out.forces.clear();
    for (std::vector<Vec3>* accelerations : {&out.accelerations, &out.angular_accelerations}) {
        if (!focused) accelerations->clear();
        accelerations->resize(base.bodies.size());
    }
}

}  // namespace

Clusters::Clusters(std::shared_ptr<const Rig> rig, State state, SolverChoice choice)
    : choice_(choice), solvers_(state.bodies.size()), fallbacks_(state.bodies.size()) {
    if (state.impacts) released_totals_.distances.resize(state.bodies.size());
    restart(std::move(rig), std::move(state));
}

// A handful of bodies start as one cluster, which most runs end before it would pay to split.
void Clusters::restart(std::shared_ptr<const Rig> rig, State state) {
    rig_ = std::move(rig);
    base_ = std::move(state);
    std::fill(solvers_.begin(), solvers_.end(), Solver::exact);
    const Members all = members_of(*rig_);
    const bool stepped = choice_ == SolverChoice::stepped;
    Terms terms{choice_, stepped ? Solver::stepped_by_choice : Solver::exact, unlimited, !base_.exact};
    const bool whole = stepped || rig_->moving.size() <= handful;
    for (const Members& group : whole ? std::vector<Members>{all}
                                      : groups_of(submodel_of(rig_, all), base_, base_.bodies, Nearness::neighbours)) {
        terms.real_time = real_time_for(active_count(*rig_, group), choice_);
        terms.real_time.left = std::max(terms.real_time.left, first_step_effort);
        found(group, terms, true);
    }
    forget_pairs();
}

State Clusters::gather(double time) {
    while (!clusters_.empty()) release(clusters_.size() - 1, time);
    encounters_.clear();
    base_.exact = exact_;
    base_.piece = {};
    update_piece(*rig_, base_);
    return std::move(base_);
}

std::size_t Clusters::place_of(int member) const {
    const auto found = std::find_if(clusters_.begin(), clusters_.end(),
                                    [&](const Entry& entry) { return has_member(entry.cluster, member); });
    return static_cast<std::size_t>(found - clusters_.begin());
}

/// Takes a cluster out, and leaves its members in the base.
Cluster Clusters::release(std::size_t place, double time) {
    Cluster cluster = std::move(clusters_[place].cluster);
    clusters_.erase(clusters_.begin() + static_cast<std::ptrdiff_t>(place));
    deposit(cluster.sub(), cluster.release(time), base_);
    Snapshot own;
    cluster.read_integrals(own);
    add_totals_of(cluster.sub(), own, released_totals_);
    return cluster;
}

/// Makes a cluster of members that are in the base; or several, if that keeps some of them from a stepped solver.
void Clusters::found(Members members, Terms terms, bool may_split) {
    auto sub = std::make_shared<const Submodel>(submodel_of(rig_, std::move(members)));
    State state = extract(*sub, base_);
    if (terms.solver == Solver::exact && is_too_many(*sub->rig, choice_)) {
        const auto groups =
            may_split ? groups_of(*sub, state, state.bodies, Nearness::touching) : std::vector<Members>();
        if (groups.size() > 1) return found_parts(groups, terms);
        terms.solver = Solver::stepped_for_crowd;
    }
    const auto was_exact = [&](int body) { return fallbacks_[body] == Solver::exact; };
    state.exact = std::all_of(sub->bodies.begin(), sub->bodies.end(), was_exact);
    base_.ledger.initial -= state.ledger.initial;
    Sweep sweep{sub->whole ? std::vector<Volume>() : volumes_of(*sub, state.bodies)};
    const auto later = std::find_if(clusters_.begin(), clusters_.end(), [&](const Entry& entry) {
        return entry.cluster.sub().members[0] > sub->members[0];
    });
    note_solver(clusters_.insert(later, {Cluster(sub, std::move(state), terms), std::move(sweep)})->cluster);
}

void Clusters::found_parts(const std::vector<Members>& groups, Terms terms) {
    terms.real_time = share_of(terms.real_time, groups.size());
    for (const Members& group : groups) found(group, terms, false);
}

/// Once the new clusters have theirs.
void Clusters::forget_pairs() {
    base_.bonds.clear();
    base_.touching.clear();
    base_.passing.clear();
    base_.ridings.clear();
}

/// Returns whether there was more than one group. The cluster must be exact.
bool Clusters::split(std::size_t place, double time, Nearness nearness) {
    Cluster& cluster = clusters_[place].cluster;
    const std::vector<Members> groups = cluster.groups(time, nearness);
    if (groups.size() < 2) return false;
    const Terms terms{choice_, Solver::exact, cluster.exact()->real_time(), cluster.exact()->is_taking_over(),
                      !cluster.has_event_at(time)};
    release(place, time);
    found_parts(groups, terms);
    forget_pairs();
    return true;
}

void Clusters::merge(const Encounter& encounter) {
    const double time = encounter.time;
    const auto cluster_of = [&](int member) -> Cluster& { return clusters_[place_of(member)].cluster; };
    // Only what is about to touch a stepped cluster need lose its exactness.
    for (const auto& [own, other] :
         {std::pair(encounter.first, encounter.second), {encounter.second, encounter.first}}) {
        if (cluster_of(own).exact() != nullptr && cluster_of(other).exact() == nullptr)
            split(place_of(own), time, Nearness::touching);
    }
    Terms terms{.choice = choice_,
                .seamless = !cluster_of(encounter.first).has_event_at(time) &&
                            !cluster_of(encounter.second).has_event_at(time)};
    const Cluster a = release(place_of(encounter.first), time);
    const Cluster b = release(place_of(encounter.second), time);
    Members members;
    std::merge(a.sub().members.begin(), a.sub().members.end(), b.sub().members.begin(), b.sub().members.end(),
               std::back_inserter(members));
    const bool a_leads =
        a.exact() == nullptr && (b.exact() != nullptr || a.rig().moving.size() >= b.rig().moving.size());
    terms.solver = (a_leads ? a : b).step().solver;
    if (terms.solver == Solver::exact) {
        terms.real_time = pooled(a.exact()->real_time(), b.exact()->real_time(), active_count(*rig_, members), choice_);
        terms.was_stepped = a.exact()->is_taking_over() || b.exact()->is_taking_over();
    }
    found(std::move(members), terms, true);
    forget_pairs();
    cluster_of(encounter.first).inherit(a);
    cluster_of(encounter.second).inherit(b);
}

/// Returns whether one was due.
bool Clusters::take_encounter(double now) {
    const auto due = std::find_if(encounters_.begin(), encounters_.end(),
                                  [&](const Encounter& encounter) { return encounter.time <= now; });
    if (due == encounters_.end()) return false;
    const Encounter encounter = *due;
    encounters_.erase(due);
    const std::size_t place = place_of(encounter.first);
    if (encounter.second != parting) {
        if (place != place_of(encounter.second)) merge(encounter);
    } else if (clusters_[place].cluster.exact() != nullptr) {
        split(place, now, Nearness::neighbours);
    }
    return true;
}

void Clusters::note_solver(const Cluster& cluster) {
    const Solver solver = cluster.step().solver;
    exact_ = exact_ && solver == Solver::exact;
    for (const int own : cluster.rig().mobile) {
        const int body = cluster.sub().bodies[own];
        solvers_[body] = solver;
        if (fallbacks_[body] == Solver::exact) fallbacks_[body] = solver;
    }
}

/// Steps every cluster whose step has ended.
std::optional<Failure> Clusters::advance_due(double now, Step& step) {
    for (std::size_t place = 0; place < clusters_.size();) {
        Cluster& cluster = clusters_[place].cluster;
        if (cluster.step().end > now) {
            ++place;
            continue;
        }
        std::erase_if(encounters_, [&](const Encounter& encounter) {
            return has_member(cluster, encounter.first) || has_member(cluster, encounter.second);
        });
        const Solver before = cluster.step().solver;
        const std::optional<exact::Fallback> fallback = cluster.advance();
        effort_ += cluster.step_effort();
        clusters_[place].swept = false;
        step.after_event = step.after_event || cluster.step().after_event;
        for (const Touch& touch : cluster.step().touches) step.touches.push_back(lifted(cluster.sub(), touch));
        if (const auto* failure = fallback ? std::get_if<Failure>(&*fallback) : nullptr)
            return lifted(cluster.sub(), *failure);
        if (fallback && split(place, now, Nearness::touching)) continue;
        if (fallback) cluster.give_way(std::get<Solver>(*fallback));
        if (cluster.step().solver != before) note_solver(cluster);
    }
    return std::nullopt;
}

/// Finds the merges and splits that the new steps call for.
void Clusters::look_ahead(double now) {
    for (Entry& entry : clusters_) {
        if (entry.swept) continue;
        Cluster& cluster = entry.cluster;
        // A split is made between events, where a solver has nothing to remember.
        const double middle = (cluster.step().begin + cluster.step().end) / 2;
        if (middle > now && cluster.is_due_for_review() && cluster.groups(middle, Nearness::neighbours).size() > 1)
            encounters_.push_back({middle, cluster.sub().members[0], parting});
        if (clusters_.size() > 1) update_sweep(cluster, entry.sweep);
    }
    for (std::size_t i = 0; i < clusters_.size(); ++i) {
        const Entry& a = clusters_[i];
        for (std::size_t j = 0; j < clusters_.size() && !a.swept; ++j) {
            const Entry& b = clusters_[j];
            if (j == i || (j < i && !b.swept)) continue;
            if (const auto found = first_encounter(a.cluster, a.sweep, b.cluster, b.sweep, now))
                encounters_.push_back(*found);
        }
    }
    for (Entry& entry : clusters_) entry.swept = true;
}

std::optional<Failure> Clusters::advance(Step& step) {
    const double now = step.end;
    step = {now, now};
    while (step.end == now) {
        while (take_encounter(now)) {
        }
        if (auto failure = advance_due(now, step)) return failure;
        look_ahead(now);
        step.end = infinity;
        for (const Entry& entry : clusters_) step.end = std::min(step.end, entry.cluster.step().end);
        for (const Encounter& encounter : encounters_) step.end = std::min(step.end, encounter.time);
    }
    for (const Entry& entry : clusters_) {
        if (step.solver == Solver::exact) step.solver = entry.cluster.step().solver;
    }
    return std::nullopt;
}

void Clusters::fire(int trigger, double time) {
    base_.fired[trigger] = time;
    for (Entry& entry : clusters_) {
        if (waits_for(*entry.cluster.rig().model, trigger)) entry.cluster.cut(time).fired[trigger] = time;
    }
}

void Clusters::apply(const Throw& thrown, double time) {
    if (!rig_->model->bodies[thrown.body].active) return;
    Cluster& cluster = clusters_[place_of(thrown.body)].cluster;
    apply_throw(cluster.rig(), {own_body(cluster.sub(), thrown.body), thrown.velocity, thrown.spin}, cluster.cut(time));
}

void Clusters::sample(double time, Detail detail, Snapshot& out, std::span<const int> focus) {
    const Detail asked = std::min(detail, Detail::forces);
    const auto is_wanted = [&](const Cluster& cluster) {
        return focus.empty() ||
               std::any_of(focus.begin(), focus.end(), [&](int body) { return has_member(cluster, body); });
    };
    if (clusters_.size() == 1) {
        clusters_[0].cluster.sample(time, asked, out);
    } else {
        make_room(base_, time, asked, !focus.empty(), out);
        for (Entry& entry : clusters_) {
            if (is_wanted(entry.cluster))
                add_lifted(entry.cluster.sub(), entry.cluster.sampled(time, asked), asked, out);
        }
    }
    out.collisions += base_.collisions;
    out.exact = exact_;
    out.fallbacks = fallbacks_;
    if (detail == Detail::motion) return;
    const auto& [initial, thermal, work] = base_.ledger;
    out.energy.thermal += thermal;
    out.energy.work += work;
    out.energy.error += thermal - work - initial;
    if (detail < Detail::totals || !base_.impacts) return;
    out.totals = released_totals_.totals;
    out.distances = released_totals_.distances;
    add_totals(*base_.impacts, out.totals);
    for (Entry& entry : clusters_) {
        if (!is_wanted(entry.cluster)) continue;
        Snapshot own;
        entry.cluster.read_totals(time, own);
        add_totals_of(entry.cluster.sub(), own, out);
    }
}

}  // namespace freebody::cluster
