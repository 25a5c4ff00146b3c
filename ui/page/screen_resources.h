#pragma once

#include "app/service/library_service.h"
#include "ui/page/background_cache.h"
#include "ui/page/resources.h"

#include <QTimer>

#include <set>

namespace satchel {

// The resources of a window's pages. It never waits, and says when it has more.
class ScreenResources : public QObject, public Resources {
    Q_OBJECT

public:
    ScreenResources(LibraryService& library, QObject* parent);

    std::shared_ptr<const Formula> formula(const QString& tex, MathsStyle style) override;
    std::shared_ptr<const ColouredCode> colouredCode(const QString& language, const QString& code) override;
    std::shared_ptr<const QImage> picture(const AttachmentFile& file, QSize pixels) override;
    const ShownAttachment* attachment(const DocumentId& id) override;
    const std::optional<op::LinkedNote>* linkedNote(const op::Reference& reference) override;

    // For a file that has turned out to be gone.
    void lookAgainAtAttachments();

signals:
    // What is laid out may be out of date.
    void changed();
    // Only what is painted is.
    void pictureDecoded();
    void failed(const satchel::Error& error);

private:
    // Answers of the library, which stay in use until newer ones come.
    template <class Key, class Value>
    struct Answers {
        std::map<Key, Value> known;
        // Asked about since they could last have changed.
        std::set<Key> fresh;
        std::vector<Key> toAsk;
    };

    template <class Key, class Value>
    const Value* lookUp(Answers<Key, Value>& answers, const Key& key);
    template <class Key, class Value>
    void remember(Answers<Key, Value>& answers, const std::map<Key, Value>& found);
    void announceSoon();
    void forgetAll();
    void askLibrary();
    ShownAttachments withDamageMarked(ShownAttachments attachments) const;
    void fetchPicturesAmong(const op::FoundAttachments& found);
    void follow(const LibraryChanges& changes);

    LibraryService& library_;
    // The paths of those that could not be decoded.
    std::set<QString> damagedPictures_;
    QTimer gathering_;
    Answers<DocumentId, ShownAttachment> attachments_;
    Answers<op::Reference, std::optional<op::LinkedNote>> notes_;
    // Qt 6.4 cannot hash a pair with an enum in it, so the style is its number.
    BackgroundCache<std::pair<QString, int>, Formula> formulas_;
    BackgroundCache<std::pair<QString, QString>, ColouredCode> code_;
    BackgroundCache<std::pair<AttachmentFile, QSize>, QImage> pictures_;
    Background background_;
};

} // namespace satchel
