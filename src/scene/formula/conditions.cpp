#include "scene/formula/conditions.hpp"

#include <algorithm>
#include <utility>

#include "scene/text.hpp"

namespace freebody {
namespace {

using Tokens = std::span<const Token>;

bool is_relation_sign(const Token& token) {
    return token.type == Token::Type::sign && (token.text.starts_with('<') || token.text.starts_with('>'));
}

int depth_change(const Token& token) { return is_sign(token, "(") ? 1 : is_sign(token, ")") ? -1 : 0; }

/// It follows an operand, where no name can stand, so a parameter may still be called `or`.
bool is_keyword_at(Tokens tokens, std::size_t at, std::string_view word) {
    return at > 0 && tokens[at].type == Token::Type::name && fold(tokens[at].text) == word &&
           (tokens[at - 1].type != Token::Type::sign || is_sign(tokens[at - 1], ")"));
}

/// The first that is outside all brackets; the size if there is none.
std::size_t place_of_keyword(Tokens tokens, std::string_view word) {
    int depth = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        depth += depth_change(tokens[at]);
        if (depth == 0 && is_keyword_at(tokens, at, word)) return at;
    }
    return tokens.size();
}

bool is_bracketed(Tokens tokens) {
    int depth = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        depth += depth_change(tokens[at]);
        if (depth <= 0) return at > 0 && at + 1 == tokens.size();
    }
    return false;
}

void append_operation(Expr& left, const Expr& right, Op op) {
    left.code.insert(left.code.end(), right.code.begin(), right.code.end());
    left.code.push_back({op});
}

class ConditionParser {
public:
    explicit ConditionParser(const SideParser& parse_side) : parse_side_(&parse_side) {}

    Comparison run(Tokens tokens) {
        auto [margin, logic] = joined(tokens);
        Comparison whole{{std::move(margin), mentions_.readings, parts_.size() == 1 ? unit_ : ""}};
        if (parts_.size() == 1) {
            whole.or_equal = parts_.front().or_equal;
        } else {
            whole.parts = std::move(parts_);
            whole.logic = std::move(logic);
        }
        return whole;
    }

private:
    struct Programs {
        Expr margin;
        Expr logic;
    };

    // NOLINTNEXTLINE(misc-no-recursion): each level takes a comparison, and a formula's length is limited
    Programs joined(Tokens tokens) {
        while (is_bracketed(tokens)) tokens = tokens.subspan(1, tokens.size() - 2);
        for (const auto& [word, op] : {std::pair{"or", Op::max}, std::pair{"and", Op::min}}) {
            const std::size_t at = place_of_keyword(tokens, word);
            if (at == tokens.size()) continue;
            Programs left = joined(tokens.first(at));
            const Programs right = joined(tokens.subspan(at + 1));
            append_operation(left.margin, right.margin, op);
            append_operation(left.logic, right.logic, op);
            return left;
        }
        return single(tokens);
    }

    Programs single(Tokens tokens) {
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            for (const char* verb : {"touches", "leaves", "stops", "slips"}) {
                if (is_keyword_at(tokens, at, verb))
                    throw BadInput(R"("and" and "or" join only comparisons; )" + in_quotes(verb) + " stands alone");
            }
        }
        const std::size_t at = std::find_if(tokens.begin(), tokens.end(), is_relation_sign) - tokens.begin();
        if (at == 0 || at + 1 >= tokens.size())
            throw BadInput("a comparison needs a formula on each side of <, <=, > or >=");
        Term larger = (*parse_side_)(tokens.first(at), mentions_);
        Term smaller = (*parse_side_)(tokens.subspan(at + 1), mentions_);
        if (tokens[at].text.starts_with('<')) std::swap(larger, smaller);
        const Term margin = apply(Op::subtract, std::move(larger), smaller);
        unit_ = unit_label(margin);
        parts_.push_back({margin.expr, tokens[at].text.ends_with('=')});
        return {margin.expr, {{{Op::slot, static_cast<int>(parts_.size()) - 1}}}};
    }

    const SideParser* parse_side_;
    Mentions mentions_;
    std::vector<Comparison::Part> parts_;
    std::string unit_;
};

}  // namespace

Comparison parse_comparisons(Tokens tokens, const SideParser& parse_side) {
    return ConditionParser(parse_side).run(tokens);
}

}  // namespace freebody
