// The dialog in which a worksheet is ordered and handed out.
#include <utility>

#include "classroom/handing_out.hpp"
#include "classroom/kept_keys.hpp"
#include "lab/assigning.hpp"
#include "scene/text.hpp"
#include "studio/basket.hpp"
#include "studio/sheets.hpp"
#include "workspace/files.hpp"
#include "workspace/sharing.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

Row basket_page_row(const Basket& basket, std::size_t index) {
    const std::string title = title_of(basket.plan.pages[index], "");
    const std::string number = std::to_string(index + 1);
    const auto mover = [&](const char* icon, const std::string& words, std::size_t other) {
        Field field = icon_field(icon + (" " + number), "Move " + title + " " + words, "Move it " + words, icon,
                                 [=](Workspace& own, const std::string& /*unused*/) {
                                     change_basket(own, [&](Basket& all) {
                                         std::swap(all.plan.pages.at(index), all.plan.pages.at(other));
                                         std::swap(all.sources.at(index), all.sources.at(other));
                                     });
                                 });
        field.enabled = other < basket.sources.size();
        return field;
    };
    const Setter remove = [at = static_cast<std::ptrdiff_t>(index)](Workspace& own, const std::string& /*unused*/) {
        change_basket(own, [&](Basket& all) {
            all.plan.pages.erase(all.plan.pages.begin() + at);
            all.sources.erase(all.sources.begin() + at);
        });
    };
    return {"",
            {note_field("page " + number, number + ". " + title), mover("up", "up", index - 1),
             mover("down", "down", index + 1),
             icon_field("remove " + number, "Remove " + title, "Take it out", "delete", remove)}};
}

Section pages_section(const Basket& basket) {
    Section section{"Pages"};
    for (std::size_t i = 0; i < basket.sources.size(); ++i) section.rows.push_back(basket_page_row(basket, i));
    Field choose = button_field("choose", "Choose from the gallery…", "Tick labs and problems", [](Workspace& own) {
        change_basket(own, [](Basket& all) { all.ticking = true; });
        own.hide(Dock::dialog);
        own.show("gallery");
    });
    choose.primary = basket.sources.empty();
    choose.note = "For a scene of your own, open it and choose Add to the worksheet in the menu.";
    section.rows.push_back({"", {choose}});
    if (!basket.sources.empty())
        section.rows.back().fields.push_back(
            button_field("clear", "Start another", "Take every page out", [](Workspace& own) {
                change_basket(own, [](Basket& all) { all = {.students = all.students, .read = true}; });
            }));
    return section;
}

Row basket_row(const Basket& basket, const std::string& label, std::string placeholder,
               std::string WorksheetPlan::*text) {
    Field field =
        entry_field(fold(label), label, "", basket.plan.*text, [text](Workspace& own, const std::string& typed) {
            change_basket(own, [&](Basket& all) { all.plan.*text = typed; });
        });
    field.placeholder = std::move(placeholder);
    field.live = true;
    return {label, {field}};
}

/// `use` is given the worksheet, with the password or the teacher's key on it.
Sequel with_worksheet(HandOut use, bool for_gradebook = false) {
    return [=](Workspace& workspace) {
        WorksheetPlan plan = basket_of(workspace).plan;
        if (for_gradebook) plan.feedback = Feedback::gradebook;
        key_and_hand_out(workspace, make_worksheet(plan), !trim(plan.password).empty(), use);
    };
}

void save_package(Workspace& workspace, const Scene& worksheet, const std::string& /*advice*/) {
    if (!workspace.session().files.page) throw BadInput("this copy of Freebody has no web page to put in a package");
    workspace.request({WriteFile{.title = "Save the package",
                                 .types = {{"SCORM packages", {"zip"}}},
                                 .suggested = as_file_stem(title_of(worksheet, "")) + ".zip",
                                 .then =
                                     [](Workspace& own, const std::string& path) {
                                         own.say(saved_in_words(own, path) +
                                                 " Add it to your course as a SCORM 1.2 package.");
                                     },
                                 .members = scorm_package(workspace.session().files.page(), worksheet)}});
}

/// Each picture is asked for in turn.
// NOLINTNEXTLINE(misc-no-recursion): the shell calls it again, once for each page
void save_sheets_with(Workspace& workspace, const Scene& worksheet, const std::vector<std::string>& pictures) {
    const std::vector<Scene> pages = compile(worksheet).assignment->pages;
    if (pictures.size() < pages.size()) {
        return workspace.request({Photograph{std::make_shared<const Frame>(sheet_picture(pages[pictures.size()])),
                                             [=](Workspace& own, const std::string& png) {
                                                 std::vector<std::string> more = pictures;
                                                 more.push_back(png);
                                                 save_sheets_with(own, worksheet, more);
                                             }}});
    }
    workspace.request({WriteFile{"Save the sheets",
                                 {{"Web pages", {"html"}}},
                                 "",
                                 as_file_stem(title_of(worksheet, "")) + " sheets and key.html",
                                 printed_sheets(worksheet, class_list(basket_of(workspace).students), pictures),
                                 [](Workspace& own, const std::string& path) {
                                     own.say(saved_in_words(own, path) +
                                             " Open it and print. The key is on its last pages.");
                                 }}});
}

void save_sheets(Workspace& workspace, const Scene& worksheet, const std::string& /*advice*/) {
    class_list(basket_of(workspace).students);
    save_sheets_with(workspace, worksheet, {});
}

void open_worksheet(Workspace& workspace, const Scene& worksheet, const std::string& /*advice*/) {
    workspace.go({OpenScene{worksheet}});
}

Section sharing_section(const Workspace& workspace) {
    Row ways{"",
             {button_field("page", "Save as a web page…", "One file, which opens in any browser",
                           with_worksheet(hand_out_page)),
              button_field("save", "Save as a scene file…", "For a class that has Freebody",
                           with_worksheet(hand_out_file))}};
    ways.fields[0].primary = true;
    if (workspace.session().files.copy_link)
        ways.fields.push_back(
            button_field("link", "Copy a link", "The worksheet is in the link itself", with_worksheet(hand_out_link)));
    Field package = button_field("scorm", "Save for a gradebook…",
                                 "A SCORM 1.2 package, which returns each score. It gives feedback",
                                 with_worksheet(save_package, true));
    return {"Hand it out",
            {ways,
             {"",
              {package, button_field("open", "Open it, to try or to mark", "As a student sees it",
                                     with_worksheet(open_worksheet))}}}};
}

Section paper_section(const Basket& basket) {
    Field names = paragraph_field(
        "students", "Students", "Each gets the numbers that they would on screen", basket.students,
        [](Workspace& own, const std::string& text) { change_basket(own, [&](Basket& all) { all.students = text; }); });
    names.placeholder = "Your students' names, one on each line";
    names.live = true;
    return {"On paper",
            {{"", {names}},
             {"",
              {button_field("sheets", "Save sheets and a key…", "A sheet for each student, to print",
                            with_worksheet(save_sheets))}}},
            true};
}

}  // namespace

Panel worksheet_panel(const Workspace& workspace) {
    const Basket& basket = basket_of(workspace);
    if (basket.sources.empty()) return {{pages_section(basket)}};
    const Field feedback = check_field(
        "feedback", "Give feedback after each answer", "Off, a student sees no mark and no solution",
        basket.plan.feedback != Feedback::none, [](Workspace& own, bool on) {
            change_basket(own, [&](Basket& all) { all.plan.feedback = on ? Feedback::at_once : Feedback::none; });
        });
    Section pages = pages_section(basket);
    pages.rows.insert(pages.rows.begin(), basket_row(basket, "Title", "Worksheet", &WorksheetPlan::title));
    pages.rows.push_back({"", {feedback}});
    pages.rows.push_back(note_row(
        "public", "Anyone with Freebody can open the built-in solutions. For a test, ask questions of your own."));
    Field show = show_key_button();
    show.note = "Without a password, marking needs a key that only " + keeper_in_words(workspace) +
                " keeps. Keep a copy of it.";
    return {{pages,
             sharing_section(workspace),
             paper_section(basket),
             {"More options",
              {basket_row(basket, "Instructions", "For the students", &WorksheetPlan::instructions),
               basket_row(basket, "Class", "Another class gets other numbers", &WorksheetPlan::group),
               basket_row(basket, "Password", "None: use my teacher's key", &WorksheetPlan::password),
               {"", {show}}},
              true}}};
}

}  // namespace freebody
