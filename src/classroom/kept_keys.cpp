#include "classroom/kept_keys.hpp"

#include "lab/teacher_key.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

/// A part of the session.
struct UnkeptKey {
    std::string key;
    bool written_down = false;
};

std::string stored_keys(const Workspace& workspace) {
    return workspace.session().storage->read(teacher_keys_name).value_or("");
}

/// Gives the cause of a failure.
std::optional<std::string> store_first(Workspace& workspace, const std::string& key) {
    return workspace.session().storage->write(teacher_keys_name, key + "\n" + stored_keys(workspace));
}

void ask_to_write_down(Workspace& workspace, const std::string& cause, const WithKey& then) {
    workspace.request(
        {Ask{"Have you written down your teacher's key?",
             workspace.session().part<UnkeptKey>().key + "\n\nMarking will ask for it, and " +
                 keeper_in_words(workspace) + " cannot keep it: " + cause + ". Or cancel, and choose a password.",
             {"I have written it down", "Cancel"},
             [then](Workspace& own, std::size_t answer) {
                 auto& unkept = own.session().part<UnkeptKey>();
                 unkept.written_down = answer == 0;
                 if (unkept.written_down) then(own, unkept.key);
             }}});
}

void show_key(Workspace& workspace, const std::string& key) {
    workspace.request(
        {Ask{"Your teacher's key is " + key,
             "Keep a copy where students cannot see it. On another computer, or in another browser, type it "
             "where marking asks.",
             {"Copy the key", "Close"},
             [key](Workspace& own, std::size_t answer) {
                 if (answer == 0) own.request({CopyText{key}});
             }}});
}

}  // namespace

std::string kept_keys(const Workspace& workspace) {
    return stored_keys(workspace) + "\n" + workspace.session().part<UnkeptKey>().key;
}

void with_own_key(Workspace& workspace, const WithKey& then) {
    if (const auto keys = teacher_keys_in(stored_keys(workspace)); !keys.empty()) return then(workspace, keys.front());
    auto& unkept = workspace.session().part<UnkeptKey>();
    if (unkept.key.empty()) unkept.key = new_teacher_key();
    const std::optional<std::string> cause = store_first(workspace, unkept.key);
    if (cause && !unkept.written_down) return ask_to_write_down(workspace, *cause, then);
    then(workspace, unkept.key);
}

void adopt_key(Workspace& workspace, const std::string& key) {
    if (const std::optional<std::string> cause = store_first(workspace, key))
        throw BadInput("your key cannot be kept: " + *cause);
}

Field show_key_button(const std::string& key) {
    return button_field("show key", "Show my key", "To keep a copy, or to mark on another computer",
                        [key](Workspace& own) { key.empty() ? with_own_key(own, show_key) : show_key(own, key); });
}

std::string advice_on_key(const Workspace& workspace) {
    if (teacher_keys_in(stored_keys(workspace)).empty()) return "It will ask for the key that you wrote down.";
    return "Only " + keeper_in_words(workspace) +
           " keeps your teacher's key: for a copy, choose Show my key in the Assignments dialog.";
}

std::string keeper_in_words(const Workspace& workspace) {
    return workspace.session().files.downloads ? "this browser" : "this computer";
}

}  // namespace freebody
