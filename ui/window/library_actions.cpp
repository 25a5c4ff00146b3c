#include "ui/window/library_actions.h"

#include "ui/editor/editor_pane.h"
#include "ui/widgets/progress_banner.h"

namespace satchel {

namespace {

constexpr size_t notesAtATime = 100;

} // namespace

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
    std::shared_ptr<Progress> progress;
    size_t next = 0;
    std::vector<Moved> moves;
};

void LibraryActions::placeEach(const std::vector<DocumentId>& notes, const Move& move, const Placed& done) {
    auto* banner = editor_.findChild<ProgressBanner*>(u"placing"_s);
    if (banner == nullptr) {
        banner = new ProgressBanner(u"placing"_s);
        editor_.addFooter(banner);
    }
    const auto placing = std::make_shared<Placing>(Placing{notes, move, done});
    if (notes.size() > notesAtATime) {
        placing->progress = banner->begin(tr("Changing the notes… %1%"));
        placing->progress->total = std::ssize(notes);
    }
    afterSaving([this, placing] { continuePlacing(placing); });
}

void LibraryActions::continuePlacing(const std::shared_ptr<Placing>& placing) {
    const auto rest = std::span(placing->notes).subspan(placing->next);
    if (rest.empty()) {
        if (placing->done) {
            placing->done(placing->moves);
        }
        return;
    }
    if (placing->progress) {
        placing->progress->done = static_cast<qint64>(placing->next);
        if (placing->progress->isCancelled) {
            offerUndo(tr("Only some of the notes were changed. %1").arg(QString()).trimmed(), placing->moves);
            return;
        }
    }
    const auto part = rest.first(std::min(rest.size(), notesAtATime));
    placing->next += part.size();
    const auto place = [notes = std::vector(part.begin(), part.end()),
                        move = placing->move](StoreTransaction& store) {
        std::vector<Moved> moves;
        for (const DocumentId& note : notes) {
            if (const auto moved = Library(store).place(note, move)) {
                moves.push_back(*moved);
            }
        }
        return moves;
    };
    workspace_.library().write(place, this, [this, placing](const Result<std::vector<Moved>>& moves) {
        if (moves) {
            std::ranges::copy(*moves, std::back_inserter(placing->moves));
            continuePlacing(placing);
        } else if (placing->moves.empty()) {
            report(moves.error());
        } else {
            offerUndo(tr("Only some of the notes were changed. %1").arg(moves.error().message),
                      placing->moves);
        }
    });
}

void LibraryActions::putBack(const std::vector<Moved>& moves) {
    std::vector<DocumentId> notes;
    auto byNote = std::make_shared<std::map<DocumentId, Moved>>();
    for (const Moved& move : moves) {
        byNote->emplace(notes.emplace_back(move.to.note), move);
    }
    placeEach(notes, [byNote](Placement& note) { byNote->at(note.note).undo(note); });
}

void LibraryActions::offerUndo(const QString& text, const std::vector<Moved>& moves) {
    if (!moves.empty()) {
        emit noticed({Icon::Notes, text, tr("Undo"), [this, moves] { putBack(moves); }, true});
    }
}

} // namespace satchel
