// The messages between the page and the app. A Rust test writes this file from the app's own types:
// UPDATE_TYPES=1 cargo test page_messages

export type Bytes = Uint8Array<ArrayBuffer>;

export type Edit = { key: string,
/**
 * The file's new contents, or `None` if it was removed.
 */
bytes: Bytes | undefined,
/**
 * Whether the file was written under a name that was free, so that it must not replace a file that another tab or
 * worker has put there since.
 */
isNew: boolean, };

export type NamedFile = { name: string, bytes: Bytes, };

export type Request = { method: string, address: string, headers: Array<[string, string]>, body: Bytes, };

export type RealInput = {
/**
 * The kind of text that the field takes, which decides the keyboard that a tablet shows.
 */
keyboard: "name" | "code" | "pin" | "list", hint: string,
/**
 * Whether the field has been scrolled out of sight.
 */
isHidden: boolean, };

export type MirrorElement = {
/**
 * The widget's id in decimal digits, since it is too large for a JavaScript number.
 */
id: string, role: string, name: string,
/**
 * The text in the element, if it is a field.
 */
value: string | undefined,
/**
 * The details of a field that is visible and typed into. Absent for an element that is only read out.
 */
input: RealInput | undefined,
/**
 * The names and values of the ARIA attributes. The names lack their `aria-` prefix.
 */
attributes: Array<[string, string]>,
/**
 * The element's left, top, width and height, in the page's pixels.
 */
place: [number, number, number, number], hasFocus: boolean, children: Array<MirrorElement>, };

export type ElementUse = { id: string, text: string | undefined, };

export type Program = "page" | "tools";

export type Learner = { name: string,
/**
 * The bookmark of the pupil's last report, which is empty at their first visit.
 */
bookmark: string, };

export type Report = { bookmark: string,
/**
 * The percentage of the puzzles that are solved, rounded down.
 */
score: number, };

export type BundleSetup = {
/**
 * The pack's zip file.
 */
pack: Bytes, learner: Learner | undefined, };

export type Setup = {
/**
 * The page's whole address.
 */
address: string,
/**
 * Whether the app has been at this address before, as when the page is reloaded.
 */
isReturn: boolean, files: Array<Edit>,
/**
 * The keys of the locks that other tabs hold.
 */
locks: Array<string>, seed: number,
/**
 * The tags of the device's languages, the most wanted first. For a bundle it is the one that it was made in.
 */
languages: Array<string>,
/**
 * The files of the site that the page has fetched ahead.
 */
siteFiles: Array<NamedFile>,
/**
 * What the page holds and knows, if it is a bundle.
 */
bundle: BundleSetup | undefined, };

export type PageEvent = { "files": Array<NamedFile> } | { "paste": string } | { "link": { text: string, isReturn: boolean, } } | { "focus": boolean } | { "stored": { edits: Array<Edit>, refused: Array<Edit>, } } | { "notStored": { isFull: boolean, } } | "storedAgain" | { "locks": Array<string> } | { "progress": { job: number, percent: number, } } | { "done": { job: number, reply: Bytes, } } | { "failed": { job: number, cause: string, } } | { "notFetched": { job: number, } } | { "siteFile": NamedFile } | { "noSiteFile": string } | { "fetched": { number: number, status: number, body: Bytes, } };

export type AppCommand = { "kind": "store", edits: Array<Edit>, } | { "kind": "locks", keys: Array<string>, } | { "kind": "download", file: NamedFile, } | { "kind": "start", job: number, request: Bytes, program: Program, } | { "kind": "siteFile", name: string, } | { "kind": "language", tag: string, text: string, } | { "kind": "report", report: Report, } | { "kind": "stop", job: number, } | { "kind": "fetch", number: number, request: Request, } | { "kind": "address", link: string, title: string, isStep: boolean, };

export type WindowCommand = { "kind": "play", samples: Array<number>, rate: number, } | { "kind": "pick", isPhoto: boolean, isFolder: boolean, } | { "kind": "copy", text: string, } | { "kind": "paste" } | { "kind": "fullScreen", isOn: boolean, } | { "kind": "mirror", elements: Array<MirrorElement>, } | { "kind": "theme", colour: string, ink: string, };
