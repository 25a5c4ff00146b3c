#pragma once

#include <QDeadlineTimer>
#include <QJsonObject>

#include <optional>

struct duk_hthread;

namespace satchel {

// One of the bundles that are built from app/typeset/scripts, in a JavaScript engine that can reach nothing
// outside itself. It is loaded on first use.
class Script {
public:
    explicit Script(QString name) : name_(std::move(name)) {}
    ~Script() { discardEngine(); }
    Q_DISABLE_COPY_MOVE(Script)

    // None if the script fails or runs out of time.
    std::optional<QJsonObject> call(const QJsonObject& request, std::chrono::milliseconds limit);

private:
    // The head of each block of the engine's memory, which links them all in a ring.
    struct alignas(std::max_align_t) Block {
        Block* previous = this;
        Block* next = this;
    };

    static void* reallocate(void* script, void* memory, size_t size);
    void load();
    void discardEngine();

    QString name_;
    QDeadlineTimer deadline_{QDeadlineTimer::Forever};
    unsigned allocations_ = 0;
    Block blocks_;
    duk_hthread* engine_ = nullptr;
};

} // namespace satchel
