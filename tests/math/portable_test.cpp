#include "math/portable.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <functional>
#include <limits>
#include <random>
#include <string>
#include <vector>

namespace freebody {
namespace {

constexpr double inf = std::numeric_limits<double>::infinity();

int samples() { return std::getenv("FREEBODY_FULL") != nullptr ? 3'000'000 : 30'000; }

/// The reference is the C library's long double, which has 11 more bits.
double ulps(double got, long double want) {
    const auto nearest = static_cast<double>(want);
    if (!std::isfinite(nearest) || !std::isfinite(got)) return got == nearest ? 0 : inf;
    const double spacing = std::nextafter(std::abs(nearest), inf) - std::abs(nearest);
    return static_cast<double>(std::abs(got - want) / spacing);
}

class Portable : public testing::Test {
protected:
    double between(double low, double high) { return std::uniform_real_distribution(low, high)(random_); }
    double of_any_size(double min, double max) { return std::exp2(between(min, max)); }
    double signed_of_any_size(double min, double max) { return std::copysign(of_any_size(min, max), between(-1, 1)); }

    static double worst(double (*ours)(double), long double (*reference)(long double),
                        const std::function<double()>& draw) {
        double max = 0;
        for (int i = 0; i < samples(); ++i) {
            const double x = draw();
            max = std::max(max, ulps(ours(x), reference(x)));
        }
        return max;
    }

private:
    std::mt19937_64 random_{1};
};

TEST_F(Portable, CircularFunctionsHoldAtEverySize) {
    const std::vector<std::function<double()>> draws{
        [&] { return between(-10, 10); },
        [&] { return signed_of_any_size(-40, 40); },
        [&] { return signed_of_any_size(-1070, 1023); },
        [&] { return static_cast<double>(std::round(of_any_size(0, 30)) * std::acos(0.0L)); },
    };
    for (const auto& draw : draws) {
        EXPECT_LT(worst(portable::sin, sinl, draw), 1);
        EXPECT_LT(worst(portable::cos, cosl, draw), 1);
        EXPECT_LT(worst(portable::tan, tanl, draw), 1.5);
    }
    const double nearest_to_a_quarter_turn = std::ldexp(6381956970095103.0, 797);
    EXPECT_LT(ulps(portable::cos(nearest_to_a_quarter_turn), cosl(nearest_to_a_quarter_turn)), 1);
}

TEST_F(Portable, InverseCircularFunctionsHold) {
    const std::vector<std::function<double()>> draws{
        [&] { return between(-1, 1); },
        [&] { return signed_of_any_size(-1070, 0); },
        [&] { return std::copysign(1 - of_any_size(-54, 0), between(-1, 1)); },
    };
    for (const auto& draw : draws) {
        EXPECT_LT(worst(portable::asin, asinl, draw), 1);
        EXPECT_LT(worst(portable::acos, acosl, draw), 1);
        EXPECT_LT(worst(portable::atan, atanl, draw), 1);
    }
    for (int i = 0; i < samples(); ++i) {
        const double range = i % 2 == 0 ? 4 : 1023;
        const double y = signed_of_any_size(-range, range);
        const double x = signed_of_any_size(-range, range);
        ASSERT_LT(ulps(portable::atan2(y, x), atan2l(y, x)), 1) << y << ", " << x;
    }
}

TEST_F(Portable, ExponentialsAndLogarithmsHold) {
    EXPECT_LT(worst(portable::exp, expl, [&] { return between(-750, 715); }), 1);
    EXPECT_LT(worst(portable::exp, expl, [&] { return signed_of_any_size(-60, 3); }), 1);
    for (const double range : {1e-9, 1.0, 1023.0}) {
        EXPECT_LT(worst(portable::log, logl, [&] { return of_any_size(-range, range); }), 1);
        EXPECT_LT(worst(portable::quick_log, logl, [&] { return of_any_size(-range, range); }), 3);
        EXPECT_LT(worst(portable::log10, log10l, [&] { return of_any_size(-range, range); }), 1);
    }
}

TEST_F(Portable, PowersHoldUpToOverflow) {
    for (int i = 0; i < samples(); ++i) {
        const double base = std::exp2(signed_of_any_size(-30, 9));
        const double exponent = between(-1080, 1030) / std::log2(base);
        ASSERT_LT(ulps(portable::pow(base, exponent), powl(base, exponent)), 2) << base << "^" << exponent;
        const double whole = std::round(exponent);
        ASSERT_LT(ulps(portable::pow(-base, whole), powl(-base, whole)), 2) << -base << "^" << whole;
    }
}

TEST_F(Portable, PowersOfTenAreTheNumbersAsWritten) {
    for (int n = -307; n <= 308; ++n) {
        const double written = std::strtod(("1e" + std::to_string(n)).c_str(), nullptr);
        EXPECT_EQ(portable::pow(10, n), written);
        EXPECT_EQ(portable::log10(written), n);
    }
}

TEST_F(Portable, WholeResultsAreExact) {
    for (int whole = -200; whole <= 200; ++whole) {
        const double n = whole;
        EXPECT_EQ(portable::pow(n, 5), n * n * n * n * n);
        EXPECT_EQ(portable::pow(n * n, 1.5), std::abs(n * n * n));
        EXPECT_EQ(portable::pow(n * n * n * n, 0.25), std::abs(n));
        EXPECT_EQ(portable::pow(2, 5 * n), std::ldexp(1, 5 * whole));
    }
    EXPECT_EQ(portable::pow(8, 1.0 / 3), 2);
    EXPECT_EQ(portable::pow(27, 1.0 / 3), 3);
}

void expect_same(double ours, double standard, const std::string& call) {
    if (std::isnan(standard)) {
        EXPECT_TRUE(std::isnan(ours)) << call;
    } else {
        EXPECT_DOUBLE_EQ(ours, standard) << call;
        EXPECT_EQ(std::signbit(ours), std::signbit(standard)) << call;
    }
}

TEST_F(Portable, SpecialValuesFollowTheCStandard) {
    std::vector<double> values{std::nan("")};
    for (const double size : {0.0, 5e-324, 0.5, 1.0, 2.0, 3.0, 1.7e308, inf})
        values.insert(values.end(), {size, -size});
    for (const double x : values) {
        const std::string of = testing::PrintToString(x);
        expect_same(portable::sin(x), std::sin(x), "sin " + of);
        expect_same(portable::cos(x), std::cos(x), "cos " + of);
        expect_same(portable::tan(x), std::tan(x), "tan " + of);
        expect_same(portable::asin(x), std::asin(x), "asin " + of);
        expect_same(portable::acos(x), std::acos(x), "acos " + of);
        expect_same(portable::atan(x), std::atan(x), "atan " + of);
        expect_same(portable::exp(x), std::exp(x), "exp " + of);
        expect_same(portable::log(x), std::log(x), "log " + of);
        expect_same(portable::log10(x), std::log10(x), "log10 " + of);
        for (const double y : values) {
            const std::string both = of + ", " + testing::PrintToString(y);
            expect_same(portable::atan2(x, y), std::atan2(x, y), "atan2 " + both);
            expect_same(portable::pow(x, y), std::pow(x, y), "pow " + both);
        }
    }
}

}  // namespace
}  // namespace freebody
