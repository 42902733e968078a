#include "studio/gallery.hpp"

#include <algorithm>
#include <map>
#include <sstream>
#include <utility>

#include "quiz/wording.hpp"
#include "scene/file/built_in.hpp"
#include "scene/lesson.hpp"
#include "scene/path.hpp"
#include "scene/text.hpp"
#include "scene/topics.hpp"
#include "studio/basket.hpp"
#include "studio/studio.hpp"
#include "viewport/drawing.hpp"
#include "viewport/framing.hpp"
#include "workspace/document.hpp"
#include "workspace/files.hpp"
#include "workspace/note_values.hpp"
#include "workspace/playback.hpp"
#include "workspace/viewpoint.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

struct GallerySearch {
    std::string words;
    std::string topic;
    bool problems = false;
};

/// `Number, sketch`.
std::string kinds_in_words(const Lesson& lesson) {
    std::string words;
    for (const Question& question : lesson.questions) {
        const std::string kind(question.kind == QuestionKind::forces ? "free-body diagram"
                               : question.kind == QuestionKind::energy
                                   ? "energy bars"
                                   : question_kind_words.at(static_cast<std::size_t>(question.kind)));
        if (words.find(kind) == std::string::npos) words += (words.empty() ? "" : ", ") + kind;
    }
    return words;
}

LabEntry lab_entry_for(const BuiltInFile& file) {
    const Scene scene = read_scene(file.bytes).scene;
    const Setup setup = compile(scene);
    const Lesson& lesson = *setup.lesson;
    std::string words = std::string(file.id.substr(file.id.find('/') + 1)) + " " + std::string(unit_title(lesson.unit));
    for (const std::string& part : {setup.title, setup.notes, lesson.question, lesson.derivation,
                                    noted_text(*scene.root.find("lesson"), "keywords"), kinds_in_words(lesson)})
        words += " " + part;
    for (const Lesson::Slider& slider : lesson.sliders) words += " " + slider.label;
    for (const std::string& id : lesson.topics)
        words.append(" ")
            .append(id)
            .append(" ")
            .append(find_topic(id)->title)
            .append(" ")
            .append(find_topic(id)->words);
    LabEntry entry{std::string(file.id), setup.title,  worded(setup, setup.notes), lesson.unit, lesson.order,
                   fold(words),          lesson.topics};
    if (file.id.starts_with("problems/")) {
        entry.notes = lesson.topics.at(0) + " · " + capitalised(kinds_in_words(lesson));
        entry.order = static_cast<double>(find_topic(lesson.topics[0]) - course_topics().data());
    }
    return entry;
}

bool matches(const LabEntry& lab, const GallerySearch& search) {
    std::istringstream words(fold(search.words));
    for (std::string word; words >> word;) {
        if (lab.words.find(word) == std::string::npos) return false;
    }
    return search.topic.empty() || std::find(lab.topics.begin(), lab.topics.end(), search.topic) != lab.topics.end();
}

Field lab_card(const Workspace& workspace, const LabEntry& lab) {
    const Basket& basket = basket_of(workspace);
    const auto place = std::find(basket.sources.begin(), basket.sources.end(), lab.id) - basket.sources.begin();
    const bool ticked = basket.ticking && place < std::ssize(basket.sources);
    Field card = button_field(
        lab.id, (ticked ? "✓ " + std::to_string(place + 1) + ". " : "") + lab.title, lab.notes,
        [&lab](Workspace& own) { basket_of(own).ticking ? tick_in_basket(own, lab.id) : open_built_in(own, lab.id); });
    card.control = Control::card;
    card.note = lab.notes;
    card.on = basket.ticking ? ticked : workspace.document().source() == lab.id;
    card.picture = [&lab](int width, int height) {
        return std::make_shared<const Frame>(thumbnail_of(lab.id, width, height));
    };
    return card;
}

Field search_field(const Workspace& workspace) {
    Field field =
        entry_field("search", "Search the labs and problems", "Finds those that mention every word",
                    workspace.session().part<GallerySearch>().words,
                    [](Workspace& own, const std::string& text) { own.session().part<GallerySearch>().words = text; });
    field.placeholder = "Search: friction, energy, pulley…";
    field.live = true;
    return field;
}

std::vector<LabEntry> entries_in(std::string_view folder) {
    std::vector<LabEntry> all;
    for (const BuiltInFile& file : built_in_files()) {
        if (file.id.starts_with(folder)) all.push_back(lab_entry_for(file));
    }
    std::stable_sort(all.begin(), all.end(), [](const LabEntry& a, const LabEntry& b) {
        return std::pair(a.unit, a.order) < std::pair(b.unit, b.order);
    });
    return all;
}

void add_cards(const Workspace& workspace, const std::vector<LabEntry>& labs, int unit, std::string title,
               Panel& panel) {
    Row cards;
    for (const LabEntry& lab : labs) {
        if (lab.unit == unit && matches(lab, workspace.session().part<GallerySearch>()))
            cards.fields.push_back(lab_card(workspace, lab));
    }
    if (!cards.fields.empty()) panel.sections.push_back({std::move(title), {std::move(cards)}});
}

/// A word counts most in the title, and then by how often it comes.
int relevance_of(const LabEntry& lab, const std::string& wanted) {
    const std::string title = fold(lab.title);
    std::istringstream words(wanted);
    int score = 0;
    for (std::string word; words >> word;) {
        score += title.find(word) != std::string::npos ? 10 : 0;
        for (std::size_t at = 0; (at = lab.words.find(word, at)) != std::string::npos; at += word.size()) ++score;
    }
    return score;
}

void add_best_matches(const Workspace& workspace, const std::vector<LabEntry>& labs, std::string title, Panel& panel) {
    const auto& search = workspace.session().part<GallerySearch>();
    std::multimap<int, const LabEntry*, std::greater<>> found;
    for (const LabEntry& lab : labs) {
        if (matches(lab, search)) found.emplace(relevance_of(lab, fold(search.words)), &lab);
    }
    Row cards;
    for (const auto& [score, lab] : found) cards.fields.push_back(lab_card(workspace, *lab));
    if (!found.empty()) panel.sections.push_back({std::move(title), {std::move(cards)}});
}

Field topic_field(const Workspace& workspace) {
    std::vector<Choice> topics{{"", "Any topic"}};
    for (const Topic& topic : course_topics())
        topics.push_back({std::string(topic.id), std::string(topic.id).append(" ").append(topic.title)});
    return choice_field("topic", "Topic", "Shows the labs and problems that teach it",
                        workspace.session().part<GallerySearch>().topic, std::move(topics),
                        [](Workspace& own, const std::string& id) { own.session().part<GallerySearch>().topic = id; });
}

Row shelf_row(const Workspace& workspace, bool searching) {
    Row row;
    for (const bool problems : {false, true}) {
        Field button =
            button_field(problems ? "problems" : "labs", problems ? "Problems" : "Labs",
                         problems ? "To work out, with numbers of your own" : "To explore, step by step",
                         [problems](Workspace& own) { own.session().part<GallerySearch>() = {.problems = problems}; });
        button.on = searching || workspace.session().part<GallerySearch>().problems == problems;
        row.fields.push_back(button);
    }
    const Basket& basket = basket_of(workspace);
    const auto tick = [](bool on) {
        return [on](Workspace& own) { change_basket(own, [&](Basket& all) { all.ticking = on; }); };
    };
    if (!basket.ticking) {
        row.fields.push_back(button_field("tick", "Make a worksheet",
                                          "Tick labs and problems, order them, and hand them out", tick(true)));
        return row;
    }
    Field next = button_field("order", "Next: " + std::to_string(basket.sources.size()) + " chosen",
                              "Order them, and hand them out", [tick](Workspace& own) {
                                  tick(false)(own);
                                  own.show("worksheet");
                              });
    next.primary = true;
    next.note = "Click each lab or problem that you want.";
    row.fields.insert(row.fields.end(),
                      {next, button_field("stop", "Cancel", "Cards open their scenes again", tick(false))});
    return row;
}

}  // namespace

const std::vector<LabEntry>& all_labs() {
    static const std::vector<LabEntry> labs = entries_in("labs/");
    return labs;
}

Frame thumbnail_of(const std::string& id, int width, int height) {
    Scene scene = load_scene(id).scene;
    // Cards of bars and diagrams would take most of so small a picture.
    if (Value* instruments = scene.root.find("instruments")) {
        std::erase_if(*instruments->list(), [](const Value& instrument) {
            const std::string& type = *instrument.find("type")->text();
            return type != "trail" && type != "strobe";
        });
    }
    scene.root.erase("graphs");
    erase_at(scene.root, {"lesson", "questions"});
    Studio studio(std::move(scene));
    Workspace& workspace = studio.workspace();
    studio.finish_tasks();
    resize_view(workspace, width, height);
    scrub(workspace, workspace.setup().lesson->picture);
    studio.finish_tasks();
    Frame frame = plain_frame(workspace);
    frame.overlay.clear();
    return frame;
}

const std::vector<LabEntry>& all_problems() {
    static const std::vector<LabEntry> problems = entries_in("problems/");
    return problems;
}

Panel gallery_panel(const Workspace& workspace) {
    const auto& search = workspace.session().part<GallerySearch>();
    const bool searching = !trim(search.words).empty() || !search.topic.empty();
    Panel panel{{{"", {{"", {search_field(workspace), topic_field(workspace)}}, shelf_row(workspace, searching)}}}};
    if (searching) {
        add_best_matches(workspace, all_labs(), "Labs", panel);
        add_best_matches(workspace, all_problems(), "Problems", panel);
    }
    for (int unit = 1; !searching && unit <= course_units; ++unit) {
        const std::string title = "Unit " + std::to_string(unit) + ": " + std::string(unit_title(unit));
        add_cards(workspace, search.problems ? all_problems() : all_labs(), unit,
                  title + (search.problems ? ", problems" : ""), panel);
    }
    static const std::vector<LabEntry> showpieces = entries_in("showpieces/");
    if ((searching || !search.problems) && !basket_of(workspace).ticking)
        add_cards(workspace, showpieces, 0, "Showpieces: hundreds of bodies", panel);
    if (panel.sections.size() == 1)
        panel.sections.push_back(
            {"",
             {note_row("nothing", "No lab or problem" + std::string(search.topic.empty() ? "" : " of this topic") +
                                      " mentions " + in_quotes(trim(search.words)) + ".")}});
    return panel;
}

}  // namespace freebody
