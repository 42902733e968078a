// Panels as plain rows and fields. A shell lays out any of them in the same way, and hands back (id, text).
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace freebody {

class Workspace;
struct Chart;
struct Frame;

/// Each says what `Field::value` holds, which is also what the shell hands back.
enum class Control : std::uint8_t {
    note,       ///< words to read, wrapped; a click hands back nothing, if it has a setter
    entry,      ///< a line of text, handed back on Enter or on leaving it; on every key if `live`
    paragraph,  ///< several lines, likewise
    check,      ///< `true` or `false`
    choice,     ///< the value of one of `choices`
    color,      ///< `#rrggbb`
    slider,     ///< a number from `min` to `max`; a drag is one gesture
    progress,   ///< a number from `min` to `max`
    button,     ///< nothing; or, if it has `choices`, it opens them as a menu and hands back the one chosen
    table,      ///< `table`; a click hands back the row's number
    card,       ///< a button with a `picture`, its label, and its `note` beneath; a row of them wraps
    chart,      ///< `chart`; gestures on it come back as text too
};

struct Choice {
    std::string value;
    std::string label;
    bool operator==(const Choice&) const = default;
};

struct TextTable {
    std::vector<std::string> headings;
    std::vector<std::vector<std::string>> rows;
};

/// Takes what the user gave. It throws BadInput to refuse, and the field then keeps the text and shows the cause.
using Setter = std::function<void(Workspace&, const std::string& text)>;

/// No text here is ever markup.
struct Field {
    Control control = Control::note;
    std::string id;     ///< unique in its panel, and the same while it means the same
    std::string label;  ///< its accessible name; shown only on a check, a button or a card
    std::string help;   ///< its tooltip
    std::string value;
    Setter set;
    std::string placeholder;      ///< in an empty entry: what holds then
    std::string prefix;           ///< a letter inside an entry: `x`
    std::string unit;             ///< of a plain number in an entry
    std::string note;             ///< small, beneath it: what a formula comes to
    std::string error;            ///< why `value` was refused
    std::string icon;             ///< a button with one and no `value` shows only that
    std::vector<Choice> choices;  ///< for an entry, what it offers to complete
    double min = 0;
    double max = 1;
    bool enabled = true;
    bool on = false;       ///< a button glows
    bool radio = false;    ///< a button is one of its row's, of which one is always on
    bool primary = false;  ///< the button that most people want; a note that stands out
    bool live = false;
    bool wants_focus = false;  ///< an entry that is to be filled in first: it takes the keyboard when it comes to be so
    std::shared_ptr<const TextTable> table;  ///< the same pointer while it is unchanged
    std::shared_ptr<const Chart> chart;      ///< likewise
    /// Slow, and the same for as long as `id` is: any thread may call it, and a shell keeps the result.
    std::function<std::shared_ptr<const Frame>(int width, int height)> picture;
};

/// Its fields stand side by side, after its label if it has one.
struct Row {
    std::string label;
    std::vector<Field> fields;
    bool even = false;  ///< they share its width equally
};

struct Section {
    std::string title;  ///< empty for no heading
    std::vector<Row> rows;
    bool folded = false;  ///< until the user opens it
    bool folds = true;    ///< its heading is a button
};

struct Panel {
    std::vector<Section> sections;
};

/// Each shows one panel at a time, or none; those that share one are its tabs.
enum class Dock : std::uint8_t { right, bottom, page, dialog };

struct PanelInfo {
    std::string_view id;
    std::string_view title;
    std::string_view icon;
    Dock dock = Dock::right;
    Panel (*build)(const Workspace&) = nullptr;     ///< quick: it is called after every change, while the panel shows
    bool (*available)(const Workspace&) = nullptr;  ///< null if always
    bool brief = false;                             ///< a dialog of only a few rows
};

const PanelInfo& panel_called(const Workspace& workspace, std::string_view id);
/// A page or a dialog is every mode's; any other must be in the mode's layout.
bool is_available(const Workspace& workspace, const PanelInfo& info);

/// As it is to be shown, with refused texts in their fields.
Panel panel_of(const Workspace& workspace, std::string_view id);

/// Null if it has none.
const Field* find_field(const Panel& panel, std::string_view id);

/// Gives false if the text was refused, or the field is gone or disabled.
bool set_field(Workspace& workspace, std::string_view panel, std::string_view field, const std::string& text);

/// Forgets a text that the field refused.
void withdraw_text(Workspace& workspace, std::string_view panel, std::string_view field);

// The usual fields.
Field note_field(std::string id, std::string text);
Field entry_field(std::string id, std::string label, std::string help, std::string value, Setter set);
Field paragraph_field(std::string id, std::string label, std::string help, std::string value, Setter set);
Field check_field(std::string id, std::string label, std::string help, bool on,
                  std::function<void(Workspace&, bool)> set);
Field choice_field(std::string id, std::string label, std::string help, std::string value, std::vector<Choice> choices,
                   Setter set);
Field button_field(std::string id, std::string label, std::string help, std::function<void(Workspace&)> press);
Field icon_field(std::string id, std::string label, std::string help, std::string icon, Setter set);

/// In a menu: `words` with a tick after them if it is on.
std::string ticked(bool on, const std::string& words);

/// Words across the whole width. `primary` ones stand out.
Row note_row(std::string id, std::string text, bool primary = false);

/// A button for an entry of the action table.
Field action_field(const Workspace& workspace, std::string_view action);

}  // namespace freebody
