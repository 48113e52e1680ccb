// Standard input, output and error: all that a pack gets of the world.

@external("wasi_snapshot_preview1", "fd_read")
declare function fdRead(fd: u32, buffers: usize, count: u32, moved: usize): u16;
@external("wasi_snapshot_preview1", "fd_write")
declare function fdWrite(fd: u32, buffers: usize, count: u32, moved: usize): u16;
@external("wasi_snapshot_preview1", "proc_exit")
declare function exit(code: u32): void;

// A buffer's address and length, then the count of bytes moved.
const request = memory.data(12, 4);
const PAGE_BITS = 16;
const PAGES_A_READ = 16;

export class Span {
  constructor(readonly start: usize, readonly end: usize) {}
}

/** Reads standard input into fresh pages beyond the heap, so that it is never copied. */
export function readInput(): Span {
  // The allocator claims all the memory that exists when it starts, so it must start first.
  heap.free(heap.alloc(1));
  const start = <usize>memory.size() << PAGE_BITS;
  let end = start;
  do {
    if (end == <usize>memory.size() << PAGE_BITS && memory.grow(PAGES_A_READ) < 0) fail("out of memory");
    store<usize>(request, end);
    store<usize>(request, (<usize>memory.size() << PAGE_BITS) - end, 4);
    if (fdRead(0, request, 1, request + 8) != 0) fail("standard input cannot be read");
    end += load<usize>(request, 8);
  } while (load<usize>(request, 8) > 0);
  return new Span(start, end);
}

export function write(fd: u32, text: string): void {
  const bytes = String.UTF8.encode(text, false, String.UTF8.ErrorMode.REPLACE);
  for (let done: usize = 0; done < <usize>bytes.byteLength; done += load<usize>(request, 8)) {
    store<usize>(request, changetype<usize>(bytes) + done);
    store<usize>(request, <usize>bytes.byteLength - done, 4);
    if (fdWrite(fd, request, 1, request + 8) != 0) exit(1);
  }
}

/** Writes a line to the pack's logs. */
export function log(line: string): void {
  write(2, line + "\n");
}

/** Makes the run an error. */
export function fail(cause: string): void {
  log(cause);
  exit(1);
}

/** Takes `throw` and `assert`. Name it to the compiler: --use abort=twincheck/wasi/abort. */
export function abort(message: string | null, file: string | null, line: u32, column: u32): void {
  fail(`${file ? file : ""}:${line}:${column}: ${message ? message : "assertion failed"}`);
}
