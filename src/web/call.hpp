// A call across the bridge. Its types are those of the function that answers it.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "web/wire.hpp"

namespace freebody {
class Studio;
class Workspace;
}  // namespace freebody

namespace freebody::web {

struct Bridge;
Studio& studio_in(Bridge& bridge);
Workspace& workspace_in(Bridge& bridge);

struct Call {
    using Type = std::string (*)(TypeScript& script);

    std::string_view name;
    std::vector<std::pair<std::string_view, Type>> parameters;
    Type result = nullptr;
    std::function<Value(Bridge& bridge, Value::List& arguments)> run;  ///< with one argument for each parameter
};

using Calls = std::vector<Call>;

template <class Result, class Host, class... Parameters, std::size_t... index>
Value invoke_with(Result (*function)(Host&, Parameters...), Bridge& bridge, [[maybe_unused]] Value::List& arguments,
                  std::index_sequence<index...> /*unused*/) {
    const auto invoke = [&]() -> Result {
        if constexpr (std::is_same_v<const Host, const Studio>) {
            return function(studio_in(bridge), Wire<std::decay_t<Parameters>>::read(arguments[index])...);
        } else if constexpr (std::is_same_v<const Host, const Workspace>) {
            return function(workspace_in(bridge), Wire<std::decay_t<Parameters>>::read(arguments[index])...);
        } else {
            return function(bridge, Wire<std::decay_t<Parameters>>::read(arguments[index])...);
        }
    };
    if constexpr (std::is_void_v<Result>) {
        invoke();
        return {};
    } else {
        return to_wire(invoke());
    }
}

/// `call("scrub", scrub, "time")`. The function takes the `Bridge`, the `Studio` or the `Workspace` that is shown, and
/// then the named parameters.
template <class Result, class Host, class... Parameters, class... Names>
Call call(std::string_view name, Result (*function)(Host&, Parameters...), const Names&... names) {
    static_assert(sizeof...(Names) == sizeof...(Parameters), "give one name for each parameter after the first");
    return {name,
            {{names, &type_of<std::decay_t<Parameters>>}...},
            &type_of<std::decay_t<Result>>,
            [function](Bridge& bridge, Value::List& arguments) {
                return invoke_with(function, bridge, arguments, std::index_sequence_for<Parameters...>());
            }};
}

/// The text of page/protocol.ts: `Calls`, and every type that they name.
std::string typescript_of(const Calls& calls);

}  // namespace freebody::web
