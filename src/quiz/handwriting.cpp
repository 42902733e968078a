// Formulas as students write them: products with no sign, Greek letters, and functions with no brackets.
#include <algorithm>
#include <array>
#include <utility>

#include "quiz/wording.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

struct Lexeme {
    enum class Type : std::uint8_t { value, function, sign };

    Type type = Type::sign;
    std::string text;
    bool spaced = false;  ///< a space stands before it
};

struct Spelling {
    std::string typed;
    Lexeme meaning;
};

std::vector<Spelling> spellings_for(const std::vector<std::string>& names) {
    using enum Lexeme::Type;
    std::vector<Spelling> all{{"pi", {value, "pi"}},
                              {"π", {value, "pi"}},
                              {"√", {function, "sqrt"}},
                              {"½", {value, "0.5"}},
                              {"·", {sign, "*"}},
                              {"×", {sign, "*"}},
                              {"−", {sign, "-"}},
                              {"÷", {sign, "/"}},
                              {"**", {sign, "^"}},
                              {"[", {sign, "("}},
                              {"]", {sign, ")"}},
                              {"arcsin", {function, "asin"}},
                              {"arccos", {function, "acos"}},
                              {"arctan", {function, "atan"}}};
    for (const char letter : std::string_view("+-*/^()")) all.push_back({{letter}, {sign, {letter}}});
    for (const char* name : {"sqrt", "sin", "cos", "tan", "asin", "acos", "atan", "exp", "ln", "abs"})
        all.push_back({name, {function, name}});
    for (const auto& [name, reciprocal] : {std::pair{"sec", "1/cos"}, {"csc", "1/sin"}, {"cot", "1/tan"}})
        all.push_back({name, {function, reciprocal}});
    for (const std::string& name : names) {
        const std::size_t cut = std::min(name.find_first_of("_0123456789"), name.size());
        const std::string stem = name.substr(0, cut);
        const std::string index = name.substr(std::min(name.find_first_not_of('_', cut), name.size()));
        all.push_back({symbol_of(name), {value, name}});
        for (const std::string& head : {stem, symbol_of(stem), std::string(stem == "mu" ? "µ" : stem)}) {
            all.push_back({head + index, {value, name}});
            if (!index.empty()) all.push_back({std::string(head).append("_").append(index), {value, name}});
        }
    }
    return all;
}

[[noreturn]] void refuse_symbol(std::string_view rest, const std::vector<std::string>& names) {
    std::string allowed;
    for (const std::string& name : names) allowed += (allowed.empty() ? "" : ", ") + name;
    throw BadInput(in_quotes(to_utf8(to_code_points(rest).substr(0, 1))) + " is none of the givens; use " + allowed +
                   " and numbers");
}

/// `asin θ` is a·sin θ where there is an `a`.
bool is_misread(const Spelling& spelling, const std::vector<std::string>& names) {
    return spelling.typed == spelling.meaning.text && spelling.typed.size() == 4 && spelling.typed[0] == 'a' &&
           spelling.meaning.type == Lexeme::Type::function && std::find(names.begin(), names.end(), "a") != names.end();
}

std::vector<Lexeme> lexemes_of(std::string_view text, const std::vector<std::string>& names) {
    std::vector<Spelling> spellings = spellings_for(names);
    std::erase_if(spellings, [&](const Spelling& each) { return each.typed.empty() || is_misread(each, names); });
    std::stable_sort(spellings.begin(), spellings.end(),
                     [](const Spelling& a, const Spelling& b) { return a.typed.size() > b.typed.size(); });
    std::vector<Lexeme> all;
    while (!trim(text).empty()) {
        const bool spaced = trim(text).data() != text.data();
        text = trim(text);
        std::size_t size = std::min(text.find_first_not_of("0123456789."), text.size());
        const auto known = std::find_if(spellings.begin(), spellings.end(),
                                        [&](const Spelling& each) { return text.starts_with(each.typed); });
        if (size > 0) {
            all.push_back({Lexeme::Type::value, std::string(text.substr(0, size))});
        } else if (text.starts_with("²") || text.starts_with("³")) {
            size = std::string_view("²").size();
            all.insert(all.end(),
                       {{Lexeme::Type::sign, "^"}, {Lexeme::Type::value, text.starts_with("²") ? "2" : "3"}});
        } else if (known != spellings.end()) {
            size = known->typed.size();
            all.push_back(known->meaning);
        } else {
            refuse_symbol(text, names);
        }
        all.back().spaced = spaced;
        text.remove_prefix(size);
    }
    return all;
}

/// As in print, letters that touch bind before a slash: `v²/2g` is v²/(2g). But `1/2 m`, and `1/2mv²`, are halves.
class HandParser {
public:
    explicit HandParser(std::vector<Lexeme> lexemes) : all_(std::move(lexemes)) {}

    std::string whole() {
        std::string text = sum();
        if (at_ < all_.size()) throw BadInput("a parenthesis is closed that was not opened");
        return text;
    }

private:
    bool is(std::string_view sign) const {
        return at_ < all_.size() && all_[at_].type == Lexeme::Type::sign && all_[at_].text == sign;
    }
    bool take(std::string_view sign) { return is(sign) && ++at_ > 0; }
    bool starts_factor() const { return at_ < all_.size() && (all_[at_].type != Lexeme::Type::sign || is("(")); }
    bool touches() const { return starts_factor() && !all_[at_].spaced; }
    bool is_number(std::size_t at) const { return at < all_.size() && is_digit(all_[at].text[0]); }

    // NOLINTBEGIN(misc-no-recursion): each level takes a lexeme, and an answer's length is limited
    std::string sum() {
        std::string text = is("+") || is("-") ? "" : product();
        while (is("+") || is("-")) {
            const std::string sign = all_[at_++].text;
            text += text.empty() ? sign : " " + sign + " ";
            text += product();
        }
        return text;
    }

    std::string product() {
        const std::size_t first = at_;
        std::string text = power();
        while (is("*") || is("/") || starts_factor()) {
            const bool of_numbers = at_ == first + 1 && is_number(first) && is_number(at_ + 1) &&
                                    all_[first].text == "1" && all_[at_ + 1].text == "2";
            const bool divides = take("/");
            if (!divides) take("*");
            text += divides ? "/" + (of_numbers ? power() : touching()) : "*" + power();
        }
        return text;
    }

    std::string touching() {
        std::string text = power();
        if (!touches()) return text;
        while (touches()) text += "*" + power();
        return "(" + text + ")";
    }

    std::string power() {
        if (take("-")) return "(-" + power() + ")";
        const std::string base = atom();
        return take("^") ? base + "^" + power() : base;
    }

    std::string atom() {
        if (!starts_factor()) throw BadInput("a value is missing after a sign");
        if (take("(")) {
            const std::string inner = sum();
            if (!take(")")) throw BadInput("a parenthesis is not closed");
            return "(" + inner + ")";
        }
        const Lexeme& lexeme = all_[at_++];
        if (lexeme.type == Lexeme::Type::value) return lexeme.text;
        const std::string raised = take("^") ? power() : "";
        const std::string argument = is("(") ? atom() : "(" + bare_argument() + ")";
        const bool is_reciprocal = lexeme.text.starts_with("1/");
        if (raised == "(-1)" && !is_reciprocal) return "a" + lexeme.text + argument;
        const std::string call = is_reciprocal ? "(" + lexeme.text + argument + ")" : lexeme.text + argument;
        return raised.empty() ? call : call + "^" + raised;
    }

    /// `sin 2θ`, and `sinθcosθ`.
    std::string bare_argument() {
        std::string text = power();
        while (touches() && all_[at_].type == Lexeme::Type::value) text += "*" + power();
        return text;
    }
    // NOLINTEND(misc-no-recursion)

    std::vector<Lexeme> all_;
    std::size_t at_ = 0;
};

}  // namespace

std::string spelt_out(std::string_view typed, const std::vector<std::string>& names) {
    constexpr std::size_t longest = 200;
    if (typed.size() > longest) throw BadInput("that is too long for a formula");
    return HandParser(lexemes_of(typed.substr(typed.find('=') + 1), names)).whole();
}

}  // namespace freebody
