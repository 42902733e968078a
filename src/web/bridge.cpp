#include "web/bridge.hpp"

#include <algorithm>
#include <new>
#include <stdexcept>
#include <utility>

#include "scene/edit/entities.hpp"
#include "scene/file/json.hpp"

namespace freebody::web {
namespace {

Calls all_calls();

std::string protocol(const Bridge& /*unused*/) { return typescript_of(all_calls()); }

Calls all_calls() {
    Calls calls{call("protocol", protocol)};
    for (const Calls& area :
         {control_calls(), keeping_calls(), panel_calls(), request_calls(), scene_calls(), script_calls()})
        calls.insert(calls.end(), area.begin(), area.end());
    return calls;
}

Value result_of(std::string_view name, std::vector<Argument>& arguments) {
    static const Calls calls = all_calls();
    static Bridge bridge{Studio(empty_scene())};
    const auto found = std::find_if(calls.begin(), calls.end(), [&](const Call& each) { return each.name == name; });
    if (found == calls.end() || found->parameters.size() != arguments.size())
        throw std::invalid_argument("the engine has no call " + std::string(name) + " with those arguments");
    Value::List values;
    for (Argument& argument : arguments)
        values.push_back(argument.is_json ? parse_json(argument.bytes) : Value{std::move(argument.bytes)});
    return found->run(bridge, values);
}

}  // namespace

Studio& studio_in(Bridge& bridge) { return bridge.studio; }
Workspace& workspace_in(Bridge& bridge) { return bridge.studio.workspace(); }

std::string answer(std::string_view name, std::vector<Argument> arguments) {
    std::string trouble;
    try {
        return R"({"value": )" + json_line(result_of(name, arguments)) + "}";
    } catch (const BadInput& bad) {
        trouble = in_a_sentence(bad);
    } catch (const std::bad_alloc&) {
        trouble = "There is not enough memory for that.";
    } catch (const std::exception& error) {
        trouble = error.what();
    }
    return R"({"trouble": )" + json_line({trouble}) + "}";
}

}  // namespace freebody::web
