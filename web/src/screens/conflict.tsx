import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

import type { ConflictView, Resolution } from "../library/conflicts";
import { choosing, type Choice, type Passage } from "../notes/text_merge";
import { allSaved } from "../page/draft";
import { library } from "../page/library";
import { causeOf, type Cause } from "../support/failure";
import type { DocumentId } from "../support/ids";
import { OpenNotesForm } from "../widgets/actions";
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
        {titles.mine !== titles.theirs && (
          <h4>
            <mark>{titles[side]}</mark>
          </h4>
        )}
        {conflict.differences.map((passage) =>
          typeof passage === "string" ? passage : passage[side] && <mark>{passage[side]}</mark>,
        )}
      </div>
    </section>
  );
}

function Question({
  passages,
  index,
  chosen,
  onChoose,
}: {
  passages: Passage[];
  index: number;
  chosen?: Choice;
  onChoose: (choice: Choice) => void;
}): JSX.Element | null {
  const [before, overlap, after] = [passages[index - 1], passages[index], passages[index + 1]];
  const lead = typeof before === "string" ? before.slice(-30).replace(/^[^]*\n/, "") : "";
  const rest = typeof after === "string" ? after.slice(0, 30).replace(/\n[^]*$/, "") : "";
  const names = { mine: t("Mine"), theirs: t("Theirs"), both: t("Both") };
  return typeof overlap === "object" ? (
    <div class="question" role="group">
      {(["mine", "theirs", "both"] as const).map((choice) => (
        <button
          type="button"
          class={choice}
          aria-pressed={choice === chosen}
          onClick={() => {
            onChoose(choice);
          }}
        >
          <b>{names[choice]}</b>
          <span>
            {lead}
            <mark>{overlap[choice]}</mark>
            {rest}
          </span>
        </button>
      ))}
    </div>
  ) : null;
}

interface MergingProps {
  merge: ConflictView["merge"];
  /** The result, once the user has edited it. */
  typed?: string;
  onType: (body: string) => void;
  onBack: () => void;
  onSave: (resolution: Resolution) => void;
}

/** Each overlap is chosen for, and then the result can be edited. */
function Merging({ merge, typed, onType, onBack, onSave }: MergingProps): JSX.Element {
  const [choices, setChoices] = useState<Record<string, Choice>>({});
  const parts = typed === undefined ? (["title", "body"] as const) : (["title"] as const);
  const overlaps = parts.flatMap((part) =>
    merge[part].flatMap((passage, index) =>
      typeof passage === "string" ? [] : { part, index, key: `${part} ${index}` },
    ),
  );
  const isDecided = overlaps.every(({ key }) => key in choices);
  const chosen = (part: "title" | "body"): string =>
    choosing(merge[part], (index) => choices[`${part} ${index}`] ?? "both");
  return (
    <>
      <div class="content">
        {overlaps.length > 0 && <p>{t("Choose what stands in each place that both have changed.")}</p>}
        {overlaps.map(({ part, index, key }) => (
          <Question
            passages={merge[part]}
            index={index}
            chosen={choices[key]}
            onChoose={(choice) => {
              setChoices({ ...choices, [key]: choice });
            }}
          />
        ))}
        {isDecided && (
          <label key="result" class="field">
            {t("Result")}
            <textarea
              rows={10}
              dir="auto"
              value={typed ?? chosen("body")}
              onInput={(event) => {
                onType(event.currentTarget.value);
              }}
            />
          </label>
        )}
      </div>
      <footer class="buttons">
        <button type="button" class="button" onClick={onBack}>
          {t("Back")}
        </button>
        <button
          type="button"
          class="button primary"
          disabled={!isDecided}
          onClick={() => {
            onSave({ title: chosen("title"), body: typed ?? chosen("body") });
          }}
        >
          {t("Save")}
        </button>
      </footer>
    </>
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
  // It outlasts a resolution that fails.
  const [typed, setTyped] = useState<string>();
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
    if (isSettled && typed === undefined) {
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
      {isSettled && typed !== undefined && (
        <label class="content field">
          {t("Result")}
          <textarea readOnly rows={10} dir="auto" value={typed} />
        </label>
      )}
      {conflict && step === "merge" && (
        <Merging
          key={conflict.theirs}
          merge={conflict.merge}
          typed={typed}
          onType={setTyped}
          onBack={to("compare")}
          onSave={resolve}
        />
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
