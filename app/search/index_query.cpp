#include "app/search/index_query.h"

#include "app/index/tokens.h"

namespace satchel {
namespace {

// The index is slow for a start this short, unless it is rare.
constexpr qsizetype shortStart = 3;
constexpr int someWords = 100;

QString noNote() {
    return quotedTokens(notebookLabel({}));
}

QString anyOfMatches(const QStringList& matches) {
    return matches.isEmpty() ? noNote() : u'(' + matches.join(" OR "_L1) + u')';
}

QString anyOfTokens(QStringList tokens) {
    std::ranges::transform(tokens, tokens.begin(), quotedTokens);
    return anyOfMatches(tokens);
}

bool isExactInIndex(const SearchTerm& term) {
    using enum SearchTerm::Field;
    return term.field != Date && term.field != Pattern && term.signs.isEmpty() &&
           (term.field != Property || term.tokens.isEmpty());
}

bool isShortStart(const SearchTerm& term) {
    return term.isWantedText() && term.ending != SearchTerm::Ending::Whole &&
           term.tokens.last().size() <= shortStart;
}

bool takesStarts(const SearchTerm& term, Reach reach) {
    return term.ending != SearchTerm::Ending::Whole && (reach != Reach::WholeWords || term.isExcluded);
}

// For those before the token at that place. Empty if no label tells of them.
QString matchOfSigns(const SearchTerm& term, qsizetype place, Reach reach) {
    const QString& signs = term.signs[place];
    if (signs.isEmpty() || (signs.endsWith(u'-') && !signs.endsWith("--"_L1))) {
        return {};
    }
    QStringList matches;
    if (place < term.tokens.size()) {
        const auto label = signLabel(signs.back(), term.tokens[place]);
        const bool isOpen = place + 1 == term.tokens.size() && takesStarts(term, reach);
        matches += label ? quotedTokens(*label) + (isOpen ? "*"_L1 : ""_L1) : QString();
    }
    if (place > 0 && trailingSigns.contains(signs.front())) {
        const auto label = signLabel(signs.front(), term.tokens[place - 1]);
        matches += label ? quotedTokens(*label) : QString();
    }
    return matches.contains(QString()) ? QString() : anyOfMatches(matches);
}

} // namespace

QString quotedTokens(const QString& tokens) {
    return u'"' + tokens + u'"';
}

QString phraseMatch(const SearchTerm& term, Reach reach) {
    return quotedTokens(term.tokens.join(u' ')) + (takesStarts(term, reach) ? "*"_L1 : ""_L1);
}

QStringList labelsOfNotebooksNamed(const NotebookTree& tree, const QString& name) {
    QStringList labels;
    const QString wanted = joinedTokens(name);
    for (const auto& [id, notebook] : tree.all()) {
        if (std::ranges::any_of(tree.lineOf(id), [&](const DocumentId& above) {
                return joinedTokens(tree.all().at(above).name) == wanted ||
                       joinedTokens(tree.path(above)) == wanted;
            })) {
            std::ranges::transform(tree.documentsOf(id), std::back_inserter(labels), notebookLabel);
        }
    }
    return labels;
}

Rows latestMatches(Transaction& sql, const QString& match) {
    return sql.query("SELECT note FROM search_text(?) JOIN search_rows ON number = search_text.rowid "
                     "ORDER BY search_text.rowid DESC",
                     match);
}

bool IndexQuery::isExact() const {
    return std::ranges::all_of(query_.terms(), isExactInIndex);
}

bool IndexQuery::hasShortStart() const {
    return std::ranges::any_of(query_.terms(), isShortStart);
}

const QStringList& IndexQuery::wordsAround(size_t index, Reach reach) {
    const auto [found, isNew] = around_.try_emplace({index, reach});
    if (const SearchTerm& term = query_.terms()[index]; isNew && term.mayBeInside()) {
        found->second = words_.containing(term.tokens.first(), reach == Reach::SomeInsides ? someWords : -1);
    }
    return found->second;
}

bool IndexQuery::widens(Reach reach) {
    for (size_t index = 0; index < query_.terms().size(); ++index) {
        if (reach == Reach::Starts ? query_.terms()[index].ending != SearchTerm::Ending::Whole
                                   : wordsAround(index, Reach::SomeInsides).size() >=
                                         (reach == Reach::Insides ? someWords : 1)) {
            return true;
        }
    }
    return false;
}

QString IndexQuery::matchOfText(size_t index) {
    const SearchTerm& term = query_.terms()[index];
    QStringList matches{phraseMatch(term, reach_)};
    if (reach_ == Reach::SomeInsides || reach_ == Reach::Insides) {
        std::ranges::transform(wordsAround(index, reach_), std::back_inserter(matches), quotedTokens);
    }
    QStringList needed;
    if (reach_ != Reach::AnyForShortStarts || !isShortStart(term)) {
        needed += (term.field == SearchTerm::Field::Title ? "title:"_L1 : ""_L1) + anyOfMatches(matches);
    }
    for (qsizetype place = 0; place < term.signs.size(); ++place) {
        needed += matchOfSigns(term, place, reach_);
    }
    needed.removeAll(QString());
    return needed.isEmpty() ? QString() : u'(' + needed.join(" AND "_L1) + u')';
}

QString IndexQuery::matchOfTerm(size_t index) {
    const SearchTerm& term = query_.terms()[index];
    switch (term.field) {
    case SearchTerm::Field::Tag:
        return quotedTokens(tagLabel(term.text));
    case SearchTerm::Field::Notebook:
        return anyOfTokens(labelsOfNotebooksNamed(NotebookTree(store_.sql), term.text));
    case SearchTerm::Field::Trait:
        return quotedTokens(traitLabel(term.trait));
    case SearchTerm::Field::Property:
        return u"(%1%2)"_s.arg(quotedTokens(propertyLabel(term.text)),
                               term.tokens.isEmpty() ? QString() : " AND "_L1 + phraseMatch(term, reach_));
    case SearchTerm::Field::Date:
        return anyOfTokens(dateLabelsCovering(term.date, term.from, term.to));
    case SearchTerm::Field::Pattern:
        return {};
    default:
        return matchOfText(index);
    }
}

QString IndexQuery::matchOfAll(std::span<const SearchNode> nodes, Bound bound) {
    QStringList wanted;
    QString excluded;
    for (const SearchNode& node : nodes) {
        if (node.kind != SearchNode::Kind::Not) {
            wanted += matchOf(node, bound);
            continue;
        }
        const QString other =
            matchOf(node.children.front(), bound == Bound::Upper ? Bound::Lower : Bound::Upper);
        if (other.isEmpty()) {
            return noNote();
        }
        excluded += " NOT "_L1 + other;
    }
    wanted.removeAll(QString());
    if (wanted.isEmpty() && excluded.isEmpty()) {
        return {};
    }
    return u"((%1)%2)"_s.arg(wanted.isEmpty() ? quotedTokens(placeLabel(place_ == SearchIn::Trash))
                                              : wanted.join(" AND "_L1),
                             excluded);
}

QString IndexQuery::matchOf(const SearchNode& node, Bound bound) {
    switch (node.kind) {
    case SearchNode::Kind::Term:
        return bound == Bound::Lower && !isExactInIndex(query_.terms()[node.term]) ? noNote()
                                                                                   : matchOfTerm(node.term);
    case SearchNode::Kind::Not:
        return matchOfAll({&node, 1}, bound);
    case SearchNode::Kind::All:
        return matchOfAll(node.children, bound);
    case SearchNode::Kind::Any:
        break;
    }
    QStringList matches;
    for (const SearchNode& child : node.children) {
        matches += matchOf(child, bound);
    }
    return matches.contains(QString()) ? QString() : anyOfMatches(matches);
}

QString IndexQuery::match(Reach reach) {
    reach_ = reach;
    const QString match = matchOf(query_.root(), Bound::Upper);
    const QString trashed = quotedTokens(placeLabel(true));
    if (match.isEmpty()) {
        return quotedTokens(placeLabel(place_ == SearchIn::Trash));
    }
    // Nearly every note is outside the trash, and a label that common costs time.
    return match + (place_ == SearchIn::Trash ? " AND "_L1 : " NOT "_L1) + trashed;
}

} // namespace satchel
