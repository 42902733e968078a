#include "desktop/action_set.hpp"

#include <QAction>
#include <QActionGroup>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QToolButton>
#include <QTreeView>

#include "desktop/appearance.hpp"
#include "desktop/keys.hpp"
#include "studio/controls.hpp"
#include "studio/features.hpp"
#include "studio/studio.hpp"

namespace freebody {
namespace {

bool takes_text(const QObject* widget) {
    return qobject_cast<const QLineEdit*>(widget) != nullptr || qobject_cast<const QPlainTextEdit*>(widget) != nullptr;
}

/// Whether the widget with the focus has its own use for a key.
bool wants(const QWidget* widget, const QKeyEvent* event) {
    const int key = event->key();
    if (takes_text(widget)) return event->modifiers() != Qt::ControlModifier || (key != Qt::Key_S && key != Qt::Key_Q);
    if (widget->objectName() == "viewport" || event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return false;
    const bool moves = key >= Qt::Key_End && key <= Qt::Key_PageDown;
    const bool presses = (key == Qt::Key_Space && qobject_cast<const QTreeView*>(widget) == nullptr) || is_enter(key);
    return moves || (presses && (event->modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier);
}

/// An arrow's name; or an empty one, if the window has lost the keyboard.
std::optional<std::string> key_let_go(const QEvent& event) {
    if (event.type() == QEvent::WindowDeactivate) return "";
    if (event.type() != QEvent::KeyRelease) return std::nullopt;
    const auto& key = static_cast<const QKeyEvent&>(event);
    if (key.isAutoRepeat() || key.key() < Qt::Key_Left || key.key() > Qt::Key_Down) return std::nullopt;
    return QKeySequence(key.key()).toString().toStdString();
}

}  // namespace

ActionSet::ActionSet(const Shell& shell, QWidget* window) : QObject(window), shell_(shell), window_(window) {
    auto* radios = new QActionGroup(this);
    for (const ActionInfo& info : all_actions()) {
        QAction* action = actions_[info.id] = new QAction(caption_of(info.label), window);
        action->setObjectName(text_of(info.id));
        action->setIcon(icon_named(face_of(shell.studio.workspace(), info).icon));
        action->setCheckable(info.toggles);
        action->setAutoRepeat(info.repeats);
        QList<QKeySequence> keys;
        for (const std::string& key : info.keys) keys.append(QKeySequence(text_of(key)));
        if (keys.contains(QKeySequence(Qt::Key_Enter))) keys.append(QKeySequence(Qt::Key_Return));
        action->setShortcuts(keys);
        connect(action, &QAction::triggered, this, [this, &info] { trigger(info.id); });
        if (info.radio) radios->addAction(action);
        window->addAction(action);
    }
    qApp->installEventFilter(this);
}

QToolButton* ActionSet::button(const std::string& id, bool labelled) const {
    QAction* action = actions_.at(id);
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setToolButtonStyle(labelled ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    button->setIconSize({20, 20});
    button->setFocusPolicy(Qt::TabFocus);
    const auto name = [=] { button->setAccessibleName(action->iconText()); };
    name();
    connect(action, &QAction::changed, button, name);
    return button;
}

void ActionSet::trigger(const std::string& id, bool by_key) const {
    if (takes_text(window_->focusWidget())) shell_.leave_field();
    by_key ? perform(shell_.studio.workspace(), id) : press_button(shell_.studio.workspace(), id);
    shell_.studio.settle();
    refresh();
    shell_.changed();
}

void ActionSet::refresh() const {
    for (const ActionInfo& info : all_actions()) {
        QAction* action = actions_.at(info.id);
        const ActionFace face = face_of(shell_.studio.workspace(), info);
        action->setEnabled(face.state.enabled);
        action->setChecked(face.state.on);
        action->setToolTip(
            tip_of(text_of(info.keys.empty() ? face.help : face.help + " (" + keys_in_words(info) + ")")));
        if (caption_of(face.label) == action->text()) continue;
        action->setText(caption_of(face.label));
        action->setIcon(icon_named(face.icon));
    }
}

bool ActionSet::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Shortcut && watched->parent() == window_ &&
        qobject_cast<QAction*>(watched) != nullptr) {
        const std::string key = static_cast<QShortcutEvent*>(event)->key().toString().toStdString();
        // Qt takes turns among actions that share a key, and the table says which has it.
        const ActionInfo* first = action_on_key(shell_.studio.workspace(), key == "Return" ? "Enter" : key);
        holds_back_key(shell_.studio.workspace(), key)
            ? shell_.changed()
            : trigger(first != nullptr ? first->id : watched->objectName().toStdString(), true);
        return true;
    }
    if (const std::optional<std::string> key = watched == window_ ? key_let_go(*event) : std::nullopt) {
        release_key(shell_.studio.workspace(), *key);
        shell_.studio.settle();
        shell_.changed();
    }
    if (event->type() != QEvent::ShortcutOverride || watched != window_->focusWidget()) return false;
    if (!wants(window_->focusWidget(), static_cast<QKeyEvent*>(event))) return false;
    event->accept();
    return true;
}

}  // namespace freebody
