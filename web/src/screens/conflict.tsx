import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { ConflictView, Resolution } from "../library/conflicts";
import { choosing, type Choice, type Passage } from "../notes/text_merge";
import { allSaved } from "../page/draft";
import { library } from "../page/library";
import type { DocumentId } from "../support/ids";
import { attempt } from "../widgets/actions";
import { useLoaded } from "../widgets/hooks";
import { Sheet } from "../widgets/parts";
import { explain } from "../wording/explain";
import { t } from "../wording/translate";

function Version({ conflict, side }: { conflict: ConflictView; side: "mine" | "theirs" }): JSX.Element {
  const name = side === "mine" ? t("Mine, on this device") : t("Theirs, from %1", conflict.theirDevice);
  const { titles } = conflict;
  return (
    <section class={`version ${side}`} aria-label={name}>
      <h3>{name}</h3>
      <div dir="auto">
        {titles.mine !== titles.theirs && <h4><mark>{titles[side]}</mark></h4>}
        {conflict.differences.map((passage) => (typeof passage === "string" ? passage : passage[side] && <mark>{passage[side]}</mark>))}
      </div>
    </section>
  );
}

function Question({ passages, index, chosen, onChoose }: { passages: Passage[]; index: number; chosen?: Choice; onChoose: (choice: Choice) => void }): JSX.Element | null {
  const [before, overlap, after] = [passages[index - 1], passages[index], passages[index + 1]];
  const lead = typeof before === "string" ? before.slice(-30).replace(/^[^]*\n/, "") : "";
  const rest = typeof after === "string" ? after.slice(0, 30).replace(/\n[^]*$/, "") : "";
  const names = { mine: t("Mine"), theirs: t("Theirs"), both: t("Both") };
  return typeof overlap === "object" ? (
    <div class="question" role="group">
      {(["mine", "theirs", "both"] as const).map((choice) => (
        <button type="button" class={choice} aria-pressed={choice === chosen} onClick={() => { onChoose(choice); }}>
          <b>{names[choice]}</b>
          <span>{lead}<mark>{overlap[choice]}</mark>{rest}</span>
        </button>
      ))}
    </div>
  ) : null;
}

/** Each overlap is chosen for, and then the result can be edited. */
function Merging({ merge, onBack, onSave }: { merge: ConflictView["merge"]; onBack: () => void; onSave: (resolution: Resolution) => void }): JSX.Element {
  const [choices, setChoices] = useState<Record<string, Choice>>({});
  const [typed, setTyped] = useState<string>();
  const overlaps = (["title", "body"] as const).flatMap((part) => merge[part].flatMap((passage, index) => (typeof passage === "string" ? [] : { part, index, key: `${part} ${index}` })));
  const isDecided = overlaps.every(({ key }) => key in choices);
  const chosen = (part: "title" | "body"): string => choosing(merge[part], (index) => choices[`${part} ${index}`] ?? "both");
  return (
    <>
      <div class="content">
        {typed === undefined && <p>{t("Choose what stands in each place that both have changed.")}</p>}
        {typed === undefined && overlaps.map(({ part, index, key }) => (
          <Question passages={merge[part]} index={index} chosen={choices[key]} onChoose={(choice) => { setChoices({ ...choices, [key]: choice }); }} />
        ))}
        {isDecided && (
          <label key="result" class="field">
            {t("Result")}
            <textarea rows={10} dir="auto" value={typed ?? chosen("body")} onInput={(event) => { setTyped(event.currentTarget.value); }} />
          </label>
        )}
      </div>
      <footer class="buttons">
        <button type="button" class="button" onClick={onBack}>{t("Back")}</button>
        <button type="button" class="button primary" disabled={!isDecided} onClick={() => { onSave({ title: chosen("title"), body: typed ?? chosen("body") }); }}>{t("Save")}</button>
      </footer>
    </>
  );
}

/** Both versions, side by side or stacked. This device keeps no history, so discarding asks once more. */
export function ConflictSheet({ id, onClose }: { id: DocumentId; onClose: () => void }): JSX.Element {
  const { value: conflict, failure } = useLoaded(() => allSaved().then(() => library.loadConflict(id)), [id]);
  const [step, setStep] = useState<"compare" | "merge" | "discard">("compare");
  const resolve = (resolution: Resolution): void => {
    attempt(async () => conflict && library.resolveConflict(id, { mine: conflict.mine, theirs: conflict.theirs }, resolution).finally(onClose));
  };
  const to = (next: typeof step) => (): void => {
    setStep(next);
  };
  return (
    <Sheet isWide title={t("Two versions")} onClose={onClose}>
      {failure && <p class="failure">{explain(failure)}</p>}
      {conflict && step === "merge" && <Merging merge={conflict.merge} onBack={to("compare")} onSave={resolve} />}
      {conflict && step !== "merge" && (
        <>
          <div class="content versions">
            <Version conflict={conflict} side="mine" />
            <Version conflict={conflict} side="theirs" />
          </div>
          <p class="hint">{t(step === "discard" ? "Your version will be gone for good." : "Replace keeps mine. Discard keeps theirs.")}</p>
          <footer class="buttons">
            {step === "discard" && <button type="button" class="button danger" onClick={() => { resolve("discard"); }}>{t("Discard Mine")}</button>}
            {step === "discard" && <button type="button" class="button" onClick={to("compare")}>{t("Back")}</button>}
            {step === "compare" && <button type="button" class="button" onClick={() => { resolve("replace"); }}>{t("Replace")}</button>}
            {step === "compare" && <button type="button" class="button" onClick={to("discard")}>{t("Discard")}</button>}
            {step === "compare" && <button type="button" class="button primary" onClick={to("merge")}>{t("Merge")}</button>}
          </footer>
        </>
      )}
    </Sheet>
  );
}
