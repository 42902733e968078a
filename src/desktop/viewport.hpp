// The widget that draws the studio's frame and hands it the pointer.
#pragma once

#include <QOpenGLWidget>
#include <QTimer>
#include <functional>
#include <memory>

#include "desktop/shell.hpp"
#include "render/renderer.hpp"
#include "studio/tools.hpp"

class QSinglePointEvent;

namespace freebody {

/// Makes OpenGL ES 3.0 the default, or else a desktop OpenGL that takes its shaders. False if there is neither.
bool choose_opengl();

class Viewport : public QOpenGLWidget {
public:
    /// `on_trouble` hears why, if the driver turns out unable to draw.
    Viewport(const Shell& shell, std::function<void(const QString&)> on_trouble);
    ~Viewport() override;

    void redraw();

    /// At its camera's size. Null if nothing can be drawn.
    QImage photograph(const Frame& frame);

protected:
    void initializeGL() override;
    void paintGL() override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    bool event(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    Pointer pointer_of(const QSinglePointEvent* event) const;
    void moved();
    void release_renderer();

    const Shell& shell_;
    Studio& studio_;
    std::function<void(const QString&)> on_trouble_;
    std::unique_ptr<Renderer> renderer_;
    QMetaObject::Connection context_watch_;
    QTimer settling_;
};

}  // namespace freebody
