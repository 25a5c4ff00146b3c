#include "app/service/connection_operations.h"

#include "app/index/link_index.h"
#include "app/markdown/plain_lines.h"
#include "app/markdown/scanning.h"
#include "app/markdown/tree.h"
#include "app/search/search.h"
#include "app/service/link_operations.h"
#include "app/text/text_edits.h"

#include <QTextBoundaryFinder>

namespace satchel::op {
namespace {

QString sentenceAround(const QString& body, Span span) {
    constexpr qsizetype mostAround = 150;
    const Span line = markdown::wholeLines(body, span);
    const Span near{std::max(line.begin, span.begin - mostAround), std::min(line.end, span.end + mostAround)};
    QTextBoundaryFinder sentences(QTextBoundaryFinder::Sentence, slice(body, near).toString());
    sentences.setPosition(span.begin - near.begin);
    const qsizetype begin = sentences.isAtBoundary() ? sentences.position() : sentences.toPreviousBoundary();
    sentences.setPosition(span.end - near.begin);
    const qsizetype end = sentences.isAtBoundary() ? sentences.position() : sentences.toNextBoundary();
    return plainLines(body.sliced(near.begin + begin, end - begin)).join(u' ').simplified();
}

SearchQuery phraseOf(const QString& title) {
    return SearchQuery(u'"' + QString(title).replace(QRegularExpression(uR"(["“”„])"_s), u" "_s) + u'"');
}

struct Occurrence {
    Span span;
    bool isInTable = false;
};

// Outside code, links and properties.
std::optional<Occurrence> firstInProse(const QString& body, const SearchQuery& phrase) {
    using enum markdown::Kind;
    constexpr size_t mostTried = 50;
    constexpr std::array notProse{FrontMatter, CodeBlock, Definition, Code,     Maths, Html,
                                  Link,        Autolink,  Image,      WikiLink, Embed, Tag};
    std::vector<Occurrence> found;
    for (const Span& span : phrase.matchesIn(body, mostTried)) {
        // Words with markup between them would lose it in a link.
        if (markdown::findAny(slice(body, span), 0, u"\n\r*`[]|~=") == span.size()) {
            found.push_back({span});
        }
    }
    forEachNode(markdown::parse(found.empty() ? QString() : body), [&](const markdown::Node& node) {
        const auto overlaps = [&node](const Occurrence& each) {
            return each.span.begin < node.range.end && node.range.begin < each.span.end;
        };
        if (std::ranges::count(notProse, node.kind) > 0) {
            std::erase_if(found, overlaps);
        } else if (node.kind == Table) {
            std::ranges::for_each(
                found, [&](Occurrence& each) { each.isInTable = each.isInTable || overlaps(each); });
        }
    });
    return found.empty() ? std::nullopt : std::optional(found.front());
}

// Outside the trash, and the notes that it links to first.
std::vector<DocumentId> neighboursOf(StoreTransaction& store, const DocumentId& id) {
    LinkIndex index(store.sql);
    std::vector<DocumentId> ids;
    std::set seen{id};
    for (const BoundLink& link : index.linksOf(*Note::from(Library(store).head(id).content))) {
        if (link.note && seen.insert(*link.note).second &&
            !NoteIndex(store.sql).find(*link.note)->isTrashed) {
            ids.push_back(*link.note);
        }
    }
    std::ranges::copy_if(index.backlinks(id, mostBacklinks), std::back_inserter(ids),
                         [&seen](const DocumentId& source) { return seen.insert(source).second; });
    return ids;
}

} // namespace

Query<std::vector<Mention>> backlinksOf(const DocumentId& id, int sentences) {
    return {[=](StoreTransaction& store) {
        // Past so much text, a note's opening has to do.
        qsizetype budget = 2'000'000;
        LinkIndex index(store.sql);
        std::vector<NoteSummary> sources;
        std::ranges::transform(index.backlinks(id, mostBacklinks), std::back_inserter(sources),
                               [&](const DocumentId& source) { return *NoteIndex(store.sql).find(source); });
        std::ranges::sort(sources, std::greater(), &NoteSummary::modified);
        std::vector<Mention> mentions;
        for (const NoteSummary& source : sources) {
            const bool isRead = budget > 0 && std::ssize(mentions) < sentences;
            const Note note = isRead ? Library(store).load(source.id) : Note({});
            const QString body = note.text().body;
            budget -= body.size();
            const auto links = index.linksOf(note);
            const auto link = std::ranges::find(links, std::optional(id), &BoundLink::note);
            mentions.push_back({source.id, source.title,
                                link == links.end() ? source.preview : sentenceAround(body, link->span)});
        }
        return mentions;
    }};
}

Query<std::vector<Mention>> unlinkedMentionsOf(const DocumentId& id) {
    return {[=](StoreTransaction& store) {
        constexpr size_t mostMentions = 30;
        constexpr int mostRead = 100;
        const QString title = textOf(Document(store, id).head().value_or(Revision()).content).title;
        const SearchQuery phrase = phraseOf(title);
        std::vector<Mention> mentions;
        if (title.trimmed().size() < 2 || phrase.needsReading()) {
            return mentions;
        }
        const auto linking = LinkIndex(store.sql).backlinks(id, 10 * mostBacklinks);
        int read = 0;
        for (const DocumentId& source :
             searchIds(store, phrase, SearchIn::Notes, mostRead + static_cast<int>(linking.size()))) {
            if (source == id || std::ranges::binary_search(linking, source) ||
                mentions.size() == mostMentions || ++read > mostRead) {
                continue;
            }
            const NoteText text = Library(store).loadOutside(source).text();
            if (const auto found = firstInProse(text.body, phrase)) {
                mentions.push_back({source, displayTitle(text), sentenceAround(text.body, found->span)});
            }
        }
        return mentions;
    }};
}

Change<Moves> linkMention(const DocumentId& source, const DocumentId& mentioned) {
    return {[=](StoreTransaction& store) {
        Library library(store);
        const Note note = library.load(source);
        const Placement before{source, note.filing(), note.isTrashed(), note.text().body};
        const auto found = firstInProse(before.body, phraseOf(library.loadOutside(mentioned).text().title));
        if (!found) {
            throw Rollback({Cause::NotFound, Message::tr("That note does not mention this one any more.")});
        }
        const QString name = nameForLink(mentioned).write(store);
        const QString words = slice(before.body, found->span).toString();
        const QString bar = found->isInTable ? u"\\|"_s : u"|"_s;
        Placement after = before;
        after.body.replace(found->span.begin, found->span.size(),
                           u"[[%1]]"_s.arg(name == words ? name : QString(name + bar + words)));
        library.writeBody(source, after.body);
        return Moves{{{before, after}}, displayTitle(note.text())};
    }};
}

Query<NoteGraph> graphAround(const DocumentId& id) {
    return {[=](StoreTransaction& store) {
        constexpr size_t mostNear = 14;
        constexpr size_t mostNodes = 34;
        constexpr int mostBranches = 3;
        NoteGraph graph;
        std::map<DocumentId, size_t> places;
        const auto add = [&](const DocumentId& note, std::optional<size_t> parent) {
            places[note] = graph.nodes.size();
            graph.nodes.push_back(
                {note, NoteIndex(store.sql).find(note).value_or(NoteSummary()).title, parent});
        };
        add(id, std::nullopt);
        for (size_t place = 0; place < graph.nodes.size(); ++place) {
            const bool isNear = graph.nodes[place].parent == 0;
            int branches = 0;
            for (const DocumentId& other : neighboursOf(store, graph.nodes[place].note)) {
                const bool hasRoom =
                    place == 0 ? graph.nodes.size() <= mostNear
                               : isNear && branches < mostBranches && graph.nodes.size() < mostNodes;
                if (!places.contains(other) && hasRoom) {
                    add(other, place);
                    ++branches;
                }
                if (places.contains(other)) {
                    graph.edges.insert(std::minmax(place, places.at(other)));
                } else if (place == 0) {
                    ++graph.omitted;
                }
            }
        }
        return graph;
    }};
}

} // namespace satchel::op
