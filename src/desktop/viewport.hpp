// The widget that draws the studio's frame and hands it the pointer.
#pragma once

#include <QOpenGLWidget>
#include <QTimer>
#include <memory>

#include "desktop/shell.hpp"
#include "render/renderer.hpp"
#include "viewport/pointing.hpp"

class QSinglePointEvent;

namespace freebody {

/// Makes OpenGL ES 3.0 the default, or else a desktop OpenGL that takes its shaders. False if there is neither.
bool choose_opengl();

/// Says on standard error and in a dialog that nothing can be drawn, and what to do about it.
void report_no_opengl(const QString& cause);

/// If the driver turns out unable to draw, it says so and ends the application with 1.
class Viewport : public QOpenGLWidget {
public:
    explicit Viewport(const Shell& shell);
    ~Viewport() override;

    void redraw();

    /// At its camera's size. Null if nothing can be drawn.
    QImage photograph(const Frame& frame);

protected:
    void initializeGL() override;
    void resizeGL(int width, int height) override;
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
    std::unique_ptr<Renderer> renderer_;
    QMetaObject::Connection context_watch_;
    QTimer settling_;
};

}  // namespace freebody
