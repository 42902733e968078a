// The real window, on an X server, worked by mouse and keys. Widgets go by their object names: an action's id,
// `tab/PANEL`, `PANEL/FIELD`, or `PANEL#Section`.
#pragma once

#include <gmock/gmock.h>

#include <QWidget>
#include <functional>
#include <memory>
#include <string>

#include "render/picture.hpp"
#include "studio/studio.hpp"
#include "support/program.hpp"

namespace freebody {
class MainWindow;
}

namespace freebody::test {

/// What cannot be done fails the test, by throwing.
class Driver : public testing::Test, public Sandbox {
protected:
    Driver();
    ~Driver() override;

    /// In place of any window that is open, which goes as in a crash.
    void open(Scene scene, const std::string& source = "");

    void open_built_in(const std::string& id) { open(load_scene(id).scene, id); }

    /// From a scene's members, with no braces or version.
    void open_members(const std::string& members);

    Studio& studio() const { return *studio_; }
    QWidget& window() const;
    const Model& model() const { return *studio_->workspace().setup().model; }
    const Body& body(const std::string& name) const;

    /// A thing's key as the file would have it, on one line; empty if it is not stated.
    std::string stated(const std::string& name, const std::string& key) const;

    // Each of these is one of the user's actions. A control is scrolled into view first, and must be enabled.
    // A click on one that does not show tries More tools first.

    void click(const std::string& name);
    void type(const std::string& name, const std::string& text);  ///< a click, the text and Enter
    void press(const std::string& keys);                          ///< `Ctrl+Z`
    void click_at(const Point& pixel, Qt::KeyboardModifiers modifiers = {});
    void drag(const Point& from, const Point& to, Qt::MouseButton button = Qt::LeftButton,
              Qt::KeyboardModifiers modifiers = {});

    /// Between shares of a widget's width, half way up it.
    void drag_along(const std::string& name, double from, double to);

    /// Types its path in the file dialog that is open. A name alone is in the sandbox.
    void choose_file(const std::string& name);

    /// Two actions: opens a choice's list or a button's menu, and clicks an entry by its words.
    void choose(const std::string& name, const std::string& label);

    /// One action: an entry of the menu that is open.
    void pick(const std::string& label);

    /// Two actions: Add, then `add_ID`.
    void add(const std::string& id);

    /// One action: its row of the outliner.
    void select(const std::string& name, Qt::KeyboardModifiers modifiers = {});

    int actions() const { return actions_; }

    // The parts of a drag in the viewport, which count for nothing.
    void mouse_down(const Point& pixel, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void mouse_move(const Point& pixel, Qt::KeyboardModifiers modifiers = {});
    void mouse_up(const Point& pixel, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});

    /// Into whatever has the focus.
    void type_text(const std::string& text);

    /// Null if none of that name shows.
    QWidget* find(const std::string& name) const;
    QWidget& widget(const std::string& name) const;

    /// Of a label, an entry, a choice or a button.
    std::string text_in(const std::string& name) const;

    /// All the labels that show in a widget, a line each.
    std::string words_in(const std::string& name) const;

    Point pixel_of(const Vec3& place) const;
    Point centre_of(const std::string& body) const;

    /// The middle of one of the selection's handles.
    Point knob(const std::string& id) const;

    Picture shown() const;

    /// Until the window shows all that has been done, and no task is left but playing.
    void settle() const;
    void wait_for(const std::function<bool()>& condition) const;

    /// No widget has letters under 12 px, or cuts its value short.
    void expect_legible(const std::string& screen) const;

    /// Into the folder that FREEBODY_SCREENSHOTS names, if it names one.
    void screenshot(const std::string& name) const;

private:
    void click_widget(QWidget& target, const QPoint& at, Qt::KeyboardModifiers modifiers = {});
    QWidget& reach(const std::string& name) const;
    QPoint in_window(const Point& pixel) const;

    std::unique_ptr<Studio> studio_;
    std::unique_ptr<MainWindow> window_;
    int actions_ = 0;
};

}  // namespace freebody::test
