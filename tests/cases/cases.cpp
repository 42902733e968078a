#include "cases/cases.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "support/files.hpp"

namespace freebody::test {
namespace {

Check check_from(const nlohmann::json& entry) {
    Check check;
    check.name = entry.at(entry.contains("read") ? "read" : "measure");
    if (entry.contains("read")) check.at = entry.at("at").get<double>();
    if (entry.contains("between")) {
        const double low = entry.at("between").at(0);
        const double high = entry.at("between").at(1);
        check.value = (low + high) / 2;
        check.within = (high - low) / 2;
    } else {
        check.value = entry.at("value");
        check.within = entry.at("within");
    }
    return check;
}

}  // namespace

std::vector<Case> cases_in(const std::string& prefix) {
    const std::string folder = FREEBODY_CASES "/";
    const auto all = nlohmann::json::parse(read_file(folder + "expected.json"));
    std::vector<Case> cases;
    for (const auto& [name, entry] : all.items()) {
        if (!name.starts_with(prefix)) continue;
        Case each{name, entry.at("why"), folder + entry.at("file").get<std::string>()};
        if (entry.contains("checks")) {
            for (const auto& check : entry.at("checks")) each.checks.push_back(check_from(check));
        } else if (entry.contains("refuses")) {
            entry.at("refuses").get_to(each.command);
            entry.at("mentions").get_to(each.mentions);
        } else {
            entry.at("command").get_to(each.command);
            if (entry.contains("rows")) entry.at("rows").get_to(each.rows);
            if (entry.contains("json")) entry.at("json").get_to(each.json);
        }
        cases.push_back(each);
    }
    return cases;
}

std::string test_name(const Case& each) {
    std::string name = each.name;
    std::replace(name.begin(), name.end(), '/', '_');
    return name;
}

}  // namespace freebody::test
