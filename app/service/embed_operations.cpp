#include "app/service/embed_operations.h"

#include "app/index/file_index.h"
#include "app/index/link_index.h"
#include "app/index/note_index.h"
#include "app/library/kept_files.h"
#include "app/library/library.h"
#include "app/markdown/comments.h"
#include "app/markdown/extensions.h"
#include "app/markdown/scanning.h"
#include "app/markdown/sections.h"
#include "app/notes/references.h"
#include "app/text/text_edits.h"
#include "sync/store/document.h"

namespace satchel::op {
namespace {

constexpr qsizetype deepestEmbed = 3;

std::optional<QString> partOf(const QString& whole, const QString& anchor) {
    const QString body = withoutComments(whole);
    const auto properties = markdown::frontMatterOf(body);
    const auto part = anchor.isEmpty() ? Span{properties ? properties->range.end : 0, body.size()}
                                       : markdown::sectionOf(body, anchor);
    if (!part) {
        return std::nullopt;
    }
    // The first line of a whole note keeps its indentation, which may make it code.
    const QStringView kept = slice(body, *part).trimmed();
    const qsizetype start = kept.isEmpty() ? part->end : kept.begin() - body.constBegin();
    return slice(body, {std::max(part->begin, markdown::lineStart(body, start)), start + kept.size()})
        .toString();
}

class LinkFollower {
public:
    explicit LinkFollower(StoreTransaction& store) : store_(store), index_(store.sql) {}

    std::optional<LinkedNote> follow(const Reference& reference) {
        const bool isOwn = linkedTitle(reference.target).isEmpty();
        const auto id = isOwn ? reference.source : destinationOf(reference);
        if (auto file = isOwn ? std::nullopt : fileFor(reference, id.has_value())) {
            return file;
        }
        const auto summary = id ? NoteIndex(store_.sql).find(*id) : std::nullopt;
        if (!summary) {
            return std::nullopt;
        }
        LinkedNote note{*id, summary->title};
        if (reference.wantsText) {
            note.anchor =
                (isOwn ? reference.target : index_.headingIn(reference.target, *id)).section(u'#', -1);
            // The note that embeds it may be printed, exported or shown when the lock is shut.
            note.text = summary->isLocked && *id != reference.source
                            ? u"*%1*"_s.arg(Message::tr("This note is locked."))
                            : partOf(shownText(Library(store_).head(*id).content).body, note.anchor);
        }
        return note;
    }

private:
    const Note& sourceOf(const Reference& reference) {
        const auto [known, isNew] = sources_.try_emplace(reference.source, QJsonObject());
        if (isNew) {
            known->second = Note::from(Document(store_, reference.source).head().value_or(Revision()).content)
                                .value_or(Note({}));
        }
        return known->second;
    }

    // A note comes before a file of its name that has no suffix.
    std::optional<LinkedNote> fileFor(const Reference& reference, bool namesNote) {
        const auto id =
            namesNote && suffixOf(linkedTitle(reference.target)).isEmpty()
                ? std::nullopt
                : FileIndex(store_.sql).resolve(sourceOf(reference), reference.target, !reference.isPath);
        const auto file = id ? KeptFiles(store_).find(*id) : std::nullopt;
        return file ? std::optional(LinkedNote{
                          .id = *id, .title = fileNameOf(file->path), .attachment = file->attachment})
                    : std::nullopt;
    }

    std::optional<DocumentId> destinationOf(const Reference& reference) {
        const Note& note = sourceOf(reference);
        const auto [known, isNew] = bindings_.try_emplace(reference.source);
        if (isNew) {
            const QString body = note.text().body;
            for (const BoundLink& link : index_.linksOf(note)) {
                // Links with one target may lead to different notes. That of an embed is the one that shows.
                if (!known->second.contains(link.target) ||
                    QStringView(body).first(link.span.begin).endsWith(u'!')) {
                    known->second[link.target] = link.note;
                }
            }
        }
        const auto bound = known->second.find(reference.target);
        return bound != known->second.end() ? bound->second
                                            : index_.resolveIn(LinkSource::of(note), reference.target);
    }

    StoreTransaction& store_;
    LinkIndex index_;
    std::map<DocumentId, Note> sources_;
    std::map<DocumentId, std::map<QString, std::optional<DocumentId>>> bindings_;
};

} // namespace

Query<LinkedNotes> findLinkedNotes(const std::vector<Reference>& references) {
    return {[=](StoreTransaction& store) {
        LinkFollower follower(store);
        LinkedNotes found;
        for (const Reference& reference : references) {
            found[reference] = follower.follow(reference);
        }
        return found;
    }};
}

Query<QStringList> anchorsOf(const Reference& reference) {
    return {[=](StoreTransaction& store) {
        const auto note = LinkFollower(store).follow(reference);
        return note && !note->attachment
                   ? markdown::anchorsOf(shownText(Library(store).head(note->id).content).body)
                   : QStringList();
    }};
}

bool mayEmbed(const LinkedNote& note, const EmbedPath& path) {
    return note.text && path.size() <= deepestEmbed &&
           std::ranges::none_of(path, [&](const LinkedNote& outer) {
               return outer.id == note.id && outer.anchor == note.anchor;
           });
}

Query<Embedded> findEmbedded(const DocumentId& note, const QString& text) {
    return {[=](StoreTransaction& store) {
        LinkFollower follower(store);
        Embedded found;
        std::vector<LinkedNote> level{{note, {}, text}};
        for (qsizetype depth = 0; depth <= deepestEmbed; ++depth) {
            for (const LinkedNote& shown : std::exchange(level, {})) {
                found.attachments.merge(findAttachments(attachmentsIn(*shown.text)).read(store));
                for (const markdown::Element& link : referencesIn(*shown.text)) {
                    const bool embeds = link.kind == markdown::Kind::Embed;
                    const Reference reference{shown.id, link.value, embeds,
                                              !embeds && link.kind != markdown::Kind::WikiLink};
                    if (link.kind == markdown::Kind::Tag || found.notes.contains(reference)) {
                        continue;
                    }
                    const auto inner = follower.follow(reference);
                    if (inner && inner->attachment) {
                        found.notes[reference] = inner;
                        found.attachments.merge(findAttachments({*inner->attachment}).read(store));
                    } else if (embeds && depth < deepestEmbed) {
                        found.notes[reference] = inner;
                        if (inner && inner->text) {
                            level.push_back(*inner);
                        }
                    }
                }
            }
        }
        return found;
    }};
}

} // namespace satchel::op
