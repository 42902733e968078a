#include "scene/mesh/statements.hpp"

#include <algorithm>

#include "scene/number.hpp"
#include "scene/problem.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

bool is_gap(char32_t point) {
    if (point > ' ' && point < 0x80) return false;
    return point == ' ' || is_filler(point);
}

/// Takes characters for as long as they are, or are not, gaps.
std::string_view take_run(std::string_view& text, bool gaps) {
    const std::string_view whole = text;
    for (std::string_view ahead = text; !ahead.empty() && is_gap(take_code_point(ahead)) == gaps;) text = ahead;
    return whole.substr(0, whole.size() - text.size());
}

}  // namespace

bool Statements::take_line() {
    std::string_view line = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
    ++lines_taken_;
    for (take_run(line, true); !line.empty(); take_run(line, true)) {
        // Some programs name materials `Material #25`, so a comment cannot follow a name.
        const bool in_name = keyword_ == "usemtl" || keyword_ == "newmtl" || keyword_ == "mtllib";
        if (line.front() == '#' && !in_name) return false;
        std::string_view word = take_run(line, false);
        const bool runs_on = word.back() == '\\' && trim(line).empty();
        if (runs_on) word.remove_suffix(1);
        if (keyword_.empty()) {
            keyword_ = word == "v" || word == "f" || word == "vn" || word == "vt" ? std::string(word) : fold(word);
            if (keyword_ == "fo") keyword_ = "f";
        } else if (!word.empty()) {
            words_.push_back(word);
        }
        if (runs_on) return true;
    }
    return false;
}

bool Statements::next() {
    keyword_.clear();
    words_.clear();
    while (keyword_.empty() && !rest_.empty()) {
        line_ = lines_taken_ + 1;
        while (take_line()) {
        }
    }
    return !keyword_.empty();
}

std::string Statements::name() const {
    std::string name;
    for (const std::string_view word : words_) name.append(name.empty() ? "" : " ").append(word);
    // Written back, a last backslash would join the next line to this one.
    name.erase(name.find_last_not_of("\\ ") + 1);
    return name;
}

std::string Statements::as_numbers() const {
    std::string line = keyword_;
    for (const std::string_view word : words_) {
        std::u32string points = to_code_points(word);
        for (char32_t& point : points)
            point = point == U'−' || point == U'–' ? U'-' : point == ',' ? U'.' : narrowed(point);
        const std::string plain = to_utf8(points);
        constexpr std::size_t longest_corner = 30;
        const bool is_corner =
            plain.size() <= longest_corner && plain.find_first_not_of("0123456789+-/") == std::string::npos;
        if (keyword_ == "f" ? !is_corner : !parse_number(plain))
            refuse(in_quotes(word) + (keyword_ == "f" ? " is not the number of a vertex" : " is not a finite number"));
        line.append(" ").append(plain);
    }
    return line + '\n';
}

void Statements::refuse(const std::string& cause) const { throw BadInput(line_place(line_), cause); }

}  // namespace freebody
