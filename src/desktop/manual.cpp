#include "desktop/manual.hpp"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QDir>
#include <QEvent>
#include <QImageReader>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScreen>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QToolButton>
#include <algorithm>
#include <vector>

#include "desktop/appearance.hpp"
#include "studio/help.hpp"

namespace freebody {
namespace {

constexpr int widest_picture = 680;

QUrl address_of(const QString& place) { return {"qrc:/docs/" + place}; }

QString text_in(const QString& page) {
    QFile file(":/docs/" + page);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// File names, in the order that a newcomer would read them.
QStringList manual_pages() {
    QStringList pages = QDir(":/docs").entryList({"*.md"});
    std::stable_sort(pages.begin(), pages.end(), [](const QString& a, const QString& b) {
        return manual_rank(a.toStdString()) < manual_rank(b.toStdString());
    });
    return pages;
}

/// As code hosts name a heading, so that the same links work there and here.
QString anchor_of(const QString& heading) {
    static const QRegularExpression dropped(R"([^\w\- ])", QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(dropped).replace(' ', '-');
}

/// Pixels. `heading` is its level, or 0 for none.
int letter_size(int heading, bool code) {
    if (heading == 0) return code ? 13 : 14;
    return heading == 1 ? 26 : heading == 2 ? 19 : 16;
}

void style_words(const QTextBlock& block, int heading) {
    struct Span {
        int from;
        int to;
        QTextCharFormat format;
    };
    std::vector<Span> spans;  // all are noted first, since a change of format may merge fragments
    for (auto place = block.begin(); !place.atEnd(); ++place) {
        const QTextFragment each = place.fragment();
        spans.push_back({each.position(), each.position() + each.length(), each.charFormat()});
    }
    for (Span& span : spans) {
        QTextCharFormat& format = span.format;
        const bool code = format.fontFixedPitch() || format.hasProperty(QTextFormat::FontFamilies);
        format.clearProperty(QTextFormat::FontSizeAdjustment);
        format.clearProperty(QTextFormat::FontPointSize);
        format.setProperty(QTextFormat::FontPixelSize, letter_size(heading, code));
        if (heading > 0 || format.fontWeight() > QFont::Normal) format.setFontWeight(QFont::Medium);
        if (format.isAnchor()) format.setForeground(colors().link);
        if (heading > 0) {
            format.setAnchor(true);
            format.setAnchorNames({anchor_of(block.text())});
        }
        if (format.isImageFormat()) {
            const int width = QImageReader(":/docs/" + format.toImageFormat().name()).size().width();
            format.setProperty(QTextFormat::ImageWidth, static_cast<double>(std::clamp(width, 1, widest_picture)));
        }
        QTextCursor cursor(block);
        cursor.setPosition(span.from);
        cursor.setPosition(span.to, QTextCursor::KeepAnchor);
        cursor.setCharFormat(format);
    }
}

void style_block(const QTextBlock& block) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    const bool code = format.hasProperty(QTextFormat::BlockCodeLanguage) || format.nonBreakableLines();
    const bool close_set = code || cursor.currentTable() != nullptr;
    const int gap = block.textList() != nullptr ? 3 : 9;
    format.setTopMargin(format.headingLevel() > 1 ? 24 : close_set ? 0 : gap);
    format.setBottomMargin(close_set ? 0 : gap);
    format.setLineHeight(close_set ? 0 : 3, QTextBlockFormat::LineDistanceHeight);
    if (code) {
        format.setBackground(colors().bar);
        format.setNonBreakableLines(false);
    }
    cursor.setBlockFormat(format);
    style_words(block, format.headingLevel());
}

void style_table(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderCollapse(true);
    format.setBorderBrush(colors().line);
    format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    format.setCellSpacing(0);
    format.setCellPadding(6);
    format.setTopMargin(6);
    format.setBottomMargin(6);
    table.setFormat(format);
    for (int column = 0; column < table.columns(); ++column) {
        QTextTableCell cell = table.cellAt(0, column);
        QTextCharFormat head = cell.format();
        head.setBackground(colors().bar);
        cell.setFormat(head);
    }
}

class Page : public QTextBrowser {
public:
    Page() {
        setOpenLinks(false);
        connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
            if (link.scheme().startsWith("http")) QDesktopServices::openUrl(link);
            const QUrl target = source().resolved(link);
            if (target.scheme() == "qrc" && QFile::exists(':' + target.path())) setSource(target);
        });
    }

protected:
    void doSetSource(const QUrl& place, QTextDocument::ResourceType /*type*/) override {
        QTextBrowser::doSetSource(place, QTextDocument::MarkdownResource);
        QTextCursor whole(document());
        whole.beginEditBlock();
        document()->setDocumentMargin(24);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) style_block(block);
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) style_table(*table);
        }
        whole.endEditBlock();
        if (place.hasFragment()) scrollToAnchor(place.fragment());
    }
};

}  // namespace

Manual::Manual(QWidget* parent) : QDialog(parent), search_(new QLineEdit), contents_(new QListWidget), page_(new Page) {
    setObjectName("manual");
    setWindowTitle("Freebody manual");
    search_->setObjectName("manual.search");
    search_->setPlaceholderText("Search the manual");
    describe(search_, "Search the manual", "Lists the pages that hold these words. Enter goes to the next place");
    contents_->setObjectName("manual.contents");
    contents_->setFixedWidth(220);
    contents_->ensurePolished();
    contents_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    describe(contents_, "Pages", "The manual's pages");
    page_->setObjectName("manual.page");
    page_->setAccessibleName("Page");
    for (const QString& page : manual_pages()) {
        auto* item = new QListWidgetItem(text_in(page).section('\n', 0, 0).mid(2), contents_);
        item->setData(Qt::UserRole, page);
    }
    QToolButton* back = icon_button("back", "Back", "Go back to the page before");
    back->setObjectName("manual.back");
    back->setShortcut(QKeySequence::Back);
    back->setEnabled(false);

    auto* top = new QHBoxLayout;
    top->addWidget(back);
    top->addWidget(search_);
    auto* side = new QVBoxLayout;
    side->setContentsMargins(10, 12, 0, 10);
    side->addLayout(top);
    side->addWidget(contents_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addLayout(side);
    row->addWidget(page_, 1);
    resize(QSize(1000, 760).boundedTo(0.9 * screen()->availableSize()));

    connect(back, &QToolButton::clicked, page_, &QTextBrowser::backward);
    connect(page_, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(page_, &QTextBrowser::sourceChanged, this, [this](const QUrl& place) {
        const QSignalBlocker quiet(contents_);
        contents_->setCurrentRow(static_cast<int>(manual_pages().indexOf(place.fileName())));
    });
    connect(contents_, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item == nullptr) return;
        turn_to(item->data(Qt::UserRole).toString());
        find_next();
    });
    connect(search_, &QLineEdit::textChanged, this, [this] { search(); });
    connect(search_, &QLineEdit::returnPressed, this, [this] { find_next(); });
    turn_to(manual_pages().value(0));
}

void Manual::turn_to(const QString& place) { page_->setSource(address_of(place)); }

void Manual::changeEvent(QEvent* event) {
    QDialog::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !page_->source().isEmpty()) page_->reload();
}

void Manual::search() {
    QListWidgetItem* best = nullptr;
    for (int row = 0; row < contents_->count(); ++row) {
        QListWidgetItem* item = contents_->item(row);
        item->setHidden(!text_in(item->data(Qt::UserRole).toString()).contains(search_->text(), Qt::CaseInsensitive));
        if (!item->isHidden() && (best == nullptr || item == contents_->currentItem())) best = item;
    }
    set_kind(search_, best == nullptr ? "refused" : "");
    if (best == nullptr) return;
    contents_->setCurrentItem(best);
    page_->moveCursor(QTextCursor::Start);
    find_next();
}

void Manual::find_next() {
    if (search_->text().isEmpty() || page_->find(search_->text())) return;
    page_->moveCursor(QTextCursor::Start);
    page_->find(search_->text());
}

}  // namespace freebody
