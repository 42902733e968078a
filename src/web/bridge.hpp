// The studio as the page sees it: one table of typed calls, from which page/protocol.ts is generated.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "render/renderer.hpp"
#include "studio/outliner.hpp"
#include "studio/studio.hpp"
#include "web/call.hpp"
#include "web/record.hpp"
#include "workspace/panel.hpp"
#include "workspace/request.hpp"

namespace freebody::web {

FREEBODY_STRUCT(Point, x, y);

/// A chart, a table or a card that the page shows, and asks more about.
struct HeldField {
    Field field;
    int version = 0;  ///< changes with its chart or table
};

/// A scene to copy a link to, which only a page can do.
struct SceneLink {
    std::string source;
    std::string scene;
};

struct Bridge {
    Studio studio;
    std::unique_ptr<Renderer> renderer;  ///< while there is a context

    std::map<std::string, HeldField> held;  ///< by `panel/field`
    std::vector<OutlineRow> outline;
    std::shared_ptr<const Setup> outlined;
    int outline_version = 0;
    int serial = 0;  ///< the source of versions and tickets

    std::map<int, Request> requests;  ///< by ticket, until the page answers or drops them
    std::vector<SceneLink> links;
    std::string last_task;
    double announced_until = 0;  ///< s
};

// Each area's part of the table.
Calls control_calls();
Calls keeping_calls();
Calls panel_calls();
Calls request_calls();
Calls scene_calls();
Calls script_calls();

/// What the page gives for a call's name, and for each argument.
struct Argument {
    std::string bytes;
    bool is_json = false;  ///< a text or a file comes as it is
};

/// `{"value": …}`, or `{"trouble": "…"}` with what the call threw.
std::string answer(std::string_view name, std::vector<Argument> arguments);

}  // namespace freebody::web
