#include "desktop/viewport.hpp"

#include <QApplication>
#include <QMessageBox>
#include <QMouseEvent>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QWheelEvent>
#include <iostream>
#include <stdexcept>

#include "studio/studio.hpp"
#include "viewport/framing.hpp"
#include "viewport/pointing.hpp"
#include "workspace/playback.hpp"
#include "workspace/viewpoint.hpp"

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

void report_no_opengl(const QString& cause) {
    const QString message = "The window needs OpenGL ES 3.0, and " + cause +
                            ".\nMesa provides it with or without a graphics card (on Debian, install libgl1-mesa-dri).";
    std::cerr << "freebody: " << message.toStdString() << '\n';
    QMessageBox box(QMessageBox::Critical, "Freebody", message);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

Viewport::Viewport(const Shell& shell) : shell_(shell), studio_(shell.studio) {
    setObjectName("viewport");
    setAccessibleName("Scene");
    setMouseTracking(true);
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

void Viewport::redraw() {
    static constexpr Qt::CursorShape shapes[] = {Qt::ArrowCursor, Qt::PointingHandCursor, Qt::CrossCursor,
                                                 Qt::OpenHandCursor, Qt::ClosedHandCursor};
    const Qt::CursorShape shape = shapes[static_cast<int>(cursor_of(studio_.workspace()))];
    if (cursor().shape() != shape) setCursor(shape);
    update();
}

/// More is likely to follow, so pictures are quick until things are still.
void Viewport::moved() {
    if (renderer_ && renderer_->moving_finish() != Finish::smooth) settling_.start();
    shell_.changed();
}

QImage Viewport::photograph(const Frame& frame) {
    if (!isValid()) grabFramebuffer();  // a widget that has never been shown has no context yet
    if (!renderer_) return {};
    makeCurrent();
    QImage image;
    {
        const QOpenGLFramebufferObject target(frame.camera.width, frame.camera.height);
        renderer_->draw(frame, {0, 0, frame.camera.width, frame.camera.height}, Finish::smooth, target.handle());
        image = target.toImage().convertToFormat(QImage::Format_RGB32);
    }
    doneCurrent();
    return image;
}

void Viewport::initializeGL() {
    context_watch_ = connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, [this] { release_renderer(); });
    try {
        renderer_ = std::make_unique<Renderer>();
    } catch (const std::runtime_error& error) {
        QTimer::singleShot(0, this, [cause = QString(error.what())] {
            report_no_opengl("this driver failed: " + cause);
            QApplication::exit(1);
        });
    }
}

void Viewport::resizeGL(int /*width*/, int /*height*/) { shell_.changed(); }

void Viewport::paintGL() {
    if (!renderer_) return;
    const QSize pixels = size() * devicePixelRatioF();
    resize_view(studio_.workspace(), pixels.width(), pixels.height(), devicePixelRatioF());
    const bool moving = settling_.isActive() || studio_.workspace().playback().playing();
    renderer_->draw(studio_.frame(), {0, 0, pixels.width(), pixels.height()},
                    moving ? renderer_->moving_finish() : Finish::smooth, defaultFramebufferObject());
}

Pointer Viewport::pointer_of(const QSinglePointEvent* event) const {
    const PointerButton button = event->button() == Qt::MiddleButton  ? PointerButton::middle
                                 : event->button() == Qt::RightButton ? PointerButton::right
                                                                      : PointerButton::left;
    return {devicePixelRatioF() * Point{event->position().x(), event->position().y()}, button,
            event->modifiers().testFlag(Qt::ShiftModifier), event->modifiers().testFlag(Qt::ControlModifier)};
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    press_pointer(studio_.workspace(), pointer_of(event));
    shell_.changed();
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    if (move_pointer(studio_.workspace(), pointer_of(event))) moved();
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    release_pointer(studio_.workspace(), pointer_of(event));
    shell_.changed();
}

void Viewport::leaveEvent(QEvent* /*event*/) {
    leave_viewport(studio_.workspace());
    shell_.changed();
}

void Viewport::wheelEvent(QWheelEvent* event) {
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (notches.isNull()) return;
    turn_wheel(studio_.workspace(), pointer_of(event), notches.y(), notches.x());
    moved();
}

bool Viewport::event(QEvent* event) {
    const auto* pinch = dynamic_cast<QNativeGestureEvent*>(event);
    if (pinch == nullptr || pinch->gestureType() != Qt::ZoomNativeGesture) return QOpenGLWidget::event(event);
    turn_wheel(studio_.workspace(), pointer_of(pinch), 6 * pinch->value());
    moved();
    return true;
}

}  // namespace freebody
