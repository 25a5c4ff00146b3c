/** The names of built files, which hold a hash of their bytes. build.ts defines each once its file is made. */
declare const ASSETS: Readonly<Record<"code" | "library" | "maths" | "merge" | "sodium" | "typesetter", string>>;

/** For the service worker: every file, and whether it is fetched before it is needed. */
declare const FILES: readonly { name: string; integrity: string; isEager: boolean }[];
declare const BUILD: string;
