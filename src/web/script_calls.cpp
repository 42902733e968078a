// What page/scripting.ts offers to a script. The page itself needs none of it.
#include "lab/grid.hpp"
#include "lab/run.hpp"
#include "lab/table.hpp"
#include "lab/words.hpp"
#include "web/bridge.hpp"
#include "workspace/playback.hpp"
#include "workspace/viewpoint.hpp"

namespace freebody::web {
namespace {

/// What `freebody run --rate` prints.
std::string run(const Bridge& /*unused*/, const std::string& scene, double rate, const std::string& columns) {
    const Setup setup = compile(read_scene(scene).scene);
    if (!(rate > 0)) throw BadInput("the rate must be more than zero");
    const Grid times = Grid::by_rate(setup.duration, rate);
    ReadingTable table(setup, columns.empty() ? default_columns(setup) : parse_columns(setup, columns));
    Run played(script_of(setup, SolverChoice::automatic));
    if (table.detail() == Detail::totals) played.keep_totals();
    std::string csv(table.header());
    for (std::int64_t row = 0; static_cast<double>(row) < times.size(); ++row) {
        if (!played.play_to(times[row])) throw BadInput(describe(*played.failure(), setup.names));
        csv += table.row(played.snapshot(table.detail()));
    }
    return csv;
}

/// Where a body's centre is in the picture; null if it has none there.
std::optional<Point> place_of(const Studio& studio, const std::string& body) {
    const std::optional<EntityId> entity = entity_named(studio.workspace().setup(), body);
    if (!entity || entity->type != EntityType::body) return std::nullopt;
    const auto seen =
        project(camera_of(studio.workspace()), studio.workspace().playback().now().bodies[entity->index].pose.position);
    return seen ? std::optional(Point{seen->x, seen->y}) : std::nullopt;
}

}  // namespace

Calls script_calls() { return {call("run", run, "scene", "rate", "columns"), call("placeOf", place_of, "body")}; }

}  // namespace freebody::web
