#include "cli/plot_file.hpp"

#include <filesystem>

#include "charts/chart_files.hpp"
#include "cli/output.hpp"
#include "headless/offscreen_context.hpp"
#include "headless/png_writer.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

bool is_svg(const std::string& path) { return fold(path).ends_with(".svg"); }

/// Neither need exist yet.
bool same_file(const std::string& a, const std::string& b) {
    std::error_code error;
    const auto full = [&](const std::string& path) {
        return std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    };
    return full(a) == full(b) && !error;
}

}  // namespace

std::optional<std::string> plot_path(const Arguments& arguments) {
    std::optional<std::string> path = arguments.one(Option::plot);
    if (!path) return std::nullopt;
    if (!is_svg(*path) && !fold(*path).ends_with(".png")) {
        throw BadInput("--plot", in_quotes(*path) + " must end in .png or .svg");
    }
    std::vector<std::string> others = arguments.all(Option::output);
    others.insert(others.end(), arguments.scenes.begin(), arguments.scenes.end());
    for (const std::string& other : others) {
        if (same_file(*path, other)) {
            throw BadInput("--plot", in_quotes(*path) + " is also the input or -o; choose another name for the graph");
        }
    }
    return path;
}

void write_plot(const std::string& path, std::span<const Chart> charts) {
    Output file(path);
    if (is_svg(path)) {
        file.write(chart_svg(charts));
    } else {
        OffscreenContext offscreen;
        write_png(offscreen, chart_frame(charts), [&](std::string_view bytes) { file.write(bytes); });
    }
    file.commit();
}

}  // namespace freebody
