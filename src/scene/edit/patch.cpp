#include "scene/edit/patch.hpp"

#include <algorithm>

namespace freebody {
namespace {

Member as_member(const Value& element) { return {"", element}; }
Member as_member(const Member& member) { return member; }

void add_changes(const Value& before, const Value& after, const Path& path, Splices& patch);

bool same_container(const Value& a, const Value& b) {
    return a.data.index() == b.data.index() && (a.list() != nullptr || a.object() != nullptr);
}

/// Gives false if the two cannot be compared part by part.
bool descend(const Value& before, const Value& after, const Path& path, std::size_t index, Splices& patch) {
    if (!same_container(before, after)) return false;
    add_changes(before, after, path / static_cast<int>(index), patch);
    return true;
}

bool descend(const Member& before, const Member& after, const Path& path, std::size_t /*unused*/, Splices& patch) {
    if (before.key != after.key || !same_container(before.value, after.value)) return false;
    add_changes(before.value, after.value, path / before.key, patch);
    return true;
}

template <class Part>
void add_run(const std::vector<Part>& before, const std::vector<Part>& after, const Path& path, Splices& patch) {
    if (before.size() == after.size()) {
        for (std::size_t i = 0; i < before.size(); ++i) {
            if (before[i] == after[i] || descend(before[i], after[i], path, i, patch)) continue;
            patch.push_back({path, i, {as_member(before[i])}, {as_member(after[i])}});
        }
        return;
    }
    const std::size_t shorter = std::min(before.size(), after.size());
    std::size_t head = 0;
    while (head < shorter && before[head] == after[head]) ++head;
    std::size_t tail = 0;
    while (head + tail < shorter && before[before.size() - 1 - tail] == after[after.size() - 1 - tail]) ++tail;
    Splice splice{path, head};
    for (std::size_t i = head; i + tail < before.size(); ++i) splice.before.push_back(as_member(before[i]));
    for (std::size_t i = head; i + tail < after.size(); ++i) splice.after.push_back(as_member(after[i]));
    patch.push_back(std::move(splice));
}

bool same_keys(const Value::Object& a, const Value::Object& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](const Member& x, const Member& y) { return x.key == y.key; });
}

void add_changes(const Value& before, const Value& after, const Path& path, Splices& patch) {
    if (before.list() != nullptr) return add_run(*before.list(), *after.list(), path, patch);
    // A path goes by keys, so one must never be there twice, even between two splices.
    if (before.object()->size() == after.object()->size() && !same_keys(*before.object(), *after.object())) {
        return patch.push_back({path, 0, *before.object(), *after.object()});
    }
    add_run(*before.object(), *after.object(), path, patch);
}

void put(Value& root, const Splice& splice, const Value::Object& out, const Value::Object& in) {
    Value& holder = make_at(root, splice.path);
    const auto first = static_cast<std::ptrdiff_t>(splice.first);
    if (Value::Object* members = holder.object()) {
        members->insert(members->erase(members->begin() + first, members->begin() + first + std::ssize(out)),
                        in.begin(), in.end());
        return;
    }
    Value::List elements;
    for (const Member& member : in) elements.push_back(member.value);
    Value::List& list = *holder.list();
    list.insert(list.erase(list.begin() + first, list.begin() + first + std::ssize(out)), elements.begin(),
                elements.end());
}

}  // namespace

Splices patch_between(const Value& before, const Value& after) {
    Splices patch;
    add_changes(before, after, {}, patch);
    return patch;
}

void redo_patch(const Splices& patch, Value& root) {
    for (const Splice& splice : patch) put(root, splice, splice.before, splice.after);
}

void undo_patch(const Splices& patch, Value& root) {
    for (const Splice& splice : patch) put(root, splice, splice.after, splice.before);
}

}  // namespace freebody
