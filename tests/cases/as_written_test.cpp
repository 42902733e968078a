// Every case, through the real program.

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "cases/cases.hpp"
#include "scene/file/json.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"
#include "support/program.hpp"

namespace freebody::test {
namespace {

class AsWritten : public testing::TestWithParam<Case> {
protected:
    /// Under a neutral name, so that the file's own cannot supply a word of a message.
    Finished on_scene(std::vector<std::string> command) const {
        sandbox_.write("my file.json", read_file(GetParam().file));
        command.insert(command.begin() + 1, "my file.json");
        return sandbox_.freebody(command);
    }

    std::vector<Row> table(const std::vector<std::string>& command) const {
        const Finished done = on_scene(command);
        EXPECT_EQ(done.status, 0) << done.err;
        return rows_of(done.out);
    }

    void expect_checks() const {
        std::string times;
        std::string columns;
        bool has_measures = false;
        for (const Check& check : GetParam().checks) {
            has_measures = has_measures || !check.at;
            if (!check.at) continue;
            times += (times.empty() ? "" : ",") + format_number(*check.at);
            columns += (columns.empty() ? "" : ",") + check.name;
        }
        const auto readings = times.empty() ? std::vector<Row>() : table({"run", "--at", times, "--columns", columns});
        const auto measures = has_measures ? table({"measure"}) : std::vector<Row>();
        std::size_t row = 0;
        for (const Check& check : GetParam().checks) {
            const std::string cell = (check.at ? readings.at(row++) : measures.at(0)).at(check.name);
            EXPECT_NEAR(parse_number(cell).value_or(NAN), check.value, check.within)
                << check.name << (check.at ? " at " + format_number(*check.at) + " s" : "");
        }
    }

    void expect_rows() const {
        const std::vector<Row> rows = table(GetParam().command);
        ASSERT_EQ(rows.size(), GetParam().rows.size());
        for (std::size_t i = 0; i < rows.size(); ++i) {
            for (const auto& [name, value] : GetParam().rows[i]) {
                EXPECT_NEAR(std::stod(rows[i].at(name)), value, 1e-6 * std::max(std::abs(value), 0.1)) << name;
            }
        }
    }

    void expect_json() const {
        const Finished done = on_scene(GetParam().command);
        ASSERT_EQ(done.status, 0) << done.err;
        const Value printed = parse_json(done.out);
        for (const auto& [path, value] : GetParam().json) {
            const Value* found = &printed;
            for (const std::string& key : split(path, '.')) found = found != nullptr ? found->find(key) : nullptr;
            ASSERT_TRUE(found != nullptr && found->number() != nullptr) << path;
            EXPECT_NEAR(*found->number(), value, 1e-6 * std::abs(value)) << path;
        }
    }

    void expect_refusal() const {
        const Finished done = on_scene(GetParam().command);
        EXPECT_EQ(done.status, 2);
        EXPECT_EQ(done.out, "");
        EXPECT_LE(split(done.err, '\n').size(), 8) << done.err;
        EXPECT_THAT(done.err, testing::HasSubstr("my file.json"));
        for (const std::string& word : GetParam().mentions) EXPECT_THAT(fold(done.err), testing::HasSubstr(fold(word)));
    }

private:
    Sandbox sandbox_;
};

TEST_P(AsWritten, Holds) {
    SCOPED_TRACE(GetParam().why);
    if (!GetParam().checks.empty()) {
        expect_checks();
    } else if (!GetParam().rows.empty()) {
        expect_rows();
    } else if (!GetParam().json.empty()) {
        expect_json();
    } else {
        expect_refusal();
    }
}

INSTANTIATE_TEST_SUITE_P(, AsWritten, testing::ValuesIn(cases_in("")),
                         [](const auto& p) { return test_name(p.param); });

}  // namespace
}  // namespace freebody::test
