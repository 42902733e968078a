#include "web/bridge.hpp"

#include <new>
#include <stdexcept>

#include "scene/edit/things.hpp"
#include "scene/number.hpp"

namespace freebody::web {
namespace {

Calls all_calls() {
    Calls calls;
    for (const Calls& area :
         {control_calls(), errand_calls(), keeping_calls(), panel_calls(), scene_calls(), script_calls()})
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
