#include "physics/exact/saturation.hpp"

#include <algorithm>
#include <utility>

namespace freebody::exact {
namespace {

/// Keeps Newton's method finite past the instant at which no other row can take up what one cannot bear.
constexpr double min_damping = 1e-7;

/// Of the greatest force: a limit that is passed by less is met.
constexpr double met = 1e-13;
/// Likewise for a search that could get no nearer.
constexpr double nearly_met = 1e-10;

constexpr Mat3 identity = diagonal({1, 1, 1});

bool slides(const Patch* patch) { return patch != nullptr && patch->slips; }

Vec3 part_of(std::span<const double> values, int first, int width) {
    Vec3 part;
    for (int i = 0; i < width; ++i) part[i] = values[first + i];
    return part;
}

/// What a held unilateral, or else a stuck patch, can bear of the force that it would have.
patch::Nearest borne(const Patch* patch, const Footprint& footprint, int width, const Vec3& load, const Vec3& elastic,
                     const Vec3& last_slip) {
    if (patch == nullptr) return elastic.x > 0 ? patch::Nearest{elastic, diagonal({1, 1, 1})} : patch::Nearest{};
    const Vec3 grip = friction_limit(*patch) * load;
    patch::Nearest nearest =
        width == 3 ? nearest_held(footprint.area, grip, elastic, last_slip) : patch::nearest_in_disc(grip.z, elastic);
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
    free_.assign(row_count(now.rows), 0);
    scratch_.assign(x.size(), 0);
    basis.solve(now, targets, scratch_, free_);
    clear();
    add_slides(problem);
    const std::size_t sliding_rows = rows_.size();
    find_forces(problem);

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

Saturation::Sharing Saturation::share(RowBasis& basis, const Modes& modes, Instant& now) {
    const Problem problem{basis, modes, now};
    free_.assign(now.forces.size(), 0);
    for (const int row : basis.island().rows) free_[row] = now.forces[row];
    clear();
    if (find_forces(problem)) {
        for (const int row : basis.island().rows) now.forces[row] = forces_[row];
        return Sharing::found;
    }
    add_scaled(forces_, -1, free_);
    const bool unmoved = largest_size(forces_) <= met * largest_size(free_);
    return elements_.size() == 1 && unmoved ? Sharing::impossible : Sharing::not_found;
}

void Saturation::respond_to_slip(const Instant& now, const Patch& patch, int row, std::span<double> forces) {
    const Element& slide =
        *std::find_if(elements_.begin(), elements_.end(), [&](const Element& each) { return each.row == patch.row; });
    const Vec3 change =
        slip_sensitivity(now, patch) / now.patches[patch.index].gain * slide.by_direction[row - patch.row];
    plain_.assign(rows_.size(), 0);
    for (int k = 0; k < slide.width; ++k) plain_[slide.first + k] = change[k];
    coupling_.solve(plain_);
    std::fill(forces.begin(), forces.end(), 0);
    for (std::size_t j = 0; j < plain_.size(); ++j) add_scaled(forces, plain_[j], column(j));
}

void Saturation::add_slides(const Problem& problem) {
    const Modes& modes = problem.modes;
    const Instant& now = problem.now;
    for (const int index : problem.basis.island().patches) {
        const Patch& patch = modes.patches[index];
        if (!is_sliding(patch)) continue;
        const Vec3 direction = slip_direction(now, patch);
        Element slide{&patch, patch.row, now.patches[index].width,
                      0,      direction, footprint_of(modes, now, patch, direction.z != 0)};
        for (int i = 0; i < patch.unilateral_count; ++i) {
            const Unilateral& unilateral = modes.unilaterals[patch.first_unilateral + i];
            if (is_closed(unilateral)) slide.load += unilateral.warm_force * slide.footprint.loads[i];
        }
        if (!(slide.load.z > 0)) slide.load = load_on(modes, patch, slide.footprint, free_);
        add_element(problem, std::move(slide));
    }
}

/// Returns whether every limit is met.
bool Saturation::find_forces(const Problem& problem) {
    const bool sliding = !elements_.empty();
    const bool warm = !last_limited_.empty();
    bool settled = true;
    if (warm) {
        settled = resume(problem);
    } else {
        forces_ = free_;
        if (sliding) settled = settle(problem);
    }
    while ((settled || !warm) && !problem.basis.redundant_rows().empty() && add_overloaded(problem))
        settled = settle(problem);
    last_limited_.clear();
    if (settled) remember();
    if (settled || !warm) return settled;
    clear();
    if (sliding) add_slides(problem);
    return find_forces(problem);
}

bool Saturation::resume(const Problem& problem) {
    for (const auto& [index, row] : last_limited_) {
        if (index < 0) {
            add_element(problem, {nullptr, row});
            continue;
        }
        const Patch& patch = problem.modes.patches[index];
        const int width = problem.now.patches[index].width;
        add_element(problem, {&patch, row, width, 0, {}, footprint_of(problem.modes, problem.now, patch, width == 3)});
    }
    for (std::size_t j = 0; j < rows_.size(); ++j) unknowns_[j] = last_unknowns_[rows_[j]];
    combine(unknowns_, forces_);
    return settle(problem);
}

void Saturation::remember() {
    const double min = met * largest_size(free_);
    last_unknowns_.resize(free_.size());
    for (std::size_t j = 0; j < rows_.size(); ++j) last_unknowns_[rows_[j]] = unknowns_[j];
    for (const Element& each : elements_) {
        if (!slides(each.patch) && length(part_of(unknowns_, each.first, each.width)) > min)
            last_limited_.push_back({each.patch != nullptr ? each.patch->index : -1, each.row});
    }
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

/// Adds the held unilaterals that pull, or if there are none the stuck patches that pass their limits. Returns whether
/// there were any.
bool Saturation::add_overloaded(const Problem& problem) {
    const Island& island = problem.basis.island();
    const Modes& modes = problem.modes;
    const Instant& now = problem.now;
    const std::size_t before = elements_.size();
    const double allowed = met * largest_size(free_);
    const auto is_new = [&](int row) { return std::find(rows_.begin(), rows_.end(), row) == rows_.end(); };
    for (const int index : island.unilaterals) {
        const Unilateral& unilateral = modes.unilaterals[index];
        if (!unilateral.sliding && forces_[unilateral.row] < -allowed && is_new(unilateral.row))
            add_element(problem, {nullptr, unilateral.row});
    }
    if (elements_.size() > before) return true;
    for (const int index : island.patches) {
        const Patch& patch = modes.patches[index];
        if (!is_stuck(patch) || !is_new(patch.row)) continue;
        const int width = now.patches[index].width;
        Footprint footprint = footprint_of(modes, now, patch, width == 3);
        const Vec3 wrench = on_rows(now, patch, forces_);
        const Vec3 held = borne(&patch, footprint, width, load_on(modes, patch, footprint, forces_), wrench, {}).wrench;
        if (length(wrench - held) > allowed)
            add_element(problem, {&patch, patch.row, width, 0, {}, std::move(footprint)});
    }
    return elements_.size() > before;
}

// Friction is linear in the loads, unless a turning patch lifts in part or a held row is at its limit. Then this is
// Newton's method.
bool Saturation::settle(const Problem& problem) {
    constexpr int max_rounds = 40;
    constexpr int rounds_for_limits = 16;
    const double greatest = largest_size(free_);
    double shortfall = update_limits(problem);
    if (shortfall <= met * greatest && !slides(elements_.front().patch)) return true;
    Progress progress;
    for (int round = 0; round < max_rounds && problem.now.effort <= problem.now.max_effort; ++round) {
        // Levenberg and Marquardt's damping keeps a step to about the size of the forces, or of the steps so far.
        const double reach = std::max(greatest, largest_size(unknowns_));
        solve_linear(problem, shortfall < infinity ? std::max(min_damping, shortfall / reach) : min_damping);
        combine(unknowns_, forces_);
        const double before = std::exchange(shortfall, update_limits(problem));
        if (shift_pressures(problem, round > 1, progress)) continue;
        const bool stalled = std::abs(shortfall - before) < 1e-4 * shortfall &&
                             (shortfall < min_damping * reach || elements_.size() == 1);
        if (round >= rounds_for_limits || stalled || !(shortfall > met * greatest) || shortfall == infinity)
            return shortfall <= nearly_met * greatest;
    }
    ++problem.now.unsettled;
    return false;
}

/// Moves the loads about which sliding friction is made linear towards those of `forces_`. Returns false, and leaves
/// them, if they are near enough. If it is `wary`, it looks out for a solution that is unstable.
bool Saturation::shift_pressures(const Problem& problem, bool wary, Progress& progress) {
    if (wary) combine(plain_, scratch_);
    steps_.assign(elements_.size(), {});
    double change = 0;
    double agreement = 0;
    for (std::size_t i = 0; i < elements_.size(); ++i) {
        const Element& slide = elements_[i];
        if (slide.direction.z == 0) continue;
        const Vec3 way = unit(slide.load);
        const Vec3 load = load_on(problem.modes, *slide.patch, slide.footprint, forces_);
        const Vec3 swing = cross(way, unit(load));
        steps_[i] = load - slide.load;
        change = std::max(change, length(swing));
        if (wary)
            agreement += dot(swing, cross(way, unit(load_on(problem.modes, *slide.patch, slide.footprint, scratch_))));
    }
    // What is left is the square of the change, times a curvature that the last two show.
    if (!(change > 1e-8) || (change < 1e-6 && change * change * change < met * square(progress.last_change)))
        return false;

    // Where a shift of the pressure makes friction shift it farther still, the way to a solution is with it.
    const bool converging = change < progress.min_change / 2;
    const bool on_course = progress.stride < 1 && change < (1 - 0.6 * progress.stride) * progress.min_change;
    const bool runs_away = agreement < 0 && (!converging || coupling_.has_negative_determinant());
    progress.stride = converging ? 1 : on_course ? 2 * progress.stride : std::max(progress.stride / 2, 0.25);
    progress.last_change = converging && !runs_away ? change : 0;
    progress.min_change = runs_away ? infinity : std::min(progress.min_change, change);
    for (std::size_t i = 0; i < elements_.size(); ++i)
        elements_[i].load += (runs_away ? -3 : progress.stride) * steps_[i];
    return true;
}

void Saturation::linearise_slide(Element& slide, Instant& now) {
    const double coefficient = slide.patch->friction.kinetic_coefficient;
    const SlidingResponse response = sliding_response(slide.footprint, slide.direction, slide.load);
    slide.law.by_load = coefficient * response.by_load;
    slide.by_direction = coefficient * response.by_direction;
    if (slide.direction.z != 0) now.effort += 2 * integral_effort(slide.footprint);
}

/// The excess of an element's force over its law is a sum over a few rows' forces.
void Saturation::list_shares(const Modes& modes, const Element& each) {
    shares_.clear();
    for (int k = 0; k < each.width; ++k) shares_.push_back({each.row + k, identity[k] - each.law.by_target[k]});
    for (int i = 0; each.patch != nullptr && i < each.patch->unilateral_count; ++i)
        shares_.push_back(
            {modes.unilaterals[each.patch->first_unilateral + i].row, -(each.law.by_load * each.footprint.loads[i])});
}

// Each law is homogeneous, so its derivatives give it whole. A sliding friction is q = R load. A held row's force is
// f = T (f − q) + R load, where f − q is what it would have if it were elastic.
void Saturation::solve_linear(const Problem& problem, double damping) {
    Matrix& coupling = coupling_.identity(static_cast<int>(rows_.size()));
    plain_ = unknowns_;
    for (Element& each : elements_) {
        const Vec3 own = part_of(plain_, each.first, each.width);
        const patch::Nearest& law = each.law;
        if (slides(each.patch)) linearise_slide(each, problem.now);
        problem.now.effort += 50 + 25.0 * static_cast<double>(rows_.size());
        const double drag = slides(each.patch) ? 0 : damping;
        list_shares(problem.modes, each);
        const auto excess_in = [&](const double* forces) {
            Vec3 sum;
            for (const auto& [row, share] : shares_) sum += forces[row] * share;
            return std::array{sum.x, sum.y, sum.z};
        };
        const std::array free = excess_in(free_.data());
        const Vec3 right = drag * own - Vec3{free[0], free[1], free[2]};
        const Vec3 plain = law.by_load * each.load;
        for (std::size_t j = 0; j < rows_.size(); ++j) {
            const std::array slope = excess_in(column(j).data());
            coupling[each.first][j] = slope[0];
            if (each.width > 1) coupling[each.first + 1][j] = slope[1];
            if (each.width > 2) coupling[each.first + 2][j] = slope[2];
        }
        for (int j = 0; j < each.width && !slides(each.patch); ++j) {
            const Vec3 slope = law.by_target[j] + drag * identity[j];
            for (int k = 0; k < each.width; ++k) coupling[each.first + k][each.first + j] += slope[k];
        }
        for (int k = 0; k < each.width; ++k) {
            unknowns_[each.first + k] = right[k];
            if (slides(each.patch)) plain_[each.first + k] = plain[k];
        }
    }
    coupling_.factor();  // if it is singular the forces are not finite, and the step is refused
    coupling_.solve(unknowns_);
}

/// Finds the laws of the held rows. Returns the most by which one's force is not what it can bear.
double Saturation::update_limits(const Problem& problem) {
    double max = 0;
    for (Element& each : elements_) {
        if (slides(each.patch)) continue;
        const Vec3 force = part_of(forces_, each.row, each.width);
        const Vec3 load = load_of(problem.modes, each.patch, each.footprint, forces_);
        const Vec3 shed = -part_of(unknowns_, each.first, each.width);
        each.law = borne(each.patch, each.footprint, each.width, load, force + shed, shed);
        problem.now.effort += 50 + integral_effort(each.footprint) * each.law.integrals;
        const double own = length(force - each.law.wrench);
        max = std::isnan(own) ? infinity : std::max(max, own);
    }
    return max;
}

void Saturation::combine(std::span<const double> amounts, std::vector<double>& forces) const {
    forces = free_;
    for (std::size_t j = 0; j < amounts.size(); ++j) add_scaled(forces, amounts[j], column(j));
}

std::span<const double> Saturation::column(std::size_t unknown) const {
    return std::span(columns_).subspan(unknown * free_.size(), free_.size());
}

}  // namespace freebody::exact
