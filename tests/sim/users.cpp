#include "tests/sim/users.h"

#include "app/library/notebooks.h"
#include "app/versions/notebook_conflict.h"
#include "sync/store/folding.h"
#include "tests/sim/attachments.h"
#include "tests/support/long_past.h"

namespace satchel::test {
namespace {

std::vector<DocumentId> conflictsOn(TestDevice& device) {
    return must(device.store().read([](StoreTransaction& store) { return conflictedDocuments(store.sql); }));
}

Markers markersIn(const NoteText& text) {
    return test::markersIn(text.title + u' ' + text.body);
}

// All of mine, then whatever only theirs has.
NoteText united(const NoteText& mine, const NoteText& theirs) {
    NoteText both = mine;
    const Markers known = markersIn(mine);
    for (const QString& marker : markersIn(theirs)) {
        both.body += known.contains(marker) ? QString() : u'\n' + marker;
    }
    return both;
}

} // namespace

QString User::commit(const QString& what, const std::function<Change(StoreTransaction&)>& change) {
    device_.clock.advance(1ms);
    const auto made = device_.store().write(change);
    if (!made) {
        ensure(made.error().message.contains("injected"_L1), what + u": "_s + made.error().message);
        return what + u", which fails"_s;
    }
    ledger_.record(made->before, made->after);
    return what + u": "_s + QStringList(made->after.begin(), made->after.end()).join(u' ');
}

std::optional<DocumentId> User::pickNote() {
    const auto ids = must(device_.store().read([](StoreTransaction& store) {
        return store.sql.column<DocumentId>("SELECT id FROM notes ORDER BY id");
    }));
    return ids.empty() ? std::nullopt : std::optional(ids[random_.bounded(static_cast<int>(ids.size()))]);
}

NoteText User::edited(const NoteText& text) {
    QStringList lines = text.body.split(u'\n');
    const qsizetype line = random_.bounded(lines.size());
    switch (random_.bounded(10)) {
    case 0:
        return {ledger_.newMarker(), text.body};
    case 1:
        lines.removeAt(line);
        break;
    case 2:
        lines[line] = ledger_.newMarker();
        break;
    case 3:
        lines.move(line, random_.bounded(lines.size()));
        break;
    case 4:
    case 5:
        lines[line] += u' ' + ledger_.newMarker();
        break;
    default:
        lines.insert(random_.bounded(lines.size() + 1), ledger_.newMarker());
    }
    return {text.title, lines.join(u'\n')};
}

User::Change User::resolve(StoreTransaction& store, const DocumentId& id, Resolution resolution) {
    for (const NotebookConflict& notebook : notebookConflicts(store)) {
        if (notebook.documents.contains(id)) {
            resolveNotebookConflict(store, notebook,
                                    resolution == Resolution::Discard ? Side::Theirs : Side::Mine);
        }
    }
    const auto open = Document(store, id).conflict();
    if (!open || open->mine.content.kind != Note::kind) {
        return {};
    }
    const Conflict& conflict = *open;
    const Markers mine = test::markersIn(conflict.mine.content);
    const Markers theirs = test::markersIn(conflict.theirs.content);
    resolveConflict(store, id, conflict, resolution,
                    {united(textOf(conflict.mine.content), textOf(conflict.theirs.content))});
    return {mine | theirs, resolution == Resolution::Replace   ? mine
                           : resolution == Resolution::Discard ? theirs
                                                               : mine | theirs};
}

QString User::act() {
    if (const auto conflicts = conflictsOn(device_); !conflicts.empty() && random_.bounded(3) == 0) {
        const auto resolution = static_cast<Resolution>(random_.bounded(4));
        return commit(u"resolves %1 (%2)"_s.arg(conflicts.front().text()).arg(static_cast<int>(resolution)),
                      [&](StoreTransaction& store) { return resolve(store, conflicts.front(), resolution); });
    }
    if (const auto id = pickNote(); id && random_.bounded(12) != 0) {
        return actOn(*id);
    }
    const NoteText text{{}, ledger_.newMarker() + u"\n\n"_s + ledger_.newMarker()};
    return commit(u"creates a note"_s, [&](StoreTransaction& store) {
        Library(store).create(text);
        return Change{{}, markersIn(text)};
    });
}

QString User::actOn(const DocumentId& id) {
    const int choice = random_.bounded(20);
    if (choice == 0) {
        return commit(u"empties the trash"_s, [&](StoreTransaction& store) {
            Change change;
            for (const DocumentId& gone : Library(store).emptyTrash()) {
                const RevisionId last = Document(store, gone).head()->parents.front();
                change.before = change.before | test::markersIn(RevisionLog(store, gone).load(last).content);
            }
            return change;
        });
    }
    const QString verb = choice < 4 ? u"trashes or restores "_s : u"edits "_s;
    return commit(verb + id.text(), [&](StoreTransaction& store) {
        Library library(store);
        const Revision head = library.head(id);
        const NoteText before = textOf(head.content);
        if (choice < 4) {
            library.setTrashed(id, !library.load(id).isTrashed());
        } else {
            const NoteText after = edited(before);
            library.save(id, head, after, Origin::Edit);
            return Change{markersIn(before), markersIn(after)};
        }
        return Change();
    });
}

QString User::type() {
    if (!editor_ || random_.bounded(4) == 0) {
        const auto id = pickNote();
        if (!id) {
            return act();
        }
        editor_ = {*id, must(device_.store().read(
                            [&](StoreTransaction& store) { return Library(store).head(*id); }))};
    }
    std::optional<Revision> saved;
    QString said = commit(u"types in "_s + editor_->id.text(), [&](StoreTransaction& store) {
        const NoteText before = textOf(editor_->base.content);
        const NoteText after = edited(before);
        saved = Library(store).save(editor_->id, editor_->base, after, Origin::Typing);
        return Change{markersIn(before), markersIn(after)};
    });
    if (saved && saved->id != editor_->base.id) {
        editor_ = {editor_->id, *saved};
    }
    return said;
}

QString User::typeAtLength(const std::function<void()>& afterFirstSave) {
    const auto id = pickNote();
    if (!id) {
        return act();
    }
    const QString marker = ledger_.newMarker();
    const auto revisions = [&] {
        return must(device_.store().read([&](StoreTransaction& store) { return revisionsOf(store, *id); }));
    };
    const NoteText before = device_.note(*id).value().text();
    // Each save gives another title, so any two of them collide.
    const auto save = [&](int first, int last) {
        return commit(u"types at length in "_s + id->text(), [&](StoreTransaction& store) {
            Library library(store);
            for (int number = first; number <= last; ++number) {
                device_.clock.advance(20ms);
                const QString body = u"%1 %2\n%3"_s.arg(marker, QString::number(number), before.body);
                library.save(*id, library.head(*id), {before.title + u' ' + QString::number(number), body},
                             Origin::Typing);
            }
            return Change{{}, {marker}};
        });
    };
    const int revisionsBefore = revisions();
    save(1, 1);
    afterFirstSave();
    QString said = save(2, 3 * unfoldedRevisions);
    ensure(revisions() < revisionsBefore + 2 * unfoldedRevisions, u"unsent saves do not fold"_s);
    return said;
}

QString User::addLongPast() {
    const auto id = pickNote();
    if (!id) {
        return act();
    }
    return commit(u"adds a long past to "_s + id->text(), [&](StoreTransaction& store) {
        const QString marker = ledger_.newMarker();
        test::addLongPast(store, *id, 2 * api::maxInlineAncestry + 10,
                          marker + u'\n' + Library(store).load(*id).text().body);
        return Change{{}, {marker}};
    });
}

QString User::attach() {
    const auto id = pickNote();
    if (!id) {
        return act();
    }
    const QString name = ledger_.newMarker();
    BlobDraft draft{BlobFiles(device_.databasePath())};
    must(draft.append(attachmentBytes(name)));
    must(draft.finish());
    return commit(u"attaches to "_s + id->text(), [&](StoreTransaction& store) {
        Attachments(store).appendTo(*id, Attachments(store).add(name, draft));
        return Change{{}, {name}};
    });
}

QString User::organise() {
    const auto anyName = [this] { return QString(QChar(u'A' + random_.bounded(3))); };
    const auto note = pickNote();
    const int choice = random_.bounded(8);
    return commit(u"organises (%1)"_s.arg(choice), [&](StoreTransaction& store) {
        Notebooks notebooks(store);
        const DocumentId notebook =
            *notebooks.findOrCreate(random_.bounded(3) == 0 ? anyName() + "/C"_L1 : anyName());
        if (choice == 0) {
            notebooks.rename(notebook, anyName());
        } else if (choice == 1) {
            const auto parent = notebooks.findOrCreate(anyName());
            if (std::ranges::count(notebooks.branch(notebook), *parent) == 0) {
                notebooks.move(notebook, parent);
            }
        } else if (choice == 2) {
            notebooks.setTrashed(notebook, true);
        } else if (note) {
            Library(store).place(*note, [&](Placement& placement) { placement.filing.notebook = notebook; });
        }
        return Change();
    });
}

bool User::resolveAll() {
    const auto conflicts = conflictsOn(device_);
    for (const DocumentId& id : conflicts) {
        commit(u"merges"_s, [&](StoreTransaction& store) { return resolve(store, id, Resolution::Merge); });
    }
    return !conflicts.empty();
}

std::map<DocumentId, Content> contentsOn(TestDevice& device) {
    return must(device.store().read([](StoreTransaction& store) {
        std::map<DocumentId, Content> contents;
        for (const DocumentId& id :
             store.sql.column<DocumentId>("SELECT id FROM documents WHERE head IS NOT NULL")) {
            contents[id] = Document(store, id).head().value().content;
        }
        return contents;
    }));
}

void checkNotebooksOn(TestDevice& device) {
    const auto contents = contentsOn(device);
    must(device.store().read([&](StoreTransaction& store) {
        const NotebookTree tree(store.sql);
        std::set<QString> paths;
        for (const auto& [id, notebook] : tree.all()) {
            ensure(paths.insert(tree.path(id)).second, u"two notebooks have one path"_s);
        }
        for (const auto& [id, content] : contents) {
            const auto note = Note::from(content);
            const auto notebook = note && !note->isTrashed() ? note->filing().notebook : std::nullopt;
            // A notebook can be wiped with its only copy.
            ensure(!notebook || !contents.contains(*notebook) || !tree.path(notebook).isEmpty(),
                   u"a note is in a notebook that is not shown"_s);
        }
    }));
}

Markers markersOn(TestDevice& device) {
    Markers found;
    for (const auto& [id, content] : contentsOn(device)) {
        found = found | test::markersIn(content);
    }
    must(device.store().read([&](StoreTransaction& store) {
        Rows conflictingHeads = store.sql.query("SELECT document, revision FROM conflicts");
        DocumentId id;
        for (RevisionId conflictingHead; conflictingHeads.nextInto(id, conflictingHead);) {
            found = found | test::markersIn(RevisionLog(store, id).load(conflictingHead).content);
        }
    }));
    return found;
}

} // namespace satchel::test
