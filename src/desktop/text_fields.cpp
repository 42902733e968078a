// Fields that are typed in.
#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QPlainTextEdit>
#include <QStringListModel>
#include <QTimer>
#include <utility>

#include "desktop/appearance.hpp"
#include "desktop/field_widgets.hpp"
#include "desktop/keys.hpp"

namespace freebody {
namespace {

/// A field keeps its half-typed text while the user looks at a menu or another window.
bool has_moved_on(const QFocusEvent* event) {
    return event->reason() != Qt::ActiveWindowFocusReason && event->reason() != Qt::PopupFocusReason;
}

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
        // Later, since the window gives the keyboard to the scene when it shows a new one.
        if (!std::exchange(wants_focus_, field.wants_focus) && wants_focus_)
            QTimer::singleShot(0, this, [this] { setFocus(); });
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
        const bool entered = is_enter(event->key());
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
    bool wants_focus_ = false;
};

class Paragraph : public Shown<QPlainTextEdit> {
public:
    Paragraph(const Shell& shell, const std::string& panel) : Shown(shell, panel) {
        setTabChangesFocus(true);
        setFixedHeight(panel == "lesson" ? 56 : 84);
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

}  // namespace

FieldView* make_entry_view(const Shell& shell, const std::string& panel) { return new Entry(shell, panel); }
FieldView* make_paragraph_view(const Shell& shell, const std::string& panel) { return new Paragraph(shell, panel); }

}  // namespace freebody
