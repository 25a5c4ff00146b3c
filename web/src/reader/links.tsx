import type { ComponentChildren, JSX } from "preact";

import { library } from "../page/library";
import { go, place } from "../page/navigation";
import { attempt, tell } from "../widgets/actions";
import { t } from "../wording/translate";
import type { Source } from "../workers/library";
import { saveAttachment } from "./figures";

export const isOutside = (address: string): boolean => /^(?!attachment:)[a-z][a-z\d+.-]*:|^\/\//i.test(address);

export function decodedPath(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** A link that the page follows itself. */
export function InnerLink({
  look,
  follow,
  children,
}: {
  look?: string;
  follow: () => Promise<void> | void;
  children: ComponentChildren;
}): JSX.Element {
  const onClick = (event: Event): void => {
    event.preventDefault();
    attempt(async () => follow());
  };
  return (
    <a href="./" class={look} onClick={onClick}>
      {children}
    </a>
  );
}

/** `number` counts the earlier links with the same target, which may lead elsewhere. */
export async function openLinked(source: Source, target: string, number = 0): Promise<void> {
  const found = await library.noteLinked(source, target, number);
  if (found) {
    go({ note: found.id, anchor: found.anchor }, found.id === place().note ? "replaceState" : "pushState");
  } else {
    tell(t("No note is called “%1”.", target));
  }
}

export function TagLink({ name }: { name: string }): JSX.Element {
  const follow = (): void => {
    go({ scope: { section: "tag", name }, note: undefined });
  };
  return (
    <InnerLink look="tag" follow={follow}>
      #{name}
    </InnerLink>
  );
}

/** Only addresses of the web, of mail and of telephones become links that the browser follows. */
export function Link({
  source,
  address,
  children,
}: {
  source: Source;
  address: string;
  children: ComponentChildren;
}): JSX.Element {
  if (/^(https?:\/\/|mailto:|tel:)/i.test(address)) {
    return (
      <a href={address} target="_blank" rel="noopener noreferrer">
        {children}
      </a>
    );
  }
  const note = /^satchel:\/\/note\/([\da-f-]{36})/.exec(address)?.[1];
  if (note) {
    return (
      <InnerLink
        follow={() => {
          go({ note: note as Source["id"] });
        }}
      >
        {children}
      </InnerLink>
    );
  }
  if (isOutside(address)) {
    return <>{children}</>;
  }
  const path = decodedPath(address);
  const isFile = /^attachment:|\.(?!(md|markdown|mdown|mkd|te?xt)\b)[a-z][a-z\d]{1,5}(#|$)/i.test(path);
  return (
    <InnerLink follow={() => (isFile ? saveAttachment(source, path) : openLinked(source, path))}>{children}</InnerLink>
  );
}
