// The window's theme, its icons, and the small pieces that all its parts are made of.
#pragma once

#include <QColor>
#include <QIcon>
#include <QString>
#include <string_view>

class QLabel;
class QToolButton;
class QWidget;

namespace freebody {

/// Those of workspace/palette.hpp, in the theme that is in use.
struct Colors {
    bool dark = false;
    QColor panel;
    QColor bar;
    QColor field;
    QColor hover;
    QColor wash;
    QColor line;
    QColor edge;
    QColor ink;
    QColor soft;
    QColor faint;
    QColor accent;
    QColor link;
    QColor caution;
    QColor bad;
};

/// Sets the application's style, typeface, colours and icon. Every widget then gets a `QEvent::PaletteChange`.
void apply_theme(bool dark = false);
const Colors& colors();

/// One of content/artwork/icons.svg, crisp at any size and in the theme's ink unless given its own. Null if there is
/// none.
QIcon icon_named(std::string_view name, const QColor& ink = {});
bool has_icon(std::string_view name);
QIcon logo();

inline QString text_of(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

/// For buttons and menus, which would take `&` for a mnemonic and a tab for the start of a shortcut.
QString caption_of(std::string_view text);

/// A tooltip that shows these very characters: Qt reads any tooltip that looks like markup as markup.
QString tip_of(const QString& text);

/// Gives a control its accessible name and its tooltip, which is the name if there is no `help`.
void describe(QWidget* widget, const QString& name, const QString& help = {});

/// Picks among the looks of resources/style.qss.
void set_kind(QWidget* widget, const char* kind);

/// What it shows is never read as markup.
QLabel* plain_label(const QString& text, const char* kind = "");

QToolButton* icon_button(std::string_view icon, const QString& name, const QString& help = {});

}  // namespace freebody
