// Runs the real program, as a user does, in a folder of its own.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "support/files.hpp"

namespace freebody::test {

struct Finished {
    int status = 0;  ///< 128 plus the signal, if one ended it
    std::string out;
    std::string err;
    long peak_kilobytes = 0;
};

/// A temporary folder, removed with all that it holds.
class Sandbox {
public:
    Sandbox();
    Sandbox(const Sandbox&) = delete;
    Sandbox& operator=(const Sandbox&) = delete;
    ~Sandbox();

    std::filesystem::path path(const std::string& name) const { return folder_ / "work" / name; }
    void write(const std::string& name, const std::string& bytes) const;
    std::string read(const std::string& name) const;

    /// Sorted, hidden ones included.
    std::vector<std::string> files() const;

    /// With no display.
    Finished freebody(std::vector<std::string> arguments) const;

    /// A bash script in which `$FREEBODY` is the program.
    Finished shell(const std::string& script) const;

private:
    Finished execute(std::vector<std::string> words) const;

    std::filesystem::path folder_;
};

/// CSV rows, each keyed by its columns' names without their units. No cell may be quoted.
using Row = std::map<std::string, std::string>;
std::vector<Row> rows_of(const std::string& csv);

std::vector<std::string> split(const std::string& text, char separator);

}  // namespace freebody::test
