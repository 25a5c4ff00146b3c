import type { JSX } from "preact";

import type { Collection, Scope } from "../library/lists";
import { library } from "../page/library";
import { areEqual } from "../support/json";
import { useQuery } from "../widgets/hooks";
import { Icon, Sheet } from "../widgets/parts";
import { nameOf } from "../wording/explain";
import { language, t } from "../wording/translate";

const icons = { all: "notes", pinned: "pin", conflicts: "conflict", trash: "trash", notebook: "notebook", tag: "tag" };

export function CollectionSheet({
  shown,
  onChoose,
  onClose,
}: {
  shown: Scope;
  onChoose: (scope: Scope) => void;
  onClose: () => void;
}): JSX.Element {
  const { value: all = [] } = useQuery(() => library.collections(), []);
  const row = ({ scope, depth, count, isLocked }: Collection): JSX.Element => (
    <button
      type="button"
      aria-current={areEqual(scope, shown)}
      style={{ "--depth": Math.min(depth, 6) }}
      onClick={() => {
        onChoose(scope);
      }}
    >
      <Icon name={isLocked ? "lock" : icons[scope.section]} />
      <span>{scope.section === "tag" ? scope.name.split("/").at(-1) : nameOf(scope)}</span>
      <small>{count > 0 && count.toLocaleString(language)}</small>
    </button>
  );
  const group = (heading: string, section: Scope["section"]): JSX.Element[] => {
    const rows = all.filter(({ scope }) => scope.section === section).map(row);
    return rows.length > 0 ? [<h3>{heading}</h3>, ...rows] : [];
  };
  return (
    <Sheet title={t("Notebooks and tags")} onClose={onClose}>
      <nav class="content collections">
        {all.filter(({ scope }) => !("name" in scope)).map(row)}
        {group(t("Notebooks"), "notebook")}
        {group(t("Tags"), "tag")}
      </nav>
    </Sheet>
  );
}
