// What the studio asks of the page: files, questions, the clipboard and sound.
#include <cstdint>
#include <utility>

#include "lab/self_check.hpp"
#include "scene/assignment.hpp"
#include "studio/file_actions.hpp"
#include "studio/gradebook.hpp"
#include "studio/help.hpp"
#include "web/bridge.hpp"
#include "workspace/document.hpp"
#include "workspace/files.hpp"

namespace freebody::web {

FREEBODY_ENUM(ShowActions, menus, add_menu, finder, places);
FREEBODY_STRUCT(NamedText, name, text);
FREEBODY_STRUCT(SceneLink, source, scene);
FREEBODY_STRUCT(GradebookReport, percent, finished, code);

namespace {

/// Where the items are in the engine's memory. They last until the request is answered or dropped.
template <class Items>
auto bytes_in_memory(const Items& items) {
    const std::size_t size = items.size() * sizeof(items[0]);
    const void* at = items.data();
    return Record<"Bytes">().with<"at">(reinterpret_cast<std::uintptr_t>(at)).with<"size">(size);
}

std::vector<std::string> endings_of(const std::vector<FileType>& types) {
    std::vector<std::string> endings;
    for (const FileType& type : types) endings.insert(endings.end(), type.endings.begin(), type.endings.end());
    return endings;
}

auto described(const ReadFile& file) {
    return Record<"ReadFile">()
        .with<"path">(file.path)
        .with<"endings">(endings_of(file.types))
        .with<"optional">(static_cast<bool>(file.otherwise));
}

auto described(const ChooseFiles& files) { return Record<"ChooseFiles">().with<"endings">(endings_of(files.types)); }

auto described(const ZipMember& member) {
    return Record<"ZipMember">().with<"name">(member.name).with<"bytes">(bytes_in_memory(member.bytes));
}

auto described(const WriteFile& file) {
    std::vector<decltype(described(ZipMember{}))> members;
    members.reserve(file.members.size());
    for (const ZipMember& member : file.members) members.push_back(described(member));
    return Record<"WriteFile">()
        .with<"title">(file.title)
        .with<"path">(file.path)
        .with<"suggested">(file.suggested)
        .with<"endings">(endings_of(file.types))
        .with<"bytes">(bytes_in_memory(file.bytes))
        .with<"members">(members);
}

auto described(const Photograph& photograph) {
    const Camera& camera = photograph.frame->camera;
    return Record<"Photograph">().with<"width">(camera.width).with<"height">(camera.height);
}

auto described(const ClipPicture& picture) {
    std::vector<int> heights;
    heights.reserve(picture.parts.size());
    for (const auto& part : picture.parts) heights.push_back(part->camera.height);
    return Record<"ClipPicture">()
        .with<"width">(picture.parts.at(0)->camera.width)
        .with<"heights">(heights)
        .with<"delay">(picture.delay)
        .with<"first">(picture.first)
        .with<"last">(picture.last);
}

auto described(const Ask& ask) {
    return Record<"Ask">().with<"question">(ask.question).with<"detail">(ask.detail).with<"answers">(ask.answers);
}

auto described(const PlaySound& sound) {
    return Record<"PlaySound">().with<"rate">(PlaySound::rate).with<"samples">(bytes_in_memory(sound.samples));
}

auto described(const PlayMusic& music) {
    return Record<"PlayMusic">().with<"rate">(PlaySound::rate).with<"samples">(bytes_in_memory(music.samples));
}

auto described(ShowActions which) { return Record<"ShowMenu">().with<"which">(which); }
auto described(const CopyText& copy) { return Record<"CopyText">().with<"text">(copy.text); }
auto described(const PasteText& /*unused*/) { return Record<"PasteText">(); }
auto described(const ShowManual& manual) { return Record<"ShowManual">().with<"page">(manual.page); }
auto described(const ReportBug& /*unused*/) { return Record<"ReportBug">(); }
auto described(const Quit& /*unused*/) { return Record<"Quit">(); }

auto ticket_for(Bridge& bridge, Request request) {
    const int ticket = ++bridge.serial;
    const Request& held = bridge.requests[ticket] = std::move(request);
    return Record<"Request">().with<"ticket">(ticket).with<"what">(
        map_variant(held.what, [](const auto& what) { return described(what); }));
}

/// Each has a ticket, by which the page may answer it, and must then drop it.
auto take_requests(Bridge& bridge) {
    std::vector<decltype(ticket_for(bridge, {}))> requests;
    for (Request& request : bridge.studio.take_requests()) requests.push_back(ticket_for(bridge, std::move(request)));
    return requests;
}

std::vector<SceneLink> take_links(Bridge& bridge) { return std::exchange(bridge.links, {}); }

template <class What>
What redeem(Bridge& bridge, int ticket) {
    What what = std::get<What>(std::move(bridge.requests.at(ticket).what));
    bridge.requests.erase(ticket);
    return what;
}

void file_read(Bridge& bridge, int ticket, const std::string& name, const std::vector<NamedText>& texts) {
    hand_over(redeem<ReadFile>(bridge, ticket), bridge.studio.workspace(), name, texts);
}

void clip_extended(Bridge& bridge, int ticket, const Binary& gif) {
    redeem<ClipPicture>(bridge, ticket).then(bridge.studio.workspace(), gif.bytes);
}

void file_written(Bridge& bridge, int ticket, const std::string& name) {
    if (const auto file = redeem<WriteFile>(bridge, ticket); file.then) file.then(bridge.studio.workspace(), name);
}

void photographed(Bridge& bridge, int ticket, const Binary& png) {
    redeem<Photograph>(bridge, ticket).then(bridge.studio.workspace(), png.bytes);
}

void pasted(Bridge& bridge, int ticket, const std::string& text) {
    redeem<PasteText>(bridge, ticket).then(bridge.studio.workspace(), text);
}

void answered(Bridge& bridge, int ticket, std::size_t choice) {
    redeem<Ask>(bridge, ticket).then(bridge.studio.workspace(), choice);
}

/// The page has done with it. If it was not answered, it was cancelled, it failed, or it needs no answer.
void drop(Bridge& bridge, int ticket) {
    const auto held = bridge.requests.extract(ticket);
    const auto* file = held ? std::get_if<ReadFile>(&held.mapped().what) : nullptr;
    if (file != nullptr && file->otherwise)
        file->otherwise(bridge.studio.workspace(), "it was not among the files chosen");
}

/// Into the canvas, which must be of its size.
bool draw_photograph(Bridge& bridge, int ticket, std::size_t part) {
    const auto& what = bridge.requests.at(ticket).what;
    const auto* clip = std::get_if<ClipPicture>(&what);
    const Frame& frame = clip != nullptr ? *clip->parts.at(part) : *std::get<Photograph>(what).frame;
    if (!bridge.renderer) return false;
    bridge.renderer->draw(frame, {0, 0, frame.camera.width, frame.camera.height}, Finish::smooth, 0);
    return true;
}

/// The page's own text, and whether it has an address that links can be made from.
void offer_sharing(Bridge& bridge, std::string page, bool hosted) {
    Files& files = bridge.studio.session().files;
    files.page = [text = std::move(page)] { return text; };
    if (!hosted) return;
    files.copy_link = [&bridge](const std::string& source, const std::string& scene) {
        bridge.links.push_back({source, scene});
    };
}

bool wants_gradebook(const Studio& studio) {
    const Setup& setup = *studio.workspace().own_document().setup();
    return setup.assignment && setup.assignment->feedback == Feedback::gradebook;
}

bool computes_rightly(const Bridge& /*unused*/) { return gives_known_results(known_results()); }

auto report_bug(const Studio& studio, const std::string& browser) {
    return Record<"BugReport">()
        .with<"text">(bug_report(studio.workspace(), "Freebody " FREEBODY_VERSION ", in " + browser))
        .with<"address">(FREEBODY_BUG_URL);
}

}  // namespace

Calls request_calls() {
    return {
        call("takeRequests", take_requests),
        call("takeLinks", take_links),
        call("fileRead", file_read, "ticket", "name", "texts"),
        call("clipExtended", clip_extended, "ticket", "gif"),
        call("fileWritten", file_written, "ticket", "name"),
        call("photographed", photographed, "ticket", "png"),
        call("pasted", pasted, "ticket", "text"),
        call("answered", answered, "ticket", "choice"),
        call("drop", drop, "ticket"),
        call("drawPhotograph", draw_photograph, "ticket", "part"),
        call("fileDropped", drop_file, "name"),
        call("offerSharing", offer_sharing, "page", "hosted"),
        call("wantsGradebook", wants_gradebook),
        call("joinGradebook", join_gradebook, "student", "code"),
        call("takeGradebookReport", take_gradebook_report),
        call("computesRightly", computes_rightly),
        call("bugReport", report_bug, "browser"),
    };
}

}  // namespace freebody::web
