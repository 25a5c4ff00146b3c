import type { JSX } from "preact";
import { useState } from "preact/hooks";

import type { ConflictView, Resolution } from "../library/conflicts";
import { choosing, type Choice, type Passage } from "../notes/text_merge";
import { t } from "../wording/translate";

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
  const lead =
    typeof before === "string"
      ? before
          .slice(-40)
          .replace(/^[^]*\n/, "")
          .replace(/^.+(.{30})$/u, "…$1")
      : "";
  const rest =
    typeof after === "string"
      ? after
          .slice(0, 40)
          .replace(/\n[^]*$/, "")
          .replace(/^(.{30}).+/u, "$1…")
      : "";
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
  onBack: () => void;
  onSave: (resolution: Resolution) => void;
}

/** Each overlap is chosen for. Nothing is typed here, since only the editor saves every key. */
export function Merging({ merge, onBack, onSave }: MergingProps): JSX.Element {
  const [choices, setChoices] = useState<Record<string, Choice>>({});
  const overlaps = (["title", "body"] as const).flatMap((part) =>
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
          <section key="result" class="version both" aria-label={t("Result")}>
            <h3>{t("Result")}</h3>
            <div dir="auto">{chosen("body")}</div>
          </section>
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
            onSave({ title: chosen("title"), body: chosen("body") });
          }}
        >
          {t("Save")}
        </button>
      </footer>
    </>
  );
}
