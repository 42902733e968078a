#include "desktop/desktop.hpp"

#include <QApplication>
#include <QFileInfo>
#include <array>
#include <clocale>
#include <cstdlib>
#include <iostream>

#include "desktop/appearance.hpp"
#include "desktop/main_window.hpp"
#include "desktop/storage.hpp"
#include "desktop/viewport.hpp"
#include "desktop/workers.hpp"
#include "studio/key_presses.hpp"
#include "studio/studio.hpp"
#include "workspace/files.hpp"

namespace freebody {
namespace {

/// Qt aborts when it cannot reach the display or finds no OpenGL to fall back on. Neither is a crash.
void leave_on_fatal_message(QtMsgType type, const QMessageLogContext& /*unused*/, const QString& message) {
    if (type != QtFatalMsg) {
        if (type != QtDebugMsg && type != QtInfoMsg) std::cerr << message.toStdString() << '\n';
        return;
    }
    std::cerr << "freebody: cannot open a window: the display does not answer, or it has no OpenGL. "
                 "“freebody run” and “freebody render” need no display.\n";
    std::_Exit(1);
}

}  // namespace

bool has_display() {
    // These platforms show nothing, and give a widget no OpenGL.
    const QByteArray platform = qgetenv("QT_QPA_PLATFORM");
    if (platform.startsWith("offscreen") || platform.startsWith("minimal")) return false;
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY");
}

int open_window(const WindowRequest& request) {
    std::string name = "freebody";
    std::array<char*, 2> arguments{name.data(), nullptr};
    int count = 1;
    const QtMessageHandler usual = qInstallMessageHandler(leave_on_fatal_message);
    const QApplication application(count, arguments.data());
    QApplication::setDesktopFileName("freebody");
    std::setlocale(LC_NUMERIC, "C");  // Qt takes up the user's locale
    apply_theme();
    if (!choose_opengl()) {
        report_no_opengl("this display does not offer it");
        return 1;
    }
    qInstallMessageHandler(usual);

    // Work is known again by its file's whole path.
    const bool is_file = !request.source.empty() && !is_built_in(request.source);
    const std::string source =
        is_file ? QFileInfo(text_of(request.source)).absoluteFilePath().toStdString() : request.source;
    Studio studio({request.scene, source}, desktop_surroundings(request.solver));
    studio.session().files.page = request.page;
    MainWindow window(studio, {FREEBODY_VERSION, FREEBODY_BUG_URL});
    window.show();
    window.activateWindow();
    press_keys(studio, request.keys);
    const int status = QApplication::exec();
    // One step of a huge scene may take long, and nothing waits for its result.
    if (Workers::any_at_work()) std::_Exit(status);
    return status;
}

}  // namespace freebody
