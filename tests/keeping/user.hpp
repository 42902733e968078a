// Someone at a studio, with a storage that outlives it, and files that a shell would serve.
#pragma once

#include <gmock/gmock.h>

#include <map>
#include <optional>

#include "charts/chart_input.hpp"
#include "studio/library.hpp"
#include "studio/studio.hpp"
#include "workspace/document.hpp"

namespace freebody::test {

/// It refuses any text that is longer than `room`.
class TightStorage : public MemoryStorage {
public:
    std::optional<std::string> write(const std::string& key, const std::string& text) override {
        return text.size() > room ? "there is no room" : MemoryStorage::write(key, text);
    }

    std::size_t room = std::string::npos;
};

class User : public testing::Test {
protected:
    /// In a new tab. Any studio that there was goes without a last word, as in a crash.
    void start_on(Scene scene, const std::string& source) {
        opening_ = {std::move(scene), source};
        tab = std::make_shared<MemoryStorage>();
        restart();
    }
    void start_on(const std::string& id) { start_on(load_scene(id).scene, id); }

    void restart() {
        studio.emplace(opening_, Surroundings{.keeping = {storage, tab, page},
                                              .seed = ++seed_,
                                              .local_time = [this] { return clock; },
                                              .downloads = in_browser});
        studio->finish_tasks();
    }

    void reload() {
        studio->keep();
        restart();
    }

    Workspace& shown() { return studio->workspace(); }
    std::string title() { return scene_title(shown()); }

    void press(const std::string& action) {
        EXPECT_TRUE(state_of(shown(), info_of(shown(), action)).enabled) << action;
        perform(*studio, action);
        studio->finish_tasks();
    }

    void type(const std::string& panel, const std::string& field, const std::string& text = "") {
        EXPECT_TRUE(set_field(*studio, panel, field, text)) << panel << "/" << field;
        studio->finish_tasks();
    }

    std::string text_in(const std::string& panel, const std::string& field) {
        const Panel built = panel_of(shown(), panel);
        return find_field(built, field) != nullptr ? find_field(built, field)->value : "(no such field)";
    }

    void go_to(const std::string& id) {
        open_built_in(shown(), id);
        studio->finish_tasks();
    }

    template <class Kind>
    std::optional<Kind> asked() {
        for (const Request& request : studio->take_requests()) {
            if (const auto* found = std::get_if<Kind>(&request.what)) return *found;
        }
        return std::nullopt;
    }

    void answer(const std::string& words) {
        const Ask ask = asked<Ask>().value();
        const auto found = std::find(ask.answers.begin(), ask.answers.end(), words);
        ASSERT_NE(found, ask.answers.end()) << ask.question;
        ask.then(shown(), static_cast<std::size_t>(found - ask.answers.begin()));
        studio->finish_tasks();
    }

    /// Gives the path that was written: `path`, if the studio left the choice to the user.
    std::string save(const std::string& path, const std::string& action = "save") {
        press(action);
        const WriteFile file = asked<WriteFile>().value();
        std::string chosen = file.path.empty() ? path : file.path;
        files[chosen] = file.bytes;
        file.then(shown(), chosen);
        studio->keep();
        return chosen;
    }

    void open(const std::string& path) {
        press("open");
        asked<ReadFile>().value().then(shown(), path, files.at(path));
        studio->finish_tasks();
    }

    void import_table(const std::string& text) {
        press("import_data");
        asked<ReadFile>().value().then(shown(), "cart.csv", text);
    }

    std::size_t bodies() { return shown().setup().model->bodies.size(); }

    /// The titles under Your work, each with the id of its work.
    std::multimap<std::string, std::string> listed() {
        studio->keep();
        read_library(studio->session());
        std::multimap<std::string, std::string> found;
        for (const SharedEntry& entry : studio->session().part<Library>().entries) {
            const Panel panel = panel_of(shown(), "your_work");
            if (find_field(panel, "open " + entry->id) != nullptr) found.emplace(title_of(entry->work), entry->id);
        }
        return found;
    }

    std::optional<Studio> studio;
    std::shared_ptr<TightStorage> storage = std::make_shared<TightStorage>();
    std::shared_ptr<MemoryStorage> tab;
    std::string page = "page";
    std::string clock = "2031-05-17 14:05";
    bool in_browser = true;
    std::map<std::string, std::string> files;

private:
    OpenScene opening_;
    std::uint64_t seed_ = 0;
};

}  // namespace freebody::test
