// What the page and the app tell each other. `src/app/browser/letters.rs`, `src/ui/browser.rs` and `src/ui/mirror.rs`
// explain each.

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Edit {
  key: string;
  bytes: Bytes | undefined;
  isNew: boolean;
}

export interface Named {
  name: string;
  bytes: Bytes;
}

export interface Outgoing {
  method: string;
  address: string;
  headers: [string, string][];
  body: Bytes;
}

export interface RealInput {
  keyboard: "name" | "code" | "pin" | "list";
  hint: string;
  isHidden: boolean;
}

export interface Mirrored {
  id: string;
  role: string;
  name: string;
  value: string | undefined;
  input: RealInput | undefined;
  attributes: [string, string][];
  place: [number, number, number, number];
  hasFocus: boolean;
  children: Mirrored[];
}

export interface Setup {
  address: string;
  isReturn: boolean;
  files: Edit[];
  locks: string[];
  seed: number;
}

export type News =
  | { files: Named[] }
  | { paste: string }
  | { link: { text: string; isReturn: boolean } }
  | { focus: boolean }
  | { stored: { edits: Edit[]; refused: Edit[] } }
  | { notStored: string }
  | "storedAgain"
  | { locks: string[] }
  | { progress: { errand: number; percent: number } }
  | { done: { errand: number; reply: Bytes } }
  | { failed: { errand: number; cause: string } }
  | { fetched: { number: number; status: number; body: Bytes } };

export type Order =
  | { kind: "store"; edits: Edit[] }
  | { kind: "locks"; keys: string[] }
  | { kind: "download"; file: Named }
  | { kind: "start"; errand: number; request: Bytes }
  | { kind: "stop"; errand: number }
  | { kind: "fetch"; number: number; request: Outgoing }
  | { kind: "address"; link: string; title: string; isStep: boolean }
  | { kind: "play"; samples: number[]; rate: number }
  | { kind: "pick"; isPhoto: boolean }
  | { kind: "copy"; text: string }
  | { kind: "paste" }
  | { kind: "mirror"; elements: Mirrored[] }
  | { kind: "theme"; colour: string; ink: string };

export type Tell = (news: News) => void;

/** From a worker to the page. */
export type Report = { percent: number } | { reply: Bytes; memory: number } | { cause: string };

declare global {
  var tangramCrashed: (cause: string) => void;
  var tangramProgress: (share: number) => void;
}
