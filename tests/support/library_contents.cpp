#include "tests/support/library_contents.h"

#include "app/library/attachments.h"
#include "app/library/library.h"
#include "app/profile/profile.h"
#include "app/service/note_kinds.h"
#include "tests/support/checks.h"

namespace satchel::test {
namespace {

QString describe(StoreTransaction& store, const DocumentId& id) {
    const Note note = Library(store).load(id);
    QString body = note.text().body;
    for (const DocumentId& used : attachmentsIn(body)) {
        const BlobId blob = Attachments(store).find(used).value_or(Attachment()).blob.id;
        const auto isSound = readChecked(BlobFiles(store.databasePath).path(blob), blob);
        body.replace(used.text(), isSound && *isSound ? blob.text : u"missing"_s);
    }
    return u"%1|%2|%3 versions%4"_s.arg(note.text().title, body,
                                        QString::number(History(store, id).versions().size()),
                                        note.isTrashed() ? u"|trashed"_s : QString());
}

} // namespace

QStringList contentsOf(const QString& profile) {
    const QString path = Profile(profile).database();
    if (!QFile::exists(path)) {
        return {};
    }
    auto store = Store::open(path, noteKinds());
    if (!store) {
        return {store.error().message};
    }
    must(store->checkIntegrity());
    QStringList lines = must(store->read([](StoreTransaction& open) {
        QStringList notes;
        for (const DocumentId& id : open.sql.column<DocumentId>("SELECT id FROM notes")) {
            notes += describe(open, id);
        }
        return notes;
    }));
    lines.sort();
    return lines;
}

} // namespace satchel::test
