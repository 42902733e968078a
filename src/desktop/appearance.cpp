#include "desktop/appearance.hpp"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QIconEngine>
#include <QLabel>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QStyle>
#include <QSvgRenderer>
#include <QToolButton>
#include <utility>

#include "render/font.hpp"
#include "workspace/palette.hpp"

// Qt's macro works only outside any namespace.
static void load_resources() {
    Q_INIT_RESOURCE(artwork);
    Q_INIT_RESOURCE(icons);
    Q_INIT_RESOURCE(manual);
    Q_INIT_RESOURCE(typeface);
}

namespace freebody {
namespace {

struct Swatch {
    const char* name;
    QColor Colors::*color;
};

constexpr Swatch swatches[] = {
    {"panel", &Colors::panel},     {"bar", &Colors::bar},     {"field", &Colors::field},   {"hover", &Colors::hover},
    {"wash", &Colors::wash},       {"line", &Colors::line},   {"edge", &Colors::edge},     {"ink", &Colors::ink},
    {"soft", &Colors::soft},       {"faint", &Colors::faint}, {"accent", &Colors::accent}, {"link", &Colors::link},
    {"caution", &Colors::caution}, {"bad", &Colors::bad},
};

Colors& current_colors() {
    static Colors current;
    return current;
}

QSvgRenderer& drawings() {
    static auto* renderer = new QSvgRenderer(QString(":/icons.svg"), qApp);
    return *renderer;
}

/// Takes its ink when it is drawn, so that no icon has to be told of a change of theme.
class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, const QColor& ink) : name_(std::move(name)), ink_(ink) {}

    QIconEngine* clone() const override { return new TintedIcon(name_, ink_); }

    void paint(QPainter* painter, const QRect& place, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(place.width(), place.height());
        const QRect square = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {side, side}, place);
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        const QColor ink = ink_for(mode, state);
        const QString key = QString("icon %1 %2 %3 %4").arg(name_, ink.name()).arg(size.width()).arg(size.height());
        QPixmap picture;
        if (size.isEmpty() || QPixmapCache::find(key, &picture)) return picture;
        picture = QPixmap(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.scale(size.width() / 24.0, size.height() / 24.0);
        drawings().render(&painter, name_, drawings().boundsOnElement(name_));
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(0, 0, 24, 24, ink);
        painter.end();
        QPixmapCache::insert(key, picture);
        return picture;
    }

private:
    QColor ink_for(QIcon::Mode mode, QIcon::State state) const {
        if (mode == QIcon::Disabled) return colors().faint;
        if (ink_.isValid()) return ink_;
        return state == QIcon::On ? colors().link : colors().soft;
    }

    QString name_;
    QColor ink_;
};

QPalette palette_of(const Colors& theme) {
    QPalette palette(theme.bar, theme.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, theme.ink);
        palette.setColor(QPalette::Disabled, role, theme.faint);
    }
    palette.setColor(QPalette::Base, theme.panel);
    palette.setColor(QPalette::AlternateBase, theme.bar);
    palette.setColor(QPalette::Highlight, theme.wash);
    palette.setColor(QPalette::PlaceholderText, theme.faint);
    palette.setColor(QPalette::Link, theme.link);
    palette.setColor(QPalette::Mid, theme.edge);
    return palette;
}

void load_typeface() {
    const auto medium = font_file();
    QFontDatabase::addApplicationFontFromData(
        QByteArray::fromRawData(reinterpret_cast<const char*>(medium.data()), static_cast<qsizetype>(medium.size())));
    QFont font(QFontDatabase::applicationFontFamilies(QFontDatabase::addApplicationFont(":/Roboto-Regular.ttf")));
    font.setPixelSize(13);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    QApplication::setFont(font);
}

}  // namespace

const Colors& colors() { return current_colors(); }

void apply_theme(bool dark) {
    Colors& theme = current_colors();
    if (!theme.ink.isValid()) {
        load_resources();
        QApplication::setStyle("Fusion");
        QApplication::setWindowIcon(logo());
        load_typeface();
    } else if (theme.dark == dark) {
        return;
    }
    QFile file(":/style.qss");
    file.open(QIODevice::ReadOnly);
    QString sheet = QString::fromUtf8(file.readAll());
    theme.dark = dark;
    for (const Swatch& swatch : swatches) {
        theme.*swatch.color = QColor(palette_color(swatch.name, dark));
        sheet.replace(QString("@") + swatch.name, (theme.*swatch.color).name());
    }
    QApplication::setPalette(palette_of(theme));
    qApp->setStyleSheet(sheet);
}

QIcon icon_named(std::string_view name, const QColor& ink) {
    return has_icon(name) ? QIcon(new TintedIcon(text_of(name), ink)) : QIcon();
}

bool has_icon(std::string_view name) { return drawings().elementExists(text_of(name)); }

QIcon logo() {
    if (!QApplication::windowIcon().isNull()) return QApplication::windowIcon();
    QSvgRenderer drawing(QString(":/logo.svg"));
    QIcon icon;
    for (const int side : {16, 28, 32, 35, 42, 56, 64, 128}) {
        QPixmap picture(side, side);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        drawing.render(&painter);
        painter.end();
        icon.addPixmap(picture);
    }
    return icon;
}

QString caption_of(std::string_view text) { return text_of(text).simplified().replace('&', "&&"); }

QString tip_of(const QString& text) {
    // Qt would wrap even a few words into a narrow column.
    const QString wrapping = text.size() < 70 ? "pre" : "pre-wrap";
    return text.isEmpty() ? text : "<p style='white-space:" + wrapping + "'>" + text.toHtmlEscaped() + "</p>";
}

void describe(QWidget* widget, const QString& name, const QString& help) {
    if (widget->accessibleName() != name) widget->setAccessibleName(name);
    if (widget->accessibleDescription() != help) widget->setAccessibleDescription(help);
    if (const QString tip = tip_of(help.isEmpty() ? name : help); widget->toolTip() != tip) widget->setToolTip(tip);
}

void set_kind(QWidget* widget, const char* kind) {
    if (widget->property("kind").toString() == kind) return;
    widget->setProperty("kind", kind);
    if (!widget->testAttribute(Qt::WA_WState_Polished)) return;
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    widget->update();
}

QLabel* plain_label(const QString& text, const char* kind) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    set_kind(label, kind);
    return label;
}

QToolButton* icon_button(std::string_view icon, const QString& name, const QString& help) {
    auto* button = new QToolButton;
    button->setIcon(icon_named(icon));
    button->setIconSize({16, 16});
    button->setFocusPolicy(Qt::TabFocus);
    describe(button, name, help);
    return button;
}

}  // namespace freebody
