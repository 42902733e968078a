#include "desktop/keeper.hpp"

#include <QCoreApplication>
#include <QSettings>
#include <utility>

#include "desktop/appearance.hpp"
#include "studio/document.hpp"
#include "studio/files.hpp"
#include "studio/studio.hpp"
#include "studio/viewpoint.hpp"

namespace freebody {

Keeper::Keeper(const Shell& shell) : shell_(shell) {
    QCoreApplication::setOrganizationName("freebody");
    QCoreApplication::setApplicationName("freebody");
    const QSettings settings;
    seen_dark_ = shell.studio.viewpoint().dark = settings.value("dark").toBool();
    seen_recent_ = settings.value("recent").toStringList();
    for (const QString& path : seen_recent_) shell.studio.files().recent.push_back(path.toStdString());
    delay_.setSingleShot(true);
    delay_.setInterval(1000);
    QObject::connect(&delay_, &QTimer::timeout, [this] { save(); });
    offer_orphan();
}

void Keeper::offer_orphan() {
    const std::optional<Unsaved> orphan = autosave_.claim_orphan();
    if (!orphan) return;
    offer_recovery(shell_.studio, orphan->text, orphan->path, [this](Studio& /*unused*/) {
        save();  // before the only other copy goes
        autosave_.settle(true);
    });
}

void Keeper::refresh() {
    Studio& studio = shell_.studio;
    const bool modified = studio.document().modified();
    const bool edited = std::exchange(seen_, studio.shared_setup()) != studio.shared_setup();
    if (std::exchange(seen_modified_, modified) && !modified) autosave_.discard();
    if (edited && modified && !delay_.isActive()) delay_.start();
    if (const std::optional<std::string> cause = autosave_.take_trouble())
        studio.say("Autosave failed: " + *cause + ". Save your work yourself.", true);

    QStringList recent;
    for (const std::string& path : studio.files().recent) recent.append(text_of(path));
    if (std::exchange(seen_recent_, recent) != recent) QSettings().setValue("recent", recent);
    if (std::exchange(seen_dark_, studio.viewpoint().dark) != studio.viewpoint().dark)
        QSettings().setValue("dark", seen_dark_);
}

void Keeper::save() {
    const std::optional<std::string> text = text_to_autosave(shell_.studio);
    text ? autosave_.keep({*text, shell_.studio.document().source()}) : autosave_.discard();
}

void Keeper::close() {
    delay_.stop();
    autosave_.discard();
    autosave_.settle(false);
}

}  // namespace freebody
