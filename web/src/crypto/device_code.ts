import { fromHex, fromUtf8, toHex, utf8 } from "../support/bytes";
import { Failure } from "../support/failure";
import { LibraryKey, typedDigits } from "./library_key";
import { fromBase64 } from "./sodium";

const context = utf8("device code");

/** The secret in a link of the form ADDRESS/#add=SECRET, which another device has shown. */
export class DeviceCode {
  private readonly key: LibraryKey;

  constructor(link: string) {
    const digits = typedDigits(link.replace(/^.*#add=|&cert=.*$/gis, ""));
    if (!/^[\da-f]{32}$/.test(digits)) {
      throw new Failure("broken-code");
    }
    this.key = LibraryKey.fromSecret(fromHex(digits));
  }

  get proof(): string {
    return toHex(this.key.tag(context));
  }

  /** The recovery keys in the box. A library that is not encrypted has none. */
  open(box: string): string[] {
    const opened = this.key.open(fromBase64(box), context);
    if (!opened) {
      throw new Failure("wrong-code");
    }
    return fromUtf8(opened).split("\n").filter(Boolean);
  }
}
