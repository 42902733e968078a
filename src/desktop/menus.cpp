#include "desktop/menus.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>
#include <QTreeWidget>
#include <algorithm>
#include <vector>

#include "desktop/appearance.hpp"
#include "desktop/keys.hpp"
#include "studio/controls.hpp"
#include "studio/studio.hpp"
#include "workspace/files.hpp"

namespace freebody {
namespace {

QPoint under(const QWidget* button) { return button->mapToGlobal(QPoint(0, button->height() + 4)); }

void add_recent(const Shell& shell, QMenu* file) {
    QMenu* menu = file->addMenu(icon_named("recent"), "Open recent");
    menu->setObjectName("recent");
    menu->setToolTipsVisible(true);
    menu->setEnabled(!shell.studio.session().files.recent.empty());
    for (const std::string& path : shell.studio.session().files.recent) {
        QAction* action =
            menu->addAction(caption_of(QFileInfo(text_of(path)).fileName().toStdString()), [&shell, path] {
                open_file(shell.studio.workspace(), path);
                shell.changed();
            });
        action->setToolTip(tip_of(text_of(path)));
    }
}

/// A column for each group of the Add menu, so that anything is two clicks away. The arrow keys move about it.
class AddMenu : public QFrame {
public:
    AddMenu(const ActionSet& actions, QWidget* parent) : QFrame(parent, Qt::Popup) {
        setObjectName("add_menu");
        setAttribute(Qt::WA_DeleteOnClose);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(12, 10, 12, 10);
        row->setSpacing(14);
        for (const Menu& menu : all_menus()) {
            if (menu.title != "Add") continue;
            for (const ActionGroup& group : menu.groups) add_column(*row, actions, group);
        }
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::KeyPress) return false;
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (is_enter(key)) {
            static_cast<QToolButton*>(watched)->click();
            return true;
        }
        if (key < Qt::Key_Left || key > Qt::Key_Down) return false;
        const auto step = [&](int less, int more) { return key == more ? 1 : key == less ? -1 : 0; };
        move_focus(watched, step(Qt::Key_Left, Qt::Key_Right), step(Qt::Key_Up, Qt::Key_Down));
        return true;
    }

    void showEvent(QShowEvent* /*event*/) override { columns_[0][0]->setFocus(); }

private:
    void add_column(QHBoxLayout& row, const ActionSet& actions, const ActionGroup& group) {
        auto* column = new QVBoxLayout;
        column->setSpacing(1);
        row.addLayout(column);
        QLabel* heading = plain_label(text_of(group.title), "soft");
        heading->setContentsMargins(6, 2, 0, 4);
        column->addWidget(heading);
        std::vector<QToolButton*>& buttons = columns_.emplace_back();
        for (const Action& id : group.actions) {
            QToolButton* button = actions.button(id, true);
            button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
            button->installEventFilter(this);
            connect(button, &QToolButton::triggered, this, &QWidget::close);
            column->addWidget(button);
            buttons.push_back(button);
        }
        column->addStretch(1);
    }

    /// It stops at the edges.
    void move_focus(const QObject* from, int right, int down) {
        const auto nearest = [](const auto& items, std::ptrdiff_t index) {
            return items[std::clamp<std::ptrdiff_t>(index, 0, std::ssize(items) - 1)];
        };
        for (std::ptrdiff_t x = 0; x < std::ssize(columns_); ++x) {
            const std::ptrdiff_t y = std::find(columns_[x].begin(), columns_[x].end(), from) - columns_[x].begin();
            if (y < std::ssize(columns_[x])) nearest(nearest(columns_, x + right), y + down)->setFocus();
        }
    }

    std::vector<std::vector<QToolButton*>> columns_;
};

class Finder : public QFrame {
public:
    Finder(const ActionSet& actions, QWidget* window)
        : QFrame(window, Qt::Popup), actions_(actions), words_(new QLineEdit), list_(new QTreeWidget) {
        setObjectName("finder");
        setAttribute(Qt::WA_DeleteOnClose);
        set_kind(words_, "large");
        words_->setPlaceholderText("What do you want to do?");
        describe(words_, "Find an action", "Type part of its name, then press Enter");
        describe(list_, "Actions", "Click one to do it");
        list_->setColumnCount(3);
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->setFocusPolicy(Qt::NoFocus);
        list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list_->header()->setStretchLastSection(false);
        list_->header()->setSectionResizeMode(1, QHeaderView::Stretch);
        list_->setColumnWidth(0, 200);
        list_->setColumnWidth(2, 96);
        auto* column = new QVBoxLayout(this);
        column->addWidget(words_);
        column->addWidget(list_);
        connect(words_, &QLineEdit::textChanged, this, [this] { fill(); });
        connect(words_, &QLineEdit::returnPressed, this, [this] { choose(list_->currentItem()); });
        connect(list_, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) { choose(item); });
        fill();
        resize(std::min(700, window->width()), 380);
        move(window->mapToGlobal(QPoint((window->width() - width()) / 2, 56)));
        words_->setFocus();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) return QFrame::keyPressEvent(event);
        QTreeWidgetItem* next = event->key() == Qt::Key_Up ? list_->itemAbove(list_->currentItem())
                                                           : list_->itemBelow(list_->currentItem());
        if (next != nullptr) list_->setCurrentItem(next);
    }

private:
    void fill() {
        list_->clear();
        for (const Action& id : find_actions(actions_.studio().workspace(), words_->text().toStdString())) {
            const ActionInfo& info = info_of(actions_.studio().workspace(), id);
            auto* item = new QTreeWidgetItem(
                list_, {text_of(info.label), text_of(info.help), info.keys.empty() ? "" : text_of(info.keys[0])});
            const QIcon icon = actions_.action(id)->icon();
            item->setIcon(0, icon.isNull() ? icon_named("forward") : icon);
            item->setData(0, Qt::UserRole, text_of(id));
            for (const int column : {1, 2}) item->setForeground(column, colors().soft);
        }
        list_->setCurrentItem(list_->topLevelItem(0));
    }

    void choose(const QTreeWidgetItem* item) {
        if (item == nullptr) return;
        close();
        actions_.trigger(item->data(0, Qt::UserRole).toString().toStdString());
    }

    const ActionSet& actions_;
    QLineEdit* words_;
    QTreeWidget* list_;
};

}  // namespace

void show_menus(const Shell& shell, const ActionSet& actions, QWidget* beneath) {
    auto* root = new QMenu(beneath);
    root->setObjectName("menus");
    root->setAttribute(Qt::WA_DeleteOnClose);
    for (const Menu& each : all_menus()) {
        QMenu* menu = root->addMenu(text_of(each.title));
        for (const ActionGroup& group : each.groups) {
            menu->addSeparator();
            QMenu* home = each.title == "Add" ? menu->addMenu(text_of(group.title)) : menu;
            for (const Action& id : group.actions) {
                home->addAction(actions.action(id));
                if (id == "open") add_recent(shell, home);
            }
        }
    }
    root->popup(under(beneath));
    root->setActiveAction(nullptr);
}

void show_add_menu(const ActionSet& actions, QWidget* beneath) {
    auto* menu = new AddMenu(actions, beneath->window());
    beneath->setAttribute(Qt::WA_UnderMouse, false);  // the popup takes the pointer, so it never hears that it left
    menu->adjustSize();
    const QPoint corner = beneath->window()->mapToGlobal(QPoint(0, 0));
    const int rightmost = std::max(corner.x(), corner.x() + beneath->window()->width() - menu->width());
    menu->move(std::min(under(beneath).x(), rightmost), under(beneath).y());
    menu->show();
}

void show_places(const ActionSet& actions, QWidget* beneath) {
    auto* menu = new QMenu(beneath);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Action& id : places_menu()) menu->addAction(actions.action(id));
    menu->popup(under(beneath));
}

void show_finder(const ActionSet& actions, QWidget* window) { (new Finder(actions, window))->show(); }

}  // namespace freebody
