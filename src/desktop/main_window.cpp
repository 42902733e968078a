#include "desktop/main_window.hpp"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QFormLayout>
#include <QLabel>
#include <QMessageBox>
#include <QProgressBar>
#include <QScreen>
#include <QScrollArea>
#include <QToolButton>
#include <algorithm>
#include <iostream>

#include "desktop/appearance.hpp"
#include "desktop/viewport.hpp"
#include "studio/playback.hpp"
#include "studio/status.hpp"

namespace freebody {
namespace {

constexpr int tick_ms = 16;
constexpr int progress_steps = 2000;

QString text_of(std::string_view text) { return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size())); }

/// What a scene says is never read as markup.
QLabel* plain_label(const QString& text, const char* name = "") {
    auto* label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QFrame* panel(const char* name) {
    auto* frame = new QFrame;
    frame->setObjectName(name);
    return frame;
}

QToolButton* button_for(QAction* action, bool labelled) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setAccessibleName(action->text());
    button->setToolButtonStyle(labelled ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    button->setIconSize({20, 20});
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(action, &QAction::changed, button, [=] { button->setAccessibleName(action->text()); });
    return button;
}

/// Shows a few lines, and scrolls if there are more.
class Notes : public QScrollArea {
public:
    explicit Notes(const QString& text) {
        QLabel* label = plain_label(text, "notes");
        label->setWordWrap(true);
        label->setAlignment(Qt::AlignTop);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        label->setFocusPolicy(Qt::NoFocus);
        setWidget(label);
        setWidgetResizable(true);
        setFrameShape(QFrame::NoFrame);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setFocusPolicy(Qt::NoFocus);
        setAccessibleName("Notes");
    }

protected:
    void resizeEvent(QResizeEvent* event) override {
        QScrollArea::resizeEvent(event);
        setFixedHeight(std::min(widget()->heightForWidth(width()), 4 * fontMetrics().lineSpacing()));
    }
};

}  // namespace

void report_no_opengl(const QString& cause) {
    const QString message = "The window needs OpenGL ES 3.0, and " + cause +
                            ".\nMesa provides it with or without a graphics card (on Debian, install libgl1-mesa-dri). "
                            "“freebody run” and “freebody measure” work without it.";
    std::cerr << "freebody: " << message.toStdString() << '\n';
    QMessageBox box(QMessageBox::Critical, "Freebody", message);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

MainWindow::MainWindow(Studio& studio, const std::string& source)
    : studio_(studio), viewport_(new Viewport(studio, [](const QString& cause) {
          report_no_opengl("this driver failed: " + cause);
          QApplication::exit(1);
      })) {
    for (const ActionInfo& info : all_actions()) actions_.push_back(make_action(info));
    addAction("Quit", QKeySequence("Ctrl+Q"), this, &QWidget::close);

    const QString title = text_of(studio.setup().title.empty() ? source : studio.setup().title).simplified();
    setWindowTitle(QString(title).replace("[*]", "[*][*]") + " – Freebody");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(make_header(title));
    column->addWidget(viewport_, 1);
    column->addWidget(make_transport());
    setMinimumSize(660, 420);
    resize(QSize(1280, 820).boundedTo(0.9 * screen()->availableSize()));
    viewport_->setFocus();

    ticker_.setInterval(tick_ms);
    ticker_.setTimerType(Qt::PreciseTimer);
    connect(&ticker_, &QTimer::timeout, this, [this] { tick(); });
    refresh();
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    const auto style = width() < 900 ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon;
    for (QToolButton* button : shrinking_) button->setToolButtonStyle(style);
}

void MainWindow::trigger(const Action& action) {
    perform(studio_, action);
    refresh();
}

QAction* MainWindow::make_action(const ActionInfo& info) {
    auto* action = new QAction(text_of(info.label), this);
    action->setObjectName(text_of(info.id));
    action->setToolTip(text_of(info.help) + " (" + text_of(keys_in_words(info)) + ")");
    action->setCheckable(info.toggles);
    action->setAutoRepeat(!info.toggles && info.label_when_on.empty());
    QList<QKeySequence> keys;
    for (const std::string_view key : info.keys) keys.append(QKeySequence(text_of(key)));
    action->setShortcuts(keys);
    connect(action, &QAction::triggered, this, [this, &info] { trigger(info.id); });
    addAction(action);
    return action;
}

QToolButton* MainWindow::make_button(const Action& action, bool labelled) {
    QAction* own = actions_[&info_of(action) - all_actions().data()];
    own->setIcon(icon_named(info_of(action).id));
    return button_for(own, labelled);
}

QWidget* MainWindow::make_header(const QString& title) {
    QFrame* header = panel("header");
    auto* column = new QVBoxLayout(header);
    column->setContentsMargins(16, 10, 16, 10);
    column->setSpacing(3);
    QLabel* heading = plain_label(title, "title");
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout;
    row->addWidget(heading, 1);
    row->addWidget(plain_label("Drag to orbit  ·  Shift+drag to pan  ·  Scroll to zoom", "hint"));
    column->addLayout(row);
    if (!studio_.setup().notes.empty()) column->addWidget(new Notes(text_of(studio_.setup().notes)));
    return header;
}

QWidget* MainWindow::make_transport() {
    progress_ = new QProgressBar;
    progress_->setRange(0, progress_steps);
    progress_->setTextVisible(false);
    progress_->setAccessibleName("Progress");
    progress_->setToolTip("How much of the run has played");
    clock_ = plain_label("", "clock");
    clock_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    clock_->setToolTip("The time, and the scene's duration");

    QAction* keys = addAction(icon_named("keys"), "Keys", QKeySequence("F1"), this, [this] { show_key_sheet(); });
    keys->setObjectName("keys");
    keys->setToolTip("List the keys and mouse moves (F1)");

    QFrame* transport = panel("transport");
    auto* row = new QHBoxLayout(transport);
    row->setContentsMargins(12, 8, 12, 8);
    row->setSpacing(4);
    row->addWidget(make_button("play", true));
    row->addWidget(make_button("reset", true));
    row->addSpacing(8);
    row->addWidget(progress_, 1);
    row->addSpacing(8);
    row->addWidget(clock_);
    row->addWidget(make_button("slower", false));
    row->addWidget(make_button("faster", false));
    row->addSpacing(12);
    for (const char* action : {"velocity_arrows", "names", "reset_view"}) {
        shrinking_.push_back(make_button(action, true));
    }
    shrinking_.push_back(button_for(keys, true));
    for (QToolButton* button : shrinking_) row->addWidget(button);
    return transport;
}

void MainWindow::show_key_sheet() {
    auto* sheet = findChild<QDialog*>("key_sheet");
    if (sheet == nullptr) {
        sheet = new QDialog(this);
        sheet->setObjectName("key_sheet");
        sheet->setWindowTitle("Keys and mouse");
        auto* rows = new QFormLayout(sheet);
        rows->setContentsMargins(24, 20, 24, 20);
        rows->setHorizontalSpacing(32);
        rows->setSizeConstraint(QLayout::SetFixedSize);
        const auto add = [&](std::string_view what, std::string_view how) {
            rows->addRow(plain_label(text_of(what)), plain_label(text_of(how), "hint"));
        };
        add("Orbit", "Drag");
        add("Pan", "Shift+drag, or middle drag");
        add("Zoom", "Wheel, or right drag");
        for (const ActionInfo& info : all_actions()) add(info.help, keys_in_words(info));
        add("Quit", "Ctrl+Q");
    }
    sheet->show();
    sheet->raise();
}

void MainWindow::tick() {
    const double seconds = 1e-9 * static_cast<double>(since_tick_.nsecsElapsed());
    since_tick_.start();
    advance_time(studio_, seconds);
    refresh();
}

void MainWindow::refresh() {
    studio_.finish_tasks();
    for (const ActionInfo& info : all_actions()) {
        QAction* action = actions_[&info - all_actions().data()];
        const ActionState state = state_of(studio_, info);
        action->setEnabled(state.enabled);
        action->setChecked(state.on);
        const bool renamed = state.on && !info.label_when_on.empty();
        const QString label = text_of(renamed ? info.label_when_on : info.label);
        if (label == action->text()) continue;
        action->setText(label);
        action->setIcon(icon_named(label.toLower().toStdString()));
    }

    const Playback& playback = studio_.playback();
    const double time = playback.now().time;
    const double duration = playback.duration();
    const QString end = text_of(clock_text(duration, duration));
    clock_->setText(text_of(clock_text(time, duration)) + " / " + end);
    clock_->setMinimumWidth(clock_->fontMetrics().horizontalAdvance(end + " /  " + end));
    progress_->setValue(duration > 0 ? qRound(progress_steps * std::min(time / duration, 1.0)) : 0);
    QString status = text_of(solver_text(studio_));
    for (const Notice& notice : notices_of(studio_)) status += ". " + text_of(notice.text);
    if (status != viewport_->accessibleDescription()) viewport_->setAccessibleDescription(status);

    if (!playback.playing()) {
        ticker_.stop();
    } else if (!ticker_.isActive()) {
        since_tick_.start();
        ticker_.start();
    }
    viewport_->redraw(false);
}

}  // namespace freebody
