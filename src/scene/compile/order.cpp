#include "scene/compile/order.hpp"

#include <algorithm>
#include <cstddef>

#include "scene/text.hpp"

namespace freebody {

// Depth first, on a stack of its own, because a chain may be 100,000 long.
Order order_by_need(const std::vector<std::vector<int>>& needs) {
    constexpr int unseen = -1;
    constexpr int done = -2;
    std::vector<int> depth(needs.size(), unseen);
    std::vector<std::size_t> next_need(needs.size());
    std::vector<int> path;
    Order order;
    for (int start = 0; start < std::ssize(needs); ++start) {
        if (depth[start] != unseen) continue;
        depth[start] = 0;
        path.push_back(start);
        int told = 0;  // how much of the path may be in a circle already
        while (!path.empty()) {
            const int node = path.back();
            if (next_need[node] == needs[node].size()) {
                depth[node] = done;
                order.sequence.push_back(node);
                path.pop_back();
                told = std::min(told, static_cast<int>(path.size()));
            } else if (const int need = needs[node][next_need[node]++]; depth[need] == unseen) {
                depth[need] = static_cast<int>(path.size());
                path.push_back(need);
            } else if (depth[need] >= told) {
                order.circles.emplace_back(path.begin() + depth[need], path.end());
                told = static_cast<int>(path.size());
            }
        }
    }
    return order;
}

std::string circle_in_words(const std::vector<int>& circle, const std::function<std::string(int)>& name_of) {
    constexpr std::size_t max = 6;
    std::string words;
    for (std::size_t i = 0; i < std::min(max, circle.size()); ++i) words += in_quotes(name_of(circle[i])) + " → ";
    return words + (circle.size() > max ? "… → " : "") + in_quotes(name_of(circle[0]));
}

}  // namespace freebody
