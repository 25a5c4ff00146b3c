#include "app/writing/undo_history.h"
#include "sync/support/result.h"
#include "tests/support/catch.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace satchel {
namespace {

struct Buffer {
    void edit(qsizetype position, qsizetype removed, const QString& inserted) {
        history.record(position, text.mid(position, removed), inserted);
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
