import { Check } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { Icon } from "./Icon";

interface ChoicesProps<Value> {
  legend: string;
  hint?: string;
  options: { value: Value; label: ComponentChildren }[];
  chosen: Value[];
  /** With more than one allowed, the choices are check boxes. */
  max?: number;
  onChange: (chosen: Value[]) => void;
}

/** A group of radio buttons or check boxes, as large tiles. */
export function Choices<Value>({ legend, hint, options, chosen, max = 1, onChange }: ChoicesProps<Value>) {
  const name = useId();
  const several = max > 1;
  // Values arrive as JSON, so equal ones need not be the same object.
  const id = (value: Value) => JSON.stringify(value);
  const isChosen = (value: Value) => chosen.some((other) => id(other) === id(value));
  const toggled = (value: Value) =>
    isChosen(value) ? chosen.filter((other) => id(other) !== id(value)) : [...chosen, value];

  return (
    <fieldset class="field">
      <legend class="label">{legend}</legend>
      <div class="choices">
        {options.map(({ value, label }) => (
          <label key={id(value)} class="choice">
            <input
              type={several ? "checkbox" : "radio"}
              name={name}
              checked={isChosen(value)}
              disabled={several && !isChosen(value) && chosen.length >= max}
              onChange={() => onChange(several ? toggled(value) : [value])}
            />
            <span class="choice-face">
              {several && isChosen(value) && <Icon of={Check} />}
              {label}
            </span>
          </label>
        ))}
      </div>
      {hint && <p class="hint">{hint}</p>}
    </fieldset>
  );
}
