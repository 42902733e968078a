// Lays out the studio: the scene's title and notes, the viewport, and the buttons.
#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>
#include <string>
#include <vector>

#include "studio/actions.hpp"
#include "studio/studio.hpp"

class QLabel;
class QProgressBar;
class QToolButton;

namespace freebody {

class Viewport;

/// Says on standard error and in a dialog that nothing can be drawn, and what to do about it.
void report_no_opengl(const QString& cause);

class MainWindow : public QWidget {
public:
    /// The studio must outlive it. `source` stands in for a missing title.
    MainWindow(Studio& studio, const std::string& source);

    /// As its key or button does.
    void trigger(const Action& action);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QAction* make_action(const ActionInfo& info);
    QWidget* make_header(const QString& title);
    QWidget* make_transport();
    QToolButton* make_button(const Action& action, bool labelled);
    void show_key_sheet();
    void tick();
    void refresh();

    Studio& studio_;
    std::vector<QAction*> actions_;  ///< in the table's order
    Viewport* viewport_;
    std::vector<QToolButton*> shrinking_;  ///< these lose their labels in a narrow window
    QLabel* clock_ = nullptr;
    QProgressBar* progress_ = nullptr;
    QTimer ticker_;
    QElapsedTimer since_tick_;
};

}  // namespace freebody
