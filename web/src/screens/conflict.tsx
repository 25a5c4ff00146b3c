import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import type { ConflictView, Resolution } from "../library/conflicts";
import { allSaved } from "../page/draft";
import { library } from "../page/library";
import { causeOf, type Cause } from "../support/failure";
import type { DocumentId } from "../support/ids";
import { OpenNotesForm } from "../widgets/actions";
import { useLoaded } from "../widgets/hooks";
import { Sheet } from "../widgets/parts";
import { explain } from "../wording/explain";
import { t } from "../wording/translate";
import { Merging } from "./merging";

function Version({ conflict, side }: { conflict: ConflictView; side: "mine" | "theirs" }): JSX.Element {
  const name = side === "mine" ? t("Mine, on this device") : t("Theirs, from %1", conflict.theirDevice);
  const { titles } = conflict;
  const text = useRef<HTMLDivElement>(null);
  useEffect(() => {
    text.current?.querySelector("mark, .gap")?.scrollIntoView({ block: "center" });
  }, [conflict]);
  return (
    <section class={`version ${side}`} aria-label={name}>
      <h3>{name}</h3>
      <div ref={text} dir="auto">
        {titles.mine !== titles.theirs && (
          <h4>
            <mark>{titles[side]}</mark>
          </h4>
        )}
        {conflict.differences.map((passage) =>
          typeof passage === "string" ? passage : passage[side] ? <mark>{passage[side]}</mark> : <span class="gap" />,
        )}
      </div>
    </section>
  );
}

/** Both versions, side by side or stacked. This device keeps no history, so discarding asks once more. */
export function ConflictSheet({ id, onClose }: { id: DocumentId; onClose: () => void }): JSX.Element {
  const [looks, setLooks] = useState(0);
  const {
    isLoaded,
    value: conflict,
    failure,
  } = useLoaded(() => allSaved().then(() => library.loadConflict(id)), [id, looks]);
  const [step, setStep] = useState<"compare" | "merge" | "discard">("compare");
  const [refusal, setRefusal] = useState<Cause>();
  const lookAgain = (): void => {
    setLooks(looks + 1);
    setStep("compare");
  };
  const resolve = (resolution: Resolution): void => {
    void (
      conflict &&
      library
        .resolveConflict(id, { mine: conflict.mine, theirs: conflict.theirs }, resolution)
        .then(onClose, (error: unknown) => {
          setRefusal(causeOf(error));
          lookAgain();
        })
    );
  };
  const to = (next: typeof step) => (): void => {
    setRefusal(undefined);
    setStep(next);
  };
  const isSettled = isLoaded && !conflict && !failure;
  useEffect(() => {
    if (isSettled) {
      onClose();
    }
  }, [isSettled]);
  const cause = failure ?? refusal;
  return (
    <Sheet isWide={conflict !== undefined} title={t("Two versions")} onClose={onClose}>
      {failure === "notes-locked" ? (
        <OpenNotesForm onOpened={lookAgain} />
      ) : (
        cause &&
        cause !== "notes-locked" && (
          <p class="failure" role="alert">
            {explain(cause)}
          </p>
        )
      )}
      {conflict && step === "merge" && (
        <Merging key={conflict.mine + conflict.theirs} merge={conflict.merge} onBack={to("compare")} onSave={resolve} />
      )}
      {conflict && step !== "merge" && (
        <>
          <div class="content versions">
            <Version conflict={conflict} side="mine" />
            <Version conflict={conflict} side="theirs" />
          </div>
          <p class="hint">
            {t(
              step === "discard" ? "Your version will be gone for good." : "Replace keeps mine. Discard keeps theirs.",
            )}
          </p>
          <footer class="buttons">
            {step === "discard" && (
              <button
                type="button"
                class="button danger"
                onClick={() => {
                  resolve("discard");
                }}
              >
                {t("Discard Mine")}
              </button>
            )}
            {step === "discard" && (
              <button type="button" class="button" onClick={to("compare")}>
                {t("Back")}
              </button>
            )}
            {step === "compare" && (
              <button
                type="button"
                class="button"
                onClick={() => {
                  resolve("replace");
                }}
              >
                {t("Replace")}
              </button>
            )}
            {step === "compare" && (
              <button type="button" class="button" onClick={to("discard")}>
                {t("Discard")}
              </button>
            )}
            {step === "compare" && (
              <button type="button" class="button primary" onClick={to("merge")}>
                {t("Merge")}
              </button>
            )}
          </footer>
        </>
      )}
    </Sheet>
  );
}
