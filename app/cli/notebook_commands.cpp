#include "app/cli/commands.h"
#include "app/service/list_operations.h"
#include "app/service/notebook_operations.h"

namespace satchel::cli {

ExitCode listNotebooks(const Invocation& call) {
    const auto collections = call.run(op::collections());
    if (!collections) {
        return failWithAdvice(collections.error());
    }
    Listing listing(call);
    for (const NotebookPath& notebook : notebookPaths(*collections)) {
        listing.add({{u"id"_s, notebook.id.text()}, {u"path"_s, notebook.path}, {u"notes"_s, notebook.count}},
                    {notebook.id.text(), QString::number(notebook.count), notebook.path});
    }
    return listing.finish();
}

ExitCode renameNotebook(const Invocation& call) {
    return call.change(op::moveNotebook(call.operands[0], call.operands[1]));
}

} // namespace satchel::cli
