#include "tests/support/structured_edits.h"

#include <QRandomGenerator>
#include <QStringList>

#include <algorithm>
#include <functional>
#include <map>

namespace satchel::test {
namespace {

using namespace Qt::StringLiterals;

enum class PartKind { Note, Property, Tags, Section, Paragraph, Code, List, Item, Table, Row, Cell };

struct Part {
    PartKind kind;
    int id = 0;
    QStringList words;
    std::vector<Part> children;
    // A paragraph's words to a line, or how far a list indents.
    int width = 0;
    // Numbered, ticked, aligned, quoted or in brackets.
    bool isMarked = false;
    // Of a table, by the id that its cells have in each row.
    std::vector<int> columns;
};

QString writtenTable(const Part& table) {
    const auto cellOf = [](const Part& row, int column) {
        const auto cell = std::ranges::find(row.children, column, &Part::width);
        return cell == row.children.end() ? QString() : cell->words.join(u' ');
    };
    QStringList lines(std::ssize(table.children) + 1, u"|"_s);
    for (const int column : table.columns) {
        qsizetype width = 0;
        for (const Part& row : table.children) {
            width = table.isMarked ? std::max({width, cellOf(row, column).size(), qsizetype{20}}) : 0;
        }
        for (qsizetype line = 0; const Part& row : table.children) {
            lines[line == 0 ? 0 : line + 1] += u' ' + cellOf(row, column).leftJustified(width) + " |"_L1;
            ++line;
        }
        lines[1] += QString(std::max<qsizetype>(width + 2, 3), u'-') + u'|';
    }
    return lines.join(u'\n');
}

QStringList itemLines(const Part& list, const Part& parent, int depth) {
    QStringList lines;
    for (int number = 0; const Part& item : parent.children) {
        const QString marker = list.isMarked   ? u"%1. "_s.arg(++number)
                               : item.isMarked ? u"- [x] "_s
                                               : u"- [ ] "_s;
        lines += QString(qsizetype{depth} * list.width, u' ') + marker + item.words.join(u' ');
        lines += itemLines(list, item, depth + 1);
    }
    return lines;
}

QString written(const Part& part) {
    QStringList parts;
    switch (part.kind) {
    case PartKind::Property:
        return u"key%1: %2"_s.arg(part.id).arg(part.words.join(u' '));
    case PartKind::Tags:
        return part.isMarked ? u"tags: [%1]"_s.arg(part.words.join(", "_L1))
                             : u"tags:\n  - "_s + part.words.join("\n  - "_L1);
    case PartKind::Paragraph:
        for (qsizetype word = 0; word < part.words.size(); word += part.width) {
            parts += (part.isMarked ? u"> "_s : QString()) + part.words.mid(word, part.width).join(u' ');
        }
        return parts.join(u'\n');
    case PartKind::Code:
        return u"```\n%1();\n```"_s.arg(part.words.join("();\n"_L1));
    case PartKind::List:
        return itemLines(part, part, 0).join(u'\n');
    case PartKind::Table:
        return writtenTable(part);
    default:
        break;
    }
    QString head;
    for (const Part& child : part.children) {
        if (child.kind == PartKind::Property || child.kind == PartKind::Tags) {
            head += written(child) + u'\n';
        } else {
            parts += written(child);
        }
    }
    if (part.kind == PartKind::Section || !head.isEmpty()) {
        parts.prepend(part.kind == PartKind::Section ? "## "_L1 + part.words.join(u' ')
                                                     : u"---\n%1---"_s.arg(head));
    }
    return parts.join("\n\n"_L1);
}

void collect(Part& part, std::vector<Part*>& all) {
    all.push_back(&part);
    for (Part& child : part.children) {
        collect(child, all);
    }
}

std::vector<Part*> partsOf(Part& root, const std::function<bool(const Part&)>& isWanted) {
    std::vector<Part*> all;
    collect(root, all);
    std::erase_if(all, [&](const Part* part) { return !isWanted(*part); });
    return all;
}

Part& withId(Part& root, int id) {
    return *partsOf(root, [id](const Part& part) { return part.id == id; }).at(0);
}

Part& parentOf(Part& root, int id) {
    return *partsOf(root, [id](const Part& part) {
                return std::ranges::count(part.children, id, &Part::id) > 0;
            }).at(0);
}

// It names its parts by id, so that it does the same before and after the other side's change.
struct Edit {
    QString description;
    std::function<void(Part& note)> apply;
    // The part that it rearranges.
    int scope = 0;
};

class Generator {
public:
    explicit Generator(quint32 seed) : random_(seed) {}

    StructuredCase run() {
        Part note = makeNote();
        const Edit rearranging = rearrangement(note);
        // Mostly within what is rearranged, since that is the hard case.
        const Edit editing = edit(note, below(4) == 0 ? note : withId(note, rearranging.scope));
        const QString end = below(2) == 0 ? u"\n"_s : QString();
        const auto after = [&](std::initializer_list<const Edit*> edits) {
            Part copy = note;
            std::ranges::for_each(edits, [&copy](const Edit* one) { one->apply(copy); });
            return written(copy) + end;
        };
        return {rearranging.description + ", and "_L1 + editing.description, after({}), after({&rearranging}),
                after({&editing}), after({&editing, &rearranging})};
    }

private:
    int below(qsizetype limit) { return random_.bounded(static_cast<int>(limit)); }
    int between(int least, int most) { return least + below(most - least + 1); }

    // No other word of the note is like it.
    QString newWord() {
        static const QStringList syllables = u"ka lo mi nu pe ra si to"_s.split(u' ');
        QString word;
        for (int number = words_++ + 64; number > 0; number /= 8) {
            word += syllables[number % 8];
        }
        return word;
    }

    // After the first, some are words that any text has many of.
    QStringList words(int least, int most) {
        static const QStringList common = u"the of and to a"_s.split(u' ');
        QStringList all{newWord()};
        for (int count = between(least, most); all.size() < count;) {
            all += below(4) == 0 && !common.contains(all.back()) ? common[below(common.size())] : newWord();
        }
        return all;
    }

    Part make(PartKind kind, QStringList text = {}) { return {kind, ++ids_, std::move(text)}; }

    Part makeItem(int depth) {
        Part item = make(PartKind::Item, words(1, 5));
        for (int count = depth < 2 && below(3) == 0 ? between(1, 3) : 0; count > 0; --count) {
            item.children.push_back(makeItem(depth + 1));
        }
        return item;
    }

    Part makeCell(int column) {
        Part cell = make(PartKind::Cell, {newWord()});
        cell.width = column;
        return cell;
    }

    Part makeRow(const Part& table) {
        Part row = make(PartKind::Row);
        std::ranges::transform(table.columns, std::back_inserter(row.children),
                               [this](int column) { return makeCell(column); });
        return row;
    }

    Part makeBlock(PartKind kind) {
        Part block = make(kind, kind == PartKind::Paragraph ? words(3, 30)
                                : kind == PartKind::Code    ? QStringList{newWord(), newWord()}
                                                            : QStringList());
        block.isMarked = below(3) == 0;
        block.width = kind == PartKind::List ? 3 : below(2) == 0 ? 100 : between(4, 9);
        for (int count = kind == PartKind::Table ? between(2, 4) : 0; count > 0; --count) {
            block.columns.push_back(count);
        }
        for (int count = between(3, 5); count > 0 && (kind == PartKind::List || kind == PartKind::Table);
             --count) {
            block.children.push_back(kind == PartKind::List ? makeItem(0) : makeRow(block));
        }
        return block;
    }

    Part makeNote() {
        Part note = make(PartKind::Note);
        note.children = {make(PartKind::Property, words(1, 3)), make(PartKind::Tags, {newWord(), newWord()}),
                         make(PartKind::Property, words(1, 3))};
        note.children[1].isMarked = below(2) == 0;
        // A section has at most one list, since two in a row would be one.
        for (const PartKind own : {PartKind::List, PartKind::Table, PartKind::Code, PartKind::List}) {
            Part section = make(PartKind::Section, words(1, 3));
            for (int count = between(1, 3); count > 0; --count) {
                section.children.push_back(makeBlock(PartKind::Paragraph));
            }
            section.children.insert(section.children.begin() + below(std::ssize(section.children) + 1),
                                    makeBlock(own));
            note.children.push_back(std::move(section));
        }
        return note;
    }

    Part* any(Part& root, std::initializer_list<PartKind> kinds) {
        const auto all =
            partsOf(root, [kinds](const Part& part) { return std::ranges::count(kinds, part.kind) > 0; });
        return all.empty() ? nullptr : all[below(std::ssize(all))];
    }

    // The part goes in front of another.
    static Edit moving(const QString& what, int id, int before, int scope) {
        return {"move "_L1 + what,
                [=](Part& note) {
                    const Part moved = withId(note, id);
                    std::erase_if(parentOf(note, id).children,
                                  [id](const Part& part) { return part.id == id; });
                    auto& siblings = parentOf(note, before).children;
                    siblings.insert(std::ranges::find(siblings, before, &Part::id), moved);
                },
                scope};
    }

    Edit movingAmong(const QString& what, const Part& parent, int first) {
        const int count = static_cast<int>(parent.children.size()) - first;
        const int from = below(count);
        const int id = parent.children[first + from].id;
        return moving(what, id, parent.children[first + (from + between(1, count - 1)) % count].id,
                      below(2) == 0 ? id : parent.id);
    }

    Edit rearrangement(Part& note) {
        const Part& table = *any(note, {PartKind::Table});
        const Part& list = *any(note, {PartKind::List});
        const int paragraph = any(note, {PartKind::Paragraph})->id;
        const auto changing = [](const QString& what, int id, const std::function<void(Part&)>& change) {
            return Edit{what, [=](Part& root) { change(withId(root, id)); }, id};
        };
        switch (below(11)) {
        case 0:
            return movingAmong(u"a section"_s, note, 3);
        case 1:
            for (const int block = any(note, {PartKind::Paragraph, PartKind::Code, PartKind::Table})->id;;) {
                if (const int before = any(note, {PartKind::Paragraph})->id; before != block) {
                    return moving(u"a block"_s, block, before, block);
                }
            }
        case 2:
            return movingAmong(u"an item"_s, list, 0);
        case 3:
            return movingAmong(u"a row"_s, table, 1);
        case 4:
            return changing(u"sort a list"_s, list.id, [last = ids_](Part& sorted) {
                const auto added = std::ranges::find_if(sorted.children,
                                                        [last](const Part& item) { return item.id > last; });
                std::reverse(sorted.children.begin(), added);
            });
        case 5:
            return changing(u"re-wrap"_s, paragraph,
                            [width = between(3, 12)](Part& wrapped) { wrapped.width = width; });
        case 6:
            return changing(u"re-indent"_s, list.id, [](Part& indented) { indented.width = 4; });
        case 7:
            return changing(u"realign a table"_s, table.id, [](Part& aligned) { aligned.isMarked = true; });
        case 8: {
            std::map<int, Part> cells;
            std::ranges::for_each(table.children,
                                  [&](const Part& row) { cells.emplace(row.id, makeCell(9)); });
            return changing(u"add a column"_s, table.id,
                            [cells, at = below(std::ssize(table.columns) + 1)](Part& wider) {
                                wider.columns.insert(wider.columns.begin() + at, 9);
                                for (const auto& [row, cell] : cells) {
                                    withId(wider, row).children.push_back(cell);
                                }
                            });
        }
        case 9:
            return changing(u"move a column"_s, table.id, [](Part& moved) {
                std::ranges::rotate(moved.columns, moved.columns.begin() + 1);
            });
        default:
            return changing(u"restyle the tags and drop one"_s, note.children[1].id, [](Part& tags) {
                tags.isMarked = !tags.isMarked;
                tags.words.removeFirst();
            });
        }
    }

    Edit edit(Part& note, Part& scope) {
        const auto changing = [](const QString& what, const Part& part,
                                 const std::function<void(Part&)>& change) {
            return Edit{what, [change, id = part.id](Part& root) { change(withId(root, id)); }};
        };
        const auto adding = [&](const QString& what, const Part& parent, const Part& child) {
            return changing(what, parent, [child](Part& part) { part.children.push_back(child); });
        };
        for (;;) {
            const int choice = below(7);
            const Part* part = choice == 0   ? any(scope, {PartKind::Item})
                               : choice == 1 ? any(scope, {PartKind::List, PartKind::Item})
                               : choice == 2
                                   ? any(scope, {PartKind::Table, PartKind::Tags, PartKind::Section})
                                   : any(scope, {PartKind::Paragraph, PartKind::Code, PartKind::Item,
                                                 PartKind::Cell, PartKind::Section, PartKind::Property});
            if (part == nullptr) {
                continue;
            }
            if (choice > 2) {
                return changing(
                    u"change a word"_s, *part,
                    [at = below(part->words.size()), word = newWord()](Part& own) { own.words[at] = word; });
            }
            if (choice == 0) {
                return changing(u"tick an item"_s, *part, [](Part& item) { item.isMarked = true; });
            }
            if (part->kind == PartKind::Tags) {
                return changing(u"add a tag"_s, *part,
                                [word = newWord()](Part& tags) { tags.words += word; });
            }
            // How deep a first child is to stand, nothing in the text may show.
            if (part->kind != PartKind::Item || !part->children.empty()) {
                return part->kind == PartKind::Table
                           ? adding(u"add a row"_s, *part, makeRow(withId(note, part->id)))
                       : part->kind == PartKind::Section
                           ? adding(u"add a paragraph"_s, *part, makeBlock(PartKind::Paragraph))
                           : adding(u"add an item"_s, *part, makeItem(2));
            }
        }
    }

    QRandomGenerator random_;
    int ids_ = 0;
    int words_ = 0;
};

} // namespace

StructuredCase structuredCase(quint32 seed) {
    return Generator(seed).run();
}

QString scrambled(const QString& text, quint32 seed) {
    QRandomGenerator random(seed);
    static const QStringList markup{u""_s,    u"```"_s,  u"$$"_s,     u"---"_s,  u"1. "_s,
                                    u"| |"_s, u"[^1]"_s, u"[^1]: "_s, u"    "_s, u"> "_s};
    QStringList lines = text.split(u'\n');
    for (int count = random.bounded(3); count > 0; --count) {
        const qsizetype at = random.bounded(lines.size());
        const int choice = random.bounded(4);
        if (choice == 0) {
            lines.move(at, random.bounded(lines.size()));
        } else if (choice == 1) {
            lines.removeAt(at);
        } else if (choice == 2) {
            lines.insert(at, markup[random.bounded(markup.size())] + u"\ntyped%1"_s.arg(random.generate()));
        } else {
            lines[at].prepend(markup[random.bounded(markup.size())]);
        }
    }
    return lines.join(u'\n');
}

} // namespace satchel::test
