#include "desktop/driver.hpp"

#include <QAbstractItemView>
#include <QApplication>
#include <QCheckBox>
#include <QDir>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QOpenGLWidget>
#include <QPlainTextEdit>
#include <QScreen>
#include <QScrollArea>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>
#include <QTreeWidget>
#include <stdexcept>

#include "desktop/appearance.hpp"
#include "desktop/main_window.hpp"
#include "desktop/storage.hpp"
#include "desktop/viewport.hpp"
#include "scene/edit/entities.hpp"
#include "scene/file/json.hpp"
#include "viewport/drawing.hpp"
#include "workspace/playback.hpp"
#include "workspace/viewpoint.hpp"

namespace freebody::test {
namespace {

void require(bool holds, const std::string& what) {
    if (!holds) throw std::runtime_error(what);
}

QWindow* focused_window() {
    QWidget* top = QApplication::activePopupWidget();
    if (top == nullptr) top = QApplication::activeModalWidget();
    if (top == nullptr) top = QApplication::activeWindow();
    require(top != nullptr, "no window has the focus");
    return top->windowHandle();
}

}  // namespace

Driver::Driver() {
    QSettings("freebody", "freebody").clear();
    QDir(qEnvironmentVariable("XDG_DATA_HOME")).removeRecursively();
}

Driver::~Driver() = default;

void Driver::open(Scene scene, const std::string& source) {
    window_.reset();
    studio_ =
        std::make_unique<Studio>(OpenScene{std::move(scene), source}, desktop_surroundings(SolverChoice::automatic));
    window_ = std::make_unique<MainWindow>(*studio_, Release{"1.2.3", ""});
    window_->move(0, 0);
    window_->show();
    require(QTest::qWaitForWindowExposed(window_.get(), 60000), "the window did not show");
    settle();
    shown();
    actions_ = 0;
}

void Driver::open_members(const std::string& members) { open(read_scene(R"({"freebody": 2, )" + members + "}").scene); }

QWidget& Driver::window() const { return *window_; }

const Body& Driver::body(const std::string& name) const {
    return model().bodies.at(entity_named(studio_->workspace().setup(), name).value().index);
}

std::string Driver::stated(const std::string& name, const std::string& key) const {
    const Value* value =
        entry_of(studio_->workspace().scene(), entity_named(studio_->workspace().setup(), name).value()).find(key);
    return value != nullptr ? json_line(*value) : "";
}

void Driver::wait_for(const std::function<bool()>& condition) const {
    const QDeadlineTimer deadline(90000);
    for (int turn = 0; turn == 0 || !condition(); ++turn) {
        require(!deadline.hasExpired(), "what was waited for did not happen");
        QTest::qWait(turn < 3 ? 0 : 2);
    }
}

void Driver::settle() const {
    // A change of layout is itself a change.
    for (int pass = 0; pass < 2; ++pass) wait_for([this] { return !window_->isVisible() || window_->is_up_to_date(); });
    if (!window_->isVisible() || QApplication::activePopupWidget() != nullptr) return;
    // With no window manager, nothing else hands the focus to a new dialog, or back.
    QWidget* top = QApplication::activeModalWidget();
    for (QDialog* dialog : window_->findChildren<QDialog*>())
        top = top == nullptr && dialog->isVisible() ? dialog : top;
    if (top == nullptr) top = window_.get();
    wait_for([top] {
        if (QApplication::activeWindow() != top) top->activateWindow();
        return QApplication::activeWindow() == top;
    });
}

QWidget* Driver::find(const std::string& name) const {
    if (name == "window") return window_.get();
    for (QWidget* found : window_->findChildren<QWidget*>(text_of(name))) {
        if (found->isVisible()) return found;
    }
    return nullptr;
}

QWidget& Driver::widget(const std::string& name) const {
    QWidget* found = find(name);
    require(found != nullptr, "nothing shows that is called " + name);
    return *found;
}

QWidget& Driver::reach(const std::string& name) const {
    QWidget& target = widget(name);
    require(target.isEnabled(), name + " is disabled");
    for (QWidget* above = target.parentWidget(); above != nullptr; above = above->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(above)) area->ensureWidgetVisible(&target);
    }
    return target;
}

void Driver::click_widget(QWidget& target, const QPoint& at, Qt::KeyboardModifiers modifiers) {
    QWidget* top = target.window();
    const QWidget* under = top->childAt(target.mapTo(top, at));
    require(top == &target || under == &target || target.isAncestorOf(under),
            target.objectName().toStdString() + " is covered or cut off");
    QTest::mouseClick(top->windowHandle(), Qt::LeftButton, modifiers, target.mapTo(top, at));
    ++actions_;
    settle();
}

void Driver::click(const std::string& name) {
    const auto* more = qobject_cast<QAbstractButton*>(find("more_tools"));
    if (find(name) == nullptr && more != nullptr && !more->isChecked()) click("more_tools");
    QWidget& target = reach(name);
    click_widget(
        target, qobject_cast<QCheckBox*>(&target) != nullptr ? QPoint(8, target.height() / 2) : target.rect().center());
}

void Driver::type_text(const std::string& text) {
    for (const QChar letter : text_of(text)) {
        const Qt::Key key = letter == '\n' ? Qt::Key_Return : static_cast<Qt::Key>(letter.toUpper().unicode());
        QTest::sendKeyEvent(QTest::Click, focused_window(), key, letter == '\n' ? "\r" : QString(letter),
                            Qt::NoModifier);
    }
    settle();
}

void Driver::type(const std::string& name, const std::string& text) {
    const bool paragraph = qobject_cast<QPlainTextEdit*>(&widget(name)) != nullptr;
    click(name);
    if (QWidget* completions = QApplication::activePopupWidget()) completions->hide();
    QTest::keySequence(focused_window(), QKeySequence::SelectAll);
    if (text.empty()) QTest::keyClick(focused_window(), Qt::Key_Backspace);
    type_text(text);
    QTest::keyClick(focused_window(), paragraph ? Qt::Key_Escape : Qt::Key_Return);
    settle();
}

void Driver::press(const std::string& keys) {
    QTest::keySequence(focused_window(), QKeySequence(text_of(keys)));
    ++actions_;
    settle();
}

void Driver::choose_file(const std::string& name) {
    require(qobject_cast<QFileDialog*>(QApplication::activeModalWidget()) != nullptr, "no file dialog is open");
    type("fileNameEdit", path(name).string());
    wait_for([] { return qobject_cast<QFileDialog*>(QApplication::activeModalWidget()) == nullptr; });
    settle();
}

void Driver::pick(const std::string& label) {
    wait_for([] { return QApplication::activePopupWidget() != nullptr; });
    QWidget* popup = QApplication::activePopupWidget();
    if (auto* menu = qobject_cast<QMenu*>(popup)) {
        for (QAction* action : menu->actions()) {
            if (action->text().section('\t', 0, 0) != text_of(label)) continue;
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            if (action->menu() != nullptr) wait_for([action] { return action->menu()->isVisible(); });
            ++actions_;
            return settle();
        }
    } else if (auto* list = popup->findChild<QAbstractItemView*>()) {
        for (const QModelIndex& index :
             list->model()->match(list->model()->index(0, 0), Qt::DisplayRole, text_of(label), 1, Qt::MatchExactly)) {
            list->setCurrentIndex(index);
            QTest::keyClick(list, Qt::Key_Return);
            ++actions_;
            return settle();
        }
    }
    popup->close();
    require(false, "the menu has no entry " + label);
}

void Driver::choose(const std::string& name, const std::string& label) {
    click(name);
    pick(label);
}

void Driver::add(const std::string& id) {
    click("add");
    click("add_" + id);
}

void Driver::select(const std::string& name, Qt::KeyboardModifiers modifiers) {
    auto& tree = static_cast<QTreeWidget&>(widget("tree"));
    const QList<QTreeWidgetItem*> items = tree.findItems(text_of(name), Qt::MatchExactly | Qt::MatchRecursive);
    require(!items.isEmpty(), "the outliner has no " + name);
    tree.scrollToItem(items[0]);
    click_widget(*tree.viewport(), tree.visualItemRect(items[0]).center(), modifiers);
}

QPoint Driver::in_window(const Point& pixel) const {
    const QWidget& viewport = widget("viewport");
    return viewport.mapTo(window_.get(), (QPointF(pixel.x, pixel.y) / viewport.devicePixelRatioF()).toPoint());
}

void Driver::mouse_down(const Point& pixel, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    require(window_->childAt(in_window(pixel)) == &widget("viewport"), "that point is outside the viewport");
    QTest::mouseMove(window_->windowHandle(), in_window(pixel));
    QTest::mousePress(window_->windowHandle(), button, modifiers, in_window(pixel));
}

void Driver::mouse_move(const Point& pixel, Qt::KeyboardModifiers modifiers) {
    QTest::mouseEvent(QTest::MouseMove, window_->windowHandle(), Qt::NoButton, modifiers, in_window(pixel));
}

void Driver::mouse_up(const Point& pixel, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    QTest::mouseRelease(window_->windowHandle(), button, modifiers, in_window(pixel));
    settle();
}

void Driver::click_at(const Point& pixel, Qt::KeyboardModifiers modifiers) {
    mouse_down(pixel, Qt::LeftButton, modifiers);
    mouse_up(pixel, Qt::LeftButton, modifiers);
    ++actions_;
}

void Driver::drag(const Point& from, const Point& to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    mouse_down(from, button, modifiers);
    for (const double share : {0.3, 0.7, 1.0}) mouse_move(from + share * (to - from), modifiers);
    mouse_up(to, button, modifiers);
    ++actions_;
}

void Driver::drag_along(const std::string& name, double from, double to) {
    const QWidget& target = reach(name);
    QWidget* top = target.window();
    const auto at = [&](double share) {
        return target.mapTo(top, QPoint(qRound(share * (target.width() - 1)), target.height() / 2));
    };
    QTest::mousePress(top->windowHandle(), Qt::LeftButton, {}, at(from));
    for (const double share : {(from + to) / 2, to}) QTest::mouseMove(top->windowHandle(), at(share));
    QTest::mouseRelease(top->windowHandle(), Qt::LeftButton, {}, at(to));
    ++actions_;
    settle();
}

std::string Driver::text_in(const std::string& name) const {
    const QWidget& target = widget(name);
    for (const char* property : {"currentText", "plainText", "text"}) {
        if (target.property(property).isValid()) return target.property(property).toString().trimmed().toStdString();
    }
    return "";
}

std::string Driver::words_in(const std::string& name) const {
    std::string words;
    for (const QLabel* label : widget(name).findChildren<QLabel*>()) {
        if (label->isVisible() && !label->text().isEmpty()) words += label->text().toStdString() + "\n";
    }
    return words;
}

Point Driver::pixel_of(const Vec3& place) const { return project(camera_of(studio_->workspace()), place).value(); }

Point Driver::centre_of(const std::string& body) const {
    return pixel_of(studio_->workspace()
                        .playback()
                        .now()
                        .bodies.at(entity_named(studio_->workspace().setup(), body).value().index)
                        .pose.position);
}

Point Driver::knob(const std::string& id) const {
    for (const Knob& each : drawing_of(studio_->workspace()).knobs) {
        if (each.id == id)
            return each.path.size() == 2 ? 0.5 * (each.path[0] + each.path[1]) : each.path[each.path.size() / 8];
    }
    throw std::runtime_error("there is no handle " + id);
}

Picture Driver::shown() const {
    const QImage image =
        window_->findChild<QOpenGLWidget*>("viewport")->grabFramebuffer().convertToFormat(QImage::Format_RGB888);
    Picture picture{image.width(), image.height()};
    for (int y = 0; y < image.height(); ++y)
        picture.bytes.insert(picture.bytes.end(), image.scanLine(y), image.scanLine(y) + 3 * image.width());
    return picture;
}

void Driver::expect_legible(const std::string& screen) const {
    for (const QWidget* part : window_->findChildren<QWidget*>()) {
        if (!part->isVisible()) continue;
        const std::string where = screen + ": " + part->objectName().toStdString();
        EXPECT_GE(QFontInfo(part->font()).pixelSize(), 12) << where;
        if (const auto* column = qobject_cast<const QScrollArea*>(part)) {
            EXPECT_LE(column->widget()->width(), column->viewport()->width()) << where;
        }
        // Words or a formula that take a whole row can only scroll.
        if (const auto* entry = qobject_cast<const QLineEdit*>(part); entry != nullptr && entry->width() < 200) {
            EXPECT_LE(entry->fontMetrics().horizontalAdvance(entry->text()), entry->width() - 12) << where;
        }
        if (const auto* button = qobject_cast<const QAbstractButton*>(part);
            button != nullptr && button->icon().isNull()) {
            EXPECT_LE(button->fontMetrics().horizontalAdvance(button->text()), button->width()) << where;
        }
    }
}

void Driver::screenshot(const std::string& name) const {
    if (qEnvironmentVariableIsEmpty("FREEBODY_SCREENSHOTS")) return;
    QTest::qWait(600);
    window_->screen()->grabWindow(0).save(qEnvironmentVariable("FREEBODY_SCREENSHOTS") + "/" + text_of(name) + ".png");
}

}  // namespace freebody::test

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const QTemporaryDir home;
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        qputenv(folder, home.filePath(folder).toUtf8());
    const QApplication application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    freebody::apply_theme();
    return freebody::choose_opengl() ? RUN_ALL_TESTS() : 1;
}
