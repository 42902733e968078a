// Does what the studio asks of a shell: files, the clipboard, questions, the manual. No dialog blocks the window's
// loop.
#pragma once

#include <QString>

#include "codecs/gif_writer.hpp"
#include "desktop/shell.hpp"
#include "workspace/request.hpp"

class QWidget;

namespace freebody {

struct Release {
    QString version;
    QString bug_url;  ///< the project's issue page; empty if the build names none
};

void serve(const Shell& shell, QWidget* window, const ReadFile& request);
void serve(const Shell& shell, QWidget* window, const ChooseFiles& request);
void serve(const Shell& shell, QWidget* window, const WriteFile& request);
void serve(const Shell& shell, QWidget* window, const Photograph& request);
void serve(const Shell& shell, std::unique_ptr<GifWriter>& clip, const ClipPicture& request);
void serve(const Shell& shell, QWidget* window, const CopyText& request);
void serve(const Shell& shell, QWidget* window, const PasteText& request);
void serve(const Shell& shell, QWidget* window, const Ask& request);
void serve(const Shell& shell, QWidget* window, const PlaySound& request);
void serve(const Shell& shell, QWidget* window, const PlayMusic& request);
void serve(const Shell& shell, QWidget* window, const ShowManual& request);

/// Opens the issue page; or, with none, shows a report to copy.
void report_bug(const Shell& shell, QWidget* window, const Release& release);

}  // namespace freebody
