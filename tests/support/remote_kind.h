#pragma once

namespace satchel::test {

// The remotes that tests set up.
enum class RemoteKind { Server, WebDav, Folder };

} // namespace satchel::test
