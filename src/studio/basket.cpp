#include "studio/basket.hpp"

#include <algorithm>

#include "quiz/checking.hpp"
#include "scene/file/json.hpp"
#include "scene/lesson.hpp"
#include "workspace/document.hpp"
#include "workspace/files.hpp"
#include "workspace/note_values.hpp"
#include "workspace/sharing.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

constexpr const char* basket_key = "worksheet";

std::string basket_text(const Basket& basket) {
    std::vector<std::string> pages;
    pages.reserve(basket.sources.size());
    for (const Scene& page : basket.plan.pages) pages.push_back(json_line(page.root));
    return json_line({Value::Object{{"freebody_worksheet", {1.0}},
                                    {"title", {basket.plan.title}},
                                    {"instructions", {basket.plan.instructions}},
                                    {"feedback", {basket.plan.feedback != Feedback::none}},
                                    {"class", {basket.plan.group}},
                                    {"salt", {basket.plan.salt}},
                                    {"students", {basket.students}},
                                    {"sources", note_of(basket.sources)},
                                    {"pages", note_of(pages)}}});
}

Basket basket_in(const std::string& text) {
    const Value notes = parse_json(text);
    Basket basket{{.title = noted_text(notes, "title"),
                   .instructions = noted_text(notes, "instructions"),
                   .feedback = noted_flag(notes, "feedback") ? Feedback::at_once : Feedback::none,
                   .group = noted_text(notes, "class"),
                   .salt = noted_text(notes, "salt")},
                  noted_texts(notes, "sources"),
                  noted_text(notes, "students")};
    for (const std::string& page : noted_texts(notes, "pages")) basket.plan.pages.push_back(read_scene(page).scene);
    basket.sources.resize(basket.plan.pages.size());
    return basket;
}

void add_open_scene(Workspace& workspace) {
    const Scene scene = scene_to_share(workspace);
    refuse_as_page(*workspace.own_document().setup());
    check_questions(scene, usual_students);
    const std::string& source = workspace.own_document().source();
    change_basket(workspace, [&](Basket& basket) {
        if (std::find(basket.plan.pages.begin(), basket.plan.pages.end(), scene) != basket.plan.pages.end()) return;
        basket.plan.pages.push_back(scene);
        basket.sources.push_back(is_built_in(source) && load_scene(source).scene == scene ? source : "");
    });
    workspace.show("worksheet");
}

}  // namespace

const Basket& basket_of(const Workspace& workspace) {
    Basket& basket = workspace.session().part<Basket>();
    if (basket.read) return basket;
    try {
        if (const std::optional<std::string> text = workspace.session().storage->read(basket_key))
            basket = basket_in(*text);
    } catch (const BadInput&) {
        workspace.session().storage->write("worksheet.unreadable",
                                           workspace.session().storage->read(basket_key).value_or(""));
    }
    basket.read = true;
    return basket;
}

void change_basket(Workspace& workspace, const std::function<void(Basket&)>& change) {
    basket_of(workspace);
    Basket& basket = workspace.session().part<Basket>();
    change(basket);
    if (const std::optional<std::string> cause = workspace.session().storage->write(basket_key, basket_text(basket)))
        workspace.say("The worksheet cannot be kept here, because " + *cause + ". Save it before you leave.", true);
}

void tick_in_basket(Workspace& workspace, const std::string& id) {
    change_basket(workspace, [&](Basket& basket) {
        const auto at = std::find(basket.sources.begin(), basket.sources.end(), id) - basket.sources.begin();
        if (at == std::ssize(basket.sources)) {
            basket.plan.pages.push_back(load_scene(id).scene);
            basket.sources.push_back(id);
        } else {
            basket.plan.pages.erase(basket.plan.pages.begin() + at);
            basket.sources.erase(basket.sources.begin() + at);
        }
    });
}

Actions worksheet_actions() {
    const auto can_be_a_page = [](const Workspace& s) {
        const Setup& setup = *s.own_document().setup();
        return ActionState{!is_worksheet(setup) &&
                           (setup.assignment || (setup.lesson && !setup.lesson->questions.empty()))};
    };
    return {{"worksheet",
             "Make a worksheet…",
             "Put several labs and problems in one file, and hand it out",
             "File",
             {},
             [](Workspace& s) { s.show("worksheet"); }},
            {"add_to_worksheet",
             "Add to the worksheet",
             "Make this scene's questions a page of the worksheet",
             "File",
             {},
             add_open_scene,
             can_be_a_page}};
}

}  // namespace freebody
