// The user's settings, which outlive the window: the theme, the sound and the recent files.
#pragma once

#include <QVariantMap>

namespace freebody {

struct Session;

class StoredSettings {
public:
    /// Hands the stored ones to the session.
    explicit StoredSettings(Session& session);
    /// Writes only what has changed, so that another window's choices stay.
    void refresh(const Session& session);

private:
    QVariantMap seen_;
};

}  // namespace freebody
