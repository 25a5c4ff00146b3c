interface Policy {
  createScriptURL: (name: string) => string;
}
interface PolicyFactory {
  createPolicy: (name: string, rules: Policy) => Policy;
}

declare function importScripts(address: string): void;

const rules: Policy = { createScriptURL: (name) => name };
const policy = (globalThis as { trustedTypes?: PolicyFactory }).trustedTypes?.createPolicy("satchel", rules) ?? rules;

/** The Content-Security-Policy lets a worker or its scripts be loaded only by way of this. */
export const scriptAddress = (name: string): string => policy.createScriptURL(name);

/** In a worker. */
export function loadScript(name: string): void {
  importScripts(scriptAddress(name));
}
