// Plays sounds, if there is anything to play them on.
#include <QAudioDevice>
#include <QAudioSink>
#include <QBuffer>
#include <QMediaDevices>
#include <QTimer>
#include <QWidget>

#include "desktop/errands.hpp"

namespace freebody {

void serve(const Shell& /*shell*/, QWidget* window, const PlaySound& request) {
    constexpr int most_at_once = 4;
    QAudioFormat format;
    format.setSampleRate(PlaySound::rate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull() || window->findChildren<QAudioSink*>().size() >= most_at_once) return;
    auto* sink = new QAudioSink(device, format, window);
    auto* samples = new QBuffer(sink);
    samples->setData(reinterpret_cast<const char*>(request.samples.data()),
                     static_cast<int>(request.samples.size() * sizeof(std::int16_t)));
    samples->open(QIODevice::ReadOnly);
    sink->start(samples);
    QTimer::singleShot(300 + static_cast<int>(1000 * request.samples.size() / PlaySound::rate), sink, [sink] {
        sink->stop();
        sink->deleteLater();
    });
}

}  // namespace freebody
