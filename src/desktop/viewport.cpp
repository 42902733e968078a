#include "desktop/viewport.hpp"

#include <QMouseEvent>
#include <QOpenGLContext>
#include <QWheelEvent>
#include <stdexcept>
#include <utility>

#include "studio/playback.hpp"
#include "studio/viewpoint.hpp"

namespace freebody {

bool choose_opengl() {
    QSurfaceFormat embedded;
    embedded.setRenderableType(QSurfaceFormat::OpenGLES);
    embedded.setVersion(3, 0);
    QSurfaceFormat desktop;
    desktop.setRenderableType(QSurfaceFormat::OpenGL);
    desktop.setProfile(QSurfaceFormat::CoreProfile);
    desktop.setVersion(4, 3);
    for (const QSurfaceFormat& format : {embedded, desktop}) {
        QOpenGLContext probe;
        probe.setFormat(format);
        if (!probe.create() || probe.format().version() < format.version()) continue;
        QSurfaceFormat::setDefaultFormat(format);
        return true;
    }
    return false;
}

Viewport::Viewport(Studio& studio, std::function<void(const QString&)> on_trouble)
    : studio_(studio), on_trouble_(std::move(on_trouble)) {
    setObjectName("viewport");
    setAccessibleName("Scene");
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(360, 220);
    setTextureFormat(GL_RGBA8);
    settling_.setSingleShot(true);
    settling_.setInterval(150);
    connect(&settling_, &QTimer::timeout, this, [this] { update(); });
}

Viewport::~Viewport() { release_renderer(); }

void Viewport::release_renderer() {
    disconnect(context_watch_);
    makeCurrent();
    renderer_.reset();
    doneCurrent();
}

void Viewport::redraw(bool in_motion) {
    if (in_motion && renderer_ && renderer_->moving_finish() != Finish::smooth) {
        settling_.start();
    } else {
        settling_.stop();
    }
    update();
}

void Viewport::initializeGL() {
    context_watch_ = connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, [this] { release_renderer(); });
    try {
        renderer_ = std::make_unique<Renderer>();
    } catch (const std::runtime_error& error) {
        QTimer::singleShot(0, this, [this, cause = QString(error.what())] { on_trouble_(cause); });
    }
}

void Viewport::paintGL() {
    if (!renderer_) return;
    const QSize pixels = size() * devicePixelRatioF();
    resize_view(studio_, pixels.width(), pixels.height(), devicePixelRatioF());
    const bool moving = settling_.isActive() || studio_.playback().playing();
    renderer_->draw(studio_.frame(), {0, 0, pixels.width(), pixels.height()},
                    moving ? renderer_->moving_finish() : Finish::smooth, defaultFramebufferObject());
}

Point Viewport::in_pixels(const QPointF& position) const {
    return devicePixelRatioF() * Point{position.x(), position.y()};
}

void Viewport::mousePressEvent(QMouseEvent* event) { pointer_ = in_pixels(event->position()); }

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    const Qt::MouseButtons held = event->buttons();
    if (!held.testAnyFlags(Qt::LeftButton | Qt::MiddleButton | Qt::RightButton)) return;
    const PointerButton button = held.testFlag(Qt::MiddleButton)  ? PointerButton::middle
                                 : held.testFlag(Qt::RightButton) ? PointerButton::right
                                                                  : PointerButton::left;
    const Point to = in_pixels(event->position());
    drag_view(studio_, button, event->modifiers().testFlag(Qt::ShiftModifier), std::exchange(pointer_, to), to);
    redraw(true);
}

void Viewport::wheelEvent(QWheelEvent* event) {
    if (event->angleDelta().y() == 0) return;
    scroll_view(studio_, event->angleDelta().y() / static_cast<double>(QWheelEvent::DefaultDeltasPerStep),
                in_pixels(event->position()));
    redraw(true);
}

}  // namespace freebody
