#include "cli/page_commands.hpp"

#include <cstdlib>
#include <filesystem>
#include <map>
#include <stdexcept>

#include "codecs/zip.hpp"
#include "scene/file/bytes.hpp"
#include "scene/text.hpp"
#include "workspace/sharing.hpp"

namespace freebody {
namespace {

namespace fs = std::filesystem;

fs::path page_path() {
    if (const char* chosen = std::getenv("FREEBODY_PAGE"); chosen != nullptr && *chosen != 0) return chosen;
    std::error_code error;
    const fs::path folder = fs::read_symlink("/proc/self/exe", error).parent_path();
    const fs::path installed = folder.parent_path() / "share/freebody/freebody.html";
    return fs::exists(installed, error) ? installed : folder / "freebody.html";
}

/// A missing page is no fault of the command's input.
std::string page_or_fail() {
    try {
        return read_page();
    } catch (const BadInput& bad) {
        throw std::runtime_error(
            bad.problems().front().cause +
            ", or build it: run tools/page in Freebody's folder, or use \"./run export\", which does so");
    }
}

Opening opening_of(const std::string& source, const Scene& scene, const CommonOptions& common) {
    compile_and_warn(source, scene);
    return {scene, source, common.solver, common.keys};
}

}  // namespace

std::string read_page() {
    const std::string path = page_path();
    try {
        return read_bytes(path);
    } catch (const BadInput& bad) {
        throw BadInput("the web page to start from, " + path + ", cannot be read: " + bad.problems().front().cause +
                       ". Put any page that Freebody has exported there");
    }
}

Status export_command(const std::string& source, const Scene& scene, const CommonOptions& common) {
    const Opening opening = opening_of(source, scene, common);
    if (common.output.empty()) throw BadInput("\"export\" needs a file to write: -o FILE.html");
    const bool packaged = fold(common.output).ends_with(".zip");
    write_output(common.output,
                 packaged ? zipped(scorm_package(page_or_fail(), scene)) : page_opening_on(page_or_fail(), opening));
    return Status::done;
}

Status publish_command(const Arguments& arguments, const CommonOptions& common) {
    if (common.output.empty() || common.output == "-") throw BadInput("\"publish\" needs a folder to fill: -o FOLDER");
    std::map<std::string, Opening> openings{{"index.html", {load_scene("demo").scene, "demo"}}};
    for (const std::string& source : arguments.scenes) {
        const std::string name = fs::path(source).stem().string() + ".html";
        try {
            const Opening opening = opening_of(source, load_with_settings(source, arguments).scene, common);
            if (!openings.emplace(name, opening).second)
                throw BadInput("another page is already called " + in_quotes(name) + "; rename this file");
        } catch (const BadInput& bad) {
            for (const Problem& problem : bad.problems()) tell(source, problem);
            return Status::bad_input;
        }
    }
    const std::string page = page_or_fail();
    std::error_code error;
    fs::create_directories(common.output, error);
    if (error) throw WriteFailed(common.output, error.value());
    std::string written;
    for (const ZipMember& file : site_files(page)) write_output(fs::path(common.output) / file.name, file.bytes);
    for (auto& [name, opening] : openings) {
        opening.in_site = true;
        const std::string path = fs::path(common.output) / name;
        write_output(path, page_opening_on(page, opening));
        written += path + "\n";
    }
    write_output("", written);
    return Status::done;
}

}  // namespace freebody
