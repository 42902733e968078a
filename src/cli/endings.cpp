#include "cli/endings.hpp"

#include <algorithm>
#include <filesystem>

#include "scene/problem.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// Endings are listed with a space on each side.
struct OutputFormat {
    std::string_view noun;
    std::string_view endings;  ///< the usual one first
    bool is_text = true;       ///< so that any ending will do which is no other format's
};

constexpr std::string_view format_endings =
    " csv tsv json freebody html htm xml yaml yml toml xlsx xlsm xls ods numbers parquet h5 mat npy sqlite db pdf ps "
    "eps "
    "doc docx odt rtf ppt pptx png apng gif jpg jpeg webp avif heic bmp tif tiff svg mp4 webm mov avi mkv wav mp3 obj "
    "stl gltf glb zip gz bz2 xz tar 7z ";

std::optional<OutputFormat> format_of(const Arguments& arguments) {
    constexpr OutputFormat table{"a CSV table", " csv "};
    constexpr OutputFormat json{"JSON", " json "};
    switch (arguments.command) {
        case Command::window:
        case Command::run:
        case Command::measure:
        case Command::solve:
        case Command::key:
        case Command::mark:
            return table;
        case Command::list:
        case Command::check:
            return OutputFormat{"plain text", " txt "};
        case Command::print:
        case Command::assign:
        case Command::worksheet:
            return OutputFormat{"a scene", " freebody json "};
        case Command::fit:
            return arguments.one(Option::residuals) ? table : json;
        case Command::play:
            return json;
        case Command::render:
            return OutputFormat{"a PNG picture or a GIF clip", " png gif tmp ", false};
        case Command::export_page:
            return OutputFormat{"a web page", " html htm zip tmp ", false};
        case Command::sheets:
            return OutputFormat{"a web page", " html htm "};
        case Command::publish:
            break;  // it fills a folder
    }
    return std::nullopt;
}

}  // namespace

void refuse_false_ending(const Arguments& arguments, const std::string& output) {
    constexpr std::size_t longest_ending = 5;
    const std::optional<OutputFormat> format = format_of(arguments);
    const std::string dotted = fold(std::filesystem::path(output).extension().string());
    if (!format || dotted.size() < 2) return;
    const std::string ending = dotted.substr(1);
    const auto is_among = [&](std::string_view list) {
        return list.find(" " + ending + " ") != std::string_view::npos;
    };
    // What follows the point in `at-1.5` or `tmp.Xq3RbT` is no ending.
    const bool names_a_format =
        is_among(format_endings) || (!format->is_text && ending.size() <= longest_ending && !is_digit(ending[0]));
    if (!names_a_format || is_among(format->endings)) return;
    const std::string_view usual = format->endings.substr(1, format->endings.find(' ', 1) - 1);
    throw BadInput("-o", in_quotes(output) + " ends in " + dotted + ", but this command writes " +
                             std::string(format->noun) + "; end its name in ." + std::string(usual));
}

}  // namespace freebody
