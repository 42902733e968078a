#include "classroom/handing_out.hpp"

#include "classroom/kept_keys.hpp"
#include "lab/words.hpp"
#include "scene/path.hpp"
#include "scene/text.hpp"
#include "workspace/sharing.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

std::string name_to_hand_out(const Workspace& workspace, const Scene& assignment) {
    return find_at(assignment.root, {"assignment", "pages"}) != nullptr ? as_file_stem(title_of(assignment, ""))
                                                                        : file_stem(workspace) + " assignment";
}

Sequel making(const AssignmentPlan& plan, HandOut hand_out) {
    return [plan, hand_out](Workspace& workspace) {
        const Scene made = make_assignment(workspace.scene(), plan);
        const bool has_password = !trim(plan.password).empty();
        const std::string doubt = doubt_about(workspace.scene(), made);
        if (doubt.empty()) return key_and_hand_out(workspace, made, has_password, hand_out);
        workspace.request({Ask{"The hidden values cannot be told apart.",
                               capitalised(doubt) + ".",
                               {"Change it", "Hand it out anyway", "Cancel"},
                               [=](Workspace& own, std::size_t answer) {
                                   if (answer == 1) key_and_hand_out(own, made, has_password, hand_out);
                               }}});
    };
}

}  // namespace

void hand_out_file(Workspace& workspace, const Scene& assignment, const std::string& advice) {
    const auto saved = [advice](Workspace& own, const std::string& path) {
        own.hide(Dock::dialog);
        own.say(saved_in_words(own, path) + " Hand that file to the class." + advice);
    };
    workspace.request({WriteFile{"Save the assignment",
                                 {{"Scenes", {"freebody"}}},
                                 "",
                                 name_to_hand_out(workspace, assignment) + ".freebody",
                                 write_scene(assignment),
                                 saved}});
}

void hand_out_page(Workspace& workspace, const Scene& assignment, const std::string& advice) {
    save_as_page(workspace, assignment, name_to_hand_out(workspace, assignment), advice);
}

void hand_out_link(Workspace& workspace, const Scene& assignment, const std::string& /*advice*/) {
    copy_as_link(workspace, assignment);
}

void key_and_hand_out(Workspace& workspace, const Scene& made, bool has_password, HandOut hand_out) {
    if (has_password) return hand_out(workspace, made, " To mark, open it and choose Assignments in the menu.");
    with_own_key(workspace, [made, hand_out](Workspace& own, const std::string& key) {
        Scene keyed = made;
        set_marking_secret(keyed, key);
        hand_out(own, keyed, " To mark, open it here. " + advice_on_key(own));
    });
}

Row handing_out_row(const Workspace& workspace, const AssignmentPlan& plan) {
    Row row{
        "",
        {button_field("save", "Save the assignment…", "One file serves the whole class", making(plan, hand_out_file)),
         button_field("page", "Save as a web page…", "For a class that has only browsers",
                      making(plan, hand_out_page))}};
    if (workspace.session().files.copy_link) {
        row.fields.push_back(
            button_field("link", "Copy a link", "The assignment is in the link itself", making(plan, hand_out_link)));
    }
    row.fields[0].primary = true;
    for (Field& field : row.fields) field.enabled = !plan.hidden.empty();
    return row;
}

}  // namespace freebody
