#include "desktop/outliner_view.hpp"

#include <QDropEvent>
#include <QMenu>
#include <QPainter>
#include <set>
#include <utility>

#include "desktop/appearance.hpp"
#include "scene/assignment.hpp"
#include "studio/controls.hpp"
#include "studio/studio.hpp"
#include "viewport/pointing.hpp"

namespace freebody {

OutlinerView::OutlinerView(const Shell& shell, const ActionSet& actions) : shell_(shell), actions_(actions) {
    setObjectName("tree");
    describe(this, "Outliner",
             "The scene's tree. Double-click to rename; drag onto a body or a group to give a parent");
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(14);
    setIconSize({16, 16});
    setMinimumWidth(120);
    setViewportMargins(0, 4, 0, 0);
    setSelectionMode(ExtendedSelection);
    setDragDropMode(InternalMove);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setExpandsOnDoubleClick(false);
    // A click on the row that is selected already changes nothing else.
    connect(this, &QTreeWidget::clicked, this, [this] { shell_.studio.workspace().tools().just_typed = false; });
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this] { take_selection(); });
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        shell_.studio.workspace().attempt(
            [&] { rename_row(shell_.studio.workspace(), entity_of(item), item->text(0).toStdString()); });
        shown_.reset();  // a refused name must give way to the old one
        shell_.changed();
    });
}

EntityId OutlinerView::entity_of(const QTreeWidgetItem* item) const {
    return rows_[item->data(0, Qt::UserRole).toInt()].entity;
}

void OutlinerView::take_selection() {
    if (shown_ != shell_.studio.workspace().shared_setup()) return;
    selected_.clear();
    for (const QTreeWidgetItem* item : selectedItems()) selected_.push_back(entity_of(item));
    select_from_list(shell_.studio.workspace(), selected_);
    shell_.changed();
}

void OutlinerView::rebuild() {
    std::set<QString> closed;
    for (const QTreeWidgetItem* item : items_) {
        if (item->childCount() > 0 && !item->isExpanded()) closed.insert(item->text(0));
    }
    clear();
    items_.clear();
    selected_.clear();
    std::vector<QTreeWidgetItem*> above{invisibleRootItem()};
    for (const OutlineRow& row : rows_) {
        above.resize(row.depth + 1);
        auto* item = new QTreeWidgetItem(QStringList{text_of(row.name)});
        item->setIcon(0, icon_named(row.icon));
        item->setToolTip(0, tip_of(text_of(row.help)));
        item->setData(0, Qt::UserRole, static_cast<int>(items_.size()));
        item->setFlags(is_locked(*shown_) ? Qt::ItemIsEnabled | Qt::ItemIsSelectable
                                          : item->flags() | Qt::ItemIsEditable);
        above.back()->addChild(item);
        above.push_back(item);
        items_.push_back(item);
    }
    for (QTreeWidgetItem* item : items_) {
        if (item->childCount() > 0) item->setExpanded(!closed.contains(item->text(0)));
    }
}

void OutlinerView::refresh() {
    const QSignalBlocker quiet(this);
    const Studio& studio = shell_.studio;
    if (shown_ != studio.workspace().shared_setup()) {
        const bool stale = shown_ == nullptr || is_locked(*shown_) != is_locked(studio.workspace().setup());
        shown_ = studio.workspace().shared_setup();
        if (std::vector<OutlineRow> rows = outline_of(studio.workspace()); stale || rows != rows_) {
            rows_ = std::move(rows);
            rebuild();
        }
    }
    if (selected_ == studio.workspace().selection()) return;
    selected_ = studio.workspace().selection();
    QItemSelection selection;
    for (const std::size_t i : selected_rows(studio.workspace(), rows_)) {
        selection.select(indexFromItem(items_[i]), indexFromItem(items_[i]));
        if (rows_[i].entity == selected_.back()) setCurrentItem(items_[i], 0, QItemSelectionModel::NoUpdate);
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
}

void OutlinerView::dropEvent(QDropEvent* event) {
    const QTreeWidgetItem* target = itemAt(event->position().toPoint());
    if (target != nullptr && dropIndicatorPosition() != OnItem) target = target->parent();
    Studio& studio = shell_.studio;
    studio.workspace().attempt(
        [&] { move_under(studio.workspace(), target != nullptr ? std::optional(entity_of(target)) : std::nullopt); });
    // The rows follow from the scene, so Qt must not move any itself.
    event->setDropAction(Qt::IgnoreAction);
    event->accept();
    setState(NoState);
    shell_.changed();
}

void OutlinerView::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (!rows_.empty()) return;
    QPainter painter(viewport());
    painter.setPen(colors().soft);
    painter.drawText(viewport()->rect().adjusted(14, 12, -14, 0), Qt::TextWordWrap,
                     "The scene is empty.\n\nPress Add to put something in it.");
}

void OutlinerView::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QAction* renaming = menu->addAction(icon_named("rename"), "Rename\tF2", this, [this] { editItem(currentItem()); });
    renaming->setEnabled(selected_.size() == 1 && !is_locked(*shown_));
    for (const Action& id : selection_menu()) menu->addAction(actions_.action(id));
    menu->popup(event->globalPos());
}

}  // namespace freebody
