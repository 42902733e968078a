#include "desktop/settings.hpp"

#include <QCoreApplication>
#include <QSettings>

#include "desktop/appearance.hpp"
#include "workspace/session.hpp"

namespace freebody {
namespace {

QVariantMap settings_of(const Session& session) {
    QStringList recent;
    for (const std::string& path : session.files.recent) recent.append(text_of(path));
    return {{"dark", session.dark}, {"muted", session.muted}, {"recent", recent}};
}

}  // namespace

StoredSettings::StoredSettings(Session& session) {
    QCoreApplication::setOrganizationName("freebody");
    QCoreApplication::setApplicationName("freebody");
    const QSettings stored;
    session.dark = stored.value("dark").toBool();
    session.muted = stored.value("muted").toBool();
    for (const QString& path : stored.value("recent").toStringList())
        session.files.recent.push_back(path.toStdString());
    seen_ = settings_of(session);
}

void StoredSettings::refresh(const Session& session) {
    const QVariantMap now = settings_of(session);
    for (const QString& key : now.keys()) {
        if (now[key] != seen_[key]) QSettings().setValue(key, now[key]);
    }
    seen_ = now;
}

}  // namespace freebody
