// The module that wasm-bindgen writes for src/main.rs.
export default function init(from?: { module_or_path?: Promise<Response> }): Promise<unknown>;
export function start(): void;
export function prefetch(): Promise<void>;
export function runProgram(name: string): Promise<void>;
