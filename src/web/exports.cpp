// All that the WebAssembly module exports. page/engine.ts is the other side.
#include <utility>

#include "web/bridge.hpp"

namespace {

std::vector<std::string> pending;
std::string latest_answer;

}  // namespace

extern "C" {

/// Room for the page to write the next call's name, and then each of its arguments.
char* add_argument(std::size_t size) { return pending.emplace_back(size, '\0').data(); }

/// The answer lasts until the next call.
const char* call() {
    freebody::web::Given given{std::exchange(pending, {})};
    const std::string name = given.texts.front();
    given.texts.erase(given.texts.begin());
    latest_answer = freebody::web::answer(name, given);
    return latest_answer.data();
}

std::size_t answer_size() { return latest_answer.size(); }
}
