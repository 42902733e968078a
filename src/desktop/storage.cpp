#include "desktop/storage.hpp"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>
#include <QStandardPaths>
#include <QUuid>
#include <stdexcept>
#include <utility>

namespace freebody {
namespace {

constexpr qint64 largest_file = 64 << 20;

std::unique_ptr<QLockFile> lock_for(const QString& file) {
    auto lock = std::make_unique<QLockFile>(file + ".lock");
    lock->setStaleLockTime(0);  // stale only when its process has gone, however long it has been held
    return lock->tryLock() ? std::move(lock) : nullptr;
}

/// One line about it, then the scene.
std::string bytes_of(const Unsaved& draft) {
    const QJsonObject about{{"path", QString::fromStdString(draft.path)}};
    return QJsonDocument(about).toJson(QJsonDocument::Compact).toStdString() + '\n' + draft.text;
}

std::optional<Unsaved> draft_in(const QFileInfo& entry) {
    QFile file(entry.filePath());
    if (!file.open(QIODevice::ReadOnly)) return std::nullopt;
    const QJsonObject about = QJsonDocument::fromJson(file.readLine()).object();
    return Unsaved{file.readAll().toStdString(), about["path"].toString().toStdString()};
}

}  // namespace

QString data_folder() { return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/freebody"; }

std::optional<std::string> write_whole(const QString& path, std::string_view bytes) {
    QSaveFile file(path);
    const QByteArray data = QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
    if (file.open(QIODevice::WriteOnly) && file.write(data) == data.size() && file.commit()) return std::nullopt;
    return file.errorString().toStdString();
}

std::string read_whole(const QString& path) {
    const QFileInfo entry(path);
    if (entry.exists() && !entry.isFile()) throw std::runtime_error("it is not a file");
    if (entry.size() > largest_file) throw std::runtime_error("it is larger than 64 MB");
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) throw std::runtime_error(file.errorString().toStdString());
    return file.readAll().toStdString();
}

Autosave::Autosave()
    : folder_(data_folder() + "/autosave"),
      file_(folder_ + '/' + QUuid::createUuid().toString(QUuid::Id128) + ".draft") {
    writer_.setMaxThreadCount(1);
}

void Autosave::keep(const Unsaved& draft) {
    if (!lock_) {
        QDir().mkpath(folder_);
        lock_ = lock_for(file_);
    }
    writer_.start([this, file = file_, bytes = bytes_of(draft)] {
        std::optional<std::string> cause = write_whole(file, bytes);
        const std::lock_guard held(trouble_guard_);
        trouble_ = std::move(cause);
    });
}

void Autosave::discard() {
    if (lock_) writer_.start([file = file_] { QFile::remove(file); });
}

std::optional<Unsaved> Autosave::claim_orphan() {
    for (const QFileInfo& entry : QDir(folder_).entryInfoList({"*.draft"}, QDir::Files, QDir::Time)) {
        orphan_lock_ = lock_for(entry.filePath());
        if (!orphan_lock_) continue;
        orphan_ = entry.filePath();
        if (std::optional<Unsaved> draft = draft_in(entry)) return draft;
    }
    orphan_lock_.reset();
    return std::nullopt;
}

void Autosave::settle(bool remove) {
    if (!orphan_lock_) return;
    writer_.waitForDone();
    if (remove && !trouble_) QFile::remove(orphan_);
    orphan_lock_.reset();
}

std::optional<std::string> Autosave::take_trouble() {
    const std::lock_guard held(trouble_guard_);
    return std::exchange(trouble_, std::nullopt);
}

}  // namespace freebody
