#include "cli/input.hpp"

#include <filesystem>

#include "cli/job.hpp"
#include "codecs/text_files.hpp"
#include "scene/file/bytes.hpp"
#include "workspace/files.hpp"

namespace freebody {

LoadedScene read_source(const std::string& source) {
    std::error_code error;
    if (is_built_in(source) || (source != "-" && !std::filesystem::exists(source, error) && !error))
        return load_scene(source);
    const std::vector<NamedText> texts = texts_in(read_bytes(source));
    if (!texts[0].name.empty())
        throw BadInput("this is a workbook or an archive, not a scene; \"fit\" reads its numbers");
    return read_scene(texts[0].text);
}

std::string read_option_file(Option option, const std::string& path) {
    return at_place(spelling(option) + " " + in_quotes(path), [&] { return joined_texts(texts_in(read_bytes(path))); });
}

}  // namespace freebody
