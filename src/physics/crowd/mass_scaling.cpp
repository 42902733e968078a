#include "physics/crowd/mass_scaling.hpp"

#include <algorithm>
#include <numeric>

#include "physics/crowd/bodies.hpp"

namespace freebody::crowd {
namespace {

constexpr double strut_cosine = 0.6;  // of the angle by which a strut's contacts may lean from its load
constexpr int longest_strut = 64;     // bodies

/// One body's view of a pair that has points.
struct Neighbour {
    int body = 0;
    Vec3 normal;  ///< towards it
};

template <class Visit>
void each_side(const Crowd& crowd, Visit visit) {
    for (const Partition& partition : crowd.partitions) {
        for (const Pair& pair : partition.pairs) {
            if (pair.points == 0) continue;
            visit(pair.first, Neighbour{pair.second, vec_of(pair.patch.normal)});
            if (crowd.members[pair.second].active)
                visit(pair.second, Neighbour{pair.first, -vec_of(pair.patch.normal)});
        }
    }
}

/// Follows a load from body to body, depth first.
class StrutSearch {
public:
    StrutSearch(const Crowd& crowd, std::vector<Burden>& found)
        : crowd_(crowd), found_(found), starts_(crowd.members.size() + 1), visits_(crowd.members.size()) {
        each_side(crowd, [&](int body, const Neighbour&) { ++starts_[body]; });
        std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
        neighbours_.resize(starts_.back());
        each_side(crowd, [&](int body, const Neighbour& other) { neighbours_[--starts_[body]] = other; });
    }

    /// Whether a body can pass a push on to something fixed. Call it for the heaviest loads first.
    bool bears(int body, double mass, const Vec3& direction, int depth = 0) {
        if (!crowd_.members[body].active || visits_[body].bears) return true;
        if (depth == longest_strut || dot(visits_[body].direction, direction) > 0.9) return false;
        visits_[body].direction = direction;
        bool held = false;
        for (int i = starts_[body]; i < starts_[body + 1]; ++i) {
            if (dot(neighbours_[i].normal, direction) > strut_cosine)
                held = bears(neighbours_[i].body, mass, direction, depth + 1) || held;
        }
        if (held && !crowd_.members[body].linked) found_.push_back({body, mass});
        return visits_[body].bears = held;
    }

private:
    struct Visit {
        Vec3 direction;
        bool bears = false;
    };

    const Crowd& crowd_;
    std::vector<Burden>& found_;
    std::vector<int> starts_;  ///< of each body's neighbours
    std::vector<Neighbour> neighbours_;
    std::vector<Visit> visits_;
};

}  // namespace

double find_struts(const Crowd& crowd, Scratch& scratch) {
    scratch.burdens.clear();
    if (crowd.mass_ratio <= easy_mass_ratio) return 1;
    std::vector<std::pair<double, Neighbour>> loads;
    each_side(crowd, [&](int body, const Neighbour& other) {
        const double mass = crowd.builds[body].mass;
        if (crowd.members[other.body].active && mass > easy_mass_ratio * crowd.builds[other.body].mass)
            loads.emplace_back(mass, other);
    });
    if (loads.empty()) return 1;
    std::stable_sort(loads.begin(), loads.end(), [](const auto& a, const auto& b) { return a.first > b.first; });
    StrutSearch search(crowd, scratch.burdens);
    for (const auto& [mass, light] : loads) search.bears(light.body, mass, light.normal);
    double ratio = 1;
    for (const auto& [body, mass] : scratch.burdens) ratio = std::max(ratio, mass / crowd.builds[body].mass);
    return ratio;
}

void scale_masses(const Scratch& scratch, Crowd& crowd) {
    if (crowd.mass_ratio <= easy_mass_ratio) return;
    const auto set_scale = [&](int body, double scale) {
        crowd.builds[body].mass_scale = scale;
        update_weight(body, crowd);
    };
    for (const int body : crowd.slots) set_scale(body, 1);
    const double bearable = easy_mass_ratio * crowd.stiffness / fewest_substeps;
    for (const auto& [body, mass] : scratch.burdens)
        set_scale(body, std::max(1.0, mass / bearable / crowd.builds[body].mass));
}

}  // namespace freebody::crowd
