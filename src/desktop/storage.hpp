// Files on this computer: the user's own, and the copies that outlive a crash.
#pragma once

#include <QLockFile>
#include <QString>
#include <QThreadPool>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

namespace freebody {

/// Where Freebody keeps its own files. It may not exist yet.
QString data_folder();

/// The file holds either all of the bytes or what it held before. Gives the cause of a failure.
std::optional<std::string> write_whole(const QString& path, std::string_view bytes);

/// Throws std::runtime_error with the cause.
std::string read_whole(const QString& path);

/// Unsaved work.
struct Unsaved {
    std::string text;
    std::string path;  ///< of the file that it is a change to, if any
};

/// One window's autosave. It holds a lock while it lives, so that a draft with no living lock was left by a crash.
class Autosave {
public:
    Autosave();

    /// Writes in the background, in the order asked.
    void keep(const Unsaved& draft);
    void discard();

    /// The newest draft that a crash left. No other window is offered it until `settle`.
    std::optional<Unsaved> claim_orphan();

    /// Removes the claimed draft once all that was asked is written; or else leaves it to be offered next time.
    void settle(bool remove);

    /// Why the last write failed, once.
    std::optional<std::string> take_trouble();

private:
    QString folder_;
    QString file_;
    std::unique_ptr<QLockFile> lock_;
    QString orphan_;
    std::unique_ptr<QLockFile> orphan_lock_;
    std::mutex trouble_guard_;
    std::optional<std::string> trouble_;
    QThreadPool writer_;  ///< last, so that it finishes before the others go
};

}  // namespace freebody
