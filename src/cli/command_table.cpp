#include "cli/command_table.hpp"

#include <algorithm>
#include <array>

namespace freebody {

std::span<const CommandInfo> all_commands() {
    static constexpr std::array<CommandInfo, 17> commands{{
        {Command::window, "", "[SCENE]", "Open a scene in the window; without one, the demo.", "freebody demo"},
        {Command::list, "list", "", "List the built-in scenes.", "freebody list"},
        {Command::print, "print", "SCENE", "Print a scene as a tidy file, to start your own from.",
         "freebody print demo -o mine.freebody"},
        {Command::check, "check", "SCENE...", "Report every problem in each scene.", "freebody check *.freebody"},
        {Command::run, "run", "SCENE", "Print readings against time, as CSV.",
         "freebody run demo --rate 10 --columns blue.x,red.vx,energy.kinetic"},
        {Command::measure, "measure", "SCENE", "Print a scene's measures as CSV, a row for each run.",
         "freebody measure demo --vary speed=3:5:0.5"},
        {Command::solve, "solve", "SCENE --for NAME", "Find the parameters with which something comes true, as CSV.",
         "freebody solve labs/projectile --for theta --where \"range = 10 m\""},
        {Command::fit, "fit", "FILE --x X --y Y", "Fit a curve to a table's columns, and print it as JSON.",
         "freebody fit pendulum.csv --x L --y T^2"},
        {Command::render, "render", "SCENE -o FILE.png",
         "Draw the window's picture, or as FILE.gif its whole run, with no display.",
         "freebody render demo --at 1.5 -o demo.png"},
        {Command::assign, "assign", "SCENE --hide NAME",
         "Make one file in which each student has numbers of their own to find.",
         "freebody assign labs/atwood --hide m2=1.2:2 -o mystery.freebody"},
        {Command::worksheet, "worksheet", "SCENE...", "Put labs, problems and assignments in one file for a class.",
         "freebody worksheet labs/projectile labs/atwood -o week1.freebody"},
        {Command::key, "key", "SCENE --student NAME", "Print one student's givens and answers, as CSV.",
         "freebody key labs/projectile --student Ada"},
        {Command::sheets, "sheets", "WORKSHEET --students FILE", "Write a sheet for each student and a key, to print.",
         "freebody sheets week1.freebody --students class.txt -o sheets.html"},
        {Command::mark, "mark", "ASSIGNMENT --codes FILE", "Mark the codes that students handed in, as CSV.",
         "freebody mark mystery.freebody --codes codes.txt -o marks.csv"},
        {Command::play, "play", "LEVEL", "Fire one shot of a puzzle, and print how it went as JSON.",
         "freebody play puzzles/01-first-shot --set speed=9.9"},
        {Command::export_page, "export", "SCENE -o FILE.html",
         "Write one file that runs the scene in a browser, offline.", "freebody export labs/atwood -o atwood.html"},
        {Command::publish, "publish", "[SCENE...] -o FOLDER",
         "Fill a folder for a web host: Freebody, and a page for each scene.", "freebody publish labs/atwood -o site"},
    }};
    return commands;
}

std::span<const OptionInfo> all_options() {
    using C = Command;
    // clang-format off
    static const std::vector<OptionInfo> options{
        {Option::rate, "rate", 0, "HZ", "rows a second (default 60)", {C::run}},
        {Option::times, "at", 0, "T,T...", "a row at each of these times instead", {C::run}, true},
        {Option::duration, "duration", 0, "S", "run this long, not the scene's duration",
         {C::run, C::measure, C::solve}},
        {Option::columns, "columns", 0, "A,B...", "readings or formulas (default: x to vz of each body)",
         {C::run}, true},
        {Option::vary, "vary", 0, "NAME=FROM:TO:STEP", "a run for each value, TO included; repeatable",
         {C::measure}, true},
        {Option::unknowns, "for", 0, "NAME,NAME...", "the parameters to find; up to three", {C::solve}, true},
        {Option::where, "where", 0, "F=G", "formulas of measures that are to be equal; one for each", {C::solve}, true},
        {Option::max, "max", 0, "F", "or a formula of measures that is to be greatest", {C::solve}},
        {Option::min, "min", 0, "F", "or least", {C::solve}},
        {Option::edge, "edge", 0, "MEASURE", "or a measure that is to start or stop happening", {C::solve}},
        {Option::match, "match", 0, "FILE", "or data to be matched, whose x is the time", {C::solve}},
        {Option::reading, "reading", 0, "R", "the reading that the data's y measures", {C::solve}},
        {Option::shift, "shift", 0, "X", "the data's x at which the run starts (default 0)", {C::solve}},
        {Option::x, "x", 0, "X", "a column, or a formula of columns", {C::fit, C::solve}},
        {Option::y, "y", 0, "Y", "likewise", {C::fit, C::solve}},
        {Option::model, "model", 0, "M", "linear (default), proportional, quadratic, power, inverse, exponential, sine",
         {C::fit}},
        {Option::from, "from", 0, "X", "use only rows with at least this x", {C::fit, C::solve}},
        {Option::to, "to", 0, "X", "use only rows with at most this x", {C::fit, C::solve}},
        {Option::find, "find", 0, "NAME=FORMULA", "work it out from the coefficients; repeatable", {C::fit}, true},
        {Option::sheet, "sheet", 0, "NAME", "a workbook's sheet, or an archive's file", {C::fit, C::solve}},
        {Option::decimal, "decimal", 0, "point|comma", "the file's decimal mark, if it is in doubt",
         {C::fit, C::solve}},
        {Option::unit, "unit", 0, "COLUMN=UNIT", "a column's unit, if it is in doubt; repeatable",
         {C::fit, C::solve}, true},
        {Option::residuals, "residuals", 0, "", "print each point's residual instead, as CSV", {C::fit}},
        {Option::plot, "plot", 0, "F.png|F.svg", "also draw a graph", {C::run, C::measure, C::fit}},
        {Option::decimal_comma, "decimal-comma", 0, "", "write 0,5 with semicolons between cells",
         {C::run, C::measure, C::solve, C::key, C::mark}},
        {Option::moment, "at", 0, "T", "the time to draw (default 0)", {C::render}},
        {Option::size, "size", 0, "WxH", "in pixels (default 1280x720; of a clip, 960x540)", {C::render}},
        {Option::frames, "frames", 0, "N", "draw N frames of 1/60 s, and print their timing", {C::render}},
        {Option::no_graphs, "no-graphs", 0, "", "leave out the scene's graphs", {C::render}},
        {Option::hide, "hide", 0, "NAME[=MIN:MAX]", "a parameter for students to find; repeatable", {C::assign}, true},
        {Option::shuffle, "shuffle", 0, "NAME[=MIN:MAX]", "one that is hidden too, but not asked for",
         {C::assign}, true},
        {Option::show, "show", 0, "A,B...", "readings that they may see (default position,velocity)",
         {C::assign}, true},
        {Option::unlocked, "unlocked", 0, "", "let them edit the scene", {C::assign}},
        {Option::noise, "noise", 0, "PERCENT", "scatter each reading by this much", {C::assign}},
        {Option::instructions, "instructions", 0, "TEXT", "what they are to do", {C::assign, C::worksheet}},
        {Option::group, "class", 0, "TEXT", "another class gets other numbers", {C::assign, C::worksheet}},
        {Option::title, "title", 0, "TEXT", "what it is called", {C::worksheet}},
        {Option::feedback, "feedback", 0, "WHEN", "none (default), at-once or gradebook", {C::worksheet}},
        {Option::students, "students", 0, "FILE", "a name on each line; - for standard input", {C::sheets}},
        {Option::codes, "codes", 0, "FILE", "codes, or a folder of hand-ins; - for standard input", {C::mark}},
        {Option::tolerance, "tolerance", 0, "PERCENT", "how near an answer must be (default 5, or as assigned)",
         {C::assign, C::mark}},
        {Option::password, "password", 0, "WORD", "that marking asks for, in place of the teacher's key",
         {C::assign, C::worksheet, C::key, C::sheets, C::mark}},
        {Option::thorough, "thorough", 0, "", "also prove that a level is fair, and try 50 students", {C::check}},
        {Option::solved, "solved", 0, "", "of a level: with its solution's settings, parts and burns in place", {C::print}},
        {Option::set, "set", 0, "NAME=VALUE", "give a parameter a value; repeatable", {}, true},
        {Option::student, "student", 0, "NAME", "use this student's numbers in an assignment"},
        {Option::keys, "keys", 0, "K,K...", "press keys at the start, as in the window", {}, true},
        {Option::solver, "solver", 0, "auto|exact|stepped", "which solver runs (default auto)"},
        {Option::threads, "threads", 0, "N", "use at most N cores (default: all)"},
        {Option::output, "output", 'o', "FILE", "write to FILE, not standard output"},
        {Option::help, "help", 'h', "", "explain a command"},
        {Option::version, "version", 0, "", "print the version"},
    };
    // clang-format on
    return options;
}

const CommandInfo& info_of(Command command) { return all_commands()[static_cast<std::size_t>(command)]; }
const OptionInfo& info_of(Option option) { return all_options()[static_cast<std::size_t>(option)]; }

bool OptionInfo::belongs_to(Command command) const {
    return std::find(commands.begin(), commands.end(), command) != commands.end();
}

std::string spelling(Option option) {
    const OptionInfo& info = info_of(option);
    return info.letter != 0 ? std::string{'-', info.letter} : "--" + std::string(info.name);
}

std::string all_spellings(Option option) {
    const OptionInfo& info = info_of(option);
    return spelling(option) + (info.letter != 0 ? ", --" + std::string(info.name) : "");
}

}  // namespace freebody
