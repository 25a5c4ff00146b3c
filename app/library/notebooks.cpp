#include "app/library/notebooks.h"

#include "app/library/filing_marks.h"
#include "app/library/library.h"

#include <QCryptographicHash>

namespace satchel {
namespace {

QJsonValue toJson(const std::optional<DocumentId>& parent) {
    return parent ? QJsonValue(parent->text()) : QJsonValue();
}

void checkDepth(qsizetype depth) {
    if (depth > maxNotebookDepth) {
        throw Rollback({Cause::TooLarge, Message::tr("Notebooks can be nested at most 64 deep.")});
    }
}

void checkMove(const NotebookTree& tree, const DocumentId& id, const std::optional<DocumentId>& parent) {
    const auto above = tree.lineOf(parent);
    if (std::ranges::count(above, id) > 0) {
        throw Rollback({Cause::Invalid, Message::tr("A notebook cannot be moved into itself.")});
    }
    for (const auto& [each, notebook] : tree.all()) {
        const auto line = tree.lineOf(each);
        if (const auto moved = std::ranges::find(line, id); moved != line.end()) {
            checkDepth(std::ssize(above) + (moved - line.begin()) + 1);
        }
    }
}

QString checkedName(const QString& typed) {
    QString name = normalisedName(typed);
    if (name.isEmpty() || name.contains(u'/')) {
        throw Rollback({Cause::Invalid, Message::tr("A notebook needs a name, and one without a slash.")});
    }
    return name;
}

QStringList namesIn(const QString& path) {
    QStringList names = path.split(u'/');
    std::ranges::transform(names, names.begin(), normalisedName);
    names.removeAll(QString());
    return names;
}

Error notebookIsGone() {
    return {Cause::NotFound, Message::tr("That notebook no longer exists.")};
}

} // namespace

QString Notebooks::nameOf(const Content& content) {
    return Notebook::from(content.fields.value_or(QJsonObject())).name;
}

QString Notebooks::fingerprintOf(const Notebook& notebook) {
    constexpr qsizetype digestBytes = 12;
    const QByteArray place = notebook.parent.value_or(DocumentId()).bytes() + notebook.name.toUtf8();
    return QString::fromLatin1(
        QCryptographicHash::hash(place, QCryptographicHash::Blake2b_160).first(digestBytes).toBase64());
}

DocumentId Notebooks::find(const QString& path) {
    const auto found = NotebookTree(store_.sql).find(path);
    if (!found) {
        throw Rollback({Cause::NotFound, Message::tr("There is no notebook “%1”.").arg(path)});
    }
    return *found;
}

std::optional<DocumentId> Notebooks::findOrCreate(const QString& path, std::optional<DocumentId> parent) {
    const QStringList names = namesIn(path);
    const NotebookTree tree(store_.sql);
    checkDepth(std::ssize(tree.lineOf(parent)) + names.size());
    for (const QString& name : names) {
        const auto found = tree.child(parent, name);
        parent = found ? *found : create({name, parent});
    }
    return parent;
}

DocumentId Notebooks::create(const Notebook& notebook, QJsonObject otherFields,
                             std::optional<DocumentId> id) {
    otherFields[Notebook::nameField] = notebook.name;
    otherFields[Notebook::parentField] = toJson(notebook.parent);
    otherFields[Notebook::trashedField] = false;
    otherFields[Notebook::createdField] = toMilliseconds(store_.now());
    if (!id) {
        id = DocumentId::generate(*store_.environment.random);
    }
    Document(store_, *id).commit({}, {Notebook::kind, otherFields});
    return *id;
}

Relocation Notebooks::move(const DocumentId& id, const std::optional<DocumentId>& parent) {
    return relocate(id, [&](Notebook& notebook) { notebook.parent = parent; });
}

Relocation Notebooks::rename(const DocumentId& id, const QString& name) {
    return relocate(id, [&](Notebook& notebook) { notebook.name = checkedName(name); });
}

Relocation Notebooks::moveToPath(const DocumentId& id, const QString& path) {
    QStringList names = namesIn(path);
    const QString name = checkedName(names.isEmpty() ? QString() : names.takeLast());
    const auto parent = findOrCreate(names.join(u'/'));
    return relocate(id, [&](Notebook& notebook) { notebook = {name, parent}; });
}

Relocation Notebooks::relocate(const DocumentId& id, const std::function<void(Notebook&)>& change) {
    const NotebookTree tree(store_.sql);
    const auto line = tree.lineOf(id);
    if (line.empty()) {
        throw Rollback(notebookIsGone());
    }
    const Notebook from = tree.all().at(line.front());
    Notebook to = from;
    change(to);
    const bool isMoved =
        to.parent.has_value() != from.parent.has_value() || tree.shownAs(to.parent) != from.parent;
    if (isMoved) {
        checkMove(tree, line.front(), to.parent);
    }
    if (isMoved && line.size() > 1) {
        // If its top was cut from a ring, that has to stay at the top once the ring is gone.
        for (const DocumentId& top : tree.documentsOf(line.back())) {
            place(top, {Notebook::from(fieldsOf(top)).name, std::nullopt});
        }
    }
    Relocation relocation{.hasJoined = tree.child(to.parent, to.name).value_or(line.front()) != line.front()};
    for (const DocumentId& document : tree.documentsOf(id)) {
        // Only what the user changed is written, so that a rename here merges with a move elsewhere.
        const Notebook was = relocation.former[document] = Notebook::from(fieldsOf(document));
        place(document, {to.name != from.name ? to.name : was.name, isMoved ? to.parent : was.parent});
    }
    return relocation;
}

void Notebooks::undo(const Relocation& relocation) {
    for (const auto& [id, former] : relocation.former) {
        place(id, former);
    }
}

std::vector<DocumentId> Notebooks::branch(const DocumentId& id) {
    const NotebookTree tree(store_.sql);
    const auto top = tree.shownAs(id);
    std::vector<DocumentId> within;
    for (const auto& [each, notebook] : tree.all()) {
        if (top && std::ranges::count(tree.lineOf(each), *top) > 0) {
            std::ranges::copy(tree.documentsOf(each), std::back_inserter(within));
        }
    }
    return within;
}

void Notebooks::setTrashed(const DocumentId& id, bool trashed) {
    QJsonObject fields = fieldsOf(id);
    fields[Notebook::trashedField] = trashed;
    setFields(id, fields);
}

void Notebooks::setLocked(const DocumentId& id, bool locked) {
    for (const DocumentId& twin : NotebookTree(store_.sql).documentsOf(id)) {
        QJsonObject fields = fieldsOf(twin);
        fields.insert(Notebook::lockedField, locked ? QJsonValue(true) : QJsonValue::Undefined);
        setFields(twin, fields);
    }
}

void Notebooks::place(const DocumentId& id, const Notebook& notebook) {
    QJsonObject fields = fieldsOf(id);
    fields[Notebook::nameField] = notebook.name;
    if (Notebook::from(fields).parent != notebook.parent) {
        fields[Notebook::parentField] = toJson(notebook.parent);
        markFiling(store_.sql, fields, Notebook::parentField);
    }
    setFields(id, fields);
}

QJsonObject Notebooks::fieldsOf(const DocumentId& id) {
    const auto head = Document(store_, id).head();
    if (!head || head->content.kind != Notebook::kind || !head->content.fields) {
        throw Rollback(notebookIsGone());
    }
    return *head->content.fields;
}

void Notebooks::setFields(const DocumentId& id, const QJsonObject& fields) {
    Document document(store_, id);
    if (const Revision head = *document.head(); head.content.fields != fields) {
        document.commit({head}, {Notebook::kind, fields});
    }
}

} // namespace satchel
