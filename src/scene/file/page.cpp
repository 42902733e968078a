#include "scene/file/page.hpp"

#include "scene/file/json.hpp"
#include "scene/problem.hpp"
#include "scene/text.hpp"

namespace freebody {

bool is_page(std::string_view text) { return trim(text).starts_with('<'); }

bool is_page_name(std::string_view path) { return fold(path).ends_with(".html") || fold(path).ends_with(".htm"); }

std::string scene_in_page(std::string_view text) {
    // The element stands before any other script, and its JSON has every `<` escaped.
    const std::size_t tag = text.find(R"(id="opening")");
    if (tag == std::string_view::npos) throw BadInput("this is neither a scene nor a web page that Freebody saved");
    const std::size_t begin = text.find('>', tag);
    const std::size_t end = text.find('<', begin);
    Value opening;
    try {
        if (end == std::string_view::npos) throw BadInput("it is cut short");
        opening = parse_json(std::string(text.substr(begin + 1, end - begin - 1)));
    } catch (const BadInput&) {
        throw BadInput("the scene in this web page is damaged or cut short; get the file again");
    }
    const std::string* scene = opening.text_at("scene");
    if (scene == nullptr) throw BadInput("this web page is Freebody alone, with no scene saved in it");
    return *scene;
}

}  // namespace freebody
