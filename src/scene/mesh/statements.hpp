// The lines of a Wavefront file, .obj or .mtl, cut into words.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace freebody {

/// Steps through the statements of a text, past comments and empty lines. A line that ends in `\` runs on.
class Statements {
public:
    /// The text is UTF-8 with `\n` for line ends, and must outlive this.
    explicit Statements(std::string_view text) : rest_(text) {}

    /// False at the end of the text.
    bool next();

    std::size_t line() const { return line_; }
    std::size_t bytes_left() const { return rest_.size(); }

    /// The first word, in lower case.
    const std::string& keyword() const { return keyword_; }

    /// The words after the keyword.
    const std::vector<std::string_view>& words() const { return words_; }

    /// The words joined by spaces: a name.
    std::string name() const;

    /// The line as a program would have written it, where its words are numbers or corners. A comma may be the decimal
    /// mark, and a sign may be typeset. Throws as `refuse` does.
    std::string as_numbers() const;

    /// Throws BadInput that names the line.
    [[noreturn]] void refuse(const std::string& cause) const;

private:
    /// Says whether the statement runs on.
    bool take_line();

    std::string_view rest_;
    std::size_t line_ = 0;
    std::size_t lines_taken_ = 0;
    std::string keyword_;
    std::vector<std::string_view> words_;
};

}  // namespace freebody
