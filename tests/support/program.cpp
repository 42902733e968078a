#include "support/program.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace freebody::test {

namespace fs = std::filesystem;

Sandbox::Sandbox() {
    std::string pattern = (fs::temp_directory_path() / "freebody-test-XXXXXX").string();
    if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
    folder_ = pattern;
    fs::create_directory(path(""));
}

Sandbox::~Sandbox() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

void Sandbox::write(const std::string& name, const std::string& bytes) const {
    std::ofstream(path(name), std::ios::binary) << bytes;
}

std::string Sandbox::read(const std::string& name) const { return read_file(path(name)); }

std::vector<std::string> Sandbox::files() const {
    std::vector<std::string> names;
    for (const auto& entry : fs::directory_iterator(path(""))) names.push_back(entry.path().filename().string());
    std::sort(names.begin(), names.end());
    return names;
}

Finished Sandbox::freebody(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), FREEBODY_PROGRAM);
    return execute(arguments);
}

Finished Sandbox::shell(const std::string& script) const { return execute({"bash", "-c", script}); }

Finished Sandbox::execute(std::vector<std::string> words) const {
    std::vector<char*> argv;
    for (std::string& word : words) argv.push_back(word.data());
    argv.push_back(nullptr);
    const fs::path out = folder_ / "out";
    const fs::path err = folder_ / "err";

    const pid_t child = fork();
    if (child < 0) throw std::runtime_error("cannot start " + words.front());
    if (child == 0) {
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
        dup2(creat(out.c_str(), 0600), STDOUT_FILENO);
        dup2(creat(err.c_str(), 0600), STDERR_FILENO);
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) unsetenv(name);
        setenv("FREEBODY", FREEBODY_PROGRAM, 1);
        setenv("XDG_DATA_HOME", (folder_ / "data").c_str(), 1);
        std::signal(SIGINT, SIG_DFL);
        if (chdir(path("").c_str()) == 0) execvp(argv.front(), argv.data());
        _exit(127);
    }
    int status = 0;
    rusage usage{};
    wait4(child, &status, 0, &usage);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_file(out), read_file(err),
            usage.ru_maxrss};
}

std::vector<std::string> split(const std::string& text, char separator) {
    std::vector<std::string> parts;
    std::istringstream stream(text);
    for (std::string part; std::getline(stream, part, separator);) parts.push_back(part);
    return parts;
}

std::vector<Row> rows_of(const std::string& csv) {
    const std::vector<std::string> lines = split(csv, '\n');
    std::vector<Row> rows;
    for (std::size_t line = 1; line < lines.size(); ++line) {
        const std::vector<std::string> cells = split(lines[line] + ",", ',');
        Row& row = rows.emplace_back();
        std::size_t column = 0;
        for (const std::string& heading : split(lines.front(), ',')) {
            row[heading.substr(0, heading.find(" ("))] = cells.at(column++);
        }
    }
    return rows;
}

}  // namespace freebody::test
