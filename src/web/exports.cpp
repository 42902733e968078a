// All that the WebAssembly module exports. page/engine.ts is the other side.
#include <utility>

#include "web/bridge.hpp"

namespace {

std::vector<freebody::web::Argument> pending;
std::string latest_answer;

}  // namespace

extern "C" {

/// Room for the page to write each of the next call's arguments, and then its name.
char* add_argument(std::size_t size, bool is_json) {
    pending.push_back({std::string(size, '\0'), is_json});
    return pending.back().bytes.data();
}

/// The answer lasts until the next call.
const char* make_call() {
    const std::string name = std::move(pending.back().bytes);
    pending.pop_back();
    latest_answer = freebody::web::answer(name, std::exchange(pending, {}));
    return latest_answer.data();
}

std::size_t answer_size() { return latest_answer.size(); }
}
