#include "desktop/panel_view.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>
#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <string>
#include <utility>

#include "desktop/appearance.hpp"
#include "desktop/field_view.hpp"
#include "studio/panel_layout.hpp"
#include "studio/studio.hpp"

namespace freebody {
namespace {

constexpr int gap = 5;
constexpr int scroll_bar = 10;  ///< as in style.qss

/// A field keeps its widget for as long as this stays the same.
std::string key_of(const Field& field) {
    return field.id + '\n' + std::to_string(static_cast<int>(field.control)) + (is_bare_icon(field) ? "i" : "");
}

}  // namespace

/// Sections, one below another. Fields are children of one widget and rows are only layouts, so a field can move
/// without losing the focus.
class PanelColumn : public QScrollArea {
public:
    PanelColumn(const Shell& shell, const PanelInfo& panel) : shell_(shell), panel_(panel), body_(new QWidget) {
        setWidget(body_);
        setWidgetResizable(true);
        setFrameShape(QFrame::NoFrame);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setFocusPolicy(Qt::NoFocus);
    }

    void show_sections(std::span<const Section> sections) {
        std::string plan = plan_of(sections);
        if (plan != plan_) arrange(sections);
        plan_ = std::move(plan);
        auto remark = remarks_.begin();
        for (const Section& section : sections) {
            if (is_folded(section)) continue;
            for (const Row& row : section.rows) {
                for (const Field& field : row.fields) views_.at(key_of(field))->show_field(field);
                const auto [text, refused] = remark_on(row);
                (*remark)->setText(text_of(text));
                set_kind(*remark, refused ? "bad" : "soft");
                (*remark++)->setVisible(!text.empty());
            }
        }
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QScrollArea::resizeEvent(event);
        if (std::exchange(planned_room_, room()) != room()) shell_.changed();
    }

private:
    int margin() const { return panel_.dock == Dock::page ? 28 : panel_.dock == Dock::dialog ? 20 : 11; }
    int label_width() const { return room() > 420 ? 140 : panel_.id == "lesson" ? 116 : 76; }

    /// The width for a row, leaving space for a scroll bar.
    int room() const { return (width() - 2 * margin() - scroll_bar) / 8 * 8; }

    /// For the whole of its value and unit. It grows in steps, so that rows are seldom laid out afresh.
    int width_to_show(const Field& field) const {
        constexpr int step = 12;
        std::string text = field.live ? "" : field.prefix + field.value + field.unit;
        for (const Choice& choice : field.choices) {
            if (field.control == Control::choice && choice.value == field.value) text = choice.label;
        }
        if (field.control != Control::entry && field.control != Control::choice) return 0;
        const int frame = field.control == Control::choice ? 34 : 20;
        const int needed = fontMetrics().horizontalAdvance(text_of(text)) + frame;
        return std::max({min_width_of(field), 4 * step, (needed + step - 1) / step * step});
    }

    bool is_folded(const Section& section) const {
        const auto chosen = folded_.find(section.title);
        return !section.title.empty() && section.folds && (chosen == folded_.end() ? section.folded : chosen->second);
    }

    /// All that the layout depends on.
    std::string plan_of(std::span<const Section> sections) const {
        std::string plan = std::to_string(room());
        for (const Section& section : sections) {
            plan += "\n#" + section.title;
            if (is_folded(section)) continue;
            for (const Row& row : section.rows) {
                plan += "\n-" + row.label;
                for (const Field& field : row.fields)
                    plan += '\n' + key_of(field) + ' ' + std::to_string(stretch_of(field) + width_to_show(field));
            }
        }
        return plan;
    }

    void arrange(std::span<const Section> sections) {
        delete body_->layout();
        qDeleteAll(std::exchange(labels_, {}));
        remarks_.clear();
        placed_.clear();
        auto* column = new QVBoxLayout(body_);
        column->setContentsMargins(margin(), 8, margin(), panel_.dock == Dock::bottom ? 4 : 12);
        column->setSpacing(gap);
        bool filled = false;
        for (const Section& section : sections) {
            if (column->count() > 0) add_rule(*column);
            if (!section.title.empty())
                column->addWidget(section.folds ? heading_for(section) : plain_heading(section));
            if (is_folded(section)) continue;
            for (const Row& row : section.rows) add_row(*column, row);
            filled = filled || fills_height(section);
        }
        if (!filled || panel_.dock != Dock::bottom) column->addStretch(1);

        const std::set<QWidget*> kept(placed_.begin(), placed_.end());
        for (const auto& [title, heading] : headings_) heading->setVisible(kept.contains(heading));
        std::erase_if(views_, [&](const auto& view) {
            if (!kept.contains(view.second->widget())) view.second->retire();
            return !kept.contains(view.second->widget());
        });
        for (QWidget* each : placed_) each->show();
        std::erase_if(placed_, [](const QWidget* each) { return each->focusPolicy() == Qt::NoFocus; });
        for (std::size_t i = 1; i < placed_.size(); ++i) setTabOrder(placed_[i - 1], placed_[i]);
    }

    QLabel* add_label(const QString& text) {
        QLabel* label = plain_label(text, "soft");
        label->setParent(body_);
        label->setWordWrap(true);
        labels_.push_back(label);
        placed_.push_back(label);
        return label;
    }

    void add_rule(QVBoxLayout& column) {
        QLabel* rule = add_label("");
        rule->setObjectName("rule");
        rule->setFixedHeight(1);
        column.addSpacing(4);
        column.addWidget(rule);
    }

    QWidget* plain_heading(const Section& section) {
        QLabel* heading = add_label(text_of(section.title));
        set_kind(heading, panel_.dock == Dock::page ? "heading" : "strong");
        return heading;
    }

    QToolButton* heading_for(const Section& section) {
        QToolButton*& heading = headings_[section.title];
        if (heading == nullptr) {
            heading = icon_button("", text_of(section.title), "Fold or unfold “" + text_of(section.title) + "”");
            heading->setParent(body_);
            heading->setObjectName(text_of(panel_.id) + "#" + text_of(section.title));
            heading->setText(caption_of(section.title));
            heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            heading->setIconSize({14, 14});
            heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            set_kind(heading, panel_.dock == Dock::page ? "chapter" : "section");
            connect(heading, &QToolButton::clicked, this, [this, heading, title = section.title] {
                folded_[title] = !heading->property("folded").toBool();
                shell_.changed();
            });
        }
        heading->setProperty("folded", is_folded(section));
        heading->setIcon(icon_named(is_folded(section) ? "forward" : "down"));
        placed_.push_back(heading);
        return heading;
    }

    QWidget* widget_for(const Field& field) {
        FieldView*& view = views_[key_of(field)];
        if (view == nullptr) {
            view = make_field_view(shell_, std::string(panel_.id), field);
            view->widget()->setParent(body_);
            view->show_field(field);
            view->widget()->ensurePolished();
            if (field.control == Control::chart)
                view->widget()->setMinimumHeight(panel_.dock == Dock::bottom ? 110 : 200);
        }
        placed_.push_back(view->widget());
        return view->widget();
    }

    /// Its fields go on to further lines if they do not fit on one.
    void add_row(QVBoxLayout& column, const Row& row) {
        const int indent = row.label.empty() ? 0 : label_width() + gap;
        const int spacing = !row.fields.empty() && row.fields[0].control == Control::card ? 14 : gap;
        QHBoxLayout* line = nullptr;
        int used = 0;
        const auto start_line = [&] {
            line = new QHBoxLayout;
            line->setSpacing(spacing);
            line->addStretch(0);
            if (spacing > gap) line->setContentsMargins(0, 2, 0, spacing - gap - 2);
            column.addLayout(line, panel_.dock == Dock::bottom && fills_height(row) ? 1 : 0);
            used = indent;
        };
        start_line();
        if (indent > 0) {
            QLabel* label = add_label(text_of(row.label));
            label->setFixedWidth(label_width());
            line->insertWidget(0, label);
        }
        // Room for any value that a slider may come to, so that it keeps its length under the hand.
        const int min = !row.fields.empty() && row.fields[0].control == Control::slider ? 84 : 0;
        for (const Field& field : row.fields) {
            QWidget* widget = widget_for(field);
            const int stretch = row.even ? 1 : stretch_of(field);
            if (row.even) widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            if (field.control == Control::entry || field.control == Control::choice)
                widget->setMinimumWidth(std::min(std::max(width_to_show(field), min), std::max(room() - indent, 44)));
            const int needed =
                std::max(widget->minimumWidth(), stretch == 0 ? widget->sizeHint().width() : min_width_of(field));
            if (used > indent && used + needed > room()) {
                start_line();
                line->setContentsMargins(line->contentsMargins() + QMargins(indent, 0, 0, 0));
            }
            if (stretch == 0 && field.control != Control::card) widget->setMaximumWidth(std::max(room() - indent, 40));
            line->insertWidget(line->count() - 1, widget, stretch);
            used += needed + spacing;
        }
        QLabel* remark = add_label("");
        placed_.pop_back();
        remark->setObjectName("remark");
        remark->setMinimumWidth(24);
        remark->setIndent(indent);
        remarks_.push_back(remark);
        column.addWidget(remark);
    }

    const Shell& shell_;
    const PanelInfo& panel_;
    QWidget* body_;
    std::string plan_;
    int planned_room_ = 0;
    std::map<std::string, FieldView*> views_;
    std::map<std::string, QToolButton*> headings_;
    std::map<std::string, bool> folded_;  ///< where the user has chosen
    std::vector<QLabel*> labels_;
    std::vector<QLabel*> remarks_;  ///< one a row
    std::vector<QWidget*> placed_;  ///< in reading order
};

PanelView::PanelView(const Shell& shell, const PanelInfo& info)
    : shell_(shell), info_(info), row_(new QHBoxLayout(this)) {
    setObjectName(text_of(info.id) + "/");
    setAccessibleName(text_of(info.title));
    row_->setContentsMargins({});
    row_->setSpacing(0);
}

void PanelView::refresh() {
    const Panel panel = panel_of(shell_.studio.workspace(), info_.id);
    const bool wide = info_.dock == Dock::bottom;
    std::size_t count = 0;
    for (const std::span<const Section> sections : columns_of(panel, info_.dock)) {
        if (count == columns_.size()) {
            columns_.push_back(new PanelColumn(shell_, info_));
            row_->addWidget(columns_.back());
        }
        const bool narrow = wide && !fills_height(sections[0]);
        row_->setStretch(static_cast<int>(count), narrow ? 2 : 3);
        const int widest = is_button_strip(sections[0]) ? 136 : 340;
        columns_[count]->setMaximumWidth(narrow && sections.size() < panel.sections.size() ? widest : QWIDGETSIZE_MAX);
        columns_[count]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
        columns_[count]->show();
        columns_[count++]->show_sections(sections);
    }
    for (; count < columns_.size(); ++count) {
        columns_[count]->show_sections({});
        columns_[count]->hide();
    }
}

}  // namespace freebody
