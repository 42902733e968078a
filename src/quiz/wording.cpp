#include "quiz/wording.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "lab/figures.hpp"
#include "scene/formula/vocabulary.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

constexpr bool is_ascii_letter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

/// Empty unless every character has a twin.
std::string respelt(std::string_view text, std::string_view from, std::u32string_view to) {
    std::u32string points;
    for (const char letter : text) {
        if (from.find(letter) == std::string_view::npos) return "";
        points += to[from.find(letter)];
    }
    return to_utf8(points);
}

std::size_t end_of_name(std::string_view text, std::size_t at) {
    while (at < text.size() && (is_ascii_letter(text[at]) || is_digit(text[at]) || text[at] == '_')) ++at;
    return at;
}

/// Single letters stand side by side, and anything that could be misread keeps a dot or a space.
std::string product_sign(std::string_view before, std::string_view after) {
    after = trim(after);
    if (after.empty() || before.empty() || !(is_ascii_letter(after[0]) || after[0] == '(')) return "·";
    const std::size_t slash = before.find_last_of("/(+-= ");
    if (slash != std::string_view::npos && before[slash] == '/' &&
        !before.substr(slash - std::min<std::size_t>(slash, 1)).starts_with("1/2*"))
        return "·";
    const std::string_view next = after.substr(0, end_of_name(after, 0));
    const bool is_word =
        next.size() > 2 && greek_letter(next.substr(0, next.find('_'))).empty() && next != "sqrt" && next[1] != '_';
    return is_word || before.back() == ')' ? " " : "";
}

bool is_stated(const Paper& paper, const std::string& name) {
    return std::any_of(
               paper.questions.begin(), paper.questions.end(),
               [&](const Question& question) { return question.text.find("{" + name + "}") != std::string::npos; }) ||
           paper.setup->notes.find("{" + name + "}") != std::string::npos;
}

/// Empty if there is no such value to show.
std::string value_called(const Setup& setup, std::string_view name) {
    if (is_hidden(setup, name)) return "";
    if (const Parameter* parameter = find_parameter(setup, name))
        return shown_quantity(parameter->value, parameter->unit);
    return name == "g" ? shown_quantity(setup.vocabulary->gravity.value_or(0), "m/s²") : "";
}

}  // namespace

std::string_view greek_letter(std::string_view word) {
    static constexpr auto letters = std::to_array<std::pair<std::string_view, std::string_view>>({{"alpha", "α"},
                                                                                                  {"beta", "β"},
                                                                                                  {"gamma", "γ"},
                                                                                                  {"delta", "δ"},
                                                                                                  {"Delta", "Δ"},
                                                                                                  {"eta", "η"},
                                                                                                  {"theta", "θ"},
                                                                                                  {"kappa", "κ"},
                                                                                                  {"lambda", "λ"},
                                                                                                  {"mu", "μ"},
                                                                                                  {"pi", "π"},
                                                                                                  {"rho", "ρ"},
                                                                                                  {"sigma", "σ"},
                                                                                                  {"tau", "τ"},
                                                                                                  {"phi", "φ"},
                                                                                                  {"omega", "ω"},
                                                                                                  {"Omega", "Ω"}});
    const auto* found =
        std::find_if(letters.begin(), letters.end(), [&](const auto& each) { return each.first == word; });
    return found != letters.end() ? found->second : "";
}

std::string symbol_of(std::string_view name) {
    const std::size_t cut = std::min(name.find_first_of("_0123456789"), name.size());
    const std::string_view stem = name.substr(0, cut);
    const std::string_view index = name.substr(cut + (cut < name.size() && name[cut] == '_' ? 1 : 0));
    const std::string lowered = respelt(index, "0123456789aehiklmnoprstuvx", U"₀₁₂₃₄₅₆₇₈₉ₐₑₕᵢₖₗₘₙₒₚᵣₛₜᵤᵥₓ");
    return std::string(greek_letter(stem).empty() ? stem : greek_letter(stem)) +
           (lowered.empty() ? std::string(name.substr(cut)) : lowered);
}

std::string typeset_formula(std::string_view formula) {
    std::string out;
    for (std::size_t at = 0; at < formula.size();) {
        std::size_t end = at + 1;
        const std::size_t power_end =
            std::min(formula.find_first_not_of("0123456789", at + (formula.substr(at).starts_with("^-") ? 2 : 1)),
                     formula.size());
        if (is_ascii_letter(formula[at])) {
            end = end_of_name(formula, at);
            const std::string_view name = formula.substr(at, end - at);
            out += name == "sqrt" ? "√" : symbol_of(name);
        } else if (formula.substr(at).starts_with("1/2*") &&
                   (at == 0 || std::string_view(" (=+-").find(formula[at - 1]) != std::string_view::npos)) {
            end = at + 4;
            out += "½";
        } else if (formula[at] == '^' && is_digit(formula[power_end - 1]) &&
                   !(power_end + 1 < formula.size() && formula[power_end] == '.' && is_digit(formula[power_end + 1]))) {
            end = power_end;
            out += respelt(formula.substr(at + 1, end - at - 1), "-0123456789", U"⁻⁰¹²³⁴⁵⁶⁷⁸⁹");
        } else if (formula[at] == '*') {
            out += product_sign(formula.substr(0, at), formula.substr(end));
        } else {
            out += formula[at] == '-' ? "−" : formula.substr(at, 1);
        }
        at = end;
    }
    return out;
}

std::string shown_quantity(double value, const std::string& unit, int figures) {
    std::string dotted;
    for (const char letter : unit) dotted += letter == '*' ? "·" : std::string(1, letter);
    const std::string symbol = unit == "deg" ? "°" : typeset_formula(dotted);
    if (!std::isfinite(value) || std::abs(value) < 1e7) return typeset_quantity(value, symbol, figures);
    // Nobody should have to count zeros.
    const double power = std::floor(std::log10(std::abs(rounded_to_figures(value, figures))) + 1e-12);
    return quantity_text(
        typeset_number(format_rounded(value / std::pow(10.0, power), figures) + "e" + format_number(power)), symbol);
}

std::string worded(const Setup& setup, std::string_view text) {
    std::string out;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t end = text[at] == '{'   ? text.find('}', at)
                                : text[at] == '$' ? text.find('$', at + 1)
                                                  : std::string_view::npos;
        const std::string_view inside = end != std::string_view::npos ? text.substr(at + 1, end - at - 1) : "";
        // A price is no formula: `$5 or $6`.
        const std::string filled = inside.empty() || trim(inside) != inside ? ""
                                   : text[at] == '{'                        ? value_called(setup, inside)
                                                                            : typeset_formula(inside);
        if (filled.empty()) {
            out += text[at];
        } else {
            out += filled;
            at = end;
        }
    }
    return out;
}

std::vector<std::string> unstated_givens(const Paper& paper) {
    std::vector<std::string> lines;
    for (const Lesson::DrawnGiven& given : givens_of(*paper.setup)) {
        const std::string& name = given.range.name;
        if (given.shown && !is_stated(paper, name))
            lines.push_back((given.label.empty() ? "" : given.label + " ") + symbol_of(name) + " = " +
                            value_called(*paper.setup, name));
    }
    // In a lab or an experiment, g may be the thing to find.
    const bool experiments = is_lab(*paper.setup) || paper.setup->assignment ||
                             std::any_of(paper.questions.begin(), paper.questions.end(),
                                         [](const Question& each) { return each.kind == QuestionKind::experiment; });
    const bool on_earth = std::abs(paper.setup->vocabulary->gravity.value_or(0) - 9.8) < 0.02;
    if (on_earth && !experiments && !is_stated(paper, "g") && find_parameter(*paper.setup, "g") == nullptr)
        lines.push_back("g = " + value_called(*paper.setup, "g"));
    return lines;
}

std::vector<std::string> symbols_in(const Paper& paper) {
    const std::vector<Lesson::DrawnGiven>& givens = givens_of(*paper.setup);
    std::vector<std::string> names;
    for (const Parameter& parameter : paper.setup->parameters) {
        const auto shows_it = [&](const Lesson::DrawnGiven& given) {
            return given.shown && given.range.name == parameter.name;
        };
        if (is_stated(paper, parameter.name) || std::any_of(givens.begin(), givens.end(), shows_it))
            names.push_back(parameter.name);
    }
    if (paper.setup->vocabulary->gravity.value_or(0) > 0 && find_parameter(*paper.setup, "g") == nullptr)
        names.emplace_back("g");
    return names;
}

}  // namespace freebody
