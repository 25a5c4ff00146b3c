import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { causeOf, type Cause } from "../support/failure";
import { explain } from "../wording/explain";
import { t } from "../wording/translate";

/** One of resources/icons. */
export function Icon({ name, label }: { name: string; label?: string }): JSX.Element {
  return <span class={`icon icon-${name}`} role="img" aria-label={label} aria-hidden={label === undefined} />;
}

interface IconButtonProps {
  icon: string;
  label: string;
  onClick: () => void;
  look?: "primary" | "narrow-only";
  /** For a button above the keyboard, which must not take the focus from the text. */
  leavesFocus?: boolean;
}

export function IconButton({ icon, label, onClick, look, leavesFocus }: IconButtonProps): JSX.Element {
  const holdFocus = (event: Event): void => {
    event.preventDefault();
  };
  return (
    <button
      type="button"
      class={`icon-button ${look ?? ""}`}
      aria-label={label}
      title={label}
      onClick={onClick}
      onMouseDown={leavesFocus ? holdFocus : undefined}
    >
      <Icon name={icon} />
    </button>
  );
}

export function Banner({
  children,
  action,
  onAction,
}: {
  children: ComponentChildren;
  action?: string;
  onAction?: () => void;
}): JSX.Element {
  return (
    <div class="banner" role="alert">
      <p>{children}</p>
      {action && (
        <button type="button" onClick={onAction}>
          {action}
        </button>
      )}
    </div>
  );
}

/** A dialog that rises from the foot of a phone. Back, Escape and a tap beside it close it. */
export function Sheet({
  title,
  onClose,
  isWide,
  children,
}: {
  title: string;
  onClose: () => void;
  isWide?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const closeIfBeside = (event: Event): void => {
    if (event.target === dialog.current && !isWide) {
      onClose();
    }
  };
  return (
    <dialog
      ref={dialog}
      class={isWide ? "sheet wide" : "sheet"}
      aria-label={title}
      onClose={onClose}
      onClick={closeIfBeside}
    >
      <div>
        <header>
          <h2>{title}</h2>
          <IconButton icon="close" label={t("Close")} onClick={onClose} />
        </header>
        {children}
      </div>
    </dialog>
  );
}

export function Field({
  label,
  name,
  type = "text",
  autocomplete = "off",
  value,
}: {
  label: string;
  name: string;
  type?: "text" | "password";
  autocomplete?: string;
  value?: string;
}): JSX.Element {
  const input = {
    name,
    type,
    autocomplete,
    defaultValue: value,
    required: true,
    autocapitalize: "none",
    spellcheck: false,
  };
  return (
    <label class="field">
      {label}
      <input {...(input as JSX.IntrinsicElements["input"])} />
    </label>
  );
}

/** It waits for what it has submitted, and shows why that failed. */
export function Form({
  action,
  onSubmit,
  children,
}: {
  action: string;
  onSubmit: (valueOf: (name: string) => string) => Promise<void>;
  children: ComponentChildren;
}): JSX.Element {
  const [state, setState] = useState<{ isBusy?: boolean; failure?: Cause }>({});
  const submit = async (form: HTMLFormElement): Promise<void> => {
    const data = new FormData(form);
    setState({ isBusy: true });
    setState(
      await onSubmit((name) => data.get(name) as string).then(
        () => ({}),
        (error: unknown) => ({ failure: causeOf(error) }),
      ),
    );
  };
  return (
    <form
      class="form"
      onSubmit={(event) => {
        event.preventDefault();
        void submit(event.currentTarget);
      }}
    >
      {children}
      {state.failure && (
        <p class="failure" role="alert">
          {explain(state.failure)}
        </p>
      )}
      <button class="button primary" disabled={state.isBusy}>
        {state.isBusy ? t("One moment…") : action}
      </button>
    </form>
  );
}
