// The studio as the page sees it: calls by name, with texts in and JSON out. page/protocol.ts has their types.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "render/renderer.hpp"
#include "studio/editing/outliner.hpp"
#include "studio/panel.hpp"
#include "studio/request.hpp"
#include "studio/studio.hpp"
#include "web/json.hpp"

namespace freebody::web {

/// A call's arguments. Asking for one that is not there throws.
struct Given {
    std::vector<std::string> texts;

    const std::string& text(std::size_t index) const { return texts.at(index); }
    bool flag(std::size_t index) const { return text(index) == "true"; }
    double number(std::size_t index) const;
    int whole(std::size_t index) const { return static_cast<int>(number(index)); }
};

/// A chart, a table or a card that the page shows, and asks more about.
struct HeldField {
    Field field;
    int version = 0;  ///< changes with its chart or table
};

struct Bridge {
    Studio studio;
    std::unique_ptr<Renderer> renderer;  ///< while there is a context

    std::map<std::string, HeldField> held;  ///< by `panel/field`
    std::vector<OutlineRow> outline;
    std::shared_ptr<const Setup> outlined;
    std::shared_ptr<const Setup> kept;  ///< of the user's own scene, when the page last looked
    int outline_version = 0;
    int work_version = 0;
    int serial = 0;  ///< the source of versions and tickets

    std::map<int, Request> errands;  ///< by ticket, until the page settles them
    std::vector<Json> own_errands;   ///< those that only a page has
    std::string last_task;
    bool was_visiting = false;
    double announced_until = 0;  ///< s
};

using Call = Json (*)(Bridge& bridge, const Given& given);
using Calls = std::map<std::string_view, Call>;

// Each area's.
Calls control_calls();
Calls errand_calls();
Calls keeping_calls();
Calls panel_calls();
Calls scene_calls();
Calls script_calls();

/// For the page's `view`.
Json docks_of(Bridge& bridge);

/// `{"value": …}`, or `{"trouble": "…"}` with what it threw.
std::string answer(std::string_view call, const Given& given);

}  // namespace freebody::web
