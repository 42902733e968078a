#include <algorithm>
#include <cstddef>
#include <utility>

#include "scene/file/json.hpp"
#include "scene/limits.hpp"
#include "scene/problem.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

bool is_curly_quote(char32_t point) { return point == U'“' || point == U'”' || point == U'„'; }

class Mender {
public:
    explicit Mender(std::string_view typed) : typed_(typed), rest_(typed) { json_.text.reserve(typed.size()); }

    StrictJson run() {
        while (!rest_.empty()) {
            if (rest_.starts_with("//") || rest_.starts_with("/*")) {
                skip_comment();
                continue;
            }
            if (rest_.starts_with("```")) {  // the fence round a scene copied from a page
                rest_.remove_prefix(std::min(rest_.find_first_of("{\n"), rest_.size()));
                continue;
            }
            const char32_t point = narrowed(take_code_point(rest_));
            if (is_filler(point)) {
                json_.text += point == '\n' ? '\n' : ' ';
            } else {
                copy(point);
            }
        }
        return std::move(json_);
    }

private:
    [[noreturn]] void refuse(const std::string& cause) const {
        const auto line = 1 + std::count(typed_.begin(), typed_.end() - rest_.size(), '\n');
        throw BadInput(line_place(line), cause);
    }

    void skip_comment() {
        const bool block = rest_[1] == '*';
        const std::size_t end = block ? rest_.find("*/", 2) : std::min(rest_.find('\n'), rest_.size());
        if (end == std::string_view::npos) refuse("a comment that starts with /* is never closed");
        const std::string_view comment = rest_.substr(0, block ? end + 2 : end);
        json_.text += ' ';
        json_.text.append(std::count(comment.begin(), comment.end(), '\n'), '\n');
        json_.had_comments = true;
        rest_.remove_prefix(comment.size());
    }

    void copy(char32_t point) {
        std::string& out = json_.text;
        if (point == '[' || point == '{') {
            if (++depth_ > limits::nesting) refuse(limits::nested_too_deep);
        } else if (point == ']' || point == '}') {
            if (comma_ != std::string::npos) out[comma_] = ' ';
            if (depth_ > 0) --depth_;
        }
        comma_ = point == ',' && last_ != '[' && last_ != '{' ? out.size() : std::string::npos;
        last_ = point;

        if (point == '"' || is_curly_quote(point)) {
            copy_string(point != '"');
        } else if (point == U'−' || point == U'–') {
            out += '-';
        } else if (point >= 'A' && point <= 'Z') {
            out += static_cast<char>(point - 'A' + 'a');  // True, FALSE
        } else if (point == '.' && !rest_.empty() && is_digit(rest_[0]) && (out.empty() || !is_digit(out.back()))) {
            out += "0.";
        } else if (point < 0x80) {
            out += static_cast<char>(point);
        } else {
            out += to_utf8({&point, 1});
        }
    }

    void copy_string(bool curly) {
        std::string& out = json_.text;
        out += '"';
        bool escaped = false;
        while (!rest_.empty() && rest_[0] != '\n') {
            const std::string_view start = rest_;
            const char32_t point = take_code_point(rest_);
            if (!escaped && (point == '"' || (curly && is_curly_quote(point)))) {
                out += '"';
                return;
            }
            out += point == '\t' ? "\\t" : start.substr(0, start.size() - rest_.size());
            escaped = !escaped && point == '\\';
        }
        refuse(rest_.empty() ? "the file ends inside a text in quotes; it may have been cut short"
                             : "a text in quotes is not closed on its line; write \\n for a line break inside one");
    }

    std::string_view typed_;
    std::string_view rest_;
    StrictJson json_;
    std::size_t depth_ = 0;
    std::size_t comma_ = std::string::npos;  ///< where the last sign is in the output, if it is a comma after a value
    char32_t last_ = 0;
};

}  // namespace

StrictJson to_strict_json(std::string_view typed) { return Mender(typed).run(); }

}  // namespace freebody
