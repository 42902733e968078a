// An operator stack in place of recursion, so that no depth of brackets can overflow the call stack.
#include "scene/formula/parser.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "scene/formula/bare_angles.hpp"
#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

using Type = Token::Type;

struct Function {
    std::string_view name;
    Op op;
};

constexpr std::array<Function, 14> functions{{{"sqrt", Op::sqrt},
                                              {"abs", Op::abs},
                                              {"exp", Op::exp},
                                              {"ln", Op::ln},
                                              {"log10", Op::log10},
                                              {"sin", Op::sin},
                                              {"cos", Op::cos},
                                              {"tan", Op::tan},
                                              {"asin", Op::asin},
                                              {"acos", Op::acos},
                                              {"atan", Op::atan},
                                              {"atan2", Op::atan2},
                                              {"min", Op::min},
                                              {"max", Op::max}}};

const Function* find_function(const std::string& name) {
    const std::string folded = fold(name);
    const auto* found =
        std::find_if(functions.begin(), functions.end(), [&](const Function& f) { return f.name == folded; });
    return found == functions.end() ? nullptr : found;
}

const Function& function_called(const Vocabulary& words, const std::string& name) {
    if (const Function* function = find_function(name)) return *function;
    if (fold(name) == "log") throw BadInput(R"("log" could mean "ln" or "log10"; write the one you mean)");
    if (find_parameter(words, name) || is_pi(name)) throw BadInput("a * is missing after " + in_quotes(name));
    std::vector<std::string> names;
    names.reserve(functions.size());
    for (const Function& function : functions) names.emplace_back(function.name);
    throw BadInput("there is no function called " + in_quotes(name) + did_you_mean(name, names));
}

enum class Rank : std::uint8_t { bracket, sum, product, negation, power };

/// An operator, or an open bracket, that waits for what follows.
struct Waiting {
    Rank rank = Rank::bracket;
    Op op = Op::add;
    const Function* function = nullptr;  ///< whose bracket this is
    const Token* name = nullptr;         ///< of that function
    int arguments = 1;
};

std::optional<Waiting> binary_operator(const Token& token) {
    if (is_sign(token, "+")) return Waiting{Rank::sum, Op::add};
    if (is_sign(token, "-")) return Waiting{Rank::sum, Op::subtract};
    if (is_sign(token, "*")) return Waiting{Rank::product, Op::multiply};
    if (is_sign(token, "/")) return Waiting{Rank::product, Op::divide};
    if (is_sign(token, "^")) return Waiting{Rank::power, Op::power};
    return std::nullopt;
}

struct Operand {
    Term term;
    const Token* unit = nullptr;       ///< that ends it, with no brackets round the two
    double number = 0;                 ///< before that unit
    std::optional<double> last_plain;  ///< its last factor, if that is only numbers
};

Operand operand_of(Term term) {
    const std::optional<double> plain = term.numbers_only ? value_of(term) : std::nullopt;
    return {std::move(term), nullptr, 0, plain};
}

class Parser {
public:
    Parser(const Vocabulary& words, Reach reach, Mentions& mentions, const std::optional<Dimension>& lone_dimension)
        : words_(&words), reach_(reach), mentions_(&mentions), lone_dimension_(lone_dimension) {}

    Term run(std::span<const Token> tokens) {
        if (tokens.empty()) throw BadInput("it is empty; give a number or a formula");
        bool wants_operand = true;
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            const Token& token = tokens[i];
            if (!wants_operand) {
                wants_operand = after_operand(token, tokens[i - 1]);
            } else if (token.type == Type::name && i + 1 < tokens.size() && is_sign(tokens[i + 1], "(")) {
                waiting_.push_back({.function = &function_called(*words_, token.text), .name = &token});
                ++i;
            } else {
                if (i + 1 < tokens.size()) refuse_unquoted_name(token, tokens[i + 1]);
                wants_operand = before_operand(token);
            }
        }
        if (wants_operand) throw BadInput("something is missing after " + in_quotes(tokens.back().text));
        reduce_above(Rank::bracket);
        if (!waiting_.empty()) throw BadInput("a parenthesis is never closed");
        return pop().term;
    }

private:
    // Each of these two returns whether an operand is wanted next.

    bool before_operand(const Token& token) {
        if (token.type != Type::sign) {
            operands_.push_back(operand_of(token.type == Type::number ? number_term(token.number) : named(token)));
            return false;
        }
        if (token.text == "(") {
            waiting_.emplace_back();
        } else if (token.text == "-") {
            waiting_.push_back({Rank::negation, Op::negate});
        } else if (token.text != "+") {
            throw BadInput("a number or name is missing before " + in_quotes(token.text));
        }
        return true;
    }

    bool after_operand(const Token& token, const Token& previous) {
        if (token.type == Type::unit) {
            Term bare = pop().term;
            const double number = value_of(bare).value_or(1);
            operands_.push_back({with_unit(std::move(bare), token.unit), &token, number});
            if (token.text.find('N') != std::string::npos) operands_.back().term.in_newtons = true;
            return false;
        }
        if (const std::optional<Waiting> next = binary_operator(token)) {
            // Powers group from the right, the others from the left.
            reduce_above(next->rank == Rank::power ? Rank::power : static_cast<Rank>(static_cast<int>(next->rank) - 1));
            waiting_.push_back(*next);
            return true;
        }
        if (is_sign(token, ")")) {
            close_bracket(token);
            return false;
        }
        if (!is_sign(token, ",")) refuse_neighbours(previous, token);
        reduce_above(Rank::bracket);
        if (waiting_.empty() || waiting_.back().function == nullptr) {
            throw BadInput("in a formula a comma only separates a function's values; write decimals with a point");
        }
        ++waiting_.back().arguments;
        return true;
    }

    void refuse_unquoted_name(const Token& token, const Token& next) const {
        if (token.type != Type::name || next.type != Type::name) return;
        const std::string name = token.words.back().text + " " + next.words[0].text;
        if (find_entity(*words_, name) || find_parameter(*words_, name)) {
            throw BadInput("in a formula, a name of several words goes in quotes: '" + name + "'");
        }
    }

    [[noreturn]] void refuse_neighbours(const Token& previous, const Token& token) const {
        if (token.type == Type::sign && token.text != "(") {
            throw BadInput(
                "a comparison belongs only in a condition, such as a measure's \"when\"; join two with \"and\"");
        }
        const bool known = parameter_named_by(*words_, token) || is_pi(token.text) || token.text == "t" ||
                           token.text == "g" || token.words.size() > 1 || find_function(token.text) != nullptr;
        if (previous.type == Type::number && token.type == Type::name && !known) {
            const std::string unit = nearest_unit(token.text, lone_dimension_);
            throw BadInput("there is no unit called " + in_quotes(token.text) +
                           (unit.empty() ? "" : "; did you mean " + in_quotes(unit) + "?"));
        }
        throw BadInput("an operator such as * is missing between " + in_quotes(previous.text) + " and " +
                       in_quotes(token.text));
    }

    Term named(const Token& token) {
        if (const std::optional<int> index = parameter_named_by(*words_, token)) return parameter(*index);
        if (is_pi(token.text)) return {.expr = constant(pi), .has_pi = true, .numbers_only = true};
        if (token.text == "g") {
            refuse_if_hidden(*words_, "g");
            if (!words_->gravity) throw BadInput(std::vector<Problem>{});
            return {constant(*words_->gravity), dimensions::acceleration};
        }
        if (find_function(token.text) != nullptr && !find_entity(*words_, token.text)) {
            throw BadInput(in_quotes(token.text) + " needs parentheses around its value");
        }
        const bool may_be_unit = token.words.size() == 1 && find_unit(token.text);
        if (token.words.size() == 1 && token.text != "t" && (reach_ != Reach::readings || may_be_unit)) {
            refuse_unknown(token.words[0].text, may_be_unit);
        }
        if (reach_ == Reach::measures) {
            throw BadInput(in_quotes(token.text) +
                           " changes through the run, so say when to read it: make it a measure " +
                           "with \"at\", \"when\", \"max\" or \"min\"");
        }
        if (reach_ != Reach::readings && reach_ != Reach::motion && (reach_ != Reach::time || token.text != "t")) {
            throw BadInput(token.text == "t"
                               ? "the time \"t\" can be used only in a push, a motor, a body's motion, a "
                                 "measure, a graph or a condition"
                               : "a reading such as " + in_quotes(token.text) +
                                     " can be used only in a measure, a graph, a condition, a push or a potential");
        }
        const Reading reading = reading_called(*words_, token.words);
        std::vector<Reading>& readings = mentions_->readings;
        const auto slot = std::find(readings.begin(), readings.end(), reading) - readings.begin();
        if (slot == std::ssize(readings)) readings.push_back(reading);
        Term term = reading_term(static_cast<int>(slot), dimension_of(reading));
        term.in_newtons = unit_of(reading).starts_with("N·");
        return term;
    }

    [[noreturn]] void refuse_unknown(const std::string& name, bool may_be_unit) const {
        if (reach_ != Reach::constants && reach_ != Reach::measures && (name == "x" || name == "y" || name == "z"))
            throw BadInput("there is no parameter called " + in_quotes(name) +
                           "; a position is written with its body's name, as in " + in_quotes("ball." + name));
        std::vector<std::string> known = parameter_names(*words_);
        if (is_misspelling(name, "pi") || fold(name) == "g") known.insert(known.end(), {"pi", "g"});
        if (reach_ != Reach::constants && reach_ != Reach::measures) known.emplace_back("t");
        throw BadInput(
            (reach_ == Reach::measures ? "there is no measure or parameter called " : "there is no parameter called ") +
            in_quotes(name) +
            (may_be_unit ? " (as a unit it must follow its number, joined to others by / or · with no space)" : "") +
            suggestion(*words_, name, {known}));
    }

    Term parameter(int index) const {
        refuse_if_hidden(*words_, words_->parameters[index].name);
        const std::optional<Term>& known = words_->parameters[index].term;
        if (!known) throw BadInput(std::vector<Problem>{});
        Term term = *known;
        const bool unitless = term.dimension == dimensions::plain;
        term.has_pi = term.has_pi && unitless;
        term.numbers_only = false;
        // One that is the whole value of a coefficient is a plain number; else it may stand for anything.
        const ParameterUse use = index < std::ssize(words_->uses) ? words_->uses[index] : ParameterUse{};
        const bool is_coefficient = use.alone_as == dimensions::plain && !use.alone_as_several;
        term.unit_unsure = !is_coefficient && (term.unit_unsure || unitless);
        term.unitless.assign(unitless ? 1 : 0, index);
        return term;
    }

    Operand pop() {
        Operand top = std::move(operands_.back());
        operands_.pop_back();
        return top;
    }

    void reduce_above(Rank rank) {
        while (!waiting_.empty() && waiting_.back().rank > rank) {
            const Op op = waiting_.back().op;
            waiting_.pop_back();
            if (op == Op::negate) {
                Operand& top = operands_.back();
                top.term = apply(op, std::move(top.term));
                top.number *= -1;
                if (top.last_plain) *top.last_plain *= -1;
            } else {
                const Operand right = pop();
                operands_.push_back(combined(op, pop(), right));
            }
        }
    }

    static Operand combined(Op op, Operand left, const Operand& right) {
        if (right.unit != nullptr && op == Op::power) {
            throw BadInput("the unit " + in_quotes(right.unit->text) +
                           " could belong to the power or to the whole; use parentheses");
        }
        if (right.unit != nullptr && op == Op::divide && left.last_plain) {
            const Unit& unit = right.unit->unit;
            if (!left.term.has_pi || to_si(1, unit) != 1) refuse_fraction(*left.last_plain, right);
            // In `pi/2 rad` both readings are one number, and the unit is the whole fraction's.
            if (unit.dimension.angle != 0) {
                return {with_unit(apply(op, std::move(left.term), number_term(right.number)), unit)};
            }
        }
        Operand result = operand_of(apply(op, std::move(left.term), right.term));
        if (op == Op::multiply && !result.last_plain) result.last_plain = right.last_plain;
        return result;
    }

    [[noreturn]] static void refuse_fraction(double above, const Operand& below) {
        const std::string top = format_rounded(above);
        const std::string bottom = format_rounded(below.number);
        const std::string& unit = below.unit->text;
        throw BadInput(top + "/" + bottom + " " + unit + " could mean " + format_rounded(above / below.number) + " " +
                       unit + ", that is (" + top + "/" + bottom + ") " + unit + ", or " + top + "/(" + bottom + " " +
                       unit + "); write the one you mean");
    }

    void close_bracket(const Token& closing) {
        reduce_above(Rank::bracket);
        if (waiting_.empty()) throw BadInput("a parenthesis is closed that was never opened");
        const Waiting bracket = waiting_.back();
        waiting_.pop_back();
        Term term = pop().term;
        if (bracket.function != nullptr && is_trigonometric(bracket.function->op) && bracket.arguments == 1)
            check_angle(*words_, {bracket.name, &closing + 1}, term);
        if (bracket.function != nullptr) term = call(*bracket.function, bracket.arguments, std::move(term));
        operands_.push_back(operand_of(std::move(term)));
    }

    Term call(const Function& function, int arguments, Term last) {
        const Op op = function.op;
        const bool any_number = op == Op::min || op == Op::max;
        const int wanted = any_number || op == Op::atan2 ? 2 : 1;
        if (arguments < wanted || (arguments > wanted && !any_number)) {
            throw BadInput(in_quotes(function.name) + " takes " + (wanted == 1 ? "one value" : "two values") +
                           (any_number ? " or more" : "") + ", not " + std::to_string(arguments));
        }
        if (is_trigonometric(op)) {
            mentions_->as_radians.insert(mentions_->as_radians.end(), last.unitless.begin(), last.unitless.end());
        }
        if (arguments == 1) return apply(op, std::move(last));
        for (int i = 1; i < arguments; ++i) last = apply(op, pop().term, last);
        return last;
    }

    const Vocabulary* words_;
    Reach reach_;
    Mentions* mentions_;
    std::optional<Dimension> lone_dimension_;  ///< that a unit must have, where the whole is one number and one word
    std::vector<Operand> operands_;
    std::vector<Waiting> waiting_;
};

}  // namespace

Term parse_formula(const Vocabulary& words, std::span<const Token> tokens, Reach reach, Mentions& mentions,
                   const std::optional<Dimension>& wanted) {
    const bool lone = tokens.size() == 2 || (tokens.size() == 3 && is_sign(tokens[0], "-"));
    return Parser(words, reach, mentions, lone ? wanted : std::nullopt).run(tokens);
}

std::optional<int> parameter_named_by(const Vocabulary& words, const Token& token) {
    if (token.type != Type::name || token.words.size() != 1) return std::nullopt;
    return find_parameter(words, token.words[0].text);
}

}  // namespace freebody
