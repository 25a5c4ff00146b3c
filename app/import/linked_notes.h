#pragma once

#include "app/formats/markdown_links.h"
#include "app/import/import_writer.h"

#include <QHash>

namespace satchel {

// The notes of an export, which link to each other by path or by id. Each link is bound to its note. A note
// that shares its title within the export, and that something links to, also gets a second title of its own,
// so that the text says which is meant.
class LinkedNotes {
public:
    using Read = std::function<Result<IncomingNote, ItemProblem>(size_t)>;

    explicit LinkedNotes(ImportWriter& importWriter) : importWriter_(importWriter) {}

    // Notes are numbered from 0, in the order of these calls.
    void add(const QString& title);
    // The link in `from` as a wiki link to that note. `heading` is empty, or starts with a number sign.
    std::optional<QString> linkTo(size_t note, const QString& heading, const WrittenLink& link,
                                  IncomingNote& from);
    // The same for one that is a wiki link already.
    static QString boundTo(size_t note, const QString& wikiLink, IncomingNote& from);

    // `read` makes the note of that number, and may be called several times for it.
    void importAll(const Read& read);

private:
    bool isShared(size_t note) const;
    // What a wiki link has to say to lead to that note.
    QString nameOf(size_t note);
    void import(size_t number, const Read& read);

    ImportWriter& importWriter_;
    QStringList titles_;
    // How many notes have it, by the hash of a title's key.
    QHash<size_t, int> uses_;
    std::map<size_t, QString> aliases_;
    QHash<size_t, int> lastNumbers_;
    // Null for a note that cannot be imported.
    std::unordered_map<size_t, std::shared_ptr<NoteIdentity>> identities_;
};

// The link as a wiki link to `target`, which may hold a heading. None, and a problem, if it has a form that
// cannot become one.
std::optional<QString> linkToNote(const WrittenLink& link, const QString& target, QStringList& problems);

} // namespace satchel
