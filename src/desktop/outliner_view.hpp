// The scene's tree: click to select, double-click or F2 to rename, drag onto a body or a group to give a parent.
#pragma once

#include <QTreeWidget>
#include <memory>
#include <vector>

#include "desktop/action_set.hpp"
#include "studio/outliner.hpp"

namespace freebody {

class OutlinerView : public QTreeWidget {
public:
    OutlinerView(const Shell& shell, const ActionSet& actions);
    void refresh();

protected:
    void dropEvent(QDropEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void rebuild();
    void take_selection();
    EntityId entity_of(const QTreeWidgetItem* item) const;

    const Shell& shell_;
    const ActionSet& actions_;
    std::shared_ptr<const Setup> shown_;
    std::vector<OutlineRow> rows_;
    std::vector<QTreeWidgetItem*> items_;  ///< one for each row
    std::vector<EntityId> selected_;
};

}  // namespace freebody
