// Meshes that are slow to make, kept for as long as what they show lives.
#pragma once

#include <memory>
#include <type_traits>
#include <vector>

namespace freebody {

/// The result is good until the next call from the same place.
template <class Source, class Make>
const std::invoke_result_t<Make>& kept_for(const std::shared_ptr<Source>& source, Make make) {
    struct Kept {
        std::weak_ptr<Source> source;
        std::invoke_result_t<Make> made;
    };
    thread_local std::vector<Kept> kept;
    std::erase_if(kept, [](const Kept& each) { return each.source.expired(); });
    for (const Kept& each : kept) {
        if (each.source.lock() == source) return each.made;
    }
    kept.push_back({source, make()});
    return kept.back().made;
}

}  // namespace freebody
