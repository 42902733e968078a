// Lays out any of the studio's panels.
#pragma once

#include <QWidget>
#include <vector>

#include "desktop/shell.hpp"
#include "workspace/panel.hpp"

class QHBoxLayout;

namespace freebody {

class PanelColumn;

/// The columns of `columns_of`, side by side. It is named `PANEL/`.
class PanelView : public QWidget {
public:
    PanelView(const Shell& shell, const PanelInfo& info);
    void refresh();

private:
    const Shell& shell_;
    const PanelInfo& info_;
    QHBoxLayout* row_;
    std::vector<PanelColumn*> columns_;
};

}  // namespace freebody
