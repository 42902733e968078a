#include "web/browser_storage.hpp"

#include <sstream>

// From imports.js. The question is a verb, a key and a text, parted by two line ends.
extern "C" {
/// Gives the size of the answer, or -1 if there is none.
int ask_storage(bool of_tab, const char* question, std::size_t size);
void copy_storage_answer(char* into);
}

namespace freebody::web {

std::optional<std::string> BrowserStorage::ask(const char* verb, const std::string& key,
                                               const std::string& text) const {
    const std::string question = verb + ('\n' + key) + '\n' + text;
    const int size = ask_storage(of_tab_, question.data(), question.size());
    if (size < 0) return std::nullopt;
    std::string answer(static_cast<std::size_t>(size), '\0');
    copy_storage_answer(answer.data());
    return answer;
}

std::optional<std::string> BrowserStorage::read(const std::string& key) const { return ask("read", key); }

std::optional<std::string> BrowserStorage::write(const std::string& key, const std::string& text) {
    return ask("write", key, text);
}

void BrowserStorage::remove(const std::string& key) { ask("remove", key); }

std::vector<std::string> BrowserStorage::keys() const {
    std::vector<std::string> all;
    std::istringstream lines(ask("keys").value_or(""));
    for (std::string key; std::getline(lines, key);) all.push_back(key);
    return all;
}

}  // namespace freebody::web
