#include "web/bridge.hpp"

#include <new>
#include <stdexcept>
#include <utility>

#include "lab/grid.hpp"
#include "lab/run.hpp"
#include "lab/table.hpp"
#include "lab/words.hpp"
#include "scene/edit/things.hpp"
#include "scene/number.hpp"
#include "studio/help.hpp"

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

Json report_bug(Bridge& bridge, const Given& given) {
    const std::string text = bug_report(bridge.studio, "Freebody " FREEBODY_VERSION ", in " + given.text(0));
    return JsonObject().with("text", text).with("address", FREEBODY_BUG_URL).done();
}

Calls all_calls() {
    Calls calls{{"run", run}, {"bugReport", report_bug}};
    for (const Calls& area : {control_calls(), errand_calls(), keeping_calls(), panel_calls(), scene_calls()})
        calls.insert(area.begin(), area.end());
    return calls;
}

}  // namespace

double Given::number(std::size_t index) const {
    if (const std::optional<double> value = parse_number(text(index))) return *value;
    throw std::invalid_argument("the page gave \"" + text(index) + "\" for a number");
}

std::string answer(std::string_view call, const Given& given) {
    std::string trouble;
    try {
        static const Calls calls = all_calls();
        static Bridge bridge{Studio(empty_scene())};
        return JsonObject().with("value", calls.at(call)(bridge, given)).done().text;
    } catch (const BadInput& bad) {
        trouble = in_a_sentence(bad);
    } catch (const std::bad_alloc&) {
        trouble = "There is not enough memory for that.";
    } catch (const std::exception& error) {
        trouble = error.what();
    }
    return JsonObject().with("trouble", trouble).done().text;
}

}  // namespace freebody::web
