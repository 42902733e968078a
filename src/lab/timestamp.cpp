#include "lab/timestamp.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <string>

#include "scene/number.hpp"
#include "scene/text.hpp"

namespace freebody {
namespace {

/// Of at most four digits; −1 if there is none.
int take_whole(std::string_view& text) {
    const std::size_t size = std::min(text.find_first_not_of("0123456789"), text.size());
    if (size == 0 || size > 4) return -1;
    int number = 0;
    for (const char digit : text.substr(0, size)) number = 10 * number + (digit - '0');
    text.remove_prefix(size);
    return number;
}

bool take_any(std::string_view& text, std::string_view marks) {
    const bool found = !text.empty() && marks.find(text[0]) != std::string_view::npos;
    text.remove_prefix(found ? 1 : 0);
    return found;
}

std::optional<int> day_number(int year, int month, int day) {
    const std::chrono::year_month_day date{std::chrono::year(year < 100 ? 2000 + year : year),
                                           std::chrono::month(month), std::chrono::day(day)};
    if (month > 12 || day > 31 || !date.ok()) return std::nullopt;
    return static_cast<int>(std::chrono::sys_days(date).time_since_epoch().count());
}

std::optional<CalendarDay> take_date(std::string_view& text) {
    std::array<int, 3> parts{take_whole(text)};
    const std::string_view mark = text.substr(0, 1);
    if (mark.find_first_of("-/.") != 0) return std::nullopt;
    for (const int i : {1, 2}) parts.at(i) = take_any(text, mark) ? take_whole(text) : -1;
    const auto [first, second, third] = parts;
    if (std::min({first, second, third}) < 0) return std::nullopt;
    const CalendarDay day = first > 31 ? CalendarDay{day_number(first, second, third), day_number(first, second, third)}
                                       : CalendarDay{mark == "." ? std::nullopt : day_number(third, first, second),
                                                     day_number(third, second, first)};
    return day.month_first || day.day_first ? std::optional(day) : std::nullopt;
}

/// Seconds east of Greenwich. A zone's letters are passed over, as the same in every row.
std::optional<int> zone_offset(std::string_view text) {
    text.remove_prefix(std::min({text.find_first_not_of("abcdefghijklmnopqrstuvwxyz "), text.size(), std::size_t{5}}));
    if (text.empty()) return 0;
    const int sign = text[0] == '-' ? -1 : 1;
    const int number = take_any(text, "+-") ? take_whole(text) : -1;
    const int minutes = take_any(text, ":") ? take_whole(text) : number >= 100 ? number % 100 : 0;
    if (number < 0 || minutes < 0 || !text.empty()) return std::nullopt;
    return sign * 60 * (60 * (number >= 100 ? number / 100 : number) + minutes);
}

}  // namespace

std::optional<Timestamp> timestamp_in(std::string_view text) {
    const std::optional<CalendarDay> day = take_date(text);
    if (!day || !take_any(text, " T_,")) return std::nullopt;
    text = trim(text);
    int hour = take_whole(text);
    const int minute = take_any(text, ":") ? take_whole(text) : -1;
    std::string figures(take_any(text, ":") ? text.substr(0, text.find_first_not_of("0123456789.,")) : "");
    const std::string after = fold(text.substr(figures.size()));
    std::replace(figures.begin(), figures.end(), ',', '.');
    const std::optional<double> second = figures.empty() ? 0 : parse_number(figures);
    const bool is_half_day = after.starts_with("am") || after.starts_with("pm");
    const std::optional<int> offset = zone_offset(std::string_view(after).substr(is_half_day ? 2 : 0));
    if (hour < 0 || hour > 24 || minute < 0 || minute > 59 || !second || *second >= 61 || !offset) return std::nullopt;
    if (is_half_day) hour = hour % 12 + (after[0] == 'p' ? 12 : 0);
    return Timestamp{*day, 60 * (60 * hour + minute) - *offset + *second};
}

}  // namespace freebody
