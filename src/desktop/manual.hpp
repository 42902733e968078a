// The manual: the pages of docs/, built into the program.
#pragma once

#include <QDialog>

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace freebody {

class Manual : public QDialog {
public:
    explicit Manual(QWidget* parent);

    /// As a link gives it: `window.md`, or `window.md#graphics`.
    void turn_to(const QString& place);

protected:
    void changeEvent(QEvent* event) override;

private:
    void search();
    void find_next();

    QLineEdit* search_;
    QListWidget* contents_;
    QTextBrowser* page_;
};

}  // namespace freebody
