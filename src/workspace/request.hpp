// What only a shell can do. It does each when it can, and calls what follows through `Workspace::attempt`. If the user
// cancels, nothing follows; if it fails, the shell has the workspace say so.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "scene/file/archive.hpp"
#include "scene/text.hpp"

namespace freebody {

class Workspace;
struct Frame;

struct FileType {
    std::string label;                 ///< `Scenes`
    std::vector<std::string> endings;  ///< `freebody`; the first is the usual one
};

struct ReadFile {
    std::string title;
    std::vector<FileType> types;
    std::string path;  ///< empty to let the user choose
    std::function<void(Workspace&, const std::string& path, const std::string& text)> then;
    /// If set, a file that cannot be read comes here, and the shell says nothing.
    std::function<void(Workspace&, const std::string& cause)> otherwise;
    /// For a workbook's sheets or an archive's members. Without it, those are refused.
    std::function<void(Workspace&, const std::string& path, const std::vector<NamedText>& texts)> then_unpacked;
};

/// Calls whichever of its sequels is for what the shell found in the file. Throws BadInput.
void hand_over(const ReadFile& request, Workspace& workspace, const std::string& path,
               const std::vector<NamedText>& texts);

/// The user chooses any number, and each is taken as if it had been dropped.
struct ChooseFiles {
    std::string title;
    std::vector<FileType> types;
};

/// All or nothing: a failure leaves any old file as it was.
struct WriteFile {
    std::string title;
    std::vector<FileType> types;
    std::string path;       ///< empty to let the user choose
    std::string suggested;  ///< the name that they are offered
    std::string bytes;
    std::function<void(Workspace&, const std::string& path)> then;  ///< may be empty
    std::vector<ZipMember> members;  ///< if there are any, the file is a zip of them, and `bytes` is empty
};

/// Draws a frame at its camera's size.
struct Photograph {
    std::shared_ptr<const Frame> frame;
    std::function<void(Workspace&, const std::string& png)> then;
};

/// Adds a picture to an animated GIF. The shell lets the user act between one and the next.
struct ClipPicture {
    std::vector<std::shared_ptr<const Frame>> parts;  ///< of one width, each under the last
    int delay = 0;                                    ///< hundredths of a second
    bool first = false;                               ///< it starts a new file
    bool last = false;
    std::function<void(Workspace&, const std::string& gif)> then;  ///< `gif` is empty until the last
};

struct CopyText {
    std::string text;
};

struct PasteText {
    std::function<void(Workspace&, const std::string& text)> then;
};

struct Ask {
    std::string question;
    std::string detail;
    std::vector<std::string> answers;  ///< the first is the default; closing the question gives the last
    std::function<void(Workspace&, std::size_t answer)> then;
};

struct ShowManual {
    std::string page;  ///< `window`, for docs/window.md; empty for the first
};

struct ReportBug {};

/// With no sound device, nothing happens.
struct PlaySound {
    static constexpr int rate = 22050;  ///< samples a second, of one channel
    std::vector<std::int16_t> samples;
};

/// Plays round and round, at PlaySound's rate, in place of any other music. With no samples it only stops that.
struct PlayMusic {
    std::vector<std::int16_t> samples;
};

/// What the action table fills.
enum class ShowActions : std::uint8_t { menus, add_menu, finder, places };

/// Unsaved work has been dealt with.
struct Quit {};

struct Request {
    std::variant<ReadFile, ChooseFiles, WriteFile, Photograph, ClipPicture, CopyText, PasteText, Ask, ShowManual,
                 ReportBug, PlaySound, PlayMusic, ShowActions, Quit>
        what;
};

}  // namespace freebody
