// Writes the manual page and the JSON Schema, from the tables of commands and of properties.

#include <cstdio>
#include <fstream>
#include <span>
#include <string>
#include <string_view>

#include "cli/command_table.hpp"
#include "scene/file/schema.hpp"

namespace freebody {
namespace {

std::string roff(std::string_view text) {
    std::string out = "\\&";
    for (const char c : text) out += c == '\\' ? "\\e" : c == '-' ? "\\-" : std::string(1, c);
    return out;
}

std::string entry_for(const OptionInfo& info) {
    const std::string names = all_spellings(info.option);
    return ".TP\n\\fB" + roff(names) + "\\fR \\fI" + roff(info.value) + "\\fR\n" + roff(info.help) + "\n";
}

std::string section_for(const CommandInfo& info) {
    const std::string name = info.name.empty() ? "" : std::string(info.name) + " ";
    std::string text = ".SS freebody " + roff(name + std::string(info.operands)) + "\n" + roff(info.help) + "\n";
    for (const OptionInfo& option : all_options()) {
        if (option.belongs_to(info.command)) text += entry_for(option);
    }
    return text + ".PP\nExample: \\fB" + roff(info.example) + "\\fR\n";
}

std::string manual_page() {
    std::string text = ".TH FREEBODY 1 \"\" \"Freebody " FREEBODY_VERSION R"("
.SH NAME
freebody \- a mechanics lab whose numbers are the textbook's
.SH SYNOPSIS
\fBfreebody\fR [\fICOMMAND\fR] [\fISCENE\fR] [\fIOPTION\fR...]
.SH DESCRIPTION
Builds, runs and measures experiments in mechanics.
A \fISCENE\fR is a file, or an id from \fBfreebody list\fR.
A value may have a unit, as in \fB\-\-set "v0=72 km/h"\fR.
The whole manual is in the window, under \fBInfo\fR.
.SH COMMANDS
)";
    for (const CommandInfo& info : all_commands()) text += section_for(info);
    text += ".SH COMMON OPTIONS\n";
    for (const OptionInfo& option : all_options()) {
        if (option.is_common()) text += entry_for(option);
    }
    return text + R"(.SH EXIT STATUS
0 when done, 1 if a run or a write could not finish, and 2 for bad input.
.SH ENVIRONMENT
.TP
.B FREEBODY_PAGE
The web page that \fBexport\fR and \fBpublish\fR start from, in place of the installed one.
.SH FILES
.TP
.I ~/.local/share/freebody
Puzzle stars, and unsaved work after a crash.
.TP
.I share/freebody/freebody.schema.json
The JSON Schema of a scene file, under the prefix that Freebody is installed in.
)";
}

bool save(const char* path, const std::string& text) {
    std::ofstream file(path, std::ios::binary);
    file << text << std::flush;
    if (!file) std::fprintf(stderr, "cannot write %s\n", path);
    return file.good();
}

}  // namespace
}  // namespace freebody

int main(int argc, char** argv) {
    const std::span words(argv, argc);
    if (words.size() != 3) {
        std::fputs("usage: describe MANUAL_PAGE SCHEMA\n", stderr);
        return 2;
    }
    using freebody::save;
    return save(words[1], freebody::manual_page()) && save(words[2], freebody::scene_schema()) ? 0 : 1;
}
