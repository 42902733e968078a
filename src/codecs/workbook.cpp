#include "codecs/workbook.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <iomanip>
#include <map>
#include <pugixml.hpp>
#include <sstream>

#include "scene/limits.hpp"
#include "scene/number.hpp"
#include "scene/problem.hpp"

namespace freebody {
namespace {

/// Some programs put a prefix before every name.
std::string_view local_name(std::string_view name) { return name.substr(name.find(':') + 1); }

std::vector<pugi::xml_node> children_of(pugi::xml_node node, std::string_view name) {
    std::vector<pugi::xml_node> found;
    for (const pugi::xml_node child : node.children()) {
        if (local_name(child.name()) == name) found.push_back(child);
    }
    return found;
}

pugi::xml_node child_of(pugi::xml_node node, std::string_view name) {
    return node.find_child([&](pugi::xml_node child) { return local_name(child.name()) == name; });
}

/// Whole, or in runs that differ in their type.
std::string rich_text_of(pugi::xml_node item) {
    std::string text = child_of(item, "t").child_value();
    for (const pugi::xml_node run : children_of(item, "r")) text += child_of(run, "t").child_value();
    return text;
}

/// Its letters for parts of a date count only outside quotes and brackets.
bool is_date_format(std::string_view code) {
    for (std::size_t at = 0; at < code.size(); ++at) {
        if (std::string_view("dmyhsDMYHS").find(code[at]) != std::string_view::npos) return true;
        if (code[at] == '\\' || code[at] == '_') {
            ++at;
        } else if (code[at] == '"' || code[at] == '[') {
            at = std::min(code.find(code[at] == '"' ? '"' : ']', at + 1), code.size());
        }
    }
    return false;
}

/// From days since the end of 30 December 1899. Within the first, it is a time alone.
std::string date_text(double days) {
    using namespace std::chrono;  // NOLINT(google-build-using-namespace)
    const milliseconds since(std::llround(days * 86'400'000));
    const year_month_day date(sys_days(1899y / December / 30) + floor<std::chrono::days>(since));
    const hh_mm_ss time(since % 24h);
    std::ostringstream out;
    out << std::setfill('0');
    if (since >= 24h)
        out << int{date.year()} << '-' << std::setw(2) << unsigned{date.month()} << '-' << std::setw(2)
            << unsigned{date.day()} << ' ';
    out << std::setw(2) << time.hours().count() << ':' << std::setw(2) << time.minutes().count() << ':' << std::setw(2)
        << time.seconds().count() << '.' << std::setw(3) << time.subseconds().count();
    return out.str();
}

/// From 0 for `A7`.
std::size_t column_of(std::string_view reference) {
    std::size_t column = 0;
    for (const char letter : reference.substr(0, 3)) {
        if (letter >= 'A' && letter <= 'Z') column = 26 * column + (letter - 'A' + 1);
    }
    return std::max<std::size_t>(column, 1) - 1;
}

class Workbook {
public:
    explicit Workbook(const std::vector<ZipMember>& parts) : parts_(parts) {
        const pugi::xml_document strings = part("xl/sharedStrings.xml");
        for (const pugi::xml_node item : children_of(strings.document_element(), "si"))
            strings_.push_back(rich_text_of(item));
        const pugi::xml_document styles = part("xl/styles.xml");
        std::map<int, bool> own;
        for (const pugi::xml_node format : children_of(child_of(styles.document_element(), "numFmts"), "numFmt"))
            own[format.attribute("numFmtId").as_int()] = is_date_format(format.attribute("formatCode").value());
        for (const pugi::xml_node style : children_of(child_of(styles.document_element(), "cellXfs"), "xf")) {
            const int id = style.attribute("numFmtId").as_int();
            shows_date_.push_back(own.contains(id) ? own[id] : (id >= 14 && id <= 22) || (id >= 45 && id <= 47));
        }
    }

    std::vector<NamedText> sheets() {
        const pugi::xml_document book = part("xl/workbook.xml");
        const pugi::xml_document links = part("xl/_rels/workbook.xml.rels");
        std::map<std::string, std::string> targets;
        for (const pugi::xml_node link : links.document_element().children())
            targets[link.attribute("Id").value()] = link.attribute("Target").value();
        std::vector<NamedText> all;
        for (const pugi::xml_node sheet : children_of(child_of(book.document_element(), "sheets"), "sheet")) {
            const auto link = targets.extract(
                sheet.find_attribute([](pugi::xml_attribute each) { return local_name(each.name()) == "id"; }).value());
            if (!link) continue;
            const std::string& target = link.mapped();
            all.push_back({sheet.attribute("name").as_string("Sheet"),
                           table_of(part(target.starts_with('/') ? target.substr(1) : "xl/" + target))});
        }
        return all;
    }

private:
    /// Empty if it is missing. Each reading of one counts against the limit, as does all that is written.
    pugi::xml_document part(const std::string& name) {
        pugi::xml_document document;
        const auto found =
            std::find_if(parts_.begin(), parts_.end(), [&](const ZipMember& each) { return each.name == name; });
        if (found == parts_.end()) return document;
        spend(xml_room_, found->bytes.size());
        if (!document.load_buffer(found->bytes.data(), found->bytes.size(),
                                  pugi::parse_default | pugi::parse_ws_pcdata_single))
            throw BadInput("this workbook is damaged; save it again");
        return document;
    }

    static void spend(std::size_t& room, std::size_t bytes) {
        if (bytes > room) throw BadInput(limits::unpacks_too_large);
        room -= bytes;
    }

    std::string text_of(pugi::xml_node cell) const {
        const std::string_view type = cell.attribute("t").as_string("n");
        const pugi::xml_text value = child_of(cell, "v").text();
        if (type == "inlineStr") return rich_text_of(child_of(cell, "is"));
        if (type == "s") return value.as_uint(-1U) < strings_.size() ? strings_[value.as_uint()] : "";
        if (type == "b") return value.as_bool() ? "true" : "false";
        const std::optional<double> number = type == "n" ? parse_number(value.get()) : std::nullopt;
        if (!number) return value.get();
        const unsigned style = cell.attribute("s").as_uint();
        const bool is_date = style < shows_date_.size() && shows_date_[style] && *number >= 0 && *number < 3e6;
        return is_date ? date_text(*number) : format_number(*number);
    }

    std::string table_of(const pugi::xml_document& sheet) {
        std::string table;
        const auto pad = [&](std::size_t& at, std::size_t to, char between) {
            if (to <= at) return;
            spend(text_room_, to - at);
            table.append(to - at, between);
            at = to;
        };
        std::size_t line = 1;
        std::size_t next_line = 1;
        for (const pugi::xml_node row : children_of(child_of(sheet.document_element(), "sheetData"), "row")) {
            pad(line, std::max<std::size_t>(row.attribute("r").as_uint(), next_line), '\n');
            next_line = line + 1;
            std::size_t column = 0;
            std::size_t next = 0;
            for (const pugi::xml_node cell : children_of(row, "c")) {
                const std::size_t own = std::max(column_of(cell.attribute("r").value()), next);
                next = own + 1;
                std::string text = text_of(cell);
                if (text.empty()) continue;
                pad(column, own, '\t');
                std::replace_if(
                    text.begin(), text.end(), [](char c) { return c == '\t' || c == '\n' || c == '\r'; }, ' ');
                spend(text_room_, text.size());
                table += text;
            }
        }
        return table;
    }

    const std::vector<ZipMember>& parts_;
    std::size_t xml_room_ = limits::file_bytes;
    std::size_t text_room_ = limits::file_bytes;
    std::vector<std::string> strings_;
    std::vector<bool> shows_date_;  ///< by style
};

}  // namespace

bool is_workbook_part(const std::string& name) {
    return name.starts_with("xl/") && (name.ends_with(".xml") || name.ends_with(".rels"));
}

std::vector<NamedText> sheets_in(const std::vector<ZipMember>& parts) { return Workbook(parts).sheets(); }

}  // namespace freebody
