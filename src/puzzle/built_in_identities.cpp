// Players' stars are filed under these, so a line that changes takes their stars away. A test holds each to what
// `level_identity` gives, which would take the map of levels a second to work out.
#include <algorithm>
#include <iterator>
#include <utility>

#include "puzzle/identity.hpp"

namespace freebody {
namespace {

constexpr std::pair<std::string_view, std::string_view> pinned_identities[] = {
    {"puzzles/01-first-shot", "level:da319336ca992af4"},
    {"puzzles/02-off-the-cliff", "level:5f5e4935cdf68d5d"},
    {"puzzles/03-heavy-and-light", "level:b35a34e963e3db67"},
    {"puzzles/04-over-the-wall", "level:24c8021b6d83e8ec"},
    {"puzzles/05-letterbox", "level:4a396bb2d257d123"},
    {"puzzles/06-the-rising-gate", "level:51bf6baf5a6802f2"},
    {"puzzles/07-rough-going", "level:36b244e5f077f3c5"},
    {"puzzles/08-one-bounce", "level:cca6dd1b494168ef"},
    {"puzzles/09-bank-shot", "level:2d25705cd15978df"},
    {"puzzles/10-ski-jump", "level:a48ad473b164d59c"},
    {"puzzles/11-tailwind", "level:17c93e8bb987e72d"},
    {"puzzles/12-boomerang", "level:68f728b5bb7ad4c4"},
    {"puzzles/13-level-flight", "level:97009966f67819bf"},
    {"puzzles/14-cross-current", "level:7cd27e21dbca319a"},
    {"puzzles/15-beach-ball", "level:bbea4e2f69e96606"},
    {"puzzles/16-spring-gun", "level:95fe0ae2ee334c30"},
    {"puzzles/17-round-the-corner", "level:6031b195abd9a385"},
    {"puzzles/18-pick-a-ball", "level:4272124151aa14ad"},
    {"puzzles/19-on-a-leash", "level:4c549ef118142574"},
    {"puzzles/20-limbo", "level:c7f9e3446ceb7801"},
    {"puzzles/21-orbit", "level:9d0355503880cbef"},
    {"puzzles/22-transfer", "level:840e6d3457b61742"},
    {"puzzles/23-let-go", "level:25df930e371de9bf"},
    {"puzzles/24-push-or-pull", "level:9d1f8645f3b5c116"},
    {"puzzles/25-round-the-rock", "level:018c9a3298c89fae"},
    {"puzzles/26-slack-rope", "level:dc9fe917d1358b31"},
    {"puzzles/27-knock-on", "level:00de2b6b0c07e324"},
    {"puzzles/28-falling-up", "level:e1e80b16bae6a243"},
    {"puzzles/29-rooftop", "level:acc699b72d35ef45"},
    {"puzzles/30-last-ferry", "level:59d51f89fbfa801a"},
};

}  // namespace

std::string_view built_in_identity(std::string_view id) {
    const auto* found = std::find_if(std::begin(pinned_identities), std::end(pinned_identities),
                                     [&](const auto& pin) { return pin.first == id; });
    return found != std::end(pinned_identities) ? found->second : "";
}

}  // namespace freebody
