#include "studio/kept_stars.hpp"

#include "puzzle/progress.hpp"

namespace freebody {
namespace {

constexpr const char* stars_key = "stars";

struct KeptStars {
    std::optional<Stars> seen;
};

/// None if the record can be neither read nor set aside, so that it is never written over.
std::optional<Stars> stored_stars(Workspace& workspace) {
    Storage& storage = *workspace.session().storage;
    const std::optional<std::string> text = storage.read(stars_key);
    try {
        return text ? read_progress(*text) : Stars{};
    } catch (const BadInput& bad) {
        std::string aside = "stars.damaged";
        for (int number = 2; storage.read(aside); ++number) aside = "stars.damaged" + std::to_string(number);
        const bool moved = !storage.write(aside, *text);
        if (moved) storage.remove(stars_key);
        workspace.say("Your stars could not be read, and " +
                          std::string(moved ? "have been set aside. " : "are left as they are. ") + in_a_sentence(bad),
                      true);
        return moved ? std::optional(Stars{}) : std::nullopt;
    }
}

}  // namespace

void keep_stars(Workspace& workspace) {
    Session& session = workspace.session();
    auto& stars = session.part<Stars>();
    std::optional<Stars>& seen = session.part<KeptStars>().seen;
    if (seen == stars) return;
    const std::optional<Stars> stored = stored_stars(workspace);
    seen = stars = merged(stored.value_or(Stars{}), stars);
    if (!stored || stars == *stored) return;
    if (const std::optional<std::string> cause = session.storage->write(stars_key, write_progress(stars)))
        workspace.say("Your stars could not be kept: " + *cause + ".", true);
}

}  // namespace freebody
