#include "ui/navigate/link_preview.h"

#include <QPainter>
#include <QScreen>

namespace satchel {
namespace {

constexpr int previewPadding = 16;
// In ems.
constexpr qreal previewWidth = 27;
constexpr qreal tallestPreview = 21;
constexpr qsizetype previewedLines = 40;

} // namespace

LinkPreview::LinkPreview(ScreenResources& resources, QWidget& editor)
    : QWidget(&editor, Qt::ToolTip), resources_(resources) {
    setObjectName(u"linkPreview"_s);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    pause_.setSingleShot(true);
    pause_.setInterval(450ms);
    connect(&pause_, &QTimer::timeout, this, &LinkPreview::present);
    connect(&resources, &ScreenResources::changed, this, &LinkPreview::present);
    connect(&resources, &ScreenResources::pictureDecoded, this, qOverload<>(&QWidget::update));
}

void LinkPreview::showSoon(const op::Reference& link, QPoint globalPoint) {
    dismiss();
    link_ = link;
    point_ = globalPoint;
    pause_.start();
}

void LinkPreview::dismiss() {
    link_.reset();
    hide();
}

void LinkPreview::present() {
    const auto* found = link_ && !pause_.isActive() ? resources_.linkedNote(*link_) : nullptr;
    if (found == nullptr || !*found || !(*found)->text) {
        return;
    }
    const op::LinkedNote& note = **found;
    const QFont font = scaled(parentWidget()->font(), 0.92);
    page_.reset();
    shaper_.emplace(font, Shaper::Device::Screen);
    const Look look{font,
                    &colors(),
                    PageMode::Reading,
                    previewWidth * shaper_->em(),
                    0,
                    tallestPreview * shaper_->em() / 2};
    title_.emplace(StyledText(note.title, {0, note.title.size()}, {colors().text.rgba(), 112, QFont::Bold}),
                   *shaper_, look.width);
    page_.emplace(note, look, *shaper_, resources_, op::EmbedPath(),
                  std::make_shared<qsizetype>(previewedLines));
    resize(qRound(look.width) + 2 * previewPadding,
           qRound(std::min(title_->rect().height() + page_->height(), tallestPreview * shaper_->em())) +
               2 * previewPadding);
    const QRect room = parentWidget()->screen()->availableGeometry();
    const int below = point_.y() + previewPadding;
    move(std::max(room.left(), std::min(point_.x() - previewPadding, room.right() - width())),
         below + height() <= room.bottom() ? below : point_.y() - previewPadding - height());
    setAccessibleName(note.title);
    show();
    update();
}

void LinkPreview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), colors().page);
    painter.save();
    painter.setClipRect(rect().adjusted(1, 1, -1, -previewPadding / 2));
    painter.translate(previewPadding, previewPadding - 4);
    title_->paint(painter);
    painter.translate(0, title_->rect().height() + 4);
    page_->paint(painter);
    painter.restore();
    painter.setPen(colors().outline);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

} // namespace satchel
