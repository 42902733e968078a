#include "physics/crowd/colouring.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace freebody::crowd {
namespace {

constexpr int lanes_taken(int colour) { return colour == last_colour ? block_lanes : 1; }

template <class Visit>
void each_colour(std::uint64_t used, Visit visit) {
    for (; used != 0; used &= used - 1) visit(__builtin_ctzll(used));
}

/// Notes that one of a body's pairs has taken a colour, or given it up.
void mark_colour(int body, int colour, bool taken, Crowd& crowd) {
    if (!crowd.members[body].active) return;
    if (colour == last_colour) {
        crowd.last_coloured_at[body] += taken ? 1 : -1;
    } else if (taken) {
        crowd.colours_at[body] |= std::uint64_t{1} << colour;
    } else {
        crowd.colours_at[body] &= ~(std::uint64_t{1} << colour);
    }
}

void recolour(Crowd& crowd) {
    for (const Partition& partition : crowd.partitions) {
        for (const auto& [first, second, colour] : partition.released) {
            mark_colour(first, colour, false, crowd);
            mark_colour(second, colour, false, crowd);
        }
    }
    for (Partition& partition : crowd.partitions) {
        for (const int index : partition.uncoloured) {
            Pair& pair = partition.pairs[index];
            pair.colour = static_cast<std::uint8_t>(first_free_colour(crowd, pair));
            count_colour(pair.colour, partition);
            mark_colour(pair.first, pair.colour, true, crowd);
            mark_colour(pair.second, pair.colour, true, crowd);
        }
    }
}

/// With some to spare, so that a growing pile seldom asks again. What it held is lost.
template <class Item>
void make_room(std::size_t size, std::vector<Item>& items) {
    if (items.size() >= size) return;
    items = std::vector<Item>();
    items.resize(size + size / 2);
}

}  // namespace

void assign_colours(Crowd& crowd, Scratch& scratch) {
    recolour(crowd);
    std::array<int, colours> lanes{};
    for (Partition& partition : crowd.partitions) {
        each_colour(partition.used_colours, [&](int colour) {
            const int count = std::exchange(partition.counts[colour], lanes[colour]);
            lanes[colour] += count * lanes_taken(colour);
        });
    }
    std::array<int, colours + 1>& firsts = scratch.first_blocks;
    for (int colour = 0; colour < colours; ++colour)
        firsts[colour + 1] = firsts[colour] + (lanes[colour] + block_lanes - 1) / block_lanes;
    make_room(firsts.back(), scratch.blocks);
    make_room(firsts.back() * block_lanes, scratch.lanes);
    const int still = static_cast<int>(crowd.slots.size());
    for (int colour = 0; colour < colours; ++colour) {
        const int used = colour == last_colour ? 0 : lanes[colour];
        std::fill(scratch.lanes.begin() + firsts[colour] * block_lanes + used,
                  scratch.lanes.begin() + firsts[colour + 1] * block_lanes, Lane{nullptr, still, still});
    }
}

void fill_lanes(const Crowd& crowd, Partition& partition, Scratch& scratch) {
    for (Pair& pair : partition.pairs) {
        if (pair.colour == no_colour) continue;
        assert(pair.points > 0 && crowd.members[pair.first].awake);
        assert(pair.colour == last_colour || (crowd.colours_at[pair.first] >> pair.colour & 1U) != 0);
        int& next = partition.counts[pair.colour];
        scratch.lanes[scratch.first_blocks[pair.colour] * block_lanes + next] = {
            &pair.patch, crowd.members[pair.first].slot, crowd.members[pair.second].slot};
        next += lanes_taken(pair.colour);
    }
}

}  // namespace freebody::crowd
