#include "cli/cli.hpp"
#include "cli/page_commands.hpp"
#include "desktop/desktop.hpp"

int main(int argc, char** argv) {
    using freebody::CommonOptions;
    using freebody::Scene;
    const auto open = [](const std::string& source, const Scene& scene, const CommonOptions& common) {
        return freebody::open_window({scene, source, common.keys, common.solver, freebody::read_page});
    };
    return freebody::run_command_line({argv, static_cast<std::size_t>(argc)}, {freebody::has_display, open});
}
