#include "ui/window/library_actions.h"

#include "ui/editor/editor_pane.h"

namespace satchel {

LibraryActions::LibraryActions(Workspace& workspace, EditorPane& editor)
    : QObject(&editor), workspace_(workspace), editor_(editor) {}

void LibraryActions::afterSaving(const std::function<void()>& proceed) {
    workspace_.notes().saveAll(this,
                               [this, proceed](const Status& /*another note's failure is no obstacle*/) {
                                   const auto& error = editor_.session()->saveError();
                                   error ? report(*error) : proceed();
                               });
}

struct LibraryActions::Placing {
    std::vector<DocumentId> notes;
    Move move;
    Placed done;
    size_t next = 0;
    std::vector<Placement> former;
};

void LibraryActions::placeEach(const std::vector<DocumentId>& notes, const Move& move, const Placed& done) {
    afterSaving([this, placing = std::make_shared<Placing>(Placing{notes, move, done})] {
        continuePlacing(placing);
    });
}

void LibraryActions::continuePlacing(const std::shared_ptr<Placing>& placing) {
    constexpr size_t notesAtATime = 100;
    const auto rest = std::span(placing->notes).subspan(placing->next);
    if (rest.empty()) {
        if (placing->done) {
            placing->done(placing->former);
        }
        return;
    }
    const auto part = rest.first(std::min(rest.size(), notesAtATime));
    placing->next += part.size();
    const auto place = [notes = std::vector(part.begin(), part.end()),
                        move = placing->move](StoreTransaction& store) {
        std::vector<Placement> former;
        for (const DocumentId& note : notes) {
            if (const auto placement = Library(store).place(note, move)) {
                former.push_back(*placement);
            }
        }
        return former;
    };
    workspace_.library().write(place, this, [this, placing](const Result<std::vector<Placement>>& former) {
        if (former) {
            std::ranges::copy(*former, std::back_inserter(placing->former));
            continuePlacing(placing);
        } else if (placing->former.empty()) {
            report(former.error());
        } else {
            offerUndo(tr("Only some of the notes were changed. %1").arg(former.error().message),
                      placing->former);
        }
    });
}

void LibraryActions::putBack(const std::vector<Placement>& placements, const Placed& done) {
    std::vector<DocumentId> notes;
    auto byNote = std::make_shared<std::map<DocumentId, Placement>>();
    for (const Placement& placement : placements) {
        byNote->emplace(notes.emplace_back(placement.note), placement);
    }
    placeEach(notes, [byNote](Placement& note) { note = byNote->at(note.note); }, done);
}

void LibraryActions::offerUndo(const QString& text, const std::vector<Placement>& former) {
    if (!former.empty()) {
        emit noticed({Icon::Notes, text, tr("Undo"), [this, former] { putBack(former); }, true});
    }
}

} // namespace satchel
