#include "app/typeset/script.h"

#include "app/profile/resources.h"

#include <QJsonDocument>

#include <cstdlib>

#include <duktape.h>

namespace satchel {
namespace {

struct OutOfTime : std::exception {};

} // namespace

// Duktape as it is packaged cannot be interrupted, and crashes if it is refused memory. So an exception
// leaves it when it next asks for some, and the engine is discarded.
void* Script::reallocate(void* script, void* memory, size_t size) {
    constexpr unsigned allocationsPerLook = 64;
    Script& self = *static_cast<Script*>(script);
    if (size > 0 && self.allocations_++ % allocationsPerLook == 0 && self.deadline_.hasExpired()) {
        throw OutOfTime();
    }
    Block* block = memory != nullptr ? static_cast<Block*>(memory) - 1 : nullptr;
    if (block != nullptr) {
        block->previous->next = block->next;
        block->next->previous = block->previous;
    }
    if (size == 0) {
        std::free(block);
        return nullptr;
    }
    void* grown = std::realloc(block, sizeof(Block) + size);
    Q_CHECK_PTR(grown);
    block = new (grown) Block{&self.blocks_, self.blocks_.next};
    block->previous->next = block;
    block->next->previous = block;
    return block + 1;
}

void Script::discardEngine() {
    while (blocks_.next != &blocks_) {
        reallocate(this, blocks_.next + 1, 0);
    }
    engine_ = nullptr;
}

void Script::load() {
    engine_ = duk_create_heap([](void* script, size_t size) { return reallocate(script, nullptr, size); },
                              reallocate, [](void* script, void* memory) { reallocate(script, memory, 0); },
                              this, nullptr);
    const QByteArray source = readResource(QStringLiteral("scripts/%1.js").arg(name_)).toUtf8();
    if (duk_peval_lstring(engine_, source.constData(), source.size()) != 0) {
        qFatal("The script %s does not load: %s", qUtf8Printable(name_), duk_safe_to_string(engine_, -1));
    }
    duk_pop(engine_);
}

std::optional<QJsonObject> Script::call(const QJsonObject& request, std::chrono::milliseconds limit) {
    deadline_ = QDeadlineTimer::Forever;
    if (engine_ == nullptr) {
        load();
    }
    const QByteArray json = QJsonDocument(request).toJson(QJsonDocument::Compact);
    duk_get_global_string(engine_, "respond");
    std::ranges::copy(json, static_cast<char*>(duk_push_fixed_buffer(engine_, json.size())));
    deadline_.setRemainingTime(limit);
    try {
        std::optional<QJsonObject> response;
        if (duk_pcall(engine_, 1) == DUK_EXEC_SUCCESS) {
            duk_size_t size = 0;
            const auto* bytes = static_cast<const char*>(duk_get_buffer_data(engine_, -1, &size));
            response = QJsonDocument::fromJson({bytes, static_cast<qsizetype>(size)}).object();
        }
        duk_pop(engine_);
        return response;
    } catch (const OutOfTime&) {
        discardEngine();
        return std::nullopt;
    }
}

} // namespace satchel
