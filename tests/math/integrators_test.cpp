#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "math/dormand_prince.hpp"
#include "math/radau.hpp"

namespace freebody {
namespace {

/// One of Butcher's rooted trees. It stands for the equation y′ = the product of its children's y, whose solution from
/// zero is t^order / density. A method has an order exactly if it solves every tree up to that order without error.
struct Tree {
    std::vector<int> children;  ///< descending
    int order = 1;
    double density = 1;
};

std::vector<Tree> trees_up_to(int max) {
    std::vector<Tree> trees{{}};
    for (int order = 2; order <= max; ++order) {
        const int known = static_cast<int>(trees.size());
        for (int trunk = 0; trunk < known; ++trunk) {
            for (int child = 0; child < known; ++child) {
                Tree tree = trees[trunk];
                if (tree.order + trees[child].order != order) continue;
                if (!tree.children.empty() && child > tree.children.back()) continue;
                tree.children.push_back(child);
                tree.density *= trees[child].density * order / tree.order;
                tree.order = order;
                trees.push_back(tree);
            }
        }
    }
    return trees;
}

void expect_orders(const Tableau& method, int dense_order, int error_order, int coarse_order) {
    const std::vector<Tree> trees = trees_up_to(method.order);
    const auto derivative = [&](double /*time*/, std::span<const double> y, std::span<double> slope) {
        for (std::size_t i = 0; i < trees.size(); ++i) {
            slope[i] = 1;
            for (const int child : trees[i].children) slope[i] *= y[child];
        }
    };
    DormandPrince stepper;
    std::vector<double> y(trees.size());
    stepper.start(y, derivative);
    stepper.try_step(method, 1, derivative);
    stepper.accept(derivative);
    for (const double time : {0.1, 0.45, 0.8, 1.0}) {
        stepper.interpolate(time, 0, y);
        for (std::size_t i = 0; i < trees.size(); ++i) {
            if (time < 1 && trees[i].order > dense_order) continue;
            EXPECT_NEAR(y[i], std::pow(time, trees[i].order) / trees[i].density, 1e-13)
                << "tree " << i << " at " << time;
        }
    }
    for (std::size_t i = 0; i < trees.size(); ++i) {
        EXPECT_TRUE(trees[i].order > error_order || std::abs(stepper.errors()[i]) < 1e-14) << i;
        EXPECT_TRUE(trees[i].order > coarse_order || std::abs(stepper.coarse_errors()[i]) < 1e-14) << i;
    }
}

TEST(DormandPrince, MeetsEveryOrderCondition) {
    ASSERT_EQ(trees_up_to(8).size(), 1 + 1 + 2 + 4 + 9 + 20 + 48 + 115);
    expect_orders(fifth_order, 4, 4, 0);
    expect_orders(eighth_order, 7, 5, 3);
    expect_orders(brief_eighth_order, 6, 5, 3);
}

/// Prothero and Robinson's y′ = −decay (y − eᵗ) + eᵗ from 1, whose solution is eᵗ however stiff it is.
Radau stepped_once(double decay, double length) {
    const auto derivative = [&](double time, std::span<const double> y, std::span<double> slope, StiffPart* part) {
        slope[0] = -decay * (y[0] - std::exp(time)) + std::exp(time);
        if (part == nullptr) return;
        part->rank = 1;
        part->probes.reset(1, 1);
        part->responses.reset(1, 1);
        part->probes[0][0] = 1;
        part->responses[0][0] = -decay;
    };
    Radau stepper;
    stepper.start(std::array{1.0}, std::array{1.0}, false);
    EXPECT_TRUE(stepper.try_step(length, {derivative, [](auto change) { return std::abs(change[0]) / 1e-13; }}));
    return stepper;
}

TEST(Radau, IsOfSeventhOrder) {
    const auto error = [](double length) { return stepped_once(1, length).end()[0] - std::exp(length); };
    EXPECT_NEAR(std::log2(error(0.4) / error(0.2)), 8, 0.3);
}

TEST(Radau, TakesAStepOfAMillionTimesTheDecay) {
    constexpr double length = 0.01;
    const Radau stepper = stepped_once(1e8, length);
    EXPECT_NEAR(stepper.end()[0], std::exp(length), 1e-14);
    std::array<double, 1> within{};
    stepper.interpolate(0.6 * length, 0, within);
    EXPECT_NEAR(within[0], std::exp(0.6 * length), std::pow(length, 5) / 120);  // Lagrange's remainder
}

TEST(Radau, ItsEstimateBoundsTheErrorOfItsDenseOutput) {
    constexpr double length = 0.1;
    const Radau stepper = stepped_once(1, length);
    for (const double share : {0.05, 0.25, 0.6, 0.9}) {
        std::array<double, 1> within{};
        stepper.interpolate(share * length, 0, within);
        EXPECT_LE(std::abs(within[0] - std::exp(share * length)), 2 * std::abs(stepper.errors()[0])) << share;
    }
}

}  // namespace
}  // namespace freebody
