#include "lab/fit.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <utility>

#include "lab/scaled_fit.hpp"
#include "lab/unit_product.hpp"
#include "math/dense.hpp"
#include "math/portable.hpp"
#include "math/vec.hpp"
#include "scene/number.hpp"
#include "scene/problem.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// The fit is made in u = (x − centre)/width and v = y/height, which are at most 1 in size.
struct Scaling {
    double centre = 0;
    double width = 1;
    double height = 1;
};

/// A coefficient in the points' own units, with its derivatives by the weights and then the shape.
struct Unscaled {
    double value = 0;
    Numbers derivatives;
    int y_power = 1;     ///< of y's unit in its own
    double x_power = 0;  ///< likewise
    bool has_radians = false;
};

Unscaled weighted(const Numbers& factors, const Numbers& weights, double x_power) {
    return {dot(weights, factors), factors, 1, x_power};
}

std::vector<Unscaled> sine_coefficients(const Numbers& p, double shape, const Scaling& scaling) {
    const double size = std::sqrt(p[0] * p[0] + p[1] * p[1]);
    const double h = scaling.height;
    const double shift = scaling.centre / scaling.width;
    const double phase = std::remainder(portable::atan2(p[1], p[0]) - shape * shift, 2 * pi);
    return {{h * size, {h * p[0] / size, h * p[1] / size, 0, 0}},
            {shape / scaling.width, {0, 0, 0, 1 / scaling.width}, 0, -1, true},
            {phase, {-p[1] / (size * size), p[0] / (size * size), 0, -shift}, 0, 0, true},
            weighted({0, 0, h, 0}, p, 0)};
}

std::vector<Unscaled> coefficients_of(FitModel model, const Numbers& p, double shape, const Scaling& scaling) {
    const double h = scaling.height;
    const double w = scaling.width;
    const double shift = scaling.centre / w;
    switch (model) {
        case FitModel::proportional:
            return {weighted({h / w}, p, -1)};
        case FitModel::linear:
            return {weighted({h / w, 0}, p, -1), weighted({-h * shift, h}, p, 0)};
        case FitModel::quadratic:
            return {weighted({h / w / w, 0, 0}, p, -2), weighted({-2 * shift * h / w, h / w, 0}, p, -1),
                    weighted({h * shift * shift, -h * shift, h}, p, 0)};
        case FitModel::power: {
            const double factor = h * portable::pow(w, -shape);
            return {{factor * p[0], {factor, -factor * p[0] * portable::log(w)}, 1, -shape}, {shape, {0, 1}, 0}};
        }
        case FitModel::inverse:
            return {weighted({h * w}, p, 1)};
        case FitModel::exponential: {
            const double reach = -shift - high_end(shape);
            const double factor = h * portable::exp(shape * reach);
            return {{factor > 0 ? factor * p[0] : std::numeric_limits<double>::infinity(),
                     {factor, 0, factor * p[0] * reach}},
                    {shape / w, {0, 0, 1 / w}, 0, -1},
                    weighted({0, h, 0}, p, 0)};
        }
        case FitModel::sine:
            return sine_coefficients(p, shape, scaling);
    }
    return {};
}

std::string unit_of(const Unscaled& coefficient, const ChartAxis& x, const ChartAxis& y) {
    const UnitProduct start(coefficient.has_radians ? "rad" : "");
    return start.times(UnitProduct(y.unit), coefficient.y_power)
        .times(UnitProduct(x.unit), coefficient.x_power)
        .simplified()
        .text();
}

/// How many values differ by more than rounding.
std::size_t count_different(Numbers values) {
    constexpr double rounding = 1e-14;
    std::sort(values.begin(), values.end());
    const auto same = [](double a, double b) { return b - a <= rounding * std::max(std::abs(a), std::abs(b)); };
    return std::unique(values.begin(), values.end(), same) - values.begin();
}

void refuse_unfit_points(const ScaledPoints& raw, const ChartAxis& x, const ChartAxis& y) {
    const FitModelInfo& info = info_of(raw.model);
    const std::size_t needed = info.coefficients.size();
    const std::string fit = (info.name.find_first_of("ei") == 0 ? "an " : "a ") + info.name + " fit";
    if (raw.u.size() < needed) {
        throw BadInput("there are too few points: " + fit + " needs at least " + std::to_string(needed) + ", and has " +
                       std::to_string(raw.u.size()));
    }
    const std::size_t different = count_different(raw.u);
    const auto [min, max] = std::minmax_element(raw.u.begin(), raw.u.end());
    if (different == 1 && (needed > 1 || *max == 0)) {
        throw BadInput(in_quotes(x.label) + " has no spread: it is " + format_rounded(*max) + " in every row");
    }
    if (different < needed) {
        throw BadInput(in_quotes(x.label) + " has only " + std::to_string(different) + " different values, and " + fit +
                       " needs " + std::to_string(needed));
    }
    if (raw.model == FitModel::power && *min < 0) {
        throw BadInput(fit + " needs " + in_quotes(x.label) + " to be 0 or more, but it goes down to " +
                       format_rounded(*min));
    }
    if (raw.model == FitModel::inverse && std::find(raw.u.begin(), raw.u.end(), 0) != raw.u.end()) {
        throw BadInput(fit + " has no value where " + in_quotes(x.label) + " is 0");
    }
    if (has_shape(raw.model) && count_different(raw.v) == 1) {
        throw BadInput(in_quotes(y.label) + " has no spread, so nothing sets the shape of " + fit);
    }
}

Scaling scale(ScaledPoints& data) {
    const auto [min, max] = std::minmax_element(data.u.begin(), data.u.end());
    const bool has_offset = info_of(data.model).coefficients.size() > 1 && data.model != FitModel::power;
    Scaling scaling{0, largest_size(data.u), largest_size(data.v)};
    if (has_offset) scaling = {*min / 2 + *max / 2, *max / 2 - *min / 2, scaling.height};
    if (scaling.height == 0) scaling.height = 1;
    for (double& u : data.u) u = std::clamp((u - scaling.centre) / scaling.width, -1.0, 1.0);
    for (double& v : data.v) v /= scaling.height;
    return scaling;
}

[[noreturn]] void refuse_unsettled(FitModel model) {
    throw BadInput("these points do not settle the coefficients of " + info_of(model).equation +
                   (has_shape(model) ? "; a linear or quadratic fit may suit them" : ""));
}

std::optional<double> r_squared(Numbers v, double misfit) {
    if (count_different(v) == 1) return std::nullopt;
    const double mean = std::accumulate(v.begin(), v.end(), 0.0) / static_cast<double>(v.size());
    for (double& value : v) value -= mean;
    return 1 - misfit / dot(v, v);
}

}  // namespace

const std::vector<FitModelInfo>& fit_models() {
    static const std::vector<FitModelInfo> models{
        {FitModel::proportional, "proportional", "y = slope·x", {"slope"}},
        {FitModel::linear, "linear", "y = slope·x + intercept", {"slope", "intercept"}},
        {FitModel::quadratic, "quadratic", "y = a·x² + b·x + c", {"a", "b", "c"}},
        {FitModel::power, "power", "y = a·x^exponent", {"a", "exponent"}},
        {FitModel::inverse, "inverse", "y = a/x", {"a"}},
        {FitModel::exponential, "exponential", "y = a·exp(rate·x) + offset", {"a", "rate", "offset"}},
        {FitModel::sine,
         "sine",
         "y = amplitude·sin(omega·x + phase) + offset",
         {"amplitude", "omega", "phase", "offset"}},
    };
    return models;
}

const FitModelInfo& info_of(FitModel model) { return fit_models()[static_cast<std::size_t>(model)]; }

FitModel fit_model_called(std::string_view name) {
    std::vector<std::string> names;
    std::string list;
    for (const FitModelInfo& info : fit_models()) {
        if (info.name == fold(trim(name))) return info.model;
        names.push_back(info.name);
        list += (list.empty() ? "" : ", ") + info.name;
    }
    throw BadInput(in_quotes(name) + " is not one of " + list + did_you_mean(name, names));
}

std::optional<double> Estimate::standard_error() const {
    if (sensitivities.empty()) return std::nullopt;
    const double largest = largest_size(sensitivities);
    double sum = 0;
    for (const double part : sensitivities) sum += largest > 0 ? square(part / largest) : 0;
    return largest * std::sqrt(sum);
}

Fit fit_curve(std::span<const ChartPoint> points, FitModel model, const ChartAxis& x, const ChartAxis& y) {
    ScaledPoints data{model};
    for (const ChartPoint& point : points) {
        data.u.push_back(point.x);
        data.v.push_back(point.y);
    }
    refuse_unfit_points(data, x, y);
    const Scaling scaling = scale(data);
    const std::optional<ScaledFit> found = fit_scaled(data);
    if (!found) refuse_unsettled(model);
    const auto& [shape, best, sensitivities] = *found;

    const auto count = static_cast<double>(points.size());
    Fit fit{model, {}, best.residuals, scaling.height * std::sqrt(best.misfit / count), r_squared(data.v, best.misfit)};
    for (double& residual : fit.residuals) residual *= scaling.height;
    const double freedom = count - static_cast<double>(sensitivities.size());
    for (const Unscaled& each : coefficients_of(model, best.weights, shape, scaling)) {
        Estimate estimate{info_of(model).coefficients[fit.coefficients.size()], each.value, unit_of(each, x, y)};
        if (freedom > 0) estimate.sensitivities.resize(sensitivities.size());
        for (std::size_t i = 0; i < estimate.sensitivities.size(); ++i) {
            add_scaled(estimate.sensitivities, each.derivatives[i] * std::sqrt(best.misfit / freedom),
                       sensitivities[i]);
        }
        if (!std::isfinite(estimate.value) || !std::isfinite(estimate.standard_error().value_or(0))) {
            throw BadInput(in_quotes(estimate.name) + " is too large or small to hold; count " + in_quotes(x.label) +
                           " from its first value, as in " + x.label + " - " + format_rounded(points.front().x));
        }
        fit.coefficients.push_back(std::move(estimate));
    }
    fit.curve = [model, scaling, form = found->shape, weights = best.weights](double at) {
        return scaling.height * scaled_curve(model, form, weights, (at - scaling.centre) / scaling.width);
    };
    return fit;
}

}  // namespace freebody
