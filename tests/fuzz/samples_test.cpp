// What the fuzzer starts from, and all that it has found: a folder of files for each reader.
#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "fuzz/readers.hpp"
#include "support/files.hpp"

namespace freebody::test {
namespace {

class Samples : public testing::TestWithParam<std::string> {};

TEST_P(Samples, AreReadOrRefusedAtEveryLength) {
    int files = 0;
    for (const auto& entry : std::filesystem::directory_iterator(FREEBODY_SAMPLES "/" + GetParam())) {
        const std::string bytes = read_file(entry.path());
        EXPECT_NO_THROW(try_reader(GetParam(), bytes)) << entry.path();
        for (std::size_t size = 0; size < bytes.size(); size += 1 + size / 16)
            EXPECT_NO_THROW(try_reader(GetParam(), bytes.substr(0, size))) << entry.path() << " cut at " << size;
        ++files;
    }
    EXPECT_GT(files, 0);
}

INSTANTIATE_TEST_SUITE_P(Readers, Samples, testing::Values("scene", "formula", "data", "workbook", "model", "codes"),
                         [](const auto& reader) { return reader.param; });

}  // namespace
}  // namespace freebody::test
