#include "workspace/sharing.hpp"

#include "scene/assignment.hpp"
#include "scene/file/json.hpp"
#include "scene/text.hpp"
#include "workspace/document.hpp"
#include "workspace/files.hpp"
#include "workspace/markup.hpp"
#include "workspace/request.hpp"
#include "workspace/workspace.hpp"

namespace freebody {
namespace {

/// Both elements stand before any script, so the first of each tag is the element's.
void fill_element(std::string& page, std::string_view start_tag, const std::string& content) {
    const std::size_t tag = page.find(start_tag);
    const std::size_t end = page.find("</", tag);
    if (end == std::string::npos) throw BadInput("the page to start from is not Freebody's");
    page.replace(tag + start_tag.size(), end - tag - start_tag.size(), content);
}

/// With no `<` in it, nothing that a user typed can end the element.
std::string json_for_html(const Value& value) {
    std::string safe;
    for (const char letter : json_line(value)) safe += letter == '<' ? std::string("\\u003c") : std::string(1, letter);
    return safe;
}

std::string public_name(const std::string& source) { return is_built_in(source) ? source : file_name(source); }

/// Only the scene that is open has a source.
std::string source_of(const Workspace& workspace, const Scene& scene) {
    return scene == scene_to_share(workspace) ? workspace.own_document().source() : "";
}

}  // namespace

Scene scene_to_share(const Workspace& workspace) {
    Scene scene = workspace.own_document().scene();
    if (workspace.own_document().setup()->assignment) set_student(scene, "");
    return scene;
}

std::string page_opening_on(std::string page, const Opening& opening) {
    Value::List actions;
    for (const Action& action : opening.actions) actions.push_back({action});
    Value members;
    members.set("source", {public_name(opening.source)});
    members.set("solver", {std::string(solver_choice_names.at(static_cast<std::size_t>(opening.solver)))});
    members.set("actions", {std::move(actions)});
    if (opening.in_site) members.set("inSite", {true});
    members.set("scene", {write_scene(opening.scene)});
    fill_element(page, R"(<script id="opening" type="application/json" data-own="">)", json_for_html(members));

    const std::string title(trim(compile(opening.scene).title));
    fill_element(page, R"(<title data-own="">)", escaped(title.empty() ? "Freebody" : title + " – Freebody"));
    return page;
}

std::vector<ZipMember> site_files(const std::string& page) {
    const auto within = [&](std::string_view start, std::string_view stop) {
        const std::size_t begin = page.find(start);
        const std::size_t end = page.find(stop, begin + start.size());
        if (begin == std::string::npos || end == std::string::npos)
            throw BadInput("the page to start from is not Freebody's");
        return page.substr(begin + start.size(), end - begin - start.size());
    };
    const Value icon{Value::Object{
        {"src", {within(R"(<link rel="icon" href=")", "\"")}}, {"sizes", {"any"}}, {"type", {"image/svg+xml"}}}};
    const Value manifest{Value::Object{{"name", {"Freebody"}},
                                       {"start_url", {"index.html"}},
                                       {"display", {"standalone"}},
                                       {"icons", {Value::List{icon}}}}};
    return {{"freebody.webmanifest", json_page(manifest)},
            {"offline.js", within(R"(<script id="worker" type="text/plain" data-own="">)", "</script>")}};
}

std::vector<ZipMember> scorm_package(std::string page, const Scene& worksheet) {
    const Setup setup = compile(worksheet);
    if (!is_worksheet(setup) || setup.assignment->feedback != Feedback::gradebook)
        throw BadInput("a package is of a worksheet that was made for a gradebook");
    const std::string title = "<title>" + escaped(title_of(worksheet, "")) + "</title>";
    const std::string manifest = R"(<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="freebody-)" +
                                 escaped(setup.assignment->class_seed) + R"(" version="1.0"
    xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="worksheet">
    <organization identifier="worksheet">)" +
                                 title + R"(<item identifier="item" identifierref="page">)" + title +
                                 R"(</item></organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
)";
    return {{"imsmanifest.xml", manifest}, {"index.html", page_opening_on(std::move(page), {worksheet})}};
}

void save_as_page(Workspace& workspace, const Scene& scene, const std::string& name, const std::string& advice) {
    if (!workspace.session().files.page) throw BadInput("this copy of Freebody has no web page to share");
    const auto saved = [advice](Workspace& own, const std::string& path) {
        if (!own.shows("worksheet")) own.hide(Dock::dialog);  // its sheets may be wanted too
        own.say(saved_in_words(own, path) + " Hand out that one file: it opens in any browser, with no network." +
                advice);
    };
    workspace.request({WriteFile{
        "Save as a web page",
        {{"Web pages", {"html"}}},
        "",
        name + ".html",
        page_opening_on(workspace.session().files.page(), {scene, source_of(workspace, scene), workspace.solver()}),
        saved}});
}

void copy_as_link(Workspace& workspace, const Scene& scene) {
    const std::string source = source_of(workspace, scene);
    const bool as_built_in = is_built_in(source) && load_scene(source).scene == scene;
    workspace.session().files.copy_link(public_name(source), as_built_in ? "" : json_line(scene.root));
}

}  // namespace freebody
