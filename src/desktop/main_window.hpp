// Lays out the studio, and keeps all that shows abreast of it.
#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>
#include <memory>

#include "codecs/gif_writer.hpp"
#include "desktop/requests.hpp"
#include "desktop/settings.hpp"
#include "desktop/shell.hpp"
#include "desktop/workers.hpp"
#include "studio/toolbars.hpp"

class QDialog;
class QLabel;
class QSplitter;
class QStackedWidget;

namespace freebody {

class ActionSet;
class DockView;
class Header;
class OutlinerView;
class TimelineView;
class ToolStrip;
class Viewport;

class MainWindow : public QWidget {
public:
    /// The studio must outlive it.
    MainWindow(Studio& studio, Release release);
    ~MainWindow() override;

    /// Nothing that the user has done is still to be shown.
    bool is_up_to_date() const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* make_workbench();
    QWidget* make_footer();
    void make_dialog();
    void tick();
    void keep();
    void refresh();
    void refresh_panels();
    void refresh_toolbars();
    void place_side_panel();
    void refresh_words();
    void refresh_message();
    void serve_requests();

    Studio& studio_;
    Release release_;
    QTimer refresher_;
    QTimer panel_refresher_;  ///< while the run plays, panels follow at a slower pace than the picture
    QTimer ticker_;
    QTimer message_timer_;
    QTimer keeping_timer_;
    QElapsedTimer since_tick_;
    Workers workers_;
    Shell shell_;
    StoredSettings settings_;
    ActionSet* actions_;
    Header* header_;
    ToolStrip* tool_strip_;
    Viewport* viewport_;
    OutlinerView* outliner_;
    TimelineView* timeline_;
    DockView* right_;
    DockView* bottom_;
    DockView* page_;
    DockView* dialog_dock_;
    QSplitter* columns_ = nullptr;
    QWidget* side_ = nullptr;  ///< the right dock and its tabs: the last of the columns, unless it floats
    Toolbars toolbars_;
    QDialog* dialog_ = nullptr;
    QStackedWidget* pages_ = nullptr;
    QLabel* hint_ = nullptr;
    QLabel* message_ = nullptr;
    std::string keeping_trouble_;  ///< as the user was last told
    int message_serial_ = 0;
    bool touched_ = true;  ///< the user has done something since the panels were last refreshed
    bool leaving_ = false;
    std::unique_ptr<GifWriter> clip_;
};

}  // namespace freebody
