// What passes between fillscope, the page, the frame and a worker.

interface Launch {
  /** The first is "python3" or "node". */
  arguments: string[];
  folder: string;
  /** As NAME=value. */
  environment: string[];
  /** All that the process can see, by absolute paths. */
  folders: string[];
  files: [string, Uint8Array][];
  /** None, or a runner's requests and replies. */
  pipes: string[];
  /** All of standard input, or null for a live one. */
  input: Uint8Array | null;
}

interface Listener {
  loading(fraction: number): void;
  /** Time limits count from here. */
  started(): void;
  /** It could not start. `exited` follows. */
  failed(sentence: string): void;
  printed(descriptor: number, bytes: Uint8Array): void;
  /** Only for a recorder's log and a runner's `.output`. Either may not exist yet. */
  wrote(path: string, offset: number, bytes: Uint8Array): void;
  truncated(path: string, size: number): void;
  replied(bytes: Uint8Array): void;
  /** Once, and last. */
  exited(status: number, signal: number): void;
}

interface ChildProcess {
  request(bytes: Uint8Array): void;
  type(bytes: Uint8Array): void;
  endInput(): void;
  interrupt(): void;
  kill(): void;
  /** Leaves out sleeping, and waiting for input or a request. */
  workedSeconds(): number;
  /** 0 if unknown. */
  residentBytes(): number;
}

/** All that a worker needs to play an interpreter. */
interface Kit {
  interpreter: string;
  /** By their paths from this folder. */
  texts: Record<string, string>;
  wasm?: ArrayBuffer;
  module?: WebAssembly.Module;
  library?: ArrayBuffer;
  snapshot?: Snapshot;
}

interface Snapshot {
  memory: Uint8Array;
  /** How much of its own stack Python has used when the browser's is full. */
  stackBytes: number;
}

interface Limits {
  printedBytes: number;
  clockReadings: number;
}

/** One run of a process. */
interface Job extends Omit<Launch, "input"> {
  /** The pieces so far. Null is the end. */
  input: (Uint8Array | null)[];
  isLive: boolean;
  /** The path that a recorder writes to. */
  log?: string;
  seed: number;
  /** From the run before: how many pieces of input it asked for, and what its clock read. */
  past: { pieces: number; readings: Float64Array };
  limits: Limits;
}

/** A worker's message is a list of these. */
type Report =
  | ["log" | "output" | "errors" | "reply", Uint8Array]
  | ["working" | "waiting" | "memory" | "outputFile" | "exited" | "crashed", number]
  | ["starved", Job["past"]]
  | ["failed", string];

/** Gives a runner's reply to a line of its requests. */
type Answer = (line: string) => Promise<string>;

/** Runs a job, or starts its runner. */
type Interpreter = (job: Job) => Promise<Answer | void>;
