// A table of texts, of which only the rows in view are drawn.
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QTableView>
#include <algorithm>

#include "desktop/appearance.hpp"
#include "desktop/field_widgets.hpp"
#include "desktop/keys.hpp"

namespace freebody {
namespace {

class Cells : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Gives whether it is a new one.
    bool take(const std::shared_ptr<const TextTable>& table) {
        if (!table || table == table_ || (table->headings == table_->headings && table->rows == table_->rows))
            return false;
        beginResetModel();
        table_ = table;
        endResetModel();
        return true;
    }

    int rowCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(table_->rows.size()); }
    int columnCount(const QModelIndex& /*parent*/) const override { return static_cast<int>(table_->headings.size()); }

    QVariant data(const QModelIndex& index, int role) const override {
        const std::vector<std::string>& row = table_->rows[index.row()];
        if (index.column() >= std::ssize(row)) return {};
        const QString text = text_of(row[index.column()]);
        return role == Qt::DisplayRole ? text : role == Qt::ToolTipRole ? tip_of(text) : QVariant();
    }

    QVariant headerData(int column, Qt::Orientation along, int role) const override {
        return along == Qt::Horizontal && role == Qt::DisplayRole ? text_of(table_->headings[column]) : QVariant();
    }

private:
    std::shared_ptr<const TextTable> table_ = std::make_shared<TextTable>();
};

class Table : public Shown<QTableView> {
public:
    Table(const Shell& shell, const std::string& panel) : Shown(shell, panel), cells_(new Cells(this)) {
        setModel(cells_);
        setSelectionBehavior(SelectRows);
        setSelectionMode(SingleSelection);
        setTabKeyNavigation(false);
        setWordWrap(false);
        setHorizontalScrollMode(ScrollPerPixel);
        verticalHeader()->hide();
        verticalHeader()->setDefaultSectionSize(row_height);
        horizontalHeader()->setStretchLastSection(true);
        horizontalHeader()->setHighlightSections(false);
        horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        horizontalHeader()->setResizeContentsPrecision(30);
        horizontalHeader()->setMaximumSectionSize(320);
        connect(this, &QTableView::clicked, this,
                [this](const QModelIndex& cell) { hand_back(std::to_string(cell.row())); });
    }

    QSize sizeHint() const override { return {200, 38 + row_height * std::clamp(cells_->rowCount({}), 1, 9)}; }
    QSize minimumSizeHint() const override { return {80, std::min(sizeHint().height(), 38 + 4 * row_height)}; }

protected:
    void present(const Field& field) override {
        const int scrolled = verticalScrollBar()->value();
        if (!cells_->take(field.table)) return;
        resizeColumnsToContents();
        updateGeometry();
        verticalScrollBar()->setValue(scrolled);
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (!is_enter(event->key()) || !currentIndex().isValid()) return QTableView::keyPressEvent(event);
        hand_back(std::to_string(currentIndex().row()));
    }

private:
    static constexpr int row_height = 22;
    Cells* cells_;
};

}  // namespace

FieldView* make_table_view(const Shell& shell, const std::string& panel) { return new Table(shell, panel); }

}  // namespace freebody
