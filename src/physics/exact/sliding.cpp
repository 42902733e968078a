#include "physics/exact/sliding.hpp"

#include <algorithm>

namespace freebody::exact {

double SlidingFriction::add(RowBasis& basis, const Modes& modes, std::span<const double> targets, std::span<double> x,
                            Instant& now) {
    slides_.clear();
    rows_.clear();
    for (const int index : basis.island().patches) {
        const Patch& patch = modes.patches[index];
        if (!is_sliding(patch)) continue;
        const Vec3 direction = slip_direction(now, patch);
        slides_.push_back({&patch, static_cast<int>(rows_.size()), now.patches[index].width, direction,
                           footprint_of(modes, now, patch, direction.z != 0)});
        each_row(now, patch, [&](int row) { rows_.push_back(row); });
    }
    if (slides_.empty()) return 0;
    find_reactions(basis, modes, targets, now);
    settle(now);
    double heating = 0;
    for (std::size_t j = 0; j < rows_.size(); ++j) {
        now.forces[rows_[j]] = forces_[j];
        add_row_to(now, basis.island(), rows_[j], forces_[j], x);
        heating -= forces_[j] * opening_speed(now, rows_[j]);
    }
    return heating;
}

void SlidingFriction::find_reactions(RowBasis& basis, const Modes& modes, std::span<const double> targets,
                                     Instant& now) {
    const auto load_of = [&](const Slide& slide) { return load_on(modes, *slide.patch, slide.footprint, now.forces); };
    reactions_.clear();
    for (const int row : rows_) {
        basis.react(now, row, now.forces);
        for (const Slide& slide : slides_) reactions_.push_back(load_of(slide));
    }
    scratch_.assign(coordinate_count(basis.island()), 0);
    basis.solve(targets, scratch_, now.forces);
    for (Slide& slide : slides_) {
        slide.free_load = load_of(slide);
        for (int i = 0; i < slide.patch->site_count; ++i) {
            const Site& site = modes.sites[slide.patch->first_site + i];
            if (is_closed(site)) slide.load += site.warm_force * slide.footprint.loads[i];
        }
        if (!(slide.load.z > 0)) slide.load = slide.free_load;
    }
}

// Friction is linear in the loads, unless a turning patch lifts in part. Then this is Newton's method.
void SlidingFriction::settle(const Instant& now) {
    double stride = 1;
    double least = forever;
    std::vector<Vec3> steps(slides_.size());
    for (int round = 0; round < 60; ++round) {
        solve_linear(now);
        double change = 0;
        double agreement = 0;
        for (std::size_t i = 0; i < slides_.size(); ++i) {
            const Vec3& load = slides_[i].load;
            steps[i] = load_after(i, forces_) - load;
            if (slides_[i].direction.z == 0) continue;
            const Vec3 swing = cross(unit(load), unit(load + steps[i]));
            change = std::max(change, length(swing));
            agreement += dot(swing, cross(unit(load), unit(load_after(i, plain_forces_))));
        }
        if (!(change > 1e-8)) return;
        // Where a shift of the pressure makes friction shift it farther still, the way to a solution is with it.
        const bool runs_away = round > 1 && agreement < 0;
        stride = change < least / 2 ? 1 : stride / 2;
        least = runs_away ? forever : std::min(least, change);
        for (std::size_t i = 0; i < slides_.size(); ++i) slides_[i].load += (runs_away ? -3 : stride) * steps[i];
    }
}

// With R the response to a load and G the reactions, (I − μ R G) f = μ R × the free load.
void SlidingFriction::solve_linear(const Instant& now) {
    Matrix& coupling = coupling_.identity(static_cast<int>(rows_.size()));
    forces_.resize(rows_.size());
    plain_forces_.resize(rows_.size());
    for (std::size_t i = 0; i < slides_.size(); ++i) {
        const Slide& slide = slides_[i];
        const Mat3 response =
            slide.patch->friction.kinetic_coefficient * sliding_response(slide.footprint, slide.direction, slide.load);
        if (slide.direction.z != 0) now.effort += 4000;
        const Vec3 alone = response * slide.free_load;
        const Vec3 plain = response * slide.load;
        for (int k = 0; k < slide.width; ++k) {
            forces_[slide.first + k] = alone[k];
            plain_forces_[slide.first + k] = plain[k];
        }
        for (std::size_t j = 0; j < rows_.size(); ++j) {
            const Vec3 change = response * reactions_[j * slides_.size() + i];
            for (int k = 0; k < slide.width; ++k) coupling[slide.first + k][j] -= change[k];
        }
    }
    coupling_.factor();  // if it is singular the forces are not finite, and the step is refused
    coupling_.solve(forces_);
}

Vec3 SlidingFriction::load_after(std::size_t slide, std::span<const double> forces) const {
    Vec3 load = slides_[slide].free_load;
    for (std::size_t j = 0; j < rows_.size(); ++j) load += forces[j] * reactions_[j * slides_.size() + slide];
    return load;
}

}  // namespace freebody::exact
