#include "editor/mesh_import.hpp"

#include <map>
#include <memory>
#include <optional>
#include <utility>

#include "editor/adding.hpp"
#include "scene/edit/entities.hpp"
#include "scene/edit/meshes.hpp"
#include "scene/limits.hpp"
#include "scene/mesh/import.hpp"
#include "scene/number.hpp"
#include "scene/path.hpp"
#include "scene/text.hpp"
#include "workspace/request.hpp"
#include "workspace/task.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

/// It runs twice: first to read the .obj and learn which other files it needs, then with those.
class Import : public Task, public std::enable_shared_from_this<Import> {
public:
    Import(const std::string& path, std::string bytes, std::vector<std::string> wearers)
        : folder_(path.substr(0, path.find_last_of("/\\") + 1)),
          file_(path.substr(folder_.size())),
          stem_(trim(file_.substr(0, file_.rfind('.')))),
          text_(std::move(bytes)),
          wearers_(std::move(wearers)) {
        if (stem_.empty()) stem_ = "mesh";
    }

    void start(Workspace& workspace) { workspace.start("Importing " + folder_ + file_, shared_from_this()); }

    bool advance(const HasTime& has_time) override {
        try {
            if (!obj_) return read(has_time);
            mesh_ = import_mesh(
                *obj_, stem_, [&](const std::string& name) { return beside_[name]; }, likely_convention(*obj_, text_));
        } catch (const BadInput& bad) {
            fault_ = bad.problems().front();
        }
        return true;
    }

    void deliver(Workspace& workspace, bool done) override {
        if (!done) return;
        if (fault_) return workspace.say(describe(file_, *fault_) + ".", true);
        if (mesh_) return place(workspace);
        wanted_ = files_wanted(*obj_, stem_);
        fetch(workspace);
    }

private:
    bool read(const HasTime& has_time) {
        constexpr std::size_t statements_a_piece = 2000;
        if (!reader_) {
            if (text_.size() > 4 * limits::file_bytes) throw BadInput("it is larger than the limit of 256 MB");
            text_ = plain_text(text_);
            reader_.emplace(text_);
        }
        while (reader_->read(statements_a_piece)) {
            if (!has_time()) return false;
        }
        obj_ = reader_->finish();
        return true;
    }

    void fetch(Workspace& workspace) {
        if (wanted_.empty()) return start(workspace);
        const std::string name = wanted_.back();
        wanted_.pop_back();
        const auto self = shared_from_this();
        workspace.request({ReadFile{.path = folder_ + name,
                                    .then =
                                        [self, name](Workspace& own, const std::string&, const std::string& bytes) {
                                            self->beside_[name] = bytes;
                                            self->fetch(own);
                                        },
                                    .otherwise = [self](Workspace& own, const std::string&) { self->fetch(own); }}});
    }

    void place(Workspace& workspace) {
        std::vector<EntityId> entities;
        for (const std::string& name : wearers_) {
            const std::optional<EntityId> body = entity_named(workspace.setup(), name);
            if (!body || body->type != EntityType::body) throw BadInput("the body " + in_quotes(name) + " is gone");
            entities.push_back(*body);
        }
        workspace.edit("Import " + file_, [&](Scene& scene) {
            const Value mesh{keep_mesh(scene, stem_, *mesh_)};
            if (entities.empty()) {
                Value entry;
                entry.set("name", {unique_name(scene, stem_)});
                entities.push_back(add_entity(scene, EntityType::scenery, std::move(entry)));
            }
            for (const EntityId& entity : entities) entry_of(scene, entity).set("mesh", mesh);
            drop_unused_meshes(scene);
        });
        workspace.select(entities);
        workspace.say(report());
    }

    std::string report() const {
        std::string text = "Imported " + file_;

        const Vec3& size = mesh_->mesh.surface->size;
        if (wearers_.empty()) {
            text += ", " + format_rounded(size.x, 3) + " × " + format_rounded(size.y, 3) + " × " +
                    format_rounded(size.z, 3) + " m";
        }
        if (mesh_->convention != MeshConvention{})
            text += ". It was taken to be in " + std::string(MeshConvention::unit_words.at(mesh_->convention.unit)) +
                    " with " + (mesh_->convention.z_up ? "z" : "y") + " up; correct that under Model";
        for (const Problem& warning : mesh_->warnings) text += ". Warning: " + place_and_cause(warning);
        return text + ".";
    }

    std::string folder_;
    std::string file_;
    std::string stem_;
    std::string text_;
    std::vector<std::string> wearers_;
    std::optional<ObjReader> reader_;
    std::optional<Obj> obj_;
    std::vector<std::string> wanted_;
    std::map<std::string, std::optional<std::string>> beside_;
    std::optional<ImportedMesh> mesh_;
    std::optional<Problem> fault_;
};

std::vector<std::string> selected_wearers(const Workspace& workspace) {
    std::vector<std::string> names;
    for (const int body : selected_bodies(workspace)) {
        if (volume(workspace.setup().model->bodies[body].shape) > 0)
            names.push_back(workspace.setup().names.bodies[body]);
    }
    return names;
}

void choose_obj(Workspace& workspace, const std::vector<std::string>& wearers) {
    workspace.request({ReadFile{.title = wearers.empty() ? "Import scenery" : "Import a body's look",
                                .types = {{"Wavefront models", {"obj"}}},
                                .then = [wearers](Workspace& own, const std::string& path, const std::string& bytes) {
                                    import_obj(own, path, bytes, wearers);
                                }}});
}

}  // namespace

void import_obj(Workspace& workspace, const std::string& path, std::string bytes, std::vector<std::string> wearers) {
    if (is_locked(workspace)) throw BadInput("this scene is locked, so nothing can be added to it");
    std::make_shared<Import>(path, std::move(bytes), std::move(wearers))->start(workspace);
}

std::optional<Section> model_section(const Workspace& workspace, const EntityId& entity) {
    const std::string* worn = entry_of(workspace.scene(), entity).text_at("mesh");
    const Member* mesh = worn != nullptr ? stored_mesh(workspace.scene(), *worn) : nullptr;
    if (mesh == nullptr) return std::nullopt;
    const auto row = [&](const std::string& key, const std::string& label, std::vector<Choice> choices) {
        const std::string* stated = mesh->value.text_at(key);
        const std::string value = stated != nullptr ? *stated : choices[0].value;
        const Setter set = [key, label, name = mesh->key](Workspace& own, const std::string& word) {
            own.edit(label, [&](Scene& scene) { make_at(scene.root, {"meshes", name, key}) = {word}; });
        };
        return Row{label,
                   {choice_field("model " + key, label, "As the program that made the model had it", value,
                                 std::move(choices), set)}};
    };
    Section section{"Model", {row("up", "Up axis", {{"y", "y is up"}, {"z", "z is up"}})}};
    // A body's look is fitted to its size.
    if (entity.type == EntityType::scenery)
        section.rows.push_back(
            row("unit", "Unit",
                {{"m", "Meters"}, {"cm", "Centimeters"}, {"mm", "Millimeters"}, {"in", "Inches"}, {"ft", "Feet"}}));
    return section;
}

Actions mesh_actions() {
    return {{.id = "import_scenery",
             .label = "Scenery from .obj…",
             .help = "Import a Wavefront model with its .mtl colors. It is seen, and nothing collides with it.",
             .menu = "Add/Other",
             .perform = [](Workspace& workspace) { choose_obj(workspace, {}); },
             .state = unless_locked},
            {.id = "import_look",
             .label = "Body's look from .obj…",
             .help = "Draw the selected body as a Wavefront model, fitted to its size. Its physics stays the same.",
             .menu = "Add/Other",
             .perform = [](Workspace& workspace) { choose_obj(workspace, selected_wearers(workspace)); },
             .state =
                 [](const Workspace& workspace) {
                     return ActionState{!is_locked(workspace) && !selected_wearers(workspace).empty()};
                 }}};
}

}  // namespace freebody
