// What page/scripting.ts offers to a script. The page itself needs none of it.
#include "lab/grid.hpp"
#include "lab/run.hpp"
#include "lab/table.hpp"
#include "lab/words.hpp"
#include "studio/playing/playback.hpp"
#include "studio/view/viewpoint.hpp"
#include "web/bridge.hpp"

namespace freebody::web {
namespace {

/// What `freebody run --rate` prints.
Json run(Bridge& /*unused*/, const Given& given) {
    const Setup setup = compile(read_scene(given.text(0)).scene);
    if (!(given.number(1) > 0)) throw BadInput("the rate must be more than zero");
    const Grid times = Grid::by_rate(setup.duration, given.number(1));
    ReadingTable table(setup, given.text(2).empty() ? default_columns(setup) : parse_columns(setup, given.text(2)));
    Run played(script_of(setup, SolverChoice::automatic));
    if (table.detail() == Detail::totals) played.keep_totals();
    std::string csv(table.header());
    for (std::int64_t row = 0; static_cast<double>(row) < times.size(); ++row) {
        if (!played.play_to(times[row])) throw BadInput(describe(*played.failure(), setup.names));
        csv += table.row(played.snapshot(table.detail()));
    }
    return json(csv);
}

/// Where a body's centre is in the picture; null if it has none there.
Json place_of(Bridge& bridge, const Given& given) {
    const Studio& studio = bridge.studio;
    const std::optional<Thing> thing = thing_named(studio.setup(), given.text(0));
    if (!thing || thing->sort != Thing::Sort::body) return {};
    const auto seen = project(camera_of(studio), studio.playback().now().bodies[thing->index].pose.position);
    return seen ? JsonObject().with("x", seen->x).with("y", seen->y).done() : Json{};
}

}  // namespace

Calls script_calls() { return {{"run", run}, {"placeOf", place_of}}; }

}  // namespace freebody::web
