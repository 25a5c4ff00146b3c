#include "ui/page/printing.h"

#include "ui/page/whole_page.h"

#include <QFontInfo>
#include <QPageRanges>
#include <QPagedPaintDevice>
#include <QPainter>

#include <deque>

namespace satchel {
namespace {

// Makes each thing when it is asked for.
class PaperResources final : public Resources {
public:
    explicit PaperResources(const op::Embedded& embedded)
        : notes_(embedded.notes), attachments_(withPictureSizes(embedded.attachments)) {}

    std::shared_ptr<const Formula> formula(const QString& tex, MathsStyle style) override {
        auto& known = formulas_[{tex, style}];
        known = known ? known : std::make_shared<Formula>(typesetter_, tex, style);
        return known;
    }

    std::shared_ptr<const ColouredCode> colouredCode(const QString& language, const QString& code) override {
        if (std::exchange(lastCode_, {language, code}) != std::pair(language, code)) {
            colours_ = std::make_shared<ColouredCode>(typesetter_, language, code);
        }
        return colours_;
    }

    std::shared_ptr<const QImage> picture(const AttachmentFile& file, QSize pixels) override {
        return std::make_shared<QImage>(decodePicture(file, pixels));
    }

    const ShownAttachment* attachment(const DocumentId& id) override { return &attachments_[id]; }

    const std::optional<op::LinkedNote>* linkedNote(const op::Reference& reference) override {
        const auto found = notes_.find(reference);
        return found == notes_.end() ? nullptr : &found->second;
    }

private:
    const op::LinkedNotes& notes_;
    ShownAttachments attachments_;
    Typesetter typesetter_;
    std::map<std::pair<QString, MathsStyle>, std::shared_ptr<const Formula>> formulas_;
    std::pair<QString, QString> lastCode_;
    std::shared_ptr<const ColouredCode> colours_;
};

// Fills pages with lines. A table's row stays whole unless it is taller than a page, and its head is
// repeated.
class Paginator {
public:
    Paginator(QPagedPaintDevice& device, Shaper& shaper, qreal scale)
        : device_(device), shaper_(shaper), painter_(&device),
          size_(QSizeF(device.width(), device.height()) / scale) {
        painter_.scale(scale, scale);
        size_.rheight() -= 2 * shaper.em();
    }

    QSizeF size() const { return size_; }

    void add(LineBox box) {
        constexpr size_t mostKeptTogether = 6;
        const bool isBlankLine = box.line.size() == 0;
        waiting_.push_back(std::move(box));
        const bool waits = waiting_.back().keepsWithNext || (isBlankLine && waiting_.size() > 1);
        if (!waits || waiting_.size() >= mostKeptTogether) {
            flush();
        }
    }

    void finish() {
        flush();
        paintNumber();
    }

private:
    bool isChosen() const { return device_.pageRanges().isEmpty() || device_.pageRanges().contains(number_); }

    void flush() {
        qreal needed = 0;
        for (const LineBox& box : waiting_) {
            needed += &box == &waiting_.back() ? box.breaks().front() : box.height;
        }
        if (y_ > 0 && y_ + needed > size_.height()) {
            turnPage();
            if (head_ && !waiting_.front().grid.empty() && !waiting_.front().keepsWithNext) {
                place(*head_);
            }
        }
        for (LineBox& box : std::exchange(waiting_, {})) {
            place(box);
            if (box.height > 0 && (box.grid.empty() || box.keepsWithNext)) {
                head_ = !box.grid.empty() && box.height < size_.height() / 4 ? std::optional(std::move(box))
                                                                             : std::nullopt;
            }
        }
    }

    void place(const LineBox& box) {
        const std::vector<qreal> breaks = box.breaks();
        for (qreal done = 0; done < box.height;) {
            const auto beyond = std::ranges::upper_bound(breaks, done + size_.height() - y_);
            const bool fits = beyond != breaks.begin() && beyond[-1] > done;
            if (!fits && y_ > size_.height() / 2) {
                turnPage();
                continue;
            }
            const qreal end = fits ? beyond[-1] : done + size_.height() - y_;
            paintPart(box, done, end);
            y_ += end - std::exchange(done, end);
            if (done < box.height) {
                turnPage();
            }
        }
    }

    void paintPart(const LineBox& box, qreal top, qreal bottom) {
        if (!isChosen()) {
            return;
        }
        startPage();
        painter_.save();
        painter_.translate(0, y_ - top);
        if (top > 0 || bottom < box.height) {
            painter_.setClipRect(QRectF(-size_.width(), top, 3 * size_.width(), bottom - top));
        }
        box.paint(painter_, lightColors());
        painter_.restore();
    }

    void startPage() {
        if (const int previous = std::exchange(started_, number_); previous != 0 && previous != number_) {
            device_.newPage();
        }
    }

    void paintNumber() {
        if (isChosen()) {
            startPage();
            const QString number = QString::number(number_);
            Field field(StyledText(number, {0, number.size()}, {lightColors().quietText.rgba(), 80}), shaper_,
                        size_.width(), Qt::AlignHCenter);
            field.moveTo({0, size_.height() + 2 * shaper_.em() - field.rect().height()});
            field.paint(painter_);
        }
    }

    void turnPage() {
        paintNumber();
        ++number_;
        y_ = 0;
    }

    QPagedPaintDevice& device_;
    Shaper& shaper_;
    QPainter painter_;
    QSizeF size_;
    std::deque<LineBox> waiting_;
    std::optional<LineBox> head_;
    int number_ = 1;
    // The number of the page that the device is at.
    int started_ = 0;
    qreal y_ = 0;
};

} // namespace

void printNote(const PrintedNote& note, QPagedPaintDevice& device) {
    constexpr qreal printedPoints = 10.5;
    QFont font = note.font;
    font.setPointSizeF(printedPoints);
    Shaper shaper(font, Shaper::Device::Paper);
    PaperResources resources(note.embedded);
    Paginator pages(device, shaper, printedPoints * device.logicalDpiY() / 72 / shaper.em());
    const Look look{font,
                    &lightColors(),
                    PageMode::Print,
                    std::floor(pages.size().width()),
                    0,
                    pages.size().height() - 3 * shaper.em()};
    if (const QString& title = note.text.title; !title.isEmpty()) {
        const Field field(StyledText(title, {0, title.size()}, {look.colors->text.rgba(), 165, QFont::Bold}),
                          shaper, look.width);
        pages.add({.line = field.source(), .height = field.rect().height() + shaper.em(), .fields = {field}});
    }
    FixedText text({note.id, {}, note.text.body}, look, shaper, resources, {});
    for (qsizetype index = 0; index < text.lineCount(); ++index) {
        pages.add(text.layOut(index, WholePage::usualBudget(PageMode::Print)));
    }
    pages.finish();
}

} // namespace satchel
