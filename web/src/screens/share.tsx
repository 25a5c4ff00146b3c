import type { JSX } from "preact";

import { library } from "../page/library";
import { go } from "../page/navigation";
import { attempt } from "../widgets/actions";
import { useQuery } from "../widgets/hooks";
import { Icon, Sheet } from "../widgets/parts";
import { t } from "../wording/translate";
import { useState } from "preact/hooks";
import { wording } from "./note_list";

/** Asks where the text that another app has shared should go. Closing it leaves that for the next start. */
export function ShareSheet(): JSX.Element | null {
  const { value: share } = useQuery(() => library.waitingShare(), []);
  const [putOff, setPutOff] = useState<string>();
  if (!share || share.id === putOff) {
    return null;
  }
  const keep = (where: "new" | "today") => (): void => {
    attempt(async () => {
      go({ note: await library.keepShare(share.id, where, wording) });
    });
  };
  return (
    <Sheet
      title={t("Shared with Satchel")}
      onClose={() => {
        setPutOff(share.id);
      }}
    >
      <div class="content account">
        <blockquote class="shared" dir="auto">
          {share.title && <b>{share.title}</b>}
          {share.text.slice(0, 1000)}
          {share.fileNames.map((name) => (
            <span>
              <Icon name="paperclip" /> {name}
            </span>
          ))}
        </blockquote>
        <button type="button" class="button primary" onClick={keep("new")}>
          {t("New Note")}
        </button>
        <button type="button" class="button" onClick={keep("today")}>
          {t("Add to Today’s Note")}
        </button>
        <button
          type="button"
          class="button plain"
          onClick={() => {
            attempt(() => library.dropShare(share.id));
          }}
        >
          {t("Discard")}
        </button>
      </div>
    </Sheet>
  );
}
