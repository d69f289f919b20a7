/** Joins class names, dropping those switched off: `classes("card", open && "card-open")`. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}
