#include "desktop/field_view.hpp"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>
#include <QRadioButton>
#include <QSlider>
#include <QStyledItemDelegate>
#include <QTimer>
#include <QToolButton>
#include <algorithm>
#include <utility>

#include "desktop/appearance.hpp"
#include "desktop/chart_view.hpp"
#include "desktop/field_widgets.hpp"
#include "studio/panel_layout.hpp"
#include "studio/studio.hpp"

namespace freebody {
namespace {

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
        pressable_ = static_cast<bool>(field.set);
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        QLabel::mouseReleaseEvent(event);
        if (pressable_ && !hasSelectedText()) hand_back("");
    }

private:
    bool pressable_ = false;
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

class SwatchButton : public Shown<QPushButton> {
public:
    SwatchButton(const Shell& shell, const std::string& panel) : Shown(shell, panel) {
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
        stops_ = {field.min, field.max};
        setRange(0, stops_.last());
        setValue(stops_.nearest(text_of(field.value).toDouble()));
    }

    void mousePressEvent(QMouseEvent* event) override {
        if (event->button() != Qt::LeftButton) return;
        held_ = true;
        shell().studio.workspace().begin_gesture();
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
        shell().studio.workspace().end_gesture();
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
        const double share = (text_of(field.value).toDouble() - field.min) / (field.max - field.min);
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
        const QString space = field.icon.empty() || field.radio ? "" : " ";
        const QString key = field.prefix.empty() || field.radio ? "" : " (" + caption_of(field.prefix) + ")";
        this->setText(space + caption_of(field.label) + key + (choices_.empty() ? "" : "  ▾"));
        if (field.icon != icon_ || field.primary != primary_) {
            this->setIcon(icon_named(field.icon, field.primary && !is_bare_icon(field) ? QColor(Qt::white) : QColor()));
        }
        icon_ = field.icon;
        primary_ = field.primary;
        this->setAutoExclusive(false);  // the studio says which is on
        this->setCheckable(field.on || field.radio);
        this->setChecked(field.on);
        set_kind(this, field.primary ? "primary" : "");
    }

    bool hitButton(const QPoint& at) const override { return this->rect().contains(at); }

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
    withdraw_text(shell_.studio.workspace(), panel_, id_);
    shell_.changed();
}

bool is_bare_icon(const Field& field) {
    return field.control == Control::button && field.value.empty() && has_icon(field.icon);
}

FieldView* make_field_view(const Shell& shell, const std::string& panel, const Field& field) {
    if (is_bare_icon(field)) return new Button<QToolButton>(shell, panel);
    if (field.radio) return new Button<QRadioButton>(shell, panel);
    switch (field.control) {
        case Control::note:
            return new Note(shell, panel);
        case Control::entry:
            return make_entry_view(shell, panel);
        case Control::paragraph:
            return make_paragraph_view(shell, panel);
        case Control::check:
            return new Check(shell, panel);
        case Control::choice:
            return new Chooser(shell, panel);
        case Control::color:
            return new SwatchButton(shell, panel);
        case Control::slider:
            return new Slider(shell, panel);
        case Control::progress:
            return new Progress(shell, panel);
        case Control::button:
            return new Button<QPushButton>(shell, panel);
        case Control::table:
            return make_table_view(shell, panel);
        case Control::card:
            return make_card_view(shell, panel);
        case Control::chart:
            return new Graph(shell, panel);
    }
    return nullptr;
}

}  // namespace freebody
