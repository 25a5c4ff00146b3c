#include "ui/page/screen_resources.h"

namespace satchel {
namespace {

// More than fit on any screen, or they would be typeset again and again.
constexpr qsizetype cachedFormulaBytes = qsizetype{32} << 20;
constexpr qsizetype leastCodeCost = 100;
constexpr qsizetype cachedCodeCharacters = 2'000'000;
constexpr qsizetype cachedPictureBytes = qsizetype{64} << 20;
constexpr size_t mostAnswers = 2000;

} // namespace

ScreenResources::ScreenResources(LibraryService& library, QObject* parent)
    : QObject(parent), library_(library),
      formulas_({[typesetter = std::make_shared<Typesetter>()](const auto& key) {
                     return Formula(*typesetter, key.first, static_cast<MathsStyle>(key.second));
                 },
                 [](const auto& /*key*/, const Formula& made) { return made.bytes(); }, cachedFormulaBytes,
                 [this](const auto& /*key*/, const Formula& /*made*/) { announceSoon(); }}),
      code_({[typesetter = std::make_shared<Typesetter>()](const auto& key) {
                 return ColouredCode(*typesetter, key.first, key.second);
             },
             [](const auto& key, const ColouredCode& /*made*/) { return leastCodeCost + key.second.size(); },
             cachedCodeCharacters,
             [this](const auto& /*key*/, const ColouredCode& /*made*/) { announceSoon(); }}),
      pictures_({[](const auto& key) { return decodePicture(key.first, key.second); },
                 [](const auto& /*key*/, const QImage& made) { return made.sizeInBytes(); },
                 cachedPictureBytes,
                 [this](const auto& key, const QImage& made) {
                     if (made.isNull()) {
                         damagedPictures_.insert(key.first.path);
                         remember(attachments_, withDamageMarked(attachments_.known));
                     }
                     emit pictureDecoded();
                 }}) {
    connect(&library, &LibraryService::changed, this, &ScreenResources::follow);
    connect(&library, &LibraryService::lockKeysChanged, this, &ScreenResources::forgetAll);
    gathering_.setSingleShot(true);
    connect(&gathering_, &QTimer::timeout, this, &ScreenResources::changed);
}

// Any of it may come from a locked note.
void ScreenResources::forgetAll() {
    attachments_ = {.toAsk = attachments_.toAsk};
    notes_ = {.toAsk = notes_.toAsk};
    formulas_.forget();
    code_.forget();
    pictures_.forget();
    emit changed();
}

// Each announcement has the pages laid out afresh, so it waits for what else is nearly done.
void ScreenResources::announceSoon() {
    if (!gathering_.isActive()) {
        gathering_.start(25ms);
    }
}

std::shared_ptr<const Formula> ScreenResources::formula(const QString& tex, MathsStyle style) {
    return formulas_.get({tex, static_cast<int>(style)});
}

std::shared_ptr<const ColouredCode> ScreenResources::colouredCode(const QString& language,
                                                                  const QString& code) {
    return code_.get({language, code});
}

std::shared_ptr<const QImage> ScreenResources::picture(const AttachmentFile& file, QSize pixels) {
    return pictures_.get({file, pixels});
}

const ShownAttachment* ScreenResources::attachment(const DocumentId& id) {
    return lookUp(attachments_, id);
}

const std::optional<op::LinkedNote>* ScreenResources::linkedNote(const op::Reference& reference) {
    return lookUp(notes_, reference);
}

void ScreenResources::lookAgainAtAttachments() {
    attachments_.fresh.clear();
    emit changed();
}

void ScreenResources::follow(const LibraryChanges& changes) {
    // Typing in a note changes nothing of the other notes that it names.
    const auto mayDiffer = [&](const op::Reference& reference) {
        const auto known = notes_.known.find(reference);
        return changes.areTooManyToList || changes.touchesFiles ||
               changes.notes != std::set{reference.source} ||
               (known != notes_.known.end() && known->second && known->second->id == reference.source);
    };
    const size_t stale =
        (changes.touchesAttachments ? std::exchange(attachments_.fresh, {}).size() : 0) +
        (changes.touchesNotes() || changes.touchesFiles ? std::erase_if(notes_.fresh, mayDiffer) : 0);
    if (stale > 0) {
        emit changed();
    }
}

template <class Key, class Value>
const Value* ScreenResources::lookUp(Answers<Key, Value>& answers, const Key& key) {
    if (answers.fresh.insert(key).second) {
        if (attachments_.toAsk.empty() && notes_.toAsk.empty()) {
            QMetaObject::invokeMethod(this, &ScreenResources::askLibrary, Qt::QueuedConnection);
        }
        answers.toAsk.push_back(key);
    }
    const auto found = answers.known.find(key);
    return found == answers.known.end() ? nullptr : &found->second;
}

template <class Key, class Value>
void ScreenResources::remember(Answers<Key, Value>& answers, const std::map<Key, Value>& found) {
    if (answers.known.size() > mostAnswers + 2 * found.size()) {
        answers = {.toAsk = answers.toAsk};
    }
    bool isNews = false;
    for (const auto& [key, value] : found) {
        isNews = isNews || !answers.known.contains(key) || answers.known[key] != value;
        answers.known[key] = value;
    }
    if (isNews) {
        emit changed();
    }
}

// A picture whose head is whole seems sound each time that it is looked up.
ShownAttachments ScreenResources::withDamageMarked(ShownAttachments attachments) const {
    for (auto& [id, attachment] : attachments) {
        attachment.pixels = damagedPictures_.contains(attachment.path) ? QSize() : attachment.pixels;
    }
    return attachments;
}

// To open a note is to open its pictures.
void ScreenResources::fetchPicturesAmong(const op::FoundAttachments& found) {
    for (const auto& [id, attachment] : found) {
        if (attachment.isLeftOnRemote && attachment.record->isNamedAsPicture()) {
            library_.run(op::fetchAttachment(id), this, [this](const Result<op::FoundAttachment>& asked) {
                if (!asked) {
                    emit failed(asked.error());
                }
            });
        }
    }
}

void ScreenResources::askLibrary() {
    const auto unlessFailed = [this](const auto& use) {
        return [this, use](const auto& found) {
            if (found) {
                use(*found);
            } else {
                emit failed(found.error());
            }
        };
    };
    if (!notes_.toAsk.empty()) {
        library_.run(op::findLinkedNotes(std::exchange(notes_.toAsk, {})), this,
                     unlessFailed([this](const op::LinkedNotes& found) { remember(notes_, found); }));
    }
    if (!attachments_.toAsk.empty()) {
        library_.run(op::findAttachments(std::exchange(attachments_.toAsk, {})), this,
                     unlessFailed([this](const op::FoundAttachments& found) {
                         fetchPicturesAmong(found);
                         background_.run([found] { return withPictureSizes(found); },
                                         [this](const ShownAttachments& shown) {
                                             remember(attachments_, withDamageMarked(shown));
                                         });
                     }));
    }
}

} // namespace satchel
