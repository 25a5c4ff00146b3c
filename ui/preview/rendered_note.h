#pragma once

#include "app/notes/note.h"
#include "ui/attach/pictures.h"
#include "ui/theme/theme.h"

#include <QTextDocument>

namespace satchel {

// A note's Markdown as rich text. It can be made on any thread, and loads nothing but the note's own
// pictures.
class RenderedNote : public QTextDocument {
    Q_OBJECT

public:
    struct Look {
        QFont font;
        Colors colors;
        // For one picture.
        QSize room;
    };
    // Gives a picture to be shown in that size, or a null one.
    using PictureSource = std::function<QImage(const QString& path, QSize size)>;

    // A title is shown as the first heading.
    RenderedNote(const NoteText& text, const ShownAttachments& attachments, const Look& look);

    void setPictureSource(PictureSource source) { source_ = std::move(source); }

    // The paragraphs that start a line of the Markdown, by that line's number from 0.
    const std::map<int, int>& paragraphsByLine() const { return paragraphsByLine_; }
    std::optional<int> lineOf(const QTextBlock& paragraph) const;

protected:
    QVariant loadResource(int type, const QUrl& name) override;

private:
    QString pictureHtml(const DocumentId& id, const ShownAttachment& attachment, const QString& description,
                        QSize room);
    void findLines();

    // By the name that the HTML gives each.
    std::map<QString, std::pair<QString, QSize>> pictures_;
    PictureSource source_;
    QColor blank_;
    std::map<int, int> paragraphsByLine_;
};

} // namespace satchel
