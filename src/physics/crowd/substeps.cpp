#include "physics/crowd/substeps.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <utility>

#include "physics/cores.hpp"
#include "physics/crowd/links.hpp"
#include "physics/crowd/net.hpp"

namespace freebody::crowd {
namespace {

constexpr std::size_t cache_bytes = 4 << 20;  // of packs: beyond it, fetching ahead pays

const Kernels& widest_kernels() { return solver_lanes() == 8 ? kernels_8 : kernels_4; }

class Substeps {
public:
    Substeps(const Rig& rig, double step, const ThreadPool& pool, Crowd& crowd, Scratch& scratch)
        : rig_(rig),
          substep_(step / crowd.substeps),
          pool_(pool),
          crowd_(crowd),
          scratch_(scratch),
          kernels_(widest_kernels()),
          bench_{scratch.lanes.data(),
                 scratch.blocks.data(),
                 scratch.moving.data(),
                 scratch.courses.data(),
                 scratch.inverse_masses.data(),
                 static_cast<int>(rig.moving.size()),
                 static_cast<float>(substep_),
                 contact_phase * static_cast<float>(crowd.stiffness),
                 static_cast<float>(step),
                 scratch.first_blocks.back() * sizeof(Block) > cache_bytes,
                 std::any_of(crowd.partitions.begin(), crowd.partitions.end(),
                             [](const Partition& partition) { return partition.rolling; })} {}

    void run() {
        const bool bouncy = std::any_of(crowd_.partitions.begin(), crowd_.partitions.end(),
                                        [](const Partition& partition) { return partition.bouncy; });
        const bool net = !scratch_.strands.empty();
        const bool linked = !scratch_.linked.empty() && !net;
        if (net || linked) choose_sweeps(substep_, crowd_, scratch_);
        over_contacts(kernels_.prepare);
        for (int i = 0; i < crowd_.substeps; ++i) {
            if (i > 0 && !bouncy) {
                over_bodies(kernels_.close, kernels_.kick);
            } else {
                if (i > 0) over_bodies(kernels_.close);
                if (bouncy) bounce();
                over_bodies(kernels_.kick);
            }
            if (i == 0) over_contacts(kernels_.warm_start);
            if (linked) hold_links(rig_, substep_, crowd_, scratch_);
            over_contacts(kernels_.solve);
            if (net) hold_net(substep_, scratch_);
            if (linked) reconcile();
            over_bodies(kernels_.move);
            over_contacts(kernels_.relax);
            if (linked) follow_links(rig_, substep_, crowd_, scratch_);
        }
        if (net) finish_net(substep_ * crowd_.substeps, crowd_, scratch_);
        if (linked) relax_links(rig_, substep_, crowd_, scratch_);
        over_bodies(kernels_.close);
        over_contacts(kernels_.finish);
    }

private:
    /// Colour by colour, so that each thread meets the same bodies in each.
    template <class Pass>
    void over_contacts(const Pass& pass) const {
        constexpr int min_shared = 8;  // blocks: fewer take less time than a word between threads
        for (int colour = 0; scratch_.first_blocks[colour] < scratch_.first_blocks.back(); ++colour) {
            const int first = scratch_.first_blocks[colour];
            const int count = scratch_.first_blocks[colour + 1] - first;
            const auto work = [&, first](int begin, int end) { pass(bench_, first + begin, first + end); };
            count < min_shared || colour == last_colour ? work(0, count)
                                                        : pool_.share(count, std::max(32, count / 8), work);
            if (colour == last_colour) break;
        }
    }

    template <class... Passes>
    void over_bodies(Passes... passes) const {
        const int count = static_cast<int>(crowd_.partitions.size());
        pool_.share(count, std::max(8, count / 4), [&](int begin, int end) {
            for (int i = begin; i < end; ++i) {
                const Partition& partition = crowd_.partitions[i];
                if (partition.awake > 0 || i == count - 1) (passes(bench_, partition.begin, partition.end), ...);
            }
        });
    }

    /// A contact sees only its own body's mass, and not what is linked to that. In a blow its force would rise too
    /// slowly and then last too long, and throw them all back faster than they came. So they take turns.
    void reconcile() const {
        const int lanes = std::max(1, scratch_.first_blocks.back() * block_lanes);
        const int rounds = std::min(max_link_rounds, spare_solves / lanes);
        for (int round = 1; keep_links(substep_, crowd_, scratch_) && round < rounds; ++round)
            over_contacts(kernels_.solve);
        book_links(rig_, substep_, crowd_, scratch_);
    }

    /// A bounce can send a body at another, so there are several rounds. What is left over waits for the next substep.
    void bounce() const {
        constexpr int max_rounds = 2;
        std::atomic<bool> bounced = true;
        for (int round = 0; round < max_rounds && bounced.exchange(false); ++round) {
            over_contacts([&](const Bench& bench, int begin, int end) {
                if (kernels_.bounce(bench, begin, end)) bounced.store(true, std::memory_order_relaxed);
            });
        }
    }

    const Rig& rig_;
    double substep_;
    const ThreadPool& pool_;
    Crowd& crowd_;
    Scratch& scratch_;
    const Kernels& kernels_;
    Bench bench_;
};

/// The `stiffness` that the loads call for, as far as the crowd can afford it.
int wanted_stiffness(double mass_ratio, int spare, int affordable, const Crowd& crowd) {
    auto needed = static_cast<float>(std::min<double>(spare, fewest_substeps * mass_ratio / easy_mass_ratio));
    for (const Partition& partition : crowd.partitions) {
        needed = std::max({needed, substeps_per_weight * partition.column_load,
                           fewest_substeps * std::sqrt(partition.heaviest_load / bearable_load)});
    }
    return static_cast<int>(std::min(static_cast<float>(std::min(max_substeps, spare + affordable)), needed));
}

void choose_stiffness(double mass_ratio, const Scratch& scratch, Crowd& crowd) {
    const int lanes = scratch.first_blocks.back() * block_lanes;
    const int contacts = std::max({lanes, crowd.awake, 1});
    const int spare = std::min(max_substeps, spare_solves / contacts);
    const int wanted = wanted_stiffness(mass_ratio, spare, max_solves_per_body * crowd.awake / contacts, crowd);
    // No loads are known at first. A stack that began soft would sink, and then spring back as it was stiffened.
    if (crowd.stiffness == 0 && lanes > 0) crowd.stiffness = spare;
    // Stiffness that came and went with every step would itself shake a column.
    const bool eases = std::exchange(crowd.started, true) && crowd.stiffness > wanted + 1;
    crowd.stiffness = std::max({fewest_substeps, wanted, crowd.stiffness - (eases ? 1 : 0)});
}

}  // namespace

void choose_substeps(double step, double mass_ratio, const Scratch& scratch, Crowd& crowd) {
    choose_stiffness(mass_ratio, scratch, crowd);
    const int spare = scratch.links.rows.size() > few_link_rows ? 1 : crowd.awake > few_linked_bodies ? 2 : 4;
    const int for_links = spare * fewest_substeps;
    double needed = scratch.linked.empty() ? crowd.stiffness : for_links * std::min(1.0, step / stepped::longest_step);
    for (const Partition& partition : crowd.partitions)
        needed = std::max(needed, crowd.stiffness * step * std::max(partition.urgency, partition.quickest));
    crowd.substeps =
        std::max(fewest_link_substeps, static_cast<int>(std::ceil(std::min(needed, 2.0 * max_substeps) - 1e-3)));
}

void take_substeps(const Rig& rig, double step, const ThreadPool& pool, Crowd& crowd, Scratch& scratch) {
    Substeps(rig, step, pool, crowd, scratch).run();
}

}  // namespace freebody::crowd
