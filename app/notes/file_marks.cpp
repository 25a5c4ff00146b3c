#include "app/notes/file_marks.h"

#include "app/notes/property_block.h"
#include "app/text/line_breaks.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace satchel {
namespace {

// The time and the digest follow.
constexpr QLatin1StringView markPrefix = "filed:"_L1;
constexpr qsizetype mostMarks = 32;

qint64 timeOfMark(const QString& name) {
    return name.section(u':', 1, 1).toLongLong();
}

// Oldest first.
QStringList markNames(const QJsonObject& fields) {
    QStringList names = fields.keys();
    names.removeIf([](const QString& name) { return !name.startsWith(markPrefix); });
    std::ranges::stable_sort(names, {}, timeOfMark);
    return names;
}

Note withMarksOf(const Note& note, const Note& other) {
    QJsonObject fields = note.fields();
    for (const auto names = markNames(other.fields()); const QString& name : names) {
        fields[name] = true;
    }
    return Note(fields);
}

bool supersedes(const Note& later, const Note& earlier, const std::optional<Note>& ancestor) {
    const std::set<TextDigest> marks = fileMarksOf(later);
    if (marks.empty()) {
        return false;
    }
    const TextDigest digest = textDigestOf(earlier.text());
    // A text that `earlier` has had before is one that somebody has gone back to.
    return marks.contains(digest) && !fileMarksOf(earlier).contains(digest) &&
           (!ancestor || textDigestOf(ancestor->text()) != digest);
}

} // namespace

TextDigest textDigestOf(const NoteText& text) {
    using enum PropertyKey;
    constexpr qsizetype digestBytes = 8;
    static const QRegularExpression address(uR"(attachment:[0-9a-f-]{36})"_s);
    const QString body = withoutProperties(withPlainBreaks(text.body), {Title, Untitled, Tags, Pinned});
    QCryptographicHash hash(QCryptographicHash::Blake2b_160);
    hash.addData(QString(body).remove(address).toUtf8());
    return {QString::fromLatin1(hash.result().first(digestBytes).toHex())};
}

std::set<TextDigest> fileMarksOf(const Note& note) {
    std::set<TextDigest> digests;
    for (const auto names = markNames(note.fields()); const QString& name : names) {
        digests.insert({name.section(u':', 2)});
    }
    return digests;
}

Note withFileMark(const Note& note, const Note& filed) {
    const TextDigest digest = textDigestOf(filed.text());
    if (fileMarksOf(note).contains(digest) || digest == textDigestOf(note.text())) {
        return note;
    }
    QJsonObject fields = note.fields();
    fields[markPrefix + QString::number(toMilliseconds(filed.modified())) + u':' + digest.text] = true;
    // The first and the latest few always stay.
    for (QStringList names = markNames(fields); names.size() > mostMarks;) {
        const auto lifeOf = [&](qsizetype at) { return timeOfMark(names[at + 1]) - timeOfMark(names[at]); };
        qsizetype shortest = 1;
        for (qsizetype at = 2; at < names.size() - mostMarks / 2; ++at) {
            shortest = lifeOf(at) < lifeOf(shortest) ? at : shortest;
        }
        fields.remove(names.takeAt(shortest));
    }
    return Note(fields);
}

std::optional<Note> alignFileMarks(const std::optional<Note>& ancestor, Note& mine, Note& theirs) {
    const bool isMineLater = supersedes(mine, theirs, ancestor);
    const bool isTheirsLater = supersedes(theirs, mine, ancestor);
    mine = withMarksOf(mine, theirs);
    theirs = withMarksOf(theirs, mine);
    if (isMineLater == isTheirsLater) {
        return ancestor;
    }
    const Note& earlier = isMineLater ? theirs : mine;
    QJsonObject fields = ancestor.value_or(earlier).fields();
    fields[Note::bodyField] = earlier.text().body;
    return Note(fields);
}

} // namespace satchel
