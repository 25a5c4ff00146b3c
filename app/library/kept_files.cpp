#include "app/library/kept_files.h"

#include "app/index/file_index.h"
#include "app/notes/references.h"
#include "app/text/file_names.h"
#include "app/text/paths.h"
#include "sync/store/document.h"

#include <set>

namespace satchel {

std::optional<KeptFile> KeptFiles::find(const DocumentId& id) {
    return KeptFile::from(Document(store_, id).head().value_or(Revision()).content);
}

DocumentId KeptFiles::add(const KeptFile& file, const QJsonObject& otherFields,
                          std::optional<DocumentId> id) {
    Content content = file.content();
    for (auto field = otherFields.begin(); field != otherFields.end(); ++field) {
        content.fields->insert(field.key(), field.value());
    }
    id = id ? id : DocumentId::generate(*store_.environment.random);
    Document document(store_, *id);
    const auto deleted = document.head();
    document.commit(deleted ? std::vector{*deleted} : std::vector<Revision>(), content);
    return *id;
}

void KeptFiles::remove(const DocumentId& id) {
    Document document(store_, id);
    if (const auto head = document.head(); head && KeptFile::from(head->content)) {
        document.commit({*head}, Content{.kind = KeptFile::kind});
    }
}

void KeptFiles::setTrashed(const DocumentId& id, bool trashed) {
    Document document(store_, id);
    const Revision head = document.head().value_or(Revision());
    if (const auto file = KeptFile::from(head.content); file && file->isTrashed != trashed) {
        Content content = head.content;
        content.fields->insert("trashed"_L1, trashed);
        document.commit({head}, content);
    }
}

std::vector<DocumentId> KeptFiles::emptyTrash() {
    std::vector<DocumentId> ids = FileIndex(store_.sql).trashed();
    std::ranges::for_each(ids, std::bind_front(&KeptFiles::remove, this));
    return ids;
}

std::vector<DocumentId> KeptFiles::linkedFrom(const Note& note) {
    using markdown::Kind;
    std::vector<DocumentId> ids;
    std::set<DocumentId> seen;
    for (const markdown::Element& link : referencesIn(note.text().body)) {
        const bool isWiki = link.kind == Kind::WikiLink || link.kind == Kind::Embed;
        const auto id =
            link.kind == Kind::Tag ? std::nullopt : FileIndex(store_.sql).resolve(note, link.value, isWiki);
        if (id && seen.insert(*id).second) {
            ids.push_back(*id);
        }
    }
    return ids;
}

std::vector<DocumentId> KeptFiles::attachmentsOf(const Note& note) {
    std::vector<DocumentId> ids = attachmentsIn(note.text().body);
    std::set seen(ids.begin(), ids.end());
    for (const DocumentId& id : linkedFrom(note)) {
        if (const DocumentId attachment = find(id)->attachment; seen.insert(attachment).second) {
            ids.push_back(attachment);
        }
    }
    return ids;
}

std::optional<DocumentId> KeptFiles::standingFor(const Attachment& attachment) {
    for (const DocumentId& id : FileIndex(store_.sql).holding(attachment.blob.id)) {
        if (const auto file = find(id);
            (u'/' + file->path).contains(u'/' + attachmentFolder + u'/') &&
            portableFileName(fileNameOf(file->path)) == portableFileName(attachment.name)) {
            return id;
        }
    }
    return std::nullopt;
}

} // namespace satchel
