#pragma once

#include "app/interchange/intake.h"
#include "app/interchange/markdown_links.h"

#include <QHash>

namespace satchel {

// The notes of an export, which link to each other by path or by id. Satchel links by title, so a note that
// shares its title, and that something links to, gets a second title of its own.
class LinkedNotes {
public:
    // Notes are numbered from 0, in the order of these calls.
    void add(const QString& title);
    // What a wiki link has to say to lead to that note.
    QString nameOf(size_t note);

    // `read` makes the note of that number, and may be called twice for it.
    void importAll(Intake& intake, const std::function<Result<IncomingNote, ItemProblem>(size_t)>& read);

private:
    bool isShared(size_t note) const;

    QStringList titles_;
    // How many notes have it, by the hash of a title's key.
    QHash<size_t, int> uses_;
    std::map<size_t, QString> aliases_;
    QHash<size_t, int> lastNumbers_;
};

// The link as a wiki link to `target`, which may hold a heading. None, and a problem, if it has a form that
// cannot become one.
std::optional<QString> linkToNote(const WrittenLink& link, const QString& target, QStringList& problems);

} // namespace satchel
