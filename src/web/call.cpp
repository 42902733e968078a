#include "web/call.hpp"

#include <set>
#include <stdexcept>

namespace freebody::web {

std::string typescript_of(const Calls& calls) {
    TypeScript script;
    std::set<std::string_view> names;
    std::string methods;
    for (const Call& each : calls) {
        if (!names.insert(each.name).second) throw std::logic_error("two calls are named " + std::string(each.name));
        std::string parameters;
        for (const auto& [name, type] : each.parameters)
            parameters.append(parameters.empty() ? "" : ", ").append(name).append(": " + type(script));
        methods.append("  ").append(each.name).append("(" + parameters + "): " + each.result(script) + ";\n");
    }
    return "// Made by tools/page from src/web/*_calls.cpp. Do not edit it.\n\n" + script.declarations() +
           "export interface Calls {\n" + methods + "}\n";
}

}  // namespace freebody::web
