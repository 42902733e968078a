// The built-in levels, in the order of play. Players' stars are filed under these, so a line that changes takes their
// stars away. A test holds each to what `level_identity` gives, which would take the map of levels a second to work
// out.
#include <algorithm>
#include <iterator>
#include <utility>

#include "puzzle/identity.hpp"

namespace freebody {
namespace {

constexpr std::pair<std::string_view, std::string_view> pinned_identities[] = {
    {"puzzles/01-first-shot", "level:da319336ca992af4"},
    {"puzzles/course-hop-hop-lift", "level:eec9f76737fb3d47"},
    {"puzzles/02-off-the-cliff", "level:5f5e4935cdf68d5d"},
    {"puzzles/workshop-catch", "level:80f54be6630b2046"},
    {"puzzles/03-heavy-and-light", "level:b35a34e963e3db67"},
    {"puzzles/pilot-the-corner", "level:28c271d5cc09d6eb"},
    {"puzzles/04-over-the-wall", "level:24c8021b6d83e8ec"},
    {"puzzles/workshop-draw-a-slide", "level:3351ff25a94bf8c4"},
    {"puzzles/05-letterbox", "level:4a396bb2d257d123"},
    {"puzzles/course-there-and-back", "level:5df7d0391e1e3adf"},
    {"puzzles/06-the-rising-gate", "level:51bf6baf5a6802f2"},
    {"puzzles/course-down-the-gorge", "level:e1950f6e54020621"},
    {"puzzles/07-rough-going", "level:36b244e5f077f3c5"},
    {"puzzles/workshop-mind-the-gap", "level:f8f52bd1e1c57b3f"},
    {"puzzles/08-one-bounce", "level:cca6dd1b494168ef"},
    {"puzzles/pilot-stay-up", "level:2518e06d8315020f"},
    {"puzzles/09-bank-shot", "level:2d25705cd15978df"},
    {"puzzles/workshop-over-the-butte", "level:129ac36582eff5e2"},
    {"puzzles/10-ski-jump", "level:a48ad473b164d59c"},
    {"puzzles/course-thermals", "level:7466d2b81f68c403"},
    {"puzzles/11-tailwind", "level:17c93e8bb987e72d"},
    {"puzzles/course-set-the-fan", "level:a9efe129bcaa9ff5"},
    {"puzzles/12-boomerang", "level:68f728b5bb7ad4c4"},
    {"puzzles/workshop-uphill", "level:9145c9ecfd31f107"},
    {"puzzles/13-level-flight", "level:97009966f67819bf"},
    {"puzzles/pilot-dock", "level:e2d727718cdce493"},
    {"puzzles/14-cross-current", "level:7cd27e21dbca319a"},
    {"puzzles/workshop-take-off", "level:cce1136e976922c3"},
    {"puzzles/15-beach-ball", "level:bbea4e2f69e96606"},
    {"puzzles/course-duck-dive", "level:d14a630f71246da7"},
    {"puzzles/16-spring-gun", "level:95fe0ae2ee334c30"},
    {"puzzles/course-swing-by", "level:0a76936bd0673dad"},
    {"puzzles/17-round-the-corner", "level:6031b195abd9a385"},
    {"puzzles/workshop-switchback", "level:c04b84e80ca56f32"},
    {"puzzles/18-pick-a-ball", "level:4272124151aa14ad"},
    {"puzzles/pilot-zigzag", "level:ecdd71a02d0f3f26"},
    {"puzzles/19-on-a-leash", "level:4c549ef118142574"},
    {"puzzles/workshop-magnetic-bridge", "level:04f7ce7123f2480b"},
    {"puzzles/20-limbo", "level:c7f9e3446ceb7801"},
    {"puzzles/course-trip-switch", "level:a212a9ae8e5c3dfc"},
    {"puzzles/21-orbit", "level:9d0355503880cbef"},
    {"puzzles/course-star-slalom", "level:e44b8348457b337a"},
    {"puzzles/22-transfer", "level:840e6d3457b61742"},
    {"puzzles/workshop-u-turn", "level:894638ddf4ca4663"},
    {"puzzles/23-let-go", "level:25df930e371de9bf"},
    {"puzzles/pilot-into-orbit", "level:8132f7d43f732666"},
    {"puzzles/24-push-or-pull", "level:9d1f8645f3b5c116"},
    {"puzzles/workshop-brakes", "level:270220e977e593ca"},
    {"puzzles/25-round-the-rock", "level:018c9a3298c89fae"},
    {"puzzles/course-relay", "level:64e2dc1b076f5016"},
    {"puzzles/26-slack-rope", "level:dc9fe917d1358b31"},
    {"puzzles/course-round-the-warehouse", "level:f4bcf65d264a4549"},
    {"puzzles/27-knock-on", "level:00de2b6b0c07e324"},
    {"puzzles/workshop-loading-bay", "level:a1bb4c69a5e5a6e9"},
    {"puzzles/28-falling-up", "level:e1e80b16bae6a243"},
    {"puzzles/pilot-soft-landing", "level:b39bdb7f2b8c55b2"},
    {"puzzles/29-rooftop", "level:acc699b72d35ef45"},
    {"puzzles/workshop-the-long-way-round", "level:b8e9049d944f7ee6"},
    {"puzzles/30-last-ferry", "level:59d51f89fbfa801a"},
    {"puzzles/course-grand-tour", "level:e911e1aff81445fe"},
};

}  // namespace

std::vector<std::string_view> built_in_levels() {
    std::vector<std::string_view> ids;
    for (const auto& [id, identity] : pinned_identities) ids.push_back(id);
    return ids;
}

std::string_view built_in_identity(std::string_view id) {
    const auto* found = std::find_if(std::begin(pinned_identities), std::end(pinned_identities),
                                     [&](const auto& pin) { return pin.first == id; });
    return found != std::end(pinned_identities) ? found->second : "";
}

}  // namespace freebody
