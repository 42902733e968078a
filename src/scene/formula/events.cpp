#include "scene/formula/events.hpp"

#include <algorithm>

#include "scene/text.hpp"

namespace freebody {
namespace {

/// A body's name with or without quotes round it.
std::string unquoted(const Vocabulary& words, std::string_view text) {
    const std::u32string points = to_code_points(trim(text));
    const bool in_quote_marks =
        !points.empty() && std::u32string_view(U"'\"‘“").find(points[0]) != std::u32string_view::npos;
    if (in_quote_marks && !find_entity(words, text)) {
        const std::vector<Token> tokens = tokenize(words, text);
        if (tokens.size() == 1 && tokens[0].words.size() == 1) return tokens[0].words[0].text;
    }
    return to_utf8(points);
}

/// `A touches B`, cut at one of its words.
struct Sentence {
    std::string_view subject;
    std::string verb;
    std::string_view object;
};

std::vector<Sentence> ways_to_cut(std::string_view text) {
    std::vector<Sentence> ways;
    std::size_t begin = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t at = text.size() - rest.size();
        const bool space = is_space(take_code_point(rest));
        if (!space && !rest.empty()) continue;
        const std::size_t end = space ? at : text.size();
        if (begin > 0 && end > begin) {
            ways.push_back({text.substr(0, begin), fold(text.substr(begin, end - begin)), text.substr(end)});
        }
        begin = text.size() - rest.size();
    }
    return ways;
}

Condition event_of(const Vocabulary& words, const Sentence& sentence) {
    const int first = body_called(words, unquoted(words, sentence.subject));
    if (sentence.verb == "slips") {
        if (!sentence.object.empty()) throw BadInput("nothing may follow \"slips\"");
        return Comparison{formula_of({Quantity::slip, first})};
    }
    if (sentence.verb == "stops" && fold(trim(sentence.object)) == "slipping") {
        Comparison gripping{formula_of({Quantity::slip, first}), true};
        gripping.margin.expr.code.push_back({Op::negate});
        return gripping;
    }
    if (sentence.verb == "stops") {
        if (!sentence.object.empty()) throw BadInput(R"(only "slipping" may follow "stops")");
        return Stopping{first};
    }
    if (sentence.object.empty()) throw BadInput("a second body is missing after " + in_quotes(sentence.verb));
    const int second = body_called(words, unquoted(words, sentence.object));
    if (first == second) throw BadInput("a body cannot touch or leave itself");
    return Touching{std::min(first, second), std::max(first, second), sentence.verb == "touches"};
}

}  // namespace

bool has_comparison_sign(std::string_view text) {
    return to_code_points(text).find_first_of(U"<>=≤≥") != std::u32string::npos;
}

std::optional<std::string> equation_as_comparison(std::string_view text) {
    const std::size_t first = text.find('=');
    const std::size_t last = text.rfind('=');
    if (first == std::string_view::npos || last > first + 1 || has_comparison_sign(text.substr(0, first)) ||
        has_comparison_sign(text.substr(last + 1)))
        return std::nullopt;
    return std::string(text.substr(0, first)) + ">" + std::string(text.substr(last));
}

// A name may hold one of the verbs, so each cut is tried.
std::optional<Condition> event_in(const Vocabulary& words, std::string_view text) {
    static const std::vector<std::string> verbs{"touches", "leaves", "stops", "slips"};
    std::string trouble;
    std::string advice;
    for (const Sentence& sentence : ways_to_cut(text)) {
        const std::string verb = nearest(sentence.verb, verbs);
        if (verb != sentence.verb) {
            if (is_misspelling(sentence.verb, verb)) advice = "; did you mean " + in_quotes(verb) + "?";
            if (sentence.verb == "hits" || sentence.verb == "meets" || sentence.verb == "reaches")
                advice = R"(; did you mean "touches"?)";
            continue;
        }
        try {
            return event_of(words, sentence);
        } catch (const BadInput& error) {
            trouble = error.what();
        }
    }
    if (has_comparison_sign(text)) return std::nullopt;
    if (!trouble.empty()) throw BadInput(trouble);
    throw BadInput(
        "it is not a condition: compare with < <= > >=, or write A touches B, A leaves B, A slips or A stops" + advice);
}

}  // namespace freebody
