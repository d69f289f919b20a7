import { computed, signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../lib/classes";
import { t } from "../lib/i18n";
import { Button } from "./Button";
import { Notices } from "./Notices";

const openSheets = signal(0);
export const sheetIsOpen = computed(() => openSheets.value > 0);

interface SheetProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  /** Stays in view under the scrolling body. */
  footer?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. Escape and a tap outside call `onClose`. */
export function Sheet({ title, onClose, wide, footer, children, ...props }: SheetProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    // A keyboard must be able to scroll a body that holds nothing but text.
    body.current?.setAttribute("tabindex", "0");
    dialog.current?.showModal();
    openSheets.value++;
    return () => {
      openSheets.value--;
      if (opener instanceof HTMLElement) queueMicrotask(() => opener.focus({ preventScroll: true }));
    };
  }, []);

  return (
    <dialog
      ref={dialog}
      class={classes("sheet", wide && "sheet-wide", props.class)}
      aria-label={title}
      onClose={onClose}
      onPointerUp={(event) => event.target === dialog.current && dialog.current?.close()}
    >
      <div class="sheet-head">
        <h2>{title}</h2>
        <Button kind="quiet" icon={X} label={t("kit.close")} onClick={onClose} />
      </div>
      <div class="sheet-body" ref={body}>
        {children}
      </div>
      <div class="action-bar">{footer}</div>
      <Notices />
    </dialog>
  );
}
