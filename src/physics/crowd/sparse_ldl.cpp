#include "physics/crowd/sparse_ldl.hpp"

#include <algorithm>
#include <cassert>
#include <iterator>
#include <set>
#include <utility>

namespace freebody::crowd {

std::optional<SparseLdl> SparseLdl::analyse(std::vector<std::vector<int>> neighbours, std::size_t max_work) {
    SparseLdl ldl;
    ldl.ranks_.resize(neighbours.size());
    std::set<std::pair<std::size_t, int>> waiting;
    for (int row = 0; row < std::ssize(neighbours); ++row) waiting.emplace(neighbours[row].size(), row);
    std::size_t work = 0;
    std::vector<int> merged;
    while (!waiting.empty()) {
        const int row = waiting.extract(waiting.begin()).value().second;
        const std::vector<int>& clique = neighbours[row];
        work += clique.size() * (clique.size() + 1) / 2;
        if (work > max_work) return std::nullopt;
        ldl.ranks_[row] = static_cast<int>(ldl.order_.size());
        ldl.order_.push_back(row);
        ldl.starts_.push_back(static_cast<int>(ldl.rows_.size()));
        ldl.rows_.push_back(row);
        ldl.rows_.insert(ldl.rows_.end(), clique.begin(), clique.end());
        for (const int other : clique) {
            std::vector<int>& own = neighbours[other];
            auto node = waiting.extract({own.size(), other});
            merged.clear();
            std::set_union(own.begin(), own.end(), clique.begin(), clique.end(), std::back_inserter(merged));
            std::erase_if(merged, [&](int each) { return each == row || each == other; });
            own.swap(merged);
            node.value().first = own.size();
            waiting.insert(std::move(node));
        }
    }
    ldl.starts_.push_back(static_cast<int>(ldl.rows_.size()));
    ldl.values_.resize(ldl.rows_.size());
    for (std::size_t rank = 0; rank < ldl.order_.size(); ++rank) {
        for (int p = ldl.starts_[rank] + 1; p < ldl.starts_[rank + 1]; ++p) {
            for (int q = p; q < ldl.starts_[rank + 1]; ++q)
                ldl.updates_.push_back(ldl.entry(ldl.rows_[p], ldl.rows_[q]));
        }
    }
    return ldl;
}

int SparseLdl::entry(int row, int column) const {
    if (ranks_[row] < ranks_[column]) std::swap(row, column);
    const int start = starts_[ranks_[column]];
    if (row == column) return start;
    const auto found = std::lower_bound(rows_.begin() + start + 1, rows_.begin() + starts_[ranks_[column] + 1], row);
    assert(*found == row);
    return static_cast<int>(found - rows_.begin());
}

void SparseLdl::factorise() {
    const int* update = updates_.data();
    for (std::size_t rank = 0; rank < order_.size(); ++rank) {
        const int start = starts_[rank];
        const int end = starts_[rank + 1];
        const double inverse = values_[start] = values_[start] > 0 ? 1 / values_[start] : 0;
        for (int p = start + 1; p < end; ++p) {
            const double factor = values_[p] * inverse;
            // Rows along the world's axes are often exactly square to each other.
            if (factor != 0) {
                for (int q = p; q < end; ++q) values_[update[q - p]] -= factor * values_[q];
            }
            update += end - p;
            values_[p] = factor;
        }
    }
}

void SparseLdl::solve(std::span<double> vector) const {
    for (std::size_t rank = 0; rank < order_.size(); ++rank) {
        const double own = vector[order_[rank]];
        for (int p = starts_[rank] + 1; p < starts_[rank + 1]; ++p) vector[rows_[p]] -= values_[p] * own;
    }
    for (std::size_t rank = order_.size(); rank-- > 0;) {
        double own = values_[starts_[rank]] * vector[order_[rank]];
        for (int p = starts_[rank] + 1; p < starts_[rank + 1]; ++p) own -= values_[p] * vector[rows_[p]];
        vector[order_[rank]] = own;
    }
}

}  // namespace freebody::crowd
