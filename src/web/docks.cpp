#include "web/docks.hpp"

namespace freebody::web {
namespace {

bool shows_the_same(const Field& a, const Field& b) {
    if (a.table && b.table && a.table != b.table)
        return a.table->headings == b.table->headings && a.table->rows == b.table->rows;
    return a.table == b.table && a.chart == b.chart;
}

}  // namespace

int DockWriter::hold(const Field& field) {
    if (!field.table && !field.chart && !field.picture) return 0;
    const std::string key = panel_ + '/' + field.id;
    const auto old = before_.find(key);
    const bool same = old != before_.end() && shows_the_same(old->second.field, field);
    const int version = same ? old->second.version : ++bridge_.serial;
    bridge_.held[key] = {field, version};
    return version;
}

}  // namespace freebody::web
