#include "app/editing/undo_history.h"
#include "sync/support/result.h"
#include "tests/support/catch.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace satchel {
namespace {

struct Buffer {
    void edit(qsizetype position, qsizetype removed, const QString& inserted) {
        history.record(text, {{position, position + removed}, inserted});
        text.replace(position, removed, inserted);
    }
    void type(qsizetype position, const QString& keys) {
        for (const QChar key : keys) {
            edit(position++, 0, key);
        }
    }
    void receive(qsizetype position, qsizetype removed, const QString& inserted) {
        const TextEdit remote{{position, position + removed}, inserted};
        history.followRemoteEdit(remote);
        apply({remote});
    }
    // As it comes from another device, by the word.
    void receive(const QString& target) {
        for (const TextEdit& each : editsBetween(text, target)) {
            receive(each.replaced.begin, each.replaced.size(), each.text);
        }
    }
    // As the smallest change, which keeps what the old and the new word have in common.
    void receiveLetters(const QString& target) {
        const Hunk change = differingCharacters(text, target);
        receive(change.before.begin, change.before.size(), slice(target, change.after).toString());
    }
    void restore(const QString& version) {
        const std::vector<TextEdit> edits = editsBetween(text, version);
        history.recordRestore(text, edits);
        apply(edits);
    }
    void backspace(qsizetype position, qsizetype keys) {
        for (; keys > 0; --keys) {
            edit(--position, 1, {});
        }
    }
    QString apply(const std::vector<TextEdit>& edits) {
        for (const TextEdit& each : edits) {
            REQUIRE((each.replaced.begin >= 0 && each.replaced.end <= text.size()));
            text.replace(each.replaced.begin, each.replaced.size(), each.text);
        }
        return text;
    }
    QString undo() { return apply(history.undo(text)); }
    QString redo() { return apply(history.redo(text)); }

    QString text;
    UndoHistory history;
};

TEST_CASE_METHOD(Buffer, "Typing is undone by the line, and deleting by the run") {
    type(0, u"one\ntwo words"_s);
    for (int key = 0; key < 6; ++key) {
        edit(text.size() - 1, 1, {});
    }
    CHECK(undo() == u"one\ntwo words"_s);
    CHECK(undo() == u"one"_s);
    CHECK(undo().isEmpty());
    CHECK(redo() == u"one"_s);
    type(3, u"!"_s);
    CHECK_FALSE(history.canRedo());
    CHECK(undo() == u"one"_s);
}

TEST_CASE_METHOD(Buffer, "Undo takes back what was typed around another device's word") {
    type(0, u"my wrold here"_s);
    receive(3, 5, u"WORLD"_s);
    receive(0, 0, u"TOP\n"_s);
    CHECK(undo() == u"TOP\nWORLD"_s);
    CHECK(redo() == u"TOP\nmy WORLD here"_s);
}

TEST_CASE_METHOD(Buffer, "A replacement that another device has overwritten cannot be undone") {
    text = u"at noon"_s;
    type(0, u"meet "_s);
    edit(8, 4, u"ten"_s);
    receive(8, 3, u"TWO"_s);
    CHECK(undo() == u"at TWO"_s);
    CHECK_FALSE(history.canUndo());
}

TEST_CASE_METHOD(Buffer, "Another device's overtyping stays, however the word was overtyped here") {
    text = u"Pay 1200 now"_s;
    const int way = GENERATE(0, 1, 2);
    if (way == 0) {
        edit(4, 4, u"1"_s);
        type(5, u"350"_s);
    } else {
        backspace(8, way == 1 ? 3 : 4);
        type(way == 1 ? 5 : 4, way == 1 ? u"350"_s : u"1350"_s);
    }
    const QString theirs =
        GENERATE(u"Pay 1475 now"_s, u"Pay 2350 now"_s, u"Pay 1351 now"_s, u"Pay now"_s, u""_s);
    if (GENERATE(true, false)) {
        receive(theirs);
    } else {
        receiveLetters(theirs);
    }
    CHECK(undo() == theirs);
    CHECK(undo() == theirs);
    CHECK(redo() == theirs);
}

TEST_CASE_METHOD(Buffer, "Undo does not join words, or cut one that another device wrote") {
    SECTION("a space that was typed") {
        text = u"one"_s;
        type(3, u" two three"_s);
        receive(u"one TWO three"_s);
        CHECK(undo() == u"one TWO"_s);
    }
    SECTION("a word in the place of a deleted one") {
        text = u"at noon sharp"_s;
        backspace(7, 4);
        receive(u"at two sharp"_s);
        CHECK(undo() == u"at two sharp"_s);
    }
    SECTION("a word without spaces around it") {
        text = u"去"_s;
        type(1, u"上海"_s);
        receive(u"去上饶"_s);
        CHECK(undo() == u"去上饶"_s);
    }
    SECTION("an amount that was deleted and typed again") {
        text = u"Pay 1200 EUR"_s;
        backspace(12, 8);
        type(4, u"1350 EUR"_s);
        receive(u"Pay 1475 EUR"_s);
        CHECK(undo() == u"Pay 1475 EUR"_s);
    }
}

TEST_CASE_METHOD(Buffer, "Deleted lines come back beside a word that another device changed") {
    text = u"one\ntwo\nthree"_s;
    edit(4, 4, {});
    receive(u"one\nTHREE"_s);
    CHECK(undo() == u"one\ntwo\nTHREE"_s);
}

TEST_CASE_METHOD(Buffer, "A restore is one step of the user's own") {
    text = u"Pay 1200 by May"_s;
    edit(4, 4, u"1350"_s);
    restore(u"Pay 1200 by June"_s);
    SECTION("that is undone here") {
        CHECK(undo() == u"Pay 1350 by May"_s);
    }
    SECTION("that is undone in the library") {
        restore(u"Pay 1350 by May"_s);
    }
    CHECK(undo() == u"Pay 1200 by May"_s);
    CHECK(redo() == u"Pay 1350 by May"_s);
    CHECK(redo() == u"Pay 1200 by June"_s);
}

// A user who types over words, and another device that does the same with numbers that nobody else writes.
struct UndoableNote : Buffer {
    explicit UndoableNote(quint32 seed) : random(seed) {
        text = u"1200 12 ab\n120 b"_s;
        versions += text;
    }

    static QStringList wordsOf(const QString& some) {
        return some.simplified().split(u' ', Qt::SkipEmptyParts);
    }

    Span anySpan() {
        const qsizetype at = random.bounded(text.size() + 1);
        return {at, std::min<qsizetype>(at + random.bounded(6), text.size())};
    }
    QString anyKeys() {
        QString keys;
        for (int count = random.bounded(6); count > 0; --count) {
            keys += QStringView(u"120ab  \n")[random.bounded(8)];
        }
        return keys;
    }
    void typeSomething() {
        const Span span = anySpan();
        const QString keys = anyKeys();
        const int way = random.bounded(3);
        for (qsizetype end = span.end; way == 0 && end > span.begin; --end) {
            backspace(end, 1);
            versions += text;
        }
        // Pasted whole, or typed with the first key over the selection.
        const qsizetype first = way == 1 ? keys.size() : std::min<qsizetype>(keys.size(), 1);
        if (const qsizetype selected = way == 0 ? 0 : span.size(); selected + first > 0) {
            edit(span.begin, selected, keys.first(first));
            versions += text;
        }
        for (qsizetype key = first; key < keys.size(); ++key) {
            type(span.begin + key, keys[key]);
            versions += text;
        }
    }
    void restoreSomething() {
        if (const QString version = versions[random.bounded(versions.size())]; version != text) {
            restore(version);
            versions += text;
        }
    }
    void receiveSomething() {
        const Span span = anySpan();
        const QString number = u"<%1>"_s.arg(++numbers);
        const QString target = QString(text).replace(
            span.begin, span.size(), random.bounded(4) == 0 ? QString() : anyKeys() + number + anyKeys());
        if (random.bounded(2) == 0) {
            receive(target);
        } else {
            receiveLetters(target);
        }
        versions += text;
    }

    QRandomGenerator random;
    // Every text that typing, a restore or the other device has led to.
    QStringList versions;
    int numbers = 0;
};

TEST_CASE("Undo and redo make no word that the text never had, and keep the other device's words") {
    for (quint32 seed = 0; seed < 4000; ++seed) {
        CAPTURE(seed);
        UndoableNote editing(seed);
        // The other device's words that the user has done nothing to since they came.
        QStringList theirs;
        for (int step = 0; step < 25; ++step) {
            const QString before = editing.text;
            const int roll = editing.random.bounded(10);
            CAPTURE(step, roll, before);
            if (roll < 3) {
                editing.typeSomething();
                theirs.clear();
            } else if (roll == 3) {
                editing.restoreSomething();
                theirs.clear();
            } else if (roll < 6) {
                editing.receiveSomething();
                theirs = UndoableNote::wordsOf(editing.text).filter(u"<%1>"_s.arg(editing.numbers));
                theirs.removeIf(
                    [&](const QString& word) { return UndoableNote::wordsOf(before).contains(word); });
            } else {
                const QString after = roll < 9 ? editing.undo() : editing.redo();
                CAPTURE(after);
                const QStringList known = UndoableNote::wordsOf(editing.versions.join(u' '));
                const QStringList words = UndoableNote::wordsOf(after);
                REQUIRE(
                    std::ranges::all_of(words, [&](const QString& word) { return known.contains(word); }));
                REQUIRE(
                    std::ranges::all_of(theirs, [&](const QString& word) { return words.contains(word); }));
            }
        }
    }
}

TEST_CASE("While changes from elsewhere touch only their own line, undo and redo go through earlier texts") {
    for (quint32 seed = 0; seed < 1000; ++seed) {
        CAPTURE(seed);
        // The model has no other device. The subject has one more line, which the other device rewrites.
        UndoableNote model(seed);
        const QString original = model.text;
        QString theirs = u"top\n"_s;
        Buffer subject{.text = theirs + original};
        QStringList past;
        QStringList future;
        for (int step = 0; step < 25; ++step) {
            const QString before = subject.text.sliced(theirs.size());
            const int roll = model.random.bounded(6);
            if (roll == 0) {
                theirs = model.anyKeys() + u"x\n"_s;
                subject.receive(0, subject.text.size() - before.size() - 1, theirs.chopped(1));
            } else if (roll < 3) {
                model.text = before;
                const Span span = model.anySpan();
                // Longer than a key, so that each is a step. The mark keeps it from equalling an earlier
                // text.
                const QString pasted = model.anyKeys() + u"<%1>"_s.arg(step);
                if (roll == 1) {
                    subject.edit(theirs.size() + span.begin, span.size(), pasted);
                } else {
                    std::vector<TextEdit> edits = editsBetween(before, pasted + original);
                    for (TextEdit& edit : edits) {
                        edit.replaced = {edit.replaced.begin + theirs.size(),
                                         edit.replaced.end + theirs.size()};
                    }
                    subject.history.recordRestore(subject.text, edits);
                    subject.apply(edits);
                }
                past += before;
                future.clear();
            } else {
                QStringList& from = roll < 5 ? past : future;
                (roll < 5 ? future : past) += from.isEmpty() ? QStringList() : QStringList{before};
                const QString expected = from.isEmpty() ? before : from.takeLast();
                REQUIRE((roll < 5 ? subject.undo() : subject.redo()) == theirs + expected);
            }
        }
    }
}

TEST_CASE("In any order of edits, undo and redo neither remove nor bring back another device's text") {
    // The other device writes Han characters, which the user leaves alone.
    static const QRegularExpression own(u"[a-z]"_s);
    for (quint32 seed = 0; seed < 2000; ++seed) {
        CAPTURE(seed);
        QRandomGenerator random(seed);
        Buffer buffer;
        char16_t next = u'\u4e00';
        for (int step = 0; step < 30; ++step) {
            const qsizetype at = random.bounded(buffer.text.size() + 1);
            const qsizetype length = std::min<qsizetype>(random.bounded(4), buffer.text.size() - at);
            const QString theirs = QString(buffer.text).remove(own);
            const int roll = random.bounded(6);
            if (roll == 0) {
                buffer.receive(at, length, QString(random.bounded(3), QChar(next++)));
                continue;
            }
            if (roll < 3) {
                roll == 1 ? buffer.undo() : buffer.redo();
            } else if (buffer.text.mid(at, length).remove(own).isEmpty()) {
                buffer.edit(at, length, QString(random.bounded(4), u'a'));
            }
            REQUIRE(QString(buffer.text).remove(own) == theirs);
        }
    }
}

} // namespace
} // namespace satchel
