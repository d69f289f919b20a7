/** The server's types, under the names that the client uses. */

export type Value = boolean | number | string | (number | string)[];
export type Answers = Record<string, Value[] | string>;

export type Field =
  | { kind: "pick"; name: string; options: { value: Value }[]; min: number; max: number }
  | { kind: "text"; name: string; min: number; max: number };

export interface Prompt {
  key: string;
  verb: string;
  fields: Field[];
  about: number | string | null;
  optional: boolean;
  not_before: number | null;
}

export interface Wait {
  key: string;
  since: number;
  until: number | null;
}

export interface CardText {
  deck: string;
  text: string;
  detail: string;
  tags: string[];
  motif: string | null;
}
