#include "tests/sim/folders.h"

#include "app/folder/folder_changes.h"
#include "app/text/paths.h"
#include "sync/store/document.h"

namespace satchel::test {
namespace {

constexpr int folderSteps = 120;

Markers markersOfFile(const QString& path, const QByteArray& bytes) {
    return markersIn(stemOf(path) + u' ' + QString::fromUtf8(bytes));
}

bool isConflictedCopy(const QString& path) {
    return path.contains("conflicted copy"_L1);
}

Markers markersSetAside(LinkedDevice& linked) {
    Markers found;
    for (const auto& [path, bytes] : linked.tree.files()) {
        found = isConflictedCopy(path) || path.contains(u'(') ? found | markersOfFile(path, bytes) : found;
    }
    linked.device.change([&](StoreTransaction& store) {
        for (const DocumentId& id : store.sql.column<DocumentId>("SELECT id FROM notes")) {
            for (const Version& version : History(store, id).versions()) {
                found = found | markersIn(RevisionLog(store, id).load(version.id).content);
            }
        }
    });
    return found;
}

std::set<DocumentId> liveNotesOn(TestDevice& device) {
    std::set<DocumentId> ids;
    for (const auto& [id, content] : contentsOn(device)) {
        if (const auto note = Note::from(content); note && !note->isTrashed()) {
            ids.insert(id);
        }
    }
    return ids;
}

} // namespace

Folders::Folders(quint32 seed, Setting setting, Trace& trace)
    : trace_(trace), random_(seed), fleet_(~seed, setting.remote), singleWriter_(seed % 4 == 0) {
    if (seed % 2 == 0) {
        carrier_.emplace();
    }
    for (int count = random_.bounded(2, 4); count > 0; --count) {
        members_.emplace_back(fleet_.addDevice(QString::number(members_.size())), ledger_, random_)
            .linked.link();
    }
}

void Folders::run() {
    for (int count = 0; count < folderSteps; ++count) {
        step();
    }
    converge();
    checkOutcome();
}

void Folders::step() {
    const int kind = random_.bounded(100);
    const int index = singleWriter_ && kind < 35 ? 0 : random_.bounded(static_cast<int>(members_.size()));
    Member& member = *std::next(members_.begin(), index);
    TestDevice& device = member.linked.device;
    fleet_.advanceClocks(1s);
    if (trace_.isVerbose()) {
        qInfo("-- device %d", index);
    }
    if (singleWriter_ && kind < 35) {
        const auto own =
            std::next(made_.begin(), made_.empty() ? 0 : random_.bounded(static_cast<int>(made_.size())));
        const QString marker = ledger_.newMarker();
        if (made_.empty() || chance(15)) {
            made_.insert(device.create(marker, u"Note %1"_s.arg(made_.size())));
            ledger_.record({}, {marker});
        } else {
            const QString before = device.body(*own);
            const QString after = (chance(50) ? before : before.section(u'\n', 0, -2)) + u'\n' + marker;
            device.write(*own, after);
            ledger_.record(markersIn(before), markersIn(after));
        }
        trace_.note(u"user actions"_s, marker);
    } else if (kind < 17) {
        trace_.note(u"user actions"_s, chance(15)  ? member.user.organise()
                                       : chance(5) ? member.user.attach()
                                                   : member.user.act());
    } else if (kind < 35) {
        changeFile(member.linked.tree);
    } else if (kind < 65) {
        // With no paths it reads nothing, as when a change comes just after the scan.
        pass(member, {chance(20) ? QStringList() : QStringList{QString()}, MissingFiles::TrashAll});
    } else if (kind < 70) {
        passWithFault(member);
    } else if (kind < 85 || !carrier_) {
        device.sync();
        device.transfer();
        trace_.note(u"rounds"_s);
    } else {
        carrier_->carry(member.linked.tree);
        trace_.note(u"folders carried"_s);
    }
}

void Folders::save(const Tree& tree, const QString& path, const QByteArray& bytes) {
    const int way = random_.bounded(3);
    if (way == 0) {
        tree.write(path + ".tmp"_L1, bytes, fleet_.now());
        tree.rename(path + ".tmp"_L1, path);
        return;
    }
    if (way == 1) {
        tree.rename(path, path + u'~');
        tree.remove(path + u'~');
    }
    tree.write(path, bytes, fleet_.now());
}

void Folders::changeFile(const Tree& tree) {
    Files files = tree.files();
    std::erase_if(files,
                  [](const auto& file) { return !holdsNote(file.first) || isConflictedCopy(file.first); });
    const QString marker = ledger_.newMarker();
    const int choice = random_.bounded(10);
    const QString folder = chance(50) ? QString() : QString(QChar(u'A' + random_.bounded(3)));
    if (files.empty() || choice == 0) {
        const QByteArray bytes = QString(ledger_.newMarker() + "\n\n"_L1 + ledger_.newMarker()).toUtf8();
        tree.write(joinedPath(folder, marker + ".md"_L1), bytes, fleet_.now());
        ledger_.record({}, markersOfFile(marker + ".md"_L1, bytes));
        trace_.note(u"files made"_s, joinedPath(folder, marker));
        return;
    }
    const auto& [path, bytes] = *std::next(files.begin(), random_.bounded(static_cast<int>(files.size())));
    const QString moved = joinedPath(folder, chance(50) ? fileNameOf(path) : QString(marker + ".md"_L1));
    if (choice == 1) {
        tree.remove(path);
        ledger_.record(markersOfFile(path, bytes), {});
        trace_.note(u"files deleted"_s, path);
    } else if (choice < 4 && !files.contains(moved)) {
        tree.rename(path, moved);
        // A title property comes before the file's name.
        ledger_.record(markersOfFile(path, bytes),
                       markersOfFile(bytes.startsWith("---") ? QString() : moved, bytes));
        trace_.note(u"files moved"_s, path + u' ' + moved);
    } else {
        const qsizetype start = bytes.startsWith("---") ? bytes.indexOf("\n---\n") + 5 : 0;
        QByteArrayList lines = bytes.sliced(start).split('\n');
        const qsizetype line = random_.bounded(lines.size());
        chance(30) ? lines.replace(line, marker.toUtf8()) : void(lines.insert(line, marker.toUtf8()));
        const QByteArray edited = bytes.first(start) + lines.join('\n');
        save(tree, path, edited);
        ledger_.record(markersOfFile(path, bytes), markersOfFile(path, edited));
        trace_.note(u"files edited"_s, path + u' ' + QString::fromUtf8(edited).simplified());
    }
}

bool Folders::pass(Member& member, const PassOptions& options) {
    const FolderReport report = member.linked.pass(options);
    ensure(!report.failure, report.failure.value_or(Error()).message);
    QStringList shown{
        u"read %1, wrote %2, %3 in conflict"_s.arg(report.read).arg(report.written).arg(report.conflicts)};
    for (const auto& [path, bytes] : member.linked.tree.files()) {
        shown += holdsNote(path) ? path + u": "_s + QString::fromUtf8(bytes).simplified() : path;
    }
    for (const auto& [id, content] :
         trace_.isVerbose() ? contentsOn(member.linked.device) : std::map<DocumentId, Content>()) {
        if (const auto note = Note::from(content)) {
            shown += u"%1 %2%3%4"_s.arg(note->text().title, id.text().first(6),
                                        note->isTrashed() ? u" trashed"_s : QString(),
                                        member.linked.device.conflict(id) ? u" in conflict"_s : QString());
        }
    }
    trace_.note(u"passes"_s, shown.join("\n    "_L1));
    return report.read + report.written > 0;
}

void Folders::passWithFault(Member& member) {
    // The first comes before files are written, and the second after.
    constexpr std::array faults{
        Sql("CREATE TEMP TRIGGER fault BEFORE INSERT ON folder_files BEGIN SELECT RAISE(ABORT, 'injected'); "
            "END"),
        Sql("CREATE TEMP TRIGGER fault BEFORE INSERT ON folder_files WHEN new.next_digest = '' AND EXISTS "
            "(SELECT 1 "
            "FROM folder_files WHERE document = new.document AND next_digest <> '') BEGIN SELECT "
            "RAISE(ABORT, "
            "'injected'); END"),
        Sql("CREATE TEMP TRIGGER fault BEFORE INSERT ON history BEGIN SELECT RAISE(ABORT, 'injected'); END")};
    TestDevice& device = member.linked.device;
    device.change(
        [&](StoreTransaction& store) { store.sql.run(faults.at(random_.bounded(quint32{faults.size()}))); });
    const auto report = syncFolder(device.store(), member.linked.folder, {.missing = MissingFiles::TrashAll},
                                   member.linked.progress);
    ensure(report || report.error().message.contains("injected"_L1), u"a pass fails by itself"_s);
    device.restart();
    trace_.note(report ? u"passes"_s : u"crashes in a pass"_s);
}

void Folders::converge() {
    trace_.note(u"runs"_s);
    bool isBusy = true;
    for (int rounds = 0; isBusy; ++rounds) {
        ensure(rounds < 40, u"the devices and the folders never come to rest"_s);
        const int commits = fleet_.commits();
        fleet_.advanceClocks(1s);
        fleet_.settle();
        isBusy = rounds < 2 || fleet_.commits() != commits;
        for (Member& member : members_) {
            member.linked.device.transfer();
            isBusy = pass(member, {.missing = MissingFiles::TrashAll}) || isBusy;
            isBusy = (carrier_ && carrier_->carry(member.linked.tree)) || isBusy;
        }
        if (!isBusy) {
            isBusy = std::ranges::any_of(members_, [](Member& member) { return member.user.resolveAll(); });
            // A third device may get a version only as the second one's late file, and has to ask about that.
            ensure(!isBusy || !singleWriter_ || members_.size() > 2,
                   u"there is a conflict although only one device wrote"_s);
        }
    }
}

void Folders::checkOutcome() {
    TestDevice& first = members_.front().linked.device;
    // Where people write into two copies of one file, a file cannot say what it was made from. What it
    // displaces may then be in the carrier's copy alone, or in the history.
    Markers found = markersOn(first);
    for (Member& member : members_) {
        found = carrier_ && !singleWriter_ ? found | markersSetAside(member.linked) : found;
    }
    ledger_.checkAllIn(found, u"at the end"_s);
    const std::set<DocumentId> live = liveNotesOn(first);
    ensure(!singleWriter_ || live == made_, u"a note has a twin, or is gone"_s);
    for (Member& member : members_) {
        LinkedDevice& linked = member.linked;
        ensure(contentsOn(linked.device) == contentsOn(first), u"the devices differ"_s);
        const QString problems = problemsOf(linked.pass().problems);
        std::set<DocumentId> filed;
        for (const auto& [path, bytes] : linked.tree.files()) {
            if (holdsNote(path) && !problems.contains(path + ": This copy"_L1)) {
                const DocumentId id = *filed.insert(linked.at(path)).first;
                const Markers inFile = markersIn(QString::fromUtf8(bytes));
                const Markers inNote = markersIn(linked.device.note(id).value().content());
                ensure(std::ranges::includes(inFile, markersIn(linked.device.body(id))) &&
                           std::ranges::all_of(inFile,
                                               [&](const QString& each) {
                                                   return inNote.contains(each) || bytes.startsWith("---");
                                               }),
                       u"a file differs from its note: "_s + path);
            }
        }
        ensure(filed == live, u"the folder has other notes than the library"_s);
    }
}

} // namespace satchel::test
