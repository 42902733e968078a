// What the studio asks of the page: files, questions, the clipboard and sound.
#include <array>
#include <utility>

#include "math/overloaded.hpp"
#include "studio/files.hpp"
#include "studio/help.hpp"
#include "web/bridge.hpp"

namespace freebody::web {
namespace {

JsonObject errand(const char* kind) { return JsonObject().with("kind", kind); }

Json endings_of(const std::vector<FileType>& types) {
    std::vector<std::string> endings;
    for (const FileType& type : types) endings.insert(endings.end(), type.endings.begin(), type.endings.end());
    return json_list(endings);
}

JsonObject sound(const char* kind, const std::vector<std::int16_t>& samples) {
    return errand(kind)
        .with("rate", PlaySound::rate)
        .with("samples", json_bytes(samples.data(), samples.size() * sizeof(std::int16_t)));
}

JsonObject described(const ReadFile& file) {
    return errand("read")
        .with("path", file.path)
        .with("endings", endings_of(file.types))
        .with("optional", static_cast<bool>(file.otherwise));
}

JsonObject described(const WriteFile& file) {
    return errand("write")
        .with("title", file.title)
        .with("path", file.path)
        .with("suggested", file.suggested)
        .with("endings", endings_of(file.types))
        .with("bytes", json_bytes(file.bytes.data(), file.bytes.size()));
}

JsonObject described(const Photograph& photograph) {
    const Camera& camera = photograph.frame->camera;
    return errand("photograph").with("width", camera.width).with("height", camera.height);
}

JsonObject described(const Ask& ask) {
    return errand("ask")
        .with("question", ask.question)
        .with("detail", ask.detail)
        .with("answers", json_list(ask.answers));
}

JsonObject described(ShowActions which) {
    constexpr std::array kinds{"menus", "addMenu", "finder"};
    return errand(kinds.at(static_cast<std::size_t>(which)));
}

JsonObject described(const CopyText& copy) { return errand("copy").with("text", copy.text); }
JsonObject described(const PasteText& /*unused*/) { return errand("paste"); }
JsonObject described(const ShowManual& manual) { return errand("manual").with("page", manual.page); }
JsonObject described(const ReportBug& /*unused*/) { return errand("bug"); }
JsonObject described(const PlaySound& effect) { return sound("sound", effect.samples); }
JsonObject described(const PlayMusic& music) { return sound("music", music.samples); }
JsonObject described(const Quit& /*unused*/) { return errand("quit"); }

/// Each has a ticket, by which the page must settle or drop it.
Json take_errands(Bridge& bridge, const Given& /*unused*/) {
    std::vector<Json> errands = std::exchange(bridge.own_errands, {});
    for (Request& request : bridge.studio.take_requests()) {
        const int ticket = ++bridge.serial;
        const Request& held = bridge.errands[ticket] = std::move(request);
        errands.push_back(
            std::visit([](const auto& what) { return described(what); }, held.what).with("ticket", ticket).done());
    }
    return json_list(errands);
}

Request take(Bridge& bridge, int ticket) {
    Request request = std::move(bridge.errands.at(ticket));
    bridge.errands.erase(ticket);
    return request;
}

/// After the ticket comes what the errand brought.
Json settle_errand(Bridge& bridge, const Given& given) {
    Studio& studio = bridge.studio;
    const auto written = [&](const WriteFile& file) {
        if (file.then) file.then(studio, given.text(1));
    };
    std::visit(Overloaded{written, [&](const ReadFile& file) { file.then(studio, given.text(1), given.text(2)); },
                          [&](const Photograph& photograph) { photograph.then(studio, given.text(1)); },
                          [&](const PasteText& paste) { paste.then(studio, given.text(1)); },
                          [&](const Ask& ask) { ask.then(studio, given.whole(1)); }, [](const auto& /*unused*/) {}},
               take(bridge, given.whole(0)).what);
    return {};
}

/// It was cancelled, it failed, or nothing follows from it.
Json drop(Bridge& bridge, const Given& given) {
    const Request request = take(bridge, given.whole(0));
    const auto* file = std::get_if<ReadFile>(&request.what);
    if (file != nullptr && file->otherwise) file->otherwise(bridge.studio, "it was not among the files chosen");
    return {};
}

/// Into the canvas, which must be of its size.
Json draw_photograph(Bridge& bridge, const Given& given) {
    const Frame& frame = *std::get<Photograph>(bridge.errands.at(given.whole(0)).what).frame;
    if (!bridge.renderer) return json(false);
    bridge.renderer->draw(frame, {0, 0, frame.camera.width, frame.camera.height}, Finish::smooth, 0);
    return json(true);
}

Json file_dropped(Bridge& bridge, const Given& given) {
    drop_file(bridge.studio, given.text(0));
    return {};
}

/// The page's own text, and whether it has an address that links can be made from.
Json offer_sharing(Bridge& bridge, const Given& given) {
    Files& files = bridge.studio.files();
    files.page = [page = given.text(0)] { return page; };
    if (!given.flag(1)) return {};
    files.copy_link = [&bridge](const std::string& source, const std::string& scene) {
        bridge.own_errands.push_back(errand("link").with("source", source).with("scene", scene).done());
    };
    return {};
}

Json report_bug(Bridge& bridge, const Given& given) {
    const std::string text = bug_report(bridge.studio, "Freebody " FREEBODY_VERSION ", in " + given.text(0));
    return JsonObject().with("text", text).with("address", FREEBODY_BUG_URL).done();
}

}  // namespace

Calls errand_calls() {
    return {{"takeErrands", take_errands},
            {"settle", settle_errand},
            {"drop", drop},
            {"drawPhotograph", draw_photograph},
            {"fileDropped", file_dropped},
            {"offerSharing", offer_sharing},
            {"bugReport", report_bug}};
}

}  // namespace freebody::web
