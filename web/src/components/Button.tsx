import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { classes } from "../lib/classes";
import { t } from "../lib/i18n";
import { Icon } from "./Icon";
import { announce } from "./Notices";

const ARMED_MS = 8000;

interface ButtonProps {
  /** `primary` is the one thing to do now; `danger` expels or kills. */
  kind?: "primary" | "danger" | "plain" | "quiet";
  icon?: LucideIcon;
  /** The spoken name, for a button that shows only an icon. */
  label?: string;
  pressed?: boolean;
  disabled?: boolean;
  submit?: boolean;
  class?: string;
  onClick?: () => void;
  children?: ComponentChildren;
}

export function Button({ kind = "plain", icon, label, children, ...props }: ButtonProps) {
  return (
    <button
      type={props.submit ? "submit" : "button"}
      class={classes("button", `button-${kind}`, !children && "button-icon", props.class)}
      aria-label={label}
      title={label}
      aria-pressed={props.pressed}
      disabled={props.disabled}
      onClick={() => props.onClick?.()}
    >
      {icon && <Icon of={icon} />}
      {children}
    </button>
  );
}

/** For what cannot be taken back: the first tap shows `confirm`, and only the second acts. */
export function ConfirmButton({ confirm, onClick, ...props }: ButtonProps & { confirm?: string }) {
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    if (!armed) return;
    const timer = setTimeout(() => setArmed(false), ARMED_MS);
    return () => clearTimeout(timer);
  }, [armed]);

  const question = confirm ?? t("kit.confirm");
  const tap = () => {
    setArmed(!armed);
    if (armed) onClick?.();
    else announce(question);
  };
  if (!armed) return <Button {...props} onClick={tap} />;
  return (
    <Button {...props} label={undefined} class={classes(props.class, "button-armed")} onClick={tap}>
      {question}
    </Button>
  );
}
