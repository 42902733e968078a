// The readings at the time that is shown, as a table: what the picture and the graphs say, for those who want numbers.
#include <algorithm>
#include <cmath>

#include "analysis/fit_sheet_fields.hpp"
#include "analysis/graphs.hpp"
#include "analysis/lengthening.hpp"
#include "lab/figures.hpp"
#include "lab/sensing.hpp"
#include "scene/assignment.hpp"
#include "scene/edit/typed_measure.hpp"
#include "scene/number.hpp"
#include "scene/part_types.hpp"
#include "scene/path.hpp"
#include "scene/read_out.hpp"
#include "scene/weather.hpp"
#include "workspace/measure_results.hpp"
#include "workspace/panel.hpp"
#include "workspace/playback.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr std::size_t max_bodies_read = 12;

/// The selected ones, or else the first few that move.
std::vector<int> listed_bodies(const Workspace& workspace) {
    std::vector<int> bodies = selected_bodies(workspace);
    if (bodies.empty()) {
        const std::vector<Body>& all = workspace.setup().model->bodies;
        for (std::size_t i = 0; i < all.size() && bodies.size() < max_bodies_read; ++i) {
            if (all[i].active || all[i].drive) bodies.push_back(static_cast<int>(i));
        }
    }
    bodies.resize(std::min(bodies.size(), max_bodies_read));
    return bodies;
}

class Listing {
public:
    explicit Listing(const Workspace& workspace)
        : setup_(workspace.setup()), now_(workspace.playback().now()), scales_(*setup_.model, now_) {}

    void add(const std::string& name, const Formula& formula) {
        const bool known = detail_for(formula) < Detail::totals || !now_.totals.empty();
        const bool listed = std::any_of(table_.rows.begin(), table_.rows.end(),
                                        [&](const std::vector<std::string>& row) { return row[0] == name; });
        if (!known || listed || !may_see(setup_, formula)) return;
        const double value = sense_to_show(setup_, formula, now_, scales_);
        const bool exact = now_.exact || reads_exact_bodies(formula, *setup_.model, now_.fallbacks);
        const std::string text = (exact ? "" : "≈ ") + reading_text(value, formula.unit, setup_.view.figures);
        table_.rows.push_back({name, std::isfinite(value) ? text : ""});
    }

    void add(const Reading& reading) { add(reading_name(setup_.names, reading), formula_of(reading)); }

    /// Those of a link or an effector that take no section's number.
    void add_part(const std::vector<ReadingRow>& rows, int subject) {
        for (const ReadingRow& row : rows) {
            if (row.takes == 0) add({row.quantity, subject});
            for (int axis = 0; row.takes == ReadingRow::axis && axis < 3; ++axis) add({row.quantity, subject, axis});
        }
    }

    void add_arrival(int body, const Vec3& velocity) {
        table_.rows.push_back({setup_.names.bodies[body] + ".speed as it arrived",
                               reading_text(length(velocity), "m/s", setup_.view.figures)});
    }

    void add_measures(const MeasureResults& results) {
        for (std::size_t i = results.all.size(); i < results.measures.size(); ++i)
            table_.rows.push_back({"measure " + results.measures[i].name, "working it out…"});
        for (std::size_t i = 0; i < results.all.size(); ++i) {
            const auto& [value, lack, cut_short, time, exact] = results.all[i];
            const std::string caveat =
                cut_short ? ", as the run ends at " + format_rounded(setup_.duration) + " s" : "";
            const Measure& measure = results.measures[i];
            table_.rows.push_back(
                {"measure " + measure.name,
                 value ? (exact ? "" : "≈ ") + reading_text(*value, measure.unit, setup_.view.figures) + caveat
                       : "none: " + describe(lack, setup_.duration)});
        }
    }

    const TextTable& table() const { return table_; }

private:
    const Setup& setup_;
    const Snapshot& now_;
    Scales scales_;
    TextTable table_{{"Reading", "Value"}};
};

void list_body(const Workspace& workspace, int body, Listing& listing) {
    const Setup& setup = workspace.setup();
    if (const std::optional<Vec3> velocity = workspace.playback().arrival_of(body); velocity && !setup.assignment)
        listing.add_arrival(body, *velocity);
    for (const Quantity quantity : {Quantity::position, Quantity::velocity, Quantity::acceleration}) {
        for (int axis = 0; axis < 3; ++axis) listing.add({quantity, body, axis});
    }
    if (workspace.playback().now().bodies[body].spin != Vec3{}) {
        for (int axis = 0; axis < 3; ++axis) listing.add({Quantity::spin, body, axis});
    }
    for (const Force& force : workspace.playback().now().forces) {
        if (const auto sensor = force.body == body ? sensor_for(setup, force) : std::nullopt) listing.add(*sensor);
    }
}

TextTable readings_now(const Workspace& workspace) {
    const Setup& setup = workspace.setup();
    Listing listing(workspace);
    listing.add({Quantity::time});
    listing.add_measures(workspace.part<MeasureResults>());
    for (const GraphPlan& plan : graphs_of(setup)) {
        for (const std::string& curve : visible_curves(setup, plan)) listing.add(curve, parse_column(setup, curve));
    }
    for (int which = 0; setup.weather && which < std::ssize(sky_reading_words); ++which)
        listing.add({Quantity::sky, which});
    for (const EntityId& entity : workspace.selection()) {
        if (entity.type == EntityType::link)
            listing.add_part(type_of(setup.model->links[entity.index]).readings, entity.index);
        if (entity.type == EntityType::effector)
            listing.add_part(type_of(setup.model->effectors[entity.index]).readings, entity.index);
    }
    for (const int body : listed_bodies(workspace)) list_body(workspace, body, listing);
    for (const char* total : {"energy.kinetic", "energy.potential", "energy.thermal", "momentum.x", "momentum.y"}) {
        if (!setup.assignment) listing.add(total, parse_column(setup, total));
    }
    return listing.table();
}

void add_measure(Workspace& workspace, const std::string& text) {
    const TypedMeasure typed = typed_measure(workspace.setup(), text);
    workspace.edit("Add a measure", [&](Scene& scene) { make_at(scene.root, {"measures", typed.name}) = typed.entry; });
    lengthen_run(workspace, false);
}

}  // namespace

Panel readings_panel(const Workspace& workspace) {
    Field table{.control = Control::table,
                .id = "table",
                .label = "Readings now",
                .help = "Of the graphs and the selection, at the time that is shown"};
    table.table = std::make_shared<const TextTable>(readings_now(workspace));
    Section section;
    if (workspace.mode().kind() == ModeKind::editor && !is_locked(workspace)) {
        section.rows.push_back(measure_row(workspace.setup(), add_measure));
        if (std::optional<Row> row = lengthening_row(workspace)) section.rows.push_back(std::move(*row));
    }
    section.rows.push_back({"", {table}});
    return {{section}};
}

}  // namespace freebody
