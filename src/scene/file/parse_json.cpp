#include <algorithm>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <utility>

#include "scene/file/json.hpp"
#include "scene/limits.hpp"
#include "scene/problem.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

using Json = nlohmann::json;

/// The library's account of a syntax error, in a user's words.
std::string cause_of(const Json::exception& error) {
    const std::string_view said = error.what();
    const auto says = [&](std::string_view words) { return said.find(words) != std::string_view::npos; };
    if (says("number overflow")) return "a number is too large to be finite";
    if (says("unexpected end of input")) return "the file ends before its brackets close; it may have been cut short";
    if (says("invalid string")) return R"(a text holds a character or a \ that JSON does not allow; write \\ for a \)";
    if (says("expected end of input")) return "there is more after the end of the scene";
    if (says("object key") && says("unexpected number")) {
        return R"(a key is expected after the comma; a number with a decimal comma goes in quotes, as "9,8")";
    }
    if (says("object key")) return "a key in double quotes is expected";
    if (says("object separator")) return "a colon is expected after the key";
    if (says("invalid literal") || says("invalid number")) {
        return "this is not JSON: a word, a formula or a number with a unit goes in double quotes";
    }
    if (says("expected ']'")) return "a comma or ] is expected";
    return says("expected '}'") ? "a comma or } is expected" : "a value is expected";
}

/// Some of the line round the byte at `at`.
std::string_view excerpt(std::string_view text, std::size_t at) {
    constexpr std::size_t reach = 28;
    const std::size_t line = at == 0 ? 0 : text.rfind('\n', at - 1) + 1;
    std::size_t begin = std::max(line, at - std::min(at, reach));
    std::size_t end = std::min({text.find('\n', at), text.size(), at + reach});
    const auto is_within_character = [&](std::size_t i) { return i < text.size() && (text[i] & 0xC0) == 0x80; };
    while (begin > 0 && is_within_character(begin)) --begin;
    while (is_within_character(end)) ++end;
    return trim(text.substr(begin, end - begin));
}

/// Builds the tree from the library's events.
class Builder {
public:
    explicit Builder(std::string_view text) : text_(text) {}

    Value take() { return std::move(root_); }

    bool null() { return add({}); }
    bool boolean(bool flag) { return add({flag}); }
    bool number_integer(std::int64_t number) { return add({static_cast<double>(number)}); }
    bool number_unsigned(std::uint64_t number) { return add({static_cast<double>(number)}); }
    bool number_float(double number, const std::string& /*digits*/) { return add({number}); }
    bool string(const std::string& text) { return add({text}); }
    static bool binary(const Json::binary_t& /*bytes*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open({Value::Object{}}); }
    bool start_array(std::size_t /*size*/) { return open({Value::List{}}); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(const std::string& key) {
        if (open_.size() == 1) in_bodies_ = fold(key) == "bodies";
        open_.back().object()->push_back({key, {}});
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/, const Json::exception& error) const {
        const std::size_t at = std::min(position - std::min<std::size_t>(position, 1), text_.find_last_not_of(" \n"));
        const auto line = 1 + std::count(text_.begin(), text_.begin() + at, '\n');
        const std::string near = in_quotes(excerpt(text_, at));
        throw BadInput(line_place(line), cause_of(error) + " (near: " + near.substr(1, near.size() - 2) + ")");
    }

private:
    bool add(Value value) {
        if (open_.empty()) {
            root_ = std::move(value);
        } else if (Value::List* list = open_.back().list()) {
            if (in_bodies_ && open_.size() == 2 && list->size() == limits::bodies) {
                throw BadInput("bodies", limits::too_many_bodies);
            }
            list->push_back(std::move(value));
        } else {
            open_.back().object()->back().value = std::move(value);
        }
        return true;
    }

    bool open(Value value) {
        open_.push_back(std::move(value));
        return true;
    }

    bool close() {
        Value value = std::move(open_.back());
        open_.pop_back();
        return add(std::move(value));
    }

    std::string_view text_;
    Value root_;
    std::vector<Value> open_;
    bool in_bodies_ = false;
};

}  // namespace

Value parse_json(const std::string& strict) {
    Builder builder(strict);
    Json::sax_parse(strict, &builder);
    return builder.take();
}

}  // namespace freebody
