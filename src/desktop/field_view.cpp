#include "desktop/field_view.hpp"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QCompleter>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QPainterPath>
#include <QPlainTextEdit>
#include <QPointer>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollBar>
#include <QSlider>
#include <QStringListModel>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QTimer>
#include <QToolButton>
#include <algorithm>
#include <cmath>
#include <utility>

#include "desktop/appearance.hpp"
#include "desktop/chart_view.hpp"
#include "desktop/workers.hpp"
#include "studio/panel_layout.hpp"
#include "studio/studio.hpp"

namespace freebody {
namespace {

/// A Qt widget that is also the view of a field.
template <typename Widget>
class Shown : public Widget, public FieldView {
public:
    Shown(const Shell& shell, const std::string& panel) : Widget(nullptr), FieldView(shell, panel, this) {}
};

/// A field keeps its half-typed text while the user looks at a menu or another window.
bool has_moved_on(const QFocusEvent* event) {
    return event->reason() != Qt::ActiveWindowFocusReason && event->reason() != Qt::PopupFocusReason;
}

class Note : public Shown<QLabel> {
public:
    Note(const Shell& shell, const std::string& panel) : Shown(shell, panel) {
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
        setTextInteractionFlags(Qt::TextSelectableByMouse);
        setFocusPolicy(Qt::NoFocus);
        setMinimumWidth(24);
    }

protected:
    void present(const Field& field) override {
        setText(text_of(field.value));
        set_kind(this, field.primary ? "strong" : "");
    }
};

class Entry : public Shown<QLineEdit> {
public:
    Entry(const Shell& shell, const std::string& panel) : Shown(shell, panel) {
        setMaxLength(1 << 20);
        setMinimumWidth(44);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(this, &QLineEdit::textEdited, this, [this] {
            typed_ = true;
            if (live_) hand_back(text().toStdString());
        });
    }

protected:
    void present(const Field& field) override {
        live_ = field.live;
        refused_ = !field.error.empty();
        value_ = text_of(field.value);
        if (!typed_ && text() != value_) {
            const bool chosen = hasFocus() && selectedText() == text();
            setText(value_);
            chosen ? selectAll() : setCursorPosition(0);
        }
        setPlaceholderText(text_of(field.placeholder));
        set_kind(this, refused_ ? "refused" : "");
        if (prefix_ != text_of(field.prefix) || unit_ != text_of(field.unit)) {
            prefix_ = text_of(field.prefix);
            unit_ = text_of(field.unit);
            setTextMargins(prefix_.isEmpty() ? 0 : fontMetrics().horizontalAdvance(prefix_) + 3, 0, 0, 0);
            update();
        }
        if (field.choices != offered_) offer(field.choices);
    }

    void paintEvent(QPaintEvent* event) override {
        QLineEdit::paintEvent(event);
        QPainter painter(this);
        const QRect inside = rect().adjusted(6, 0, -6, 0);
        painter.setPen(colors().faint);
        painter.drawText(inside, Qt::AlignVCenter, prefix_);
        const QString shown = text().isEmpty() ? placeholderText() : text();
        bool plain = shown.isEmpty();
        if (!plain) QString(shown).replace(u'−', '-').toDouble(&plain);
        if (plain && fontMetrics().horizontalAdvance(shown + unit_) + textMargins().left() + 3 < inside.width()) {
            painter.drawText(inside, Qt::AlignVCenter | Qt::AlignRight, unit_);
        }
    }

    void keyPressEvent(QKeyEvent* event) override {
        const bool entered = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        const bool completing = completer() != nullptr && completer()->popup()->isVisible();
        if (completing && entered && !completer()->popup()->currentIndex().isValid()) {
            completer()->popup()->hide();
        } else if (completing || (!entered && event->key() != Qt::Key_Escape)) {
            return QLineEdit::keyPressEvent(event);
        }
        if (entered) return enter();
        if (live_ && !typed_) return event->ignore();
        typed_ = false;
        if (!live_) setText(value_);
        withdraw();
        shell().leave_field();
    }

    void mousePressEvent(QMouseEvent* event) override {
        QLineEdit::mousePressEvent(event);
        if (!std::exchange(just_entered_, false) || refused_ || event->button() != Qt::LeftButton) return;
        selectAll();
        if (completer() != nullptr && text().isEmpty()) completer()->complete();
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        // A hand that shakes a little in the first click must not undo the selection.
        if (selectedText() != text()) QLineEdit::mouseMoveEvent(event);
    }

    void focusInEvent(QFocusEvent* event) override {
        QLineEdit::focusInEvent(event);
        just_entered_ = event->reason() == Qt::MouseFocusReason;
    }

    void focusOutEvent(QFocusEvent* event) override {
        QLineEdit::focusOutEvent(event);
        if (!has_moved_on(event)) return;
        if (std::exchange(typed_, false) && !live_) hand_back(text().toStdString());
        setCursorPosition(0);
    }

private:
    void enter() {
        const bool to_try = std::exchange(typed_, false) || refused_;
        if (!to_try || hand_back(text().toStdString())) shell().leave_field();
    }

    void offer(const std::vector<Choice>& choices) {
        offered_ = choices;
        if (completer() == nullptr) {
            setCompleter(new QCompleter(new QStringListModel(this), this));
            completer()->setCaseSensitivity(Qt::CaseInsensitive);
            completer()->setFilterMode(Qt::MatchContains);
            completer()->setMaxVisibleItems(12);
            completer()->popup()->setObjectName("completions");
            connect(completer(), qOverload<const QString&>(&QCompleter::activated), this, [this](const QString& word) {
                setText(word);
                typed_ = true;
                enter();
            });
        }
        QStringList words;
        for (const Choice& choice : choices) words.append(text_of(choice.value));
        static_cast<QStringListModel*>(completer()->model())->setStringList(words);
    }

    QString value_;
    QString prefix_;
    QString unit_;
    std::vector<Choice> offered_;
    bool live_ = false;
    bool refused_ = false;
    bool typed_ = false;
    bool just_entered_ = false;
};

class Paragraph : public Shown<QPlainTextEdit> {
public:
    Paragraph(const Shell& shell, const std::string& panel) : Shown(shell, panel) {
        setTabChangesFocus(true);
        setFixedHeight(84);
        setMinimumWidth(60);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(this, &QPlainTextEdit::textChanged, this, [this] {
            typed_ = true;
            if (live_) hand_back(toPlainText().toStdString());
        });
    }

protected:
    void present(const Field& field) override {
        live_ = field.live;
        if (!typed_ && toPlainText() != text_of(field.value)) {
            const QSignalBlocker quiet(this);
            setPlainText(text_of(field.value));
        }
        setPlaceholderText(text_of(field.placeholder));
        set_kind(this, field.error.empty() ? "" : "refused");
    }

    void keyPressEvent(QKeyEvent* event) override {
        event->key() == Qt::Key_Escape ? shell().leave_field() : QPlainTextEdit::keyPressEvent(event);
    }

    void focusOutEvent(QFocusEvent* event) override {
        QPlainTextEdit::focusOutEvent(event);
        if (has_moved_on(event) && std::exchange(typed_, false) && !live_) hand_back(toPlainText().toStdString());
    }

private:
    bool live_ = false;
    bool typed_ = false;
};

class Check : public Shown<QCheckBox> {
public:
    Check(const Shell& shell, const std::string& panel) : Shown(shell, panel) {
        setFocusPolicy(Qt::TabFocus);
        setMinimumSize(24, 22);
        connect(this, &QCheckBox::clicked, this, [this](bool on) { hand_back(on ? "true" : "false"); });
    }

protected:
    void present(const Field& field) override {
        setText(caption_of(field.label));
        setChecked(field.value == "true");
    }
};

class Chooser : public Shown<QComboBox> {
public:
    Chooser(const Shell& shell, const std::string& panel) : Shown(shell, panel) {
        setFocusPolicy(Qt::TabFocus);
        setMinimumWidth(60);
        setMaxVisibleItems(18);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setItemDelegate(new QStyledItemDelegate(this));  // the usual one ignores the theme
        connect(this, &QComboBox::activated, this,
                [this](int index) { hand_back(itemData(index).toString().toStdString()); });
    }

    void showPopup() override {
        view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 24, 480));
        QComboBox::showPopup();
    }

protected:
    void present(const Field& field) override {
        if (view()->isVisible()) return;
        if (field.choices != choices_) {
            choices_ = field.choices;
            clear();
            for (const Choice& choice : choices_) addItem(text_of(choice.label), text_of(choice.value));
        }
        const int index = findData(text_of(field.value));
        if (index < 0) setPlaceholderText(text_of(field.value.empty() ? field.placeholder : field.value));
        setCurrentIndex(index);
    }

    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

private:
    std::vector<Choice> choices_;
};

QMenu* menu_beneath(QWidget* button) {
    auto* menu = new QMenu(button);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QTimer::singleShot(0, menu, [=] { menu->popup(button->mapToGlobal(QPoint(0, button->height() + 2))); });
    return menu;
}

QIcon swatch_of(const QColor& color) {
    QPixmap picture(64, 64);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(QColor(128, 128, 128, 128), 3));
    painter.setBrush(color);
    painter.drawRoundedRect(2, 2, 60, 60, 16, 16);
    painter.end();
    return picture;
}

class Swatch : public Shown<QPushButton> {
public:
    Swatch(const Shell& shell, const std::string& panel) : Shown(shell, panel) {
        setFocusPolicy(Qt::TabFocus);
        setAutoDefault(false);
        connect(this, &QPushButton::clicked, this, [this] { offer(); });
    }

protected:
    void present(const Field& field) override {
        const QString words = ' ' + caption_of(field.value.empty() ? field.placeholder : field.value);
        if (words == text()) return;
        color_ = QColor(text_of(field.value));
        setText(words);
        setIcon(swatch_of(color_.isValid() ? color_ : Qt::transparent));
    }

private:
    void offer() {
        QMenu* menu = menu_beneath(this);
        for (const Choice& color : usual_colors()) {
            menu->addAction(swatch_of(QColor(text_of(color.value))), text_of(color.label), this,
                            [this, color] { hand_back(color.value); });
        }
        menu->addSeparator();
        menu->addAction("Other…", this, [this] {
            auto* dialog = new QColorDialog(color_, this);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            connect(dialog, &QColorDialog::colorSelected, this,
                    [this](const QColor& color) { hand_back(color.name().toStdString()); });
            dialog->open();
        });
    }

    QColor color_;
};

class Slider : public Shown<QSlider> {
public:
    Slider(const Shell& shell, const std::string& panel) : Shown(shell, panel) {
        setOrientation(Qt::Horizontal);
        setFocusPolicy(Qt::TabFocus);
        setMinimumWidth(60);
        connect(this, &QSlider::valueChanged, this, [this](int stop) { hand_back(stops_.text_at(stop)); });
    }

protected:
    void present(const Field& field) override {
        if (held_) return;
        const QSignalBlocker quiet(this);
        stops_ = {field.least, field.most};
        setRange(0, stops_.last());
        setValue(stops_.nearest(text_of(field.value).toDouble()));
    }

    void mousePressEvent(QMouseEvent* event) override {
        if (event->button() != Qt::LeftButton) return;
        held_ = true;
        shell().studio.begin_gesture();
        QSlider::mousePressEvent(event);
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        QSlider::mouseReleaseEvent(event);
        let_go();
    }

    void hideEvent(QHideEvent* /*event*/) override { let_go(); }
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }

private:
    void let_go() {
        if (!std::exchange(held_, false)) return;
        shell().studio.end_gesture();
        shell().changed();
    }

    SliderStops stops_{0, 1};
    bool held_ = false;
};

class Progress : public Shown<QProgressBar> {
public:
    Progress(const Shell& shell, const std::string& panel) : Shown(shell, panel) {
        setRange(0, 1000);
        setTextVisible(false);
    }

protected:
    void present(const Field& field) override {
        const double share = (text_of(field.value).toDouble() - field.least) / (field.most - field.least);
        setValue(share > 0 ? qRound(maximum() * std::min(share, 1.0)) : 0);
    }
};

template <typename Widget>
class Button : public Shown<Widget> {
public:
    Button(const Shell& shell, const std::string& panel) : Shown<Widget>(shell, panel) {
        this->setFocusPolicy(Qt::TabFocus);
        if constexpr (std::is_same_v<Widget, QPushButton>) this->setAutoDefault(false);
        QObject::connect(this, &Widget::clicked, this, [this] { press(); });
    }

protected:
    void present(const Field& field) override {
        choices_ = field.choices;
        const QString space = field.icon.empty() ? "" : " ";
        this->setText(space + caption_of(field.label) + (choices_.empty() ? "" : "  ▾"));
        if (field.icon != icon_ || field.primary != primary_) {
            this->setIcon(icon_named(field.icon, field.primary && !is_bare_icon(field) ? QColor(Qt::white) : QColor()));
        }
        icon_ = field.icon;
        primary_ = field.primary;
        this->setCheckable(field.on);
        this->setChecked(field.on);
        set_kind(this, field.primary ? "primary" : "");
    }

private:
    void press() {
        if (choices_.empty()) {
            this->hand_back("");
            return;
        }
        QMenu* menu = menu_beneath(this);
        for (const Choice& choice : choices_) {
            menu->addAction(caption_of(choice.label), this, [this, choice] { this->hand_back(choice.value); })
                ->setObjectName(text_of(choice.value));
        }
    }

    std::vector<Choice> choices_;
    std::string icon_;
    bool primary_ = false;
};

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
        if (event->key() != Qt::Key_Return || !currentIndex().isValid()) return QTableView::keyPressEvent(event);
        hand_back(std::to_string(currentIndex().row()));
    }

private:
    static constexpr int row_height = 22;
    Cells* cells_;
};

class Card : public Shown<QAbstractButton> {
public:
    Card(const Shell& shell, const std::string& panel) : Shown(shell, panel) {
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFixedSize(card_width, picture_height + 70);
        connect(this, &QAbstractButton::clicked, this, [this] { hand_back(""); });
    }

protected:
    void present(const Field& field) override {
        if (title_ == text_of(field.label) && note_ == text_of(field.note) && on_ == field.on) return;
        title_ = text_of(field.label);
        note_ = text_of(field.note);
        on_ = field.on;
        draw_ = field.picture;
        update();
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        if (draw_ && ordered_at_ != devicePixelRatioF()) order_picture();
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        QPainterPath outline;
        outline.addRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 8, 8);
        painter.fillPath(outline, colors().field);
        painter.setClipPath(outline);
        const QRect top(0, 0, card_width, picture_height);
        picture_.isNull() ? painter.fillRect(top, colors().hover) : painter.drawImage(top, picture_);
        painter.setClipping(false);
        const bool lit = on_ || underMouse() || hasFocus();
        painter.strokePath(outline, QPen(lit ? colors().accent : colors().edge, lit ? 2 : 1));

        const QRect words(11, picture_height + 8, card_width - 22, 18);
        QFont type = font();
        type.setWeight(QFont::Medium);
        painter.setFont(type);
        painter.setPen(colors().ink);
        painter.drawText(words, painter.fontMetrics().elidedText(title_, Qt::ElideRight, words.width()));
        type.setWeight(QFont::Normal);
        type.setPixelSize(12);
        painter.setFont(type);
        painter.setPen(colors().soft);
        painter.drawText(
            QRect(words.x(), words.bottom() + 3, words.width(), 2 * painter.fontMetrics().lineSpacing() + 1),
            Qt::TextWordWrap, painter.fontMetrics().elidedText(note_, Qt::ElideRight, 2 * words.width() - 50));
    }

private:
    /// Only a card that has come into view asks for its picture.
    void order_picture() {
        ordered_at_ = devicePixelRatioF();
        const QSize pixels = QSize(card_width, picture_height) * ordered_at_;
        const auto frame = std::make_shared<std::shared_ptr<const Frame>>();
        const auto work = [frame, pixels, draw = draw_] {
            try {
                *frame = draw(pixels.width(), pixels.height());
            } catch (const std::exception&) {
                frame->reset();  // the card still works without
            }
        };
        shell().workers.run(work, [frame, card = QPointer<Card>(this)] {
            if (!card || !*frame) return;
            card->picture_ = card->shell().photograph(**frame);
            card->update();
        });
    }

    static constexpr int picture_height = 132;
    QString title_;
    QString note_;
    bool on_ = false;
    decltype(Field::picture) draw_;
    double ordered_at_ = 0;  ///< the screen's density then
    QImage picture_;
};

class Graph : public Shown<ChartView> {
public:
    Graph(const Shell& shell, const std::string& panel) : Shown(shell, panel) {
        on_input = [this](const std::string& text) { hand_back(text); };
    }

protected:
    void present(const Field& field) override {
        if (field.chart && field.chart != shown_) show_chart(*field.chart);
        shown_ = field.chart;
    }

private:
    std::shared_ptr<const Chart> shown_;
};

}  // namespace

FieldView::FieldView(const Shell& shell, std::string panel, QWidget* widget)
    : shell_(shell), panel_(std::move(panel)), widget_(widget) {}

void FieldView::show_field(const Field& field) {
    if (id_ != field.id) widget_->setObjectName(text_of(panel_ + '/' + field.id));
    id_ = field.id;
    widget_->setEnabled(field.enabled);
    present(field);
    if (!field.label.empty() || !field.help.empty()) {
        describe(widget_, text_of(field.label), text_of(field.error.empty() ? field.help : field.error));
    }
}

void FieldView::retire() {
    retired_ = true;
    if (widget_->hasFocus()) shell_.leave_field();
    widget_->setObjectName("");
    widget_->hide();
    widget_->deleteLater();
}

bool FieldView::hand_back(const std::string& text) {
    if (retired_) return false;
    const bool taken = set_field(shell_.studio, panel_, id_, text);
    shell_.changed();
    return taken;
}

void FieldView::withdraw() {
    shell_.studio.drafts().erase(panel_ + '/' + id_);
    shell_.changed();
}

bool is_bare_icon(const Field& field) {
    return field.control == Control::button && field.value.empty() && has_icon(field.icon);
}

FieldView* make_field_view(const Shell& shell, const std::string& panel, const Field& field) {
    if (is_bare_icon(field)) return new Button<QToolButton>(shell, panel);
    switch (field.control) {
        case Control::note:
            return new Note(shell, panel);
        case Control::entry:
            return new Entry(shell, panel);
        case Control::paragraph:
            return new Paragraph(shell, panel);
        case Control::check:
            return new Check(shell, panel);
        case Control::choice:
            return new Chooser(shell, panel);
        case Control::color:
            return new Swatch(shell, panel);
        case Control::slider:
            return new Slider(shell, panel);
        case Control::progress:
            return new Progress(shell, panel);
        case Control::button:
            return new Button<QPushButton>(shell, panel);
        case Control::table:
            return new Table(shell, panel);
        case Control::card:
            return new Card(shell, panel);
        case Control::chart:
            return new Graph(shell, panel);
    }
    return nullptr;
}

}  // namespace freebody
