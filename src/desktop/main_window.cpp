#include "desktop/main_window.hpp"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>
#include <algorithm>
#include <utility>

#include "desktop/action_set.hpp"
#include "desktop/appearance.hpp"
#include "desktop/dock_view.hpp"
#include "desktop/header.hpp"
#include "desktop/menus.hpp"
#include "desktop/outliner_view.hpp"
#include "desktop/timeline_view.hpp"
#include "desktop/viewport.hpp"
#include "math/overloaded.hpp"
#include "studio/controls.hpp"
#include "studio/file_actions.hpp"
#include "studio/help.hpp"
#include "studio/studio.hpp"
#include "viewport/framing.hpp"
#include "viewport/pointing.hpp"
#include "workspace/files.hpp"
#include "workspace/playback.hpp"
#include "workspace/viewpoint.hpp"

namespace freebody {
namespace {

// Pixels.
constexpr int side_width = 368;
constexpr int floating_width = 332;
constexpr int floating_margin = 10;
constexpr int below_clock = 46;    ///< from the picture's top
constexpr int status_height = 56;  ///< at the picture's foot, which a floating panel leaves in sight

QWidget* stacked(QBoxLayout::Direction direction, std::initializer_list<QWidget*> parts, const QWidget* growing) {
    auto* box = new QWidget;
    auto* layout = new QBoxLayout(direction, box);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* part : parts) layout->addWidget(part, part == growing ? 1 : 0);
    return box;
}

QSplitter* split(Qt::Orientation along, std::initializer_list<QWidget*> parts, const QList<int>& sizes, int growing) {
    auto* splitter = new QSplitter(along);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    for (QWidget* part : parts) splitter->addWidget(part);
    splitter->setStretchFactor(growing, 1);
    splitter->setSizes(sizes);
    return splitter;
}

/// Only hand-ins come several at a time.
QStringList dropped_files(const QDropEvent* event) {
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls()) paths << url.toLocalFile();
    if (paths.size() > 1)
        paths.removeIf([](const QString& path) { return !path.endsWith(".txt", Qt::CaseInsensitive); });
    paths.removeAll(QString());
    return paths;
}

}  // namespace

MainWindow::MainWindow(Studio& studio, Release release)
    : studio_(studio),
      release_(std::move(release)),
      workers_(studio, [this] { refresher_.start(); }),
      shell_{studio, workers_,
             [this] {
                 studio_.settle();
                 touched_ = true;
                 refresher_.start();
             },
             [this] { viewport_->isVisible() ? viewport_->setFocus() : setFocus(); },
             [this](const Frame& frame) { return viewport_->photograph(frame); }},
      settings_(studio.session()),
      actions_(new ActionSet(shell_, this)),
      header_(new Header(*actions_)),
      tool_strip_(new ToolStrip(*actions_)),
      viewport_(new Viewport(shell_)),
      outliner_(new OutlinerView(shell_, *actions_)),
      timeline_(new TimelineView(shell_, *actions_)),
      right_(new DockView(shell_, Dock::right)),
      bottom_(new DockView(shell_, Dock::bottom)),
      page_(new DockView(shell_, Dock::page)),
      dialog_dock_(new DockView(shell_, Dock::dialog)) {
    setObjectName("window");
    setAcceptDrops(true);
    pages_ = new QStackedWidget;
    pages_->addWidget(make_workbench());
    pages_->addWidget(stacked(QBoxLayout::TopToBottom, {page_->tabs(), page_}, page_));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(header_);
    column->addWidget(pages_, 1);
    make_dialog();
    message_ = plain_label("");
    message_->setParent(this);
    message_->setObjectName("message");
    message_->setWordWrap(true);
    message_->setAttribute(Qt::WA_TransparentForMouseEvents);
    message_->hide();
    setMinimumSize(1000, 580);
    resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(0, 30)));
    viewport_->setFocus();

    for (QTimer* timer : {&refresher_, &panel_refresher_, &message_timer_, &keeping_timer_}) timer->setSingleShot(true);
    panel_refresher_.setInterval(80);
    keeping_timer_.setInterval(keeping_delay);
    ticker_.setInterval(16);
    ticker_.setTimerType(Qt::PreciseTimer);
    connect(&refresher_, &QTimer::timeout, this, [this] { refresh(); });
    connect(&panel_refresher_, &QTimer::timeout, this, [this] { refresh_panels(); });
    connect(&message_timer_, &QTimer::timeout, message_, &QWidget::hide);
    connect(&keeping_timer_, &QTimer::timeout, this, [this] { keep(); });
    connect(&ticker_, &QTimer::timeout, this, [this] { tick(); });
    refresher_.start();
}

/// The parts refer to `shell_`, so they go before it does.
MainWindow::~MainWindow() {
    delete actions_;
    while (auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly)) delete child;
}

QWidget* MainWindow::make_workbench() {
    bottom_->setMinimumHeight(150);
    right_->setMinimumWidth(300);
    QSplitter* scene = split(
        Qt::Vertical, {stacked(QBoxLayout::TopToBottom, {viewport_, timeline_}, viewport_), bottom_}, {480, 250}, 0);
    QWidget* middle = stacked(QBoxLayout::TopToBottom, {scene, make_footer()}, scene);
    side_ = stacked(QBoxLayout::TopToBottom, {right_->tabs(), right_}, right_);
    side_->setObjectName("side");
    side_->setAttribute(Qt::WA_NoMousePropagation);  // to the viewport, when it floats on that
    columns_ =
        split(Qt::Horizontal, {outliner_, stacked(QBoxLayout::LeftToRight, {tool_strip_, middle}, middle), side_},
              {164, 834, side_width}, 1);
    return columns_;
}

QWidget* MainWindow::make_footer() {
    hint_ = plain_label("", "soft");
    hint_->setObjectName("hint");
    hint_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* footer = new QFrame;
    footer->setObjectName("footer");
    footer->setMinimumHeight(30);
    auto* row = new QHBoxLayout(footer);
    row->setContentsMargins(0, 1, 12, 0);
    row->addWidget(bottom_->tabs());
    row->addWidget(hint_, 1);
    return footer;
}

void MainWindow::make_dialog() {
    dialog_ = new QDialog(this);
    dialog_->setObjectName("dialog");
    auto* column = new QVBoxLayout(dialog_);
    column->setContentsMargins({});
    column->addWidget(dialog_dock_);
    auto* buttons = new QDialogButtonBox;
    buttons->setContentsMargins(20, 0, 20, 12);
    QPushButton* close = buttons->addButton("Close", QDialogButtonBox::RejectRole);
    close->setObjectName("close_dialog");
    close->setAutoDefault(false);
    describe(close, "Close", "Close this window (Esc)");
    connect(buttons, &QDialogButtonBox::rejected, dialog_, &QDialog::reject);
    column->addWidget(buttons);
    connect(dialog_, &QDialog::rejected, this, [this] {
        studio_.workspace().hide(Dock::dialog);
        shell_.changed();
    });
}

bool MainWindow::is_up_to_date() const {
    return !touched_ && (studio_.workspace().playback().playing() ||
                         (!refresher_.isActive() && !panel_refresher_.isActive() && studio_.tasks().empty()));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(leaving_);
    if (!leaving_) actions_->trigger("quit");
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!dropped_files(event).isEmpty()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    for (const QString& path : dropped_files(event))
        studio_.workspace().attempt([&] { drop_file(studio_.workspace(), path.toStdString()); });
    shell_.changed();
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) { shell_.changed(); }

void MainWindow::tick() {
    const double seconds = 1e-9 * static_cast<double>(since_tick_.nsecsElapsed());
    since_tick_.start();
    studio_.tick(seconds);
    refresh();
}

void MainWindow::keep() {
    studio_.keep();
    refresh_message();
    const std::string trouble = studio_.keeping_trouble();
    if (std::exchange(keeping_trouble_, trouble) == trouble || trouble.empty()) return;
    studio_.workspace().say(trouble, true);
    shell_.changed();
}

void MainWindow::serve_requests() {
    const auto button = [this](const char* action) -> QWidget* {
        auto* found = header_->findChild<QToolButton*>(action);
        return found != nullptr && found->isVisible() ? static_cast<QWidget*>(found) : header_;
    };
    const auto show_actions = [&](ShowActions which) {
        if (which == ShowActions::finder) return show_finder(*actions_, this);
        if (which == ShowActions::places) return show_places(*actions_, button("places"));
        if (which == ShowActions::add_menu) return show_add_menu(*actions_, button("add"));
        show_menus(shell_, *actions_, button("more"));
    };
    const auto leave = [this](const Quit& /*unused*/) {
        leaving_ = true;
        studio_.keep();
        close();
    };
    for (const Request& request : studio_.take_requests()) {
        std::visit(
            Overloaded{show_actions, leave, [this](const ReportBug& /*unused*/) { report_bug(shell_, this, release_); },
                       [this](const ClipPicture& picture) { serve(shell_, clip_, picture); },
                       [this](const auto& what) { serve(shell_, this, what); }},
            request.what);
    }
}

void MainWindow::refresh() {
    const Needs needs = studio_.settle();
    serve_requests();  // whatever follows from one calls for another refresh
    if (leaving_) return;
    workers_.attend();
    settings_.refresh(studio_.session());
    if (!keeping_timer_.isActive()) keeping_timer_.start();
    apply_theme(studio_.session().dark);
    if (!needs.frame) {
        ticker_.stop();
    } else if (!ticker_.isActive()) {
        since_tick_.start();
        ticker_.start();
    }
    if (touched_) {
        refresh_panels();
    } else if (!panel_refresher_.isActive()) {
        panel_refresher_.start();
    }
    timeline_->refresh();
    viewport_->redraw();
}

void MainWindow::refresh_panels() {
    touched_ = false;
    actions_->refresh();
    refresh_toolbars();
    const bool on_page = page_->refresh(toolbars_);
    if (pages_->currentIndex() != (on_page ? 1 : 0)) {
        pages_->setCurrentIndex(on_page ? 1 : 0);
        shell_.leave_field();
    }
    outliner_->setVisible(shows_outliner(studio_.workspace()));
    if (!outliner_->isHidden()) outliner_->refresh();
    side_->setVisible(right_->refresh(toolbars_));
    place_side_panel();
    bottom_->setVisible(bottom_->refresh(toolbars_));
    const bool in_dialog = dialog_dock_->refresh(toolbars_);
    if (in_dialog)
        dialog_->setWindowTitle(
            text_of(panel_called(studio_.workspace(), studio_.workspace().shown_in(Dock::dialog)).title));
    if (in_dialog && !dialog_->isVisible()) {
        const int height =
            panel_called(studio_.workspace(), studio_.workspace().shown_in(Dock::dialog)).brief ? 240 : 660;
        dialog_->resize(QSize(640, height).boundedTo(0.9 * screen()->availableSize()));
    }
    dialog_->setVisible(in_dialog);
    refresh_words();
    refresh_message();
}

void MainWindow::refresh_toolbars() {
    Toolbars toolbars = toolbars_of(studio_.workspace());
    if (toolbars == toolbars_) return;
    toolbars_ = std::move(toolbars);
    header_->show_toolbars(toolbars_);
    tool_strip_->show_groups(toolbars_.tool_strip);
    timeline_->show_toolbars(toolbars_);
    const bool floats = toolbars_.arrangement == Arrangement::floating;
    if (floats == (side_->parentWidget() == viewport_)) return;
    set_kind(side_, floats ? "floating" : "");
    if (floats) return side_->setParent(viewport_);
    columns_->addWidget(side_);
    const int tree = std::max(outliner_->width(), outliner_->minimumWidth());
    columns_->setSizes({tree, width() - tree - side_width, side_width});
}

void MainWindow::place_side_panel() {
    const bool floats = side_->parentWidget() == viewport_ && !side_->isHidden();
    cover_view(studio_.workspace(), floats ? (floating_margin + floating_width) * devicePixelRatioF() : 0);
    if (!floats) return;
    const int room = viewport_->height() - floating_margin - status_height;
    const QRect place(floating_margin, floating_margin, floating_width, std::min(right_->content_height(), room));
    if (place == side_->geometry()) return;
    side_->setGeometry(place);
    panel_refresher_.start();  // its words may wrap otherwise now
}

void MainWindow::refresh_words() {
    const QString title =
        text_of(scene_title(studio_.workspace())).simplified() + (has_unsaved_work(studio_.workspace()) ? " •" : "");
    header_->show_title(title);
    setWindowTitle(QString(title).replace("[*]", "[*][*]") + " – Freebody");
    hint_->setText(
        hint_->fontMetrics().elidedText(text_of(hint_of(studio_.workspace())), Qt::ElideRight, hint_->width()));
    set_kind(hint_, studio_.workspace().tools().tool || studio_.workspace().tools().drag ? "strong" : "soft");
    const QString status = text_of(status_in_words(studio_.workspace()));
    if (status != viewport_->accessibleDescription()) viewport_->setAccessibleDescription(status);
}

void MainWindow::refresh_message() {
    const Message& message = studio_.workspace().message();
    if (std::exchange(message_serial_, message.serial) == message.serial) return;
    message_->setText(text_of(message.text));
    set_kind(message_, message.error ? "bad" : "");
    const int wide = std::min(message_->fontMetrics().horizontalAdvance(message_->text()) + 40, 560);
    const QWidget* over = viewport_->isVisible() ? viewport_ : static_cast<QWidget*>(pages_);
    message_->setGeometry({over->mapTo(this, QPoint((over->width() - wide) / 2, below_clock)),
                           QSize(wide, message_->heightForWidth(wide))});
    message_->show();
    message_->raise();
    message_timer_.start(3000 + 60 * static_cast<int>(std::min<std::size_t>(message.text.size(), 300)));
}

}  // namespace freebody
