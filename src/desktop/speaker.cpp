// Plays sounds and music, if there is anything to play them on.
#include <QAudioDevice>
#include <QAudioSink>
#include <QBuffer>
#include <QMediaDevices>
#include <QTimer>
#include <QWidget>
#include <algorithm>

#include "desktop/requests.hpp"
#include "studio/studio.hpp"

namespace freebody {
namespace {

QByteArray bytes_of(const std::vector<std::int16_t>& samples) {
    return {reinterpret_cast<const char*>(samples.data()),
            static_cast<qsizetype>(samples.size() * sizeof(std::int16_t))};
}

/// Reads the same bytes round and round.
class Loop final : public QIODevice {
public:
    Loop(const std::vector<std::int16_t>& samples, QObject* parent) : QIODevice(parent), bytes_(bytes_of(samples)) {}

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override { return bytes_.size() + QIODevice::bytesAvailable(); }

protected:
    qint64 readData(char* data, qint64 max) override {
        for (qint64 done = 0; done < max;) {
            const qint64 count = std::min(max - done, bytes_.size() - next_);
            std::copy_n(bytes_.constData() + next_, count, data + done);
            done += count;
            next_ = (next_ + count) % bytes_.size();
        }
        return max;
    }

    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }

private:
    QByteArray bytes_;
    qint64 next_ = 0;
};

/// Null if there is no sound device.
QAudioSink* new_sink(QWidget* window) {
    QAudioFormat format;
    format.setSampleRate(PlaySound::rate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    return device.isNull() ? nullptr : new QAudioSink(device, format, window);
}

}  // namespace

void serve(const Shell& /*shell*/, QWidget* window, const PlaySound& request) {
    constexpr int max_at_once = 4;
    QAudioSink* sink = window->findChildren<QAudioSink*>().size() < max_at_once ? new_sink(window) : nullptr;
    if (sink == nullptr) return;
    auto* samples = new QBuffer(sink);
    samples->setData(bytes_of(request.samples));
    samples->open(QIODevice::ReadOnly);
    sink->start(samples);
    QTimer::singleShot(300 + static_cast<int>(1000 * request.samples.size() / PlaySound::rate), sink, [sink] {
        sink->stop();
        sink->deleteLater();
    });
}

void serve(const Shell& shell, QWidget* window, const PlayMusic& request) {
    if (auto* playing = window->findChild<QAudioSink*>("music")) {
        playing->stop();
        delete playing;
    }
    if (request.samples.empty()) return;
    QAudioSink* sink = new_sink(window);
    if (sink == nullptr) {
        shell.studio.workspace().say("This computer has no sound device, so the music cannot be heard.");
        return shell.changed();
    }
    sink->setObjectName("music");
    // Half a second, so that a slow frame leaves no gap.
    sink->setBufferSize(PlaySound::rate / 2 * static_cast<qsizetype>(sizeof(std::int16_t)));
    auto* loop = new Loop(request.samples, sink);
    loop->open(QIODevice::ReadOnly);
    sink->start(loop);
}

}  // namespace freebody
