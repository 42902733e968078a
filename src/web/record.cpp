#include "web/record.hpp"

namespace freebody::web {

std::string camel_case(std::string_view name) {
    std::string joined;
    bool capital = false;
    for (const char letter : name) {
        if (letter != '_') joined += capital && letter >= 'a' ? static_cast<char>(letter - 'a' + 'A') : letter;
        capital = letter == '_';
    }
    return joined;
}

}  // namespace freebody::web
