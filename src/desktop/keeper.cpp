#include "desktop/keeper.hpp"

#include <QCoreApplication>
#include <QDir>
#include <QRandomGenerator>
#include <QSettings>
#include <utility>

#include "desktop/appearance.hpp"
#include "studio/document.hpp"
#include "studio/files.hpp"
#include "studio/game/game.hpp"
#include "studio/studio.hpp"
#include "studio/view/viewpoint.hpp"

namespace freebody {
namespace {

QString stars_file() { return data_folder() + "/progress.json"; }

}  // namespace

Keeper::Keeper(const Shell& shell) : shell_(shell) {
    QCoreApplication::setOrganizationName("freebody");
    QCoreApplication::setApplicationName("freebody");
    const QSettings settings;
    seen_dark_ = shell.studio.viewpoint().dark = settings.value("dark").toBool();
    seen_recent_ = settings.value("recent").toStringList();
    for (const QString& path : seen_recent_) shell.studio.files().recent.push_back(path.toStdString());
    Game& game = shell.studio.game();
    game.seed = QRandomGenerator::global()->generate64();
    seen_muted_ = game.muted = settings.value("muted").toBool();
    seen_stars_ = game.progress = read_stars();
    delay_.setSingleShot(true);
    delay_.setInterval(1000);
    QObject::connect(&delay_, &QTimer::timeout, [this] { save(); });
    offer_orphan();
}

/// A file that cannot be used gets another name, so that it is never written over.
Stars Keeper::read_stars() {
    const QString path = stars_file();
    if (!QFileInfo::exists(path)) return {};
    try {
        return read_progress(read_whole(path));
    } catch (const std::runtime_error& error) {
        QString aside = path + ".damaged";
        for (int number = 2; QFileInfo::exists(aside); ++number) aside = path + ".damaged" + QString::number(number);
        stars_are_stuck_ = !QFile::rename(path, aside);
        const auto* bad = dynamic_cast<const BadInput*>(&error);
        shell_.studio.say(
            "Your stars could not be read. " +
                (bad != nullptr ? in_a_sentence(*bad) : std::string(error.what()) + ".") +
                (stars_are_stuck_ ? " The file is left as it is: " + path : " The file is kept as " + aside)
                    .toStdString(),
            true);
        return {};
    }
}

/// With any that another window has won meanwhile.
void Keeper::keep_stars() {
    Stars& stars = shell_.studio.game().progress;
    if (stars == seen_stars_) return;
    seen_stars_ = stars = merged(read_stars(), stars);
    if (stars_are_stuck_) return;
    QDir().mkpath(data_folder());
    if (const std::optional<std::string> cause = write_whole(stars_file(), write_progress(stars)))
        shell_.studio.say("Your stars could not be saved: " + *cause + ".", true);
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
    const bool modified = studio.own_document().modified();
    const bool edited = std::exchange(seen_, studio.own_document().setup()) != studio.own_document().setup();
    if (std::exchange(seen_modified_, modified) && !modified) autosave_.discard();
    if (edited && modified && !delay_.isActive()) delay_.start();
    if (const std::optional<std::string> cause = autosave_.take_trouble())
        studio.say("Autosave failed: " + *cause + ". Save your work yourself.", true);

    keep_stars();
    if (std::exchange(seen_muted_, studio.game().muted) != studio.game().muted)
        QSettings().setValue("muted", seen_muted_);
    QStringList recent;
    for (const std::string& path : studio.files().recent) recent.append(text_of(path));
    if (std::exchange(seen_recent_, recent) != recent) QSettings().setValue("recent", recent);
    if (std::exchange(seen_dark_, studio.viewpoint().dark) != studio.viewpoint().dark)
        QSettings().setValue("dark", seen_dark_);
}

void Keeper::save() {
    const std::optional<std::string> text = text_to_autosave(shell_.studio);
    text ? autosave_.keep({*text, shell_.studio.own_document().source()}) : autosave_.discard();
}

void Keeper::close() {
    delay_.stop();
    autosave_.discard();
    autosave_.settle(false);
}

}  // namespace freebody
