#pragma once

#include "app/interchange/intake.h"
#include "app/interchange/markdown_links.h"

#include <QHash>

namespace satchel {

// The notes of an export, which link to each other by path or by id. Satchel links by title, so a note that
// shares its title, and that something links to, gets a second title of its own.
class LinkedNotes {
public:
    using Read = std::function<Result<IncomingNote, ItemProblem>(size_t)>;

    explicit LinkedNotes(Intake& intake) : intake_(intake) {}

    // Notes are numbered from 0, in the order of these calls.
    void add(const QString& title);
    // What a wiki link has to say to lead to that note.
    QString nameOf(size_t note);

    // `read` makes the note of that number, and may be called several times for it.
    void importAll(const Read& read);

private:
    bool isShared(size_t note) const;

    QString freeAlias(const QString& title);
    void compareWithLibrary(const Read& read);

    Intake& intake_;
    QStringList titles_;
    // How many notes have it, by the hash of a title's key.
    QHash<size_t, int> uses_;
    std::map<size_t, QString> aliases_;
    // Those whose title the library has: with the note itself, if it was imported before.
    std::map<size_t, std::optional<DocumentId>> inLibrary_;
    QHash<size_t, int> lastNumbers_;
};

// The link as a wiki link to `target`, which may hold a heading. None, and a problem, if it has a form that
// cannot become one.
std::optional<QString> linkToNote(const WrittenLink& link, const QString& target, QStringList& problems);

} // namespace satchel
