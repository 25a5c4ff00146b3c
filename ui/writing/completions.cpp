#include "ui/writing/completions.h"

#include "app/markdown/plain_lines.h"
#include "app/markdown/scanning.h"
#include "app/markdown/sections.h"
#include "app/notes/tags.h"
#include "app/notes/wiki_links.h"
#include "app/service/embed_operations.h"
#include "app/service/link_operations.h"
#include "ui/commands/commands.h"
#include "ui/editor/note_editor.h"
#include "ui/widgets/parts.h"
#include "ui/writing/completer.h"

#include <QRegularExpression>

namespace satchel {
namespace {

using Offers = std::vector<Completer::Offer>;

// Takes the place of the end of the line that the pattern's first group matches now, which may be more than
// when the offer was made.
void replaceTyped(NoteEditor& editor, const QRegularExpression& pattern, const QString& text,
                  qsizetype following = 0) {
    const qsizetype caret = editor.caret();
    const auto typed = pattern.match(
        slice(editor.text(), {markdown::lineStart(editor.text(), caret), caret}).right(200).toString());
    if (typed.hasMatch()) {
        const qsizetype start = caret - typed.capturedLength(1);
        editor.apply({{{start, caret + following}, text}, {start + text.size(), start + text.size()}});
    }
}

// In a link that is closed already, the rest of its target goes too.
void completeLink(NoteEditor& editor, const QRegularExpression& pattern, const QString& name) {
    static const QRegularExpression rest(uR"(\A[^\[\]|#\n]*+(?:(\]\])|(?=[|#][^\[\]\n]*+\]\])))"_s);
    const auto closed = rest.match(editor.text().mid(editor.caret(), 2 * maxTitleLength));
    replaceTyped(editor, pattern, closed.hasMatch() ? name + closed.captured(1) : name + "]]"_L1,
                 closed.capturedLength());
}

Completer::Source titleSource(NoteEditor& editor, LibraryService& library) {
    return [&editor, &library](const QString& before, const Completer::Answer& answer) {
        static const QRegularExpression opened(uR"(\[\[([^\[\]|#]*)\z)"_s);
        const auto typed = opened.match(before);
        const auto present = [&editor, &library, answer](const Result<std::vector<op::LinkOffer>>& found) {
            Offers offers;
            for (const op::LinkOffer& offer : found ? *found : std::vector<op::LinkOffer>()) {
                offers.push_back({offer.name, [&editor, &library, offer] {
                                      // It runs before the link is saved. If it fails, so does that save,
                                      // which reports the cause.
                                      library.run(op::acceptLinkOffer(offer), &editor,
                                                  [](const Status& /*added*/) {});
                                      completeLink(editor, opened, offer.name);
                                  }});
            }
            answer(offers);
        };
        if (typed.hasMatch()) {
            library.run(op::linkOffers(typed.captured(1), Completer::mostOffered), &editor, present);
        }
        return typed.hasMatch();
    };
}

Completer::Source anchorSource(NoteEditor& editor, LibraryService& library) {
    return [&editor, &library](const QString& before, const Completer::Answer& answer) {
        static const QRegularExpression opened(uR"(\[\[[^\[\]|#]*#([^\[\]|#]*)\z)"_s);
        const auto typed = opened.match(before);
        const auto present = [&editor, answer,
                              wanted = nameKey(typed.captured(1))](const Result<QStringList>& anchors) {
            Offers offers;
            for (const QString& anchor : anchors ? *anchors : QStringList()) {
                if (const QString name = linkable(QString(anchor).replace(u'#', u' '));
                    nameKey(name).contains(wanted)) {
                    offers.push_back({name, [&editor, name] { completeLink(editor, opened, name); }});
                }
            }
            answer(offers);
        };
        if (typed.hasMatch()) {
            const QString title = typed.captured().sliced(2).section(u'#', 0, 0).trimmed();
            library.run(op::anchorsOf({editor.buffer()->id(), title}), &editor, present);
        }
        return typed.hasMatch();
    };
}

Completer::Source tagSource(NoteEditor& editor, const LibraryService& library) {
    return [&editor, &library](const QString& before, const Completer::Answer& answer) {
        static const QRegularExpression started(uR"((?<!\S)#([^\s#]+)\z)"_s);
        const auto typed = started.match(before);
        const QString wanted = nameKey(typed.captured(1));
        Offers offers;
        for (const Collection& each : typed.hasMatch() ? library.collections() : std::vector<Collection>()) {
            const QString key = each.scope.section == Section::Tag ? nameKey(each.name) : QString();
            if ((key.startsWith(wanted) || key.contains(u'/' + wanted)) &&
                tagsInText(u'#' + each.name) == QStringList{each.name}) {
                offers.insert(key == wanted ? offers.begin() : offers.end(),
                              {u'#' + each.name,
                               [&editor, name = each.name] { replaceTyped(editor, started, name + u' '); }});
            }
        }
        // A tag that is typed in full leaves Enter to start a line.
        answer(offers.size() == 1 && nameKey(offers.front().label.sliced(1)) == wanted ? Offers() : offers);
        return typed.hasMatch();
    };
}

Completer::Source commandSource(NoteEditor& editor, Commands& commands) {
    return [&editor, &commands](const QString& before, const Completer::Answer& answer) {
        static const QRegularExpression started(uR"((?<!\S)(/\w*)\z)"_s,
                                                QRegularExpression::UseUnicodePropertiesOption);
        constexpr QStringView ids =
            u"heading1 heading2 heading3 bulletedList numberedList task quotation codeBlock insertTable "
            u"insertFormula insertCallout insertRule insertDate insertProperty attach";
        const auto typed = started.match(before);
        // After words, a slash and a letter or two are more often only text.
        const bool followsWords =
            typed.hasMatch() && !plainLines(before.first(typed.capturedStart())).isEmpty();
        if (!typed.hasMatch() || (followsWords && typed.capturedLength(1) < 3)) {
            return false;
        }
        Offers offers;
        for (const QStringView id : ids.tokenize(u' ')) {
            QAction* action = commands.action(id.toString());
            const QString wanted = nameKey(typed.captured(1).sliced(1));
            const QString name = nameKey(plainNameOf(*action));
            // Chinese and Japanese have no spaces between their words.
            if (name.startsWith(wanted) || name.contains(u' ' + wanted) ||
                (wanted >= u"\u3000"_s && name.contains(wanted))) {
                offers.push_back({plainNameOf(*action), [&editor, action] {
                                      replaceTyped(editor, started, {});
                                      action->trigger();
                                  }});
            }
        }
        answer(offers);
        return true;
    };
}

} // namespace

void addCompletions(NoteEditor& editor, LibraryService& library, Commands& commands) {
    auto* completer = new Completer(editor);
    completer->addSource(titleSource(editor, library));
    completer->addSource(anchorSource(editor, library));
    completer->addSource(tagSource(editor, library));
    completer->addSource(commandSource(editor, commands));
}

} // namespace satchel
