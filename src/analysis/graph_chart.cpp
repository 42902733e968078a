// What one graph shows: its curves, earlier runs, a sketch, and the slope, area and fit of its first curve.
#include <algorithm>
#include <cmath>
#include <utility>

#include "analysis/curve_looks.hpp"
#include "analysis/graphs.hpp"
#include "lab/data_plot.hpp"
#include "lab/figures.hpp"
#include "lab/unit_product.hpp"
#include "scene/assignment.hpp"
#include "scene/number.hpp"
#include "workspace/playback.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

using Style = Series::Style;

constexpr std::uint32_t sketch_color = 0xe69f00;
constexpr std::uint32_t fit_color = 0x000000;
constexpr double rounding = 1e-6;  ///< of the graph's own size

/// `earlier: e = 0.5`, by the parameters in which a run differs from the present one: its sliders, if any do.
std::string label_of(const Setup& run, const Setup& now) {
    constexpr std::size_t max = 2;
    std::vector<Parameter> changed = run.parameters;
    std::erase_if(changed, [&](const Parameter& parameter) {
        const auto differs = [&](const Parameter& other) {
            return other.name == parameter.name && other.si != parameter.si;
        };
        return is_hidden(now, parameter.name) || std::none_of(now.parameters.begin(), now.parameters.end(), differs);
    });
    const auto has_no_slider = [](const Parameter& parameter) { return !parameter.min || !parameter.max; };
    if (!std::all_of(changed.begin(), changed.end(), has_no_slider)) std::erase_if(changed, has_no_slider);
    std::string label = "earlier";
    for (std::size_t i = 0; i < std::min(changed.size(), max); ++i)
        label +=
            (i == 0 ? ": " : ", ") + changed[i].name + " = " + typeset_quantity(changed[i].value, changed[i].unit, 4);
    return label;
}

/// Of two curves of one run: for a twentieth of it or more, one would hide the other.
bool run_together(const Series& a, const Series& b, double height) {
    std::size_t close = 0;
    for (std::size_t i = 0; i < std::min(a.points.size(), b.points.size()); ++i)
        close += std::abs(a.points[i].y - b.points[i].y) < 1e-5 * height ? 1 : 0;
    return 20 * close > a.points.size();
}

double size_of(const ChartRange& range) { return std::max(std::abs(range.from), std::abs(range.to)); }

class GraphChart {
public:
    GraphChart(const Workspace& workspace, std::size_t index, bool live)
        : workspace_(workspace),
          graphs_(workspace.part<Graphs>()),
          plan_(graphs_of(workspace.setup()).at(index)),
          names_(visible_curves(workspace.setup(), plan_)),
          live_(live),
          time_(workspace.playback().now().time),
          drawn_(live && (is_driven() || workspace.playback().furthest() < graphs_.played_out)
                     ? workspace.playback().furthest()
                     : infinity),
          // A file of a run that has not been watched has the slope and the area of its end.
          marked_(live || time_ > 0 ? time_ : graphs_.now.duration),
          span_{plan_.from.value_or(0), plan_.to.value_or(marked_)} {
        if (const auto& stroke = graphs_.stroke;
            stroke && stroke->graph == index && stroke->times.from != stroke->times.to)
            span_ = {std::min(stroke->times.from, stroke->times.to), std::max(stroke->times.from, stroke->times.to)};
        span_.to = std::min(span_.to, drawn_);
    }

    Chart finished() {
        chart_.title = plan_.title;
        name_axes();
        if (names_.empty()) return chart_;
        set_ranges();
        const bool predicting = is_predicting(workspace_, plan_);
        if (!predicting) add_curves(drawn_);
        add_sketch();
        if (live_ && drawn_ == 0 && !plan_.match)
            chart_.notes.emplace_back(predicting ? "Sketch it here, then play" : "Play to draw it");
        const std::optional<Curve> first = curve_of(graphs_.now, plan_.x, names_[0]);
        if (predicting || drawn_ == 0 || !first) return chart_;
        if (plan_.area && span_.from < span_.to) add_area(*first);
        if (plan_.slope) add_slope(*first);
        if (!plan_.fit.empty() && span_.from < span_.to) add_fitted_curve(*first);
        if (live_) add_cursor();
        return chart_;
    }

private:
    /// Its future depends on a hand.
    bool is_driven() const { return !workspace_.setup().throttles.empty(); }
    std::string unit(const std::string& formula) const { return unit_in(graphs_.now, formula); }
    /// In a lab or a problem, a student need not know the readings' names.
    std::string shown(const std::string& formula) const {
        return workspace_.is_in(ModeKind::questions) || workspace_.is_in(ModeKind::lesson)
                   ? curve_in_words(workspace_.setup(), formula)
                   : formula;
    }
    bool is_noisy() const { return graphs_.now.curves && graphs_.now.curves->curves.noisy; }

    std::string text(double value, double scale, const std::string& unit) const {
        return reading_text(std::abs(value) <= rounding * scale ? 0 : value, unit, workspace_.setup().view.figures);
    }

    void name_axes() {
        chart_.x = {shown(plan_.x), unit(plan_.x)};
        if (names_.empty()) return;
        const auto shares_unit = [&](const std::string& name) { return unit(name) == unit(names_[0]); };
        one_unit_ = std::all_of(names_.begin(), names_.end(), shares_unit);
        chart_.y = {names_.size() == 1 ? shown(names_[0]) : "", one_unit_ ? unit(names_[0]) : ""};
    }

    /// The axes hold the whole run from the first, so that they keep still while it is drawn.
    void set_ranges() {
        add_curves(is_driven() ? drawn_ : infinity);
        if (plan_.area) chart_.span.emplace();
        bounds_ = bounds_of(chart_);
        if (plan_.x == "t" && graphs_.now.duration > 0) bounds_.x = {0, graphs_.now.duration};
        if (plan_.predict)
            bounds_.y = {-1.15 * size_of(bounds_.y), 1.15 * size_of(bounds_.y)};  // or they would tell the sign
        chart_.x.range = bounds_.x;
        chart_.y.range = bounds_.y;
        chart_.span.reset();
        const std::size_t count = graphs_.now.curves ? std::min(names_.size(), chart_.series.size()) : 0;
        for (std::size_t i = count; i-- > 0;) {
            for (std::size_t later = i + 1; later < count; ++later) {
                if (run_together(chart_.series[i], chart_.series[later], bounds_.y.to - bounds_.y.from))
                    breadths_.at(i) = std::max(breadths_.at(i), std::min(breadths_.at(later) + 1.2, 3.5));
            }
        }
        chart_.series.clear();
    }

    std::string legend_for(const std::string& name, const Curve& curve) const {
        if (live_ && drawn_ > 0 && names_.size() <= 3)
            return (names_.size() > 1 || !graphs_.earlier.empty() ? shown(name) + " = " : "") +
                   text(curve.at(time_).y, size_of(bounds_.y), unit(name));
        if (names_.size() == 1 && graphs_.earlier.empty()) return "";
        return one_unit_ ? shown(name) : with_unit(shown(name), unit(name));
    }

    void add_curves(double until) {
        for (std::size_t i = 0; i < names_.size(); ++i) {
            const std::optional<Curve> curve = curve_of(graphs_.now, plan_.x, names_[i]);
            if (!curve) continue;
            chart_.series.push_back({legend_for(names_[i], *curve),
                                     is_noisy() ? Style::points : Style::line,
                                     colors_[i],
                                     curve->points(0, plan_.match && i + 1 == names_.size() ? infinity : until),
                                     {},
                                     breadths_.at(i)});
        }
        for (const GraphRun& run : graphs_.earlier) {
            for (std::size_t i = 0; i < names_.size(); ++i) {
                const std::optional<Curve> curve = curve_of(run, plan_.x, names_[i]);
                if (!curve) continue;
                // With one curve, colour is free to tell the runs apart.
                const auto age = static_cast<std::size_t>(&run - graphs_.earlier.data());
                chart_.series.push_back({i == 0 ? label_of(*run.setup, workspace_.setup()) : "", Style::faded,
                                         names_.size() == 1 ? chart_color(age + 1) : colors_[i],
                                         curve->points(0, infinity)});
            }
        }
    }

    void add_sketch() {
        const auto sketch = workspace_.notebook().sketches.find(text_of(plan_));
        if (plan_.predict && sketch != workspace_.notebook().sketches.end())
            chart_.series.push_back({"prediction", Style::sketch, sketch_color, sketch->second});
    }

    std::string unit_times_x(double power) const {
        return UnitProduct(unit(names_[0])).times(UnitProduct(unit(plan_.x)), power).simplified().text();
    }

    void add_area(const Curve& curve) {
        chart_.span = {chart_.series.size(), bounds_.x};
        chart_.series.push_back({"", Style::line, colors_[0], curve.points(span_.from, span_.to)});
        const double scale = size_of(bounds_.y) * (bounds_.x.to - bounds_.x.from);
        chart_.notes.push_back("area = " + text(curve.area(span_.from, span_.to), scale, unit_times_x(1)));
    }

    void add_slope(const Curve& curve) {
        const std::optional<double> slope = curve.slope_at(marked_);
        const double scale = size_of(bounds_.y) / (bounds_.x.to - bounds_.x.from);
        if (slope) chart_.tangent = {curve.at(marked_), *slope};
        chart_.notes.push_back(slope ? "slope = " + text(*slope, scale, unit_times_x(-1)) : "no slope here");
    }

    /// Whether a coefficient of an exact curve is only rounding, by how little it moves the curve.
    bool is_nothing(const Fit& fit, std::size_t i) const {
        const Estimate& coefficient = fit.coefficients[i];
        const bool polynomial = fit.model <= FitModel::quadratic;
        const auto power =
            static_cast<double>(fit.coefficients.size() - (fit.model == FitModel::proportional ? 0 : 1) - i);
        return polynomial
                   ? std::abs(coefficient.value) * std::pow(size_of(bounds_.x), power) <= rounding * size_of(bounds_.y)
                   : std::abs(coefficient.value) <= 3 * coefficient.standard_error().value_or(0);
    }

    void add_fitted_curve(const Curve& curve) {
        DataPlot plot{{plan_.x, unit(plan_.x)}, {names_[0], unit(names_[0])}, curve.even_points(span_.from, span_.to)};
        try {
            add_fit(plot, fit_model_called(plan_.fit));
        } catch (const BadInput& bad) {
            chart_.notes.push_back("no fit: " + bad.problems().at(0).cause);
            return;
        }
        Series fitted = chart_of(plot).series.back();
        fitted.name.clear();
        fitted.color = fit_color;
        chart_.series.push_back(std::move(fitted));
        chart_.notes.push_back(equation_text(plot));
        const Fit fit = plot.fit.value_or(Fit{});
        // Samples of an exact curve have no scatter, and so no standard error worth the name.
        const auto add_note = [&](const Estimate& estimate, bool nothing) {
            chart_.notes.push_back(
                estimate.name + " = " +
                (is_noisy() ? value_text(estimate) : text(nothing ? 0 : estimate.value, 0, estimate.unit)));
        };
        for (std::size_t i = 0; i < fit.coefficients.size(); ++i) add_note(fit.coefficients[i], is_nothing(fit, i));
        for (const Estimate& finding : plot.findings) add_note(finding, false);
    }

    void add_cursor() {
        if (plan_.x == "t") {
            chart_.cursor = time_;
            return;
        }
        for (std::size_t i = 0; i < names_.size(); ++i) {
            if (const std::optional<Curve> curve = curve_of(graphs_.now, plan_.x, names_[i]))
                chart_.series.push_back({"", Style::points, colors_[i], {curve->at(time_)}});
        }
    }

    const Workspace& workspace_;
    const Graphs& graphs_;
    const GraphPlan& plan_;
    std::vector<std::string> names_;
    bool live_;
    double time_;      ///< s
    double drawn_;     ///< s: how far the curves reach
    double marked_;    ///< s: where the slope is taken
    ChartRange span_;  ///< s, of the area and the fit
    std::vector<double> breadths_ = std::vector<double>(names_.size(), 1);
    std::vector<std::uint32_t> colors_ = curve_colors(workspace_.setup(), names_);
    bool one_unit_ = true;
    ChartBounds bounds_;
    Chart chart_;
};

}  // namespace

Chart live_chart(const Workspace& workspace, std::size_t graph) {
    return GraphChart(workspace, graph, true).finished();
}
Chart whole_chart(const Workspace& workspace, std::size_t graph) {
    return GraphChart(workspace, graph, false).finished();
}

std::vector<Chart> whole_charts(const Workspace& workspace) {
    std::vector<Chart> charts;
    for (std::size_t i = 0; i < graphs_of(workspace.setup()).size(); ++i) {
        Chart chart = whole_chart(workspace, i);
        if (!chart.series.empty()) charts.push_back(std::move(chart));
    }
    return charts;
}

}  // namespace freebody
