#include "desktop/storage.hpp"

#include <QDateTime>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>
#include <QRandomGenerator>
#include <QSaveFile>
#include <QStandardPaths>
#include <stdexcept>
#include <utility>

namespace freebody {
namespace {

constexpr qint64 largest_file = 64 << 20;

/// A file for each key. One that is there but cannot be read is never written over.
class FolderStorage final : public Storage {
public:
    std::optional<std::string> read(const std::string& key) const override {
        QFile file(path_of(key));
        return file.open(QIODevice::ReadOnly) ? std::optional(file.readAll().toStdString()) : std::nullopt;
    }

    std::optional<std::string> write(const std::string& key, const std::string& text) override {
        const QFileInfo entry(path_of(key));
        QDir().mkpath(entry.path());
        const std::optional<std::string> cause =
            entry.exists() && !entry.isReadable() ? "it cannot be read" : write_whole(entry.filePath(), text);
        if (!cause) return std::nullopt;
        return entry.filePath().toStdString() + " cannot be written (" + *cause + ")";
    }

    void remove(const std::string& key) override { QFile::remove(path_of(key)); }

    std::vector<std::string> keys() const override {
        std::vector<std::string> all;
        for (const QString& name : QDir(data_folder() + "/kept").entryList(QDir::Files))
            all.push_back(name.toStdString());
        return all;
    }

private:
    static QString path_of(const std::string& key) {
        const QString name = QString::fromStdString(key);
        return data_folder() + (name.startsWith("stars") ? "/progress.json" + name.mid(5) : "/kept/" + name);
    }
};

/// Each is a line about it, then the scene. One whose lock is held belongs to a window that is still open.
std::vector<Surroundings::Draft> released_drafts() {
    std::vector<Surroundings::Draft> drafts;
    const QDir folder(data_folder() + "/autosave");
    for (const QFileInfo& entry : folder.entryInfoList({"*.draft"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        const auto lock = std::make_shared<QLockFile>(entry.filePath() + ".lock");
        lock->setStaleLockTime(0);  // stale only when its process has gone, however long it has been held
        QFile file(entry.filePath());
        if (!lock->tryLock() || !file.open(QIODevice::ReadOnly)) continue;
        const QString path = QJsonDocument::fromJson(file.readLine()).object()["path"].toString();
        drafts.push_back({path.toStdString(), file.readAll().toStdString(),
                          [lock, name = entry.filePath()] { QFile::remove(name); }});
    }
    return drafts;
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

Surroundings desktop_surroundings(SolverChoice solver) {
    return {.solver = solver,
            .keeping = {std::make_shared<FolderStorage>()},
            .seed = QRandomGenerator::global()->generate64(),
            .local_time = [] { return QDateTime::currentDateTime().toString("yyyy-MM-dd HH:mm").toStdString(); },
            .drafts = released_drafts()};
}

}  // namespace freebody
