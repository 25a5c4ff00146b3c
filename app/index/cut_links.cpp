#include "app/index/cut_links.h"

#include <QCryptographicHash>

namespace satchel {
namespace {

constexpr qsizetype contextLength = 12;
constexpr int rememberedRows = 2000;

QString wordsBefore(const QString& body, Span span) {
    return QStringView(body).first(span.begin).right(contextLength).toString().section(u'\n', -1).trimmed();
}

QString wordsAfter(const QString& body, Span span) {
    return body.mid(span.end, contextLength).section(u'\n', 0, 0).trimmed();
}

QByteArray digestOf(const QStringList& parts) {
    return QCryptographicHash::hash(parts.join(u'\n').toUtf8(), QCryptographicHash::Blake2b_160);
}

// One for each side that has words on the link's line, since a paste may put others on the other side.
std::vector<QByteArray> digestsOf(const QString& body, const BoundLink& link) {
    const QString before = wordsBefore(body, link.span);
    const QString after = wordsAfter(body, link.span);
    if (before.isEmpty() || after.isEmpty()) {
        return {digestOf({before, link.key, after})};
    }
    return {digestOf({before, link.key, {}}), digestOf({{}, link.key, after})};
}

QByteArray placeOf(const QString& body, Span span) {
    return digestOf({wordsBefore(body, span), wordsAfter(body, span)});
}

} // namespace

void CutLinks::recreate() {
    sql_.run("DROP TABLE IF EXISTS cut_links");
    sql_.run(R"(CREATE TABLE cut_links (
        position INTEGER PRIMARY KEY,
        digest BLOB NOT NULL UNIQUE,
        note BLOB NOT NULL,
        broken_in BLOB,     -- the note in which it can be mended
        place BLOB          -- a digest of the words around it there
    ))");
    sql_.run("CREATE INDEX cut_links_by_place ON cut_links (place)");
}

void CutLinks::remember(const QString& body, const BoundLink& link) {
    for (const QByteArray& digest : digestsOf(body, link)) {
        sql_.run("INSERT OR REPLACE INTO cut_links (digest, note) VALUES (?, ?)", digest, link.note);
    }
    sql_.run("DELETE FROM cut_links WHERE position <= (SELECT max(position) FROM cut_links) - ?",
             rememberedRows);
}

void CutLinks::rememberBroken(const DocumentId& source, const QString& body, const BoundLink& link) {
    remember(body, link);
    for (const QByteArray& digest : digestsOf(body, link)) {
        sql_.run("UPDATE cut_links SET broken_in = ?, place = ? WHERE digest = ?", source,
                 placeOf(body, link.span), digest);
    }
}

void CutLinks::forgetBroken(const DocumentId& source, const QString& body, Span gap) {
    sql_.run("UPDATE cut_links SET broken_in = NULL WHERE place = ? AND broken_in = ?", placeOf(body, gap),
             source);
}

std::optional<DocumentId> CutLinks::recallBroken(const DocumentId& source, const QString& body,
                                                 const BoundLink& link) {
    std::optional<DocumentId> found;
    for (const QByteArray& digest : digestsOf(body, link)) {
        if (const auto note = sql_.value<DocumentId>(
                "SELECT note FROM cut_links WHERE digest = ? AND broken_in = ?", digest, source)) {
            sql_.run("UPDATE cut_links SET broken_in = NULL WHERE digest = ?", digest);
            found = found.value_or(*note);
        }
    }
    return found;
}

std::optional<DocumentId> CutLinks::recall(const QString& body, const BoundLink& link) {
    for (const QByteArray& digest : digestsOf(body, link)) {
        if (const auto note = sql_.value<DocumentId>("SELECT note FROM cut_links WHERE digest = ?", digest)) {
            return note;
        }
    }
    return std::nullopt;
}

} // namespace satchel
