// A card: a button with a picture, which is drawn in the background.
#include <QAbstractButton>
#include <QPainter>
#include <QPainterPath>
#include <QPointer>

#include "desktop/appearance.hpp"
#include "desktop/field_widgets.hpp"
#include "desktop/workers.hpp"

namespace freebody {
namespace {

class Card : public Shown<QAbstractButton> {
public:
    Card(const Shell& shell, const std::string& panel) : Shown(shell, panel) {
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setFixedSize(card_width, picture_height + 70);
        connect(this, &QAbstractButton::clicked, this, [this] { hand_back(""); });
    }

protected:
    void present(const Field& field) override {
        if (title_ == text_of(field.label) && note_ == text_of(field.note) && on_ == field.on) return;
        title_ = text_of(field.label);
        note_ = text_of(field.note);
        on_ = field.on;
        draw_ = field.picture;
        update();
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        if (draw_ && ordered_at_ != devicePixelRatioF()) order_picture();
        QPainter painter(this);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        QPainterPath outline;
        outline.addRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 8, 8);
        painter.fillPath(outline, colors().field);
        painter.setClipPath(outline);
        const QRect top(0, 0, card_width, picture_height);
        picture_.isNull() ? painter.fillRect(top, colors().hover) : painter.drawImage(top, picture_);
        painter.setClipping(false);
        const bool lit = on_ || underMouse() || hasFocus();
        painter.strokePath(outline, QPen(lit ? colors().accent : colors().edge, lit ? 2 : 1));

        const QRect words(11, picture_height + 8, card_width - 22, 18);
        QFont type = font();
        type.setWeight(QFont::Medium);
        painter.setFont(type);
        painter.setPen(colors().ink);
        painter.drawText(words, painter.fontMetrics().elidedText(title_, Qt::ElideRight, words.width()));
        type.setWeight(QFont::Normal);
        type.setPixelSize(12);
        painter.setFont(type);
        painter.setPen(colors().soft);
        painter.drawText(
            QRect(words.x(), words.bottom() + 3, words.width(), 2 * painter.fontMetrics().lineSpacing() + 1),
            Qt::TextWordWrap, painter.fontMetrics().elidedText(note_, Qt::ElideRight, 2 * words.width() - 50));
    }

private:
    /// Only a card that has come into view asks for its picture.
    void order_picture() {
        ordered_at_ = devicePixelRatioF();
        const QSize pixels = QSize(card_width, picture_height) * ordered_at_;
        const auto frame = std::make_shared<std::shared_ptr<const Frame>>();
        const auto work = [frame, pixels, draw = draw_] {
            try {
                *frame = draw(pixels.width(), pixels.height());
            } catch (const std::exception&) {
                frame->reset();  // the card still works without
            }
        };
        shell().workers.run(work, [frame, card = QPointer<Card>(this)] {
            if (!card || !*frame) return;
            card->picture_ = card->shell().photograph(**frame);
            card->update();
        });
    }

    static constexpr int card_width = 232;
    static constexpr int picture_height = 132;
    QString title_;
    QString note_;
    bool on_ = false;
    decltype(Field::picture) draw_;
    double ordered_at_ = 0;  ///< the screen's density then
    QImage picture_;
};

}  // namespace

FieldView* make_card_view(const Shell& shell, const std::string& panel) { return new Card(shell, panel); }

}  // namespace freebody
