#include "physics/exact/saturation.hpp"

#include <algorithm>

#include "physics/patch/limit_surface.hpp"

namespace freebody::exact {
namespace {

/// Keeps Newton's method finite past the instant at which no other row can take up what one cannot bear.
constexpr double damping = 1e-7;

/// Of the greatest force: a limit that is passed by less is met.
constexpr double met = 1e-13;

bool slides(const Patch* patch) { return patch != nullptr && patch->slips; }

Vec3 part_of(std::span<const double> values, int first, int width) {
    Vec3 part;
    for (int i = 0; i < width; ++i) part[i] = values[first + i];
    return part;
}

/// What a held site, or else a stuck patch, can bear of the force that it would have.
patch::Nearest borne(const Patch* patch, const Footprint& footprint, int width, const Vec3& load, const Vec3& elastic) {
    if (patch == nullptr) return elastic.x > 0 ? patch::Nearest{elastic, diagonal({1, 1, 1})} : patch::Nearest{};
    const Vec3 grip = friction_limit(*patch) * load;
    patch::Nearest nearest =
        width == 3 ? nearest_held(footprint.region, grip, elastic) : patch::nearest_in_disc(grip.z, elastic);
    nearest.by_load = friction_limit(*patch) * nearest.by_load;
    return nearest;
}

Vec3 load_of(const Modes& modes, const Patch* patch, const Footprint& footprint, std::span<const double> forces) {
    return patch == nullptr ? Vec3{} : load_on(modes, *patch, footprint, forces);
}

}  // namespace

bool Saturation::solve(RowBasis& basis, const Modes& modes, std::span<const double> targets, std::span<double> x,
                       Instant& now) {
    const Island& island = basis.island();
    const auto is_sliding_at = [&](int index) { return is_sliding(modes.patches[index]); };
    if (std::none_of(island.patches.begin(), island.patches.end(), is_sliding_at)) return false;
    const Problem problem{basis, modes, now};
    clear();
    free_.assign(row_count(now.rows), 0);
    scratch_.assign(x.size(), 0);
    basis.solve(targets, scratch_, free_);
    forces_ = free_;
    for (const int index : island.patches) {
        const Patch& patch = modes.patches[index];
        if (!is_sliding(patch)) continue;
        const Vec3 direction = slip_direction(now, patch);
        Element slide{&patch, patch.row, now.patches[index].width,
                      0,      direction, footprint_of(modes, now, patch, direction.z != 0)};
        for (int i = 0; i < patch.site_count; ++i) {
            const Site& site = modes.sites[patch.first_site + i];
            if (is_closed(site)) slide.load += site.warm_force * slide.footprint.loads[i];
        }
        if (!(slide.load.z > 0)) slide.load = load_on(modes, patch, slide.footprint, free_);
        add_element(problem, std::move(slide));
    }
    const std::size_t sliding_rows = rows_.size();
    settle(problem);
    while (!basis.redundant_rows().empty() && add_overloaded(problem)) settle(problem);

    heating_ = 0;
    for (const int row : island.rows) now.forces[row] = forces_[row];
    for (std::size_t j = 0; j < sliding_rows; ++j) {
        now.forces[rows_[j]] = unknowns_[j];
        add_row_to(now, island, rows_[j], unknowns_[j], x);
        heating_ -= unknowns_[j] * opening_speed(now, rows_[j]);
    }
    for (std::size_t j = sliding_rows; j < rows_.size(); ++j) now.shed[rows_[j]] = -unknowns_[j];
    return true;
}

void Saturation::share(RowBasis& basis, const Modes& modes, Instant& now) {
    const Problem problem{basis, modes, now};
    clear();
    free_.assign(now.forces.size(), 0);
    for (const int row : basis.island().rows) free_[row] = now.forces[row];
    forces_ = free_;
    while (add_overloaded(problem)) settle(problem);
    if (!(shortfall(problem) <= 1000 * met * largest_size(free_))) return;
    for (const int row : basis.island().rows) now.forces[row] = forces_[row];
}

void Saturation::clear() {
    elements_.clear();
    rows_.clear();
    columns_.clear();
    unknowns_.clear();
}

void Saturation::add_element(const Problem& problem, Element element) {
    element.first = static_cast<int>(rows_.size());
    for (int row = element.row; row < element.row + element.width; ++row) {
        columns_.resize(columns_.size() + free_.size());
        const std::span<double> added = std::span(columns_).last(free_.size());
        problem.basis.react(problem.now, row, added);
        added[row] += 1;
        rows_.push_back(row);
        unknowns_.push_back(0);
    }
    elements_.push_back(std::move(element));
}

/// Adds the held sites that pull, or if there are none the stuck patches that pass their limits. Returns whether there
/// were any.
bool Saturation::add_overloaded(const Problem& problem) {
    const Island& island = problem.basis.island();
    const Modes& modes = problem.modes;
    const Instant& now = problem.now;
    const std::size_t before = elements_.size();
    const double allowed = met * largest_size(free_);
    const auto is_new = [&](int row) { return std::find(rows_.begin(), rows_.end(), row) == rows_.end(); };
    for (const int index : island.sites) {
        const Site& site = modes.sites[index];
        if (!site.sliding && forces_[site.row] < -allowed && is_new(site.row))
            add_element(problem, {nullptr, site.row});
    }
    if (elements_.size() > before) return true;
    for (const int index : island.patches) {
        const Patch& patch = modes.patches[index];
        if (!is_stuck(patch) || !is_new(patch.row)) continue;
        const int width = now.patches[index].width;
        Footprint footprint = footprint_of(modes, now, patch, width == 3);
        const Vec3 wrench = on_rows(now, patch, forces_);
        const Vec3 held = borne(&patch, footprint, width, load_on(modes, patch, footprint, forces_), wrench).wrench;
        if (length(wrench - held) > allowed)
            add_element(problem, {&patch, patch.row, width, 0, {}, std::move(footprint)});
    }
    return elements_.size() > before;
}

// Friction is linear in the loads, unless a turning patch lifts in part or a held row is at its limit. Then this is
// Newton's method.
void Saturation::settle(const Problem& problem) {
    constexpr int rounds_for_limits = 12;
    double stride = 1;
    double least = forever;
    std::vector<Vec3> steps(elements_.size());
    for (int round = 0; round < 60; ++round) {
        solve_linear(problem);
        combine(unknowns_, forces_);
        if (round > 1) combine(plain_, scratch_);
        double change = 0;
        double agreement = 0;
        for (std::size_t i = 0; i < elements_.size(); ++i) {
            const Element& slide = elements_[i];
            if (slide.direction.z == 0) continue;
            const auto swing_to = [&](std::span<const double> forces) {
                return cross(unit(slide.load), unit(load_on(problem.modes, *slide.patch, slide.footprint, forces)));
            };
            steps[i] = load_on(problem.modes, *slide.patch, slide.footprint, forces_) - slide.load;
            change = std::max(change, length(swing_to(forces_)));
            if (round > 1) agreement += dot(swing_to(forces_), swing_to(scratch_));
        }
        if (!(change > 1e-8)) {
            if (round >= rounds_for_limits || !(shortfall(problem) > met * largest_size(free_))) return;
            continue;
        }
        // Where a shift of the pressure makes friction shift it farther still, the way to a solution is with it.
        const bool runs_away = agreement < 0;
        stride = change < least / 2 ? 1 : stride / 2;
        least = runs_away ? forever : std::min(least, change);
        for (std::size_t i = 0; i < elements_.size(); ++i) elements_[i].load += (runs_away ? -3 : stride) * steps[i];
    }
}

// Each law is homogeneous, so its derivatives give it whole. A sliding friction is q = R load. A held row's force is
// f = T (f − q) + R load, where f − q is what it would have if it were elastic.
void Saturation::solve_linear(const Problem& problem) {
    Matrix& coupling = coupling_.identity(static_cast<int>(rows_.size()));
    plain_ = unknowns_;
    for (const Element& each : elements_) {
        const auto load_in = [&](std::span<const double> forces) {
            return load_of(problem.modes, each.patch, each.footprint, forces);
        };
        const Vec3 own = part_of(plain_, each.first, each.width);
        patch::Nearest law;
        if (slides(each.patch)) {
            law.by_load =
                each.patch->friction.kinetic_coefficient * sliding_response(each.footprint, each.direction, each.load);
        } else {
            law = borne(each.patch, each.footprint, each.width, load_in(forces_),
                        part_of(forces_, each.row, each.width) - own);
        }
        // A held row's law is worked out again, to check it.
        problem.now.effort += 200 + integral_effort * (each.direction.z != 0 ? 1 : 2 * law.integrals);
        const double drag = slides(each.patch) ? 0 : damping;
        const auto excess_in = [&](std::span<const double> forces) {
            const Vec3 force = part_of(forces, each.row, each.width);
            return force - law.by_target * force - law.by_load * load_in(forces);
        };
        const Vec3 right = drag * own - excess_in(free_);
        const Vec3 plain = law.by_load * each.load;
        for (std::size_t j = 0; j < rows_.size(); ++j) {
            Vec3 slope = excess_in(column(j));
            if (const int k = static_cast<int>(j) - each.first; k >= 0 && k < each.width) {
                slope += law.by_target[k];
                slope[k] += drag;
            }
            for (int k = 0; k < each.width; ++k) coupling[each.first + k][j] = slope[k];
        }
        for (int k = 0; k < each.width; ++k) {
            unknowns_[each.first + k] = right[k];
            if (slides(each.patch)) plain_[each.first + k] = plain[k];
        }
    }
    coupling_.factor();  // if it is singular the forces are not finite, and the step is refused
    coupling_.solve(unknowns_);
}

/// The most by which a held row's force is not what it can bear.
double Saturation::shortfall(const Problem& problem) const {
    double most = 0;
    for (const Element& each : elements_) {
        if (slides(each.patch)) continue;
        const Vec3 force = part_of(forces_, each.row, each.width);
        const Vec3 load = load_of(problem.modes, each.patch, each.footprint, forces_);
        const Vec3 elastic = force - part_of(unknowns_, each.first, each.width);
        const double own = length(force - borne(each.patch, each.footprint, each.width, load, elastic).wrench);
        most = std::isnan(own) ? forever : std::max(most, own);
    }
    return most;
}

void Saturation::combine(std::span<const double> amounts, std::vector<double>& forces) const {
    forces = free_;
    for (std::size_t j = 0; j < amounts.size(); ++j) add_scaled(forces, amounts[j], column(j));
}

std::span<const double> Saturation::column(std::size_t unknown) const {
    return std::span(columns_).subspan(unknown * free_.size(), free_.size());
}

}  // namespace freebody::exact
