import sodium from "libsodium-wrappers-sumo";

// This is a script of its own, since a service worker cannot import a module when it first needs it.
Object.assign(globalThis, { sodium });
