//! Standard input, output and error: all that a pack gets of the world. The imports are declared here, so that a
//! pack builds for wasm32-unknown-unknown, whose standard library has none.

#[repr(C)]
struct Buffer(*const u8, usize);

#[link(wasm_import_module = "wasi_snapshot_preview1")]
extern "C" {
    fn fd_read(fd: u32, buffers: *const Buffer, count: usize, moved: *mut usize) -> u32;
    fn fd_write(fd: u32, buffers: *const Buffer, count: usize, moved: *mut usize) -> u32;
    fn proc_exit(code: u32) -> !;
}

pub fn read_input() -> Vec<u8> {
    let (mut input, mut chunk) = (Vec::new(), vec![0u8; 64 << 10]);
    loop {
        let mut moved = 0;
        // SAFETY: the host writes at most the chunk's length into the chunk.
        let errno = unsafe { fd_read(0, &Buffer(chunk.as_mut_ptr(), chunk.len()), 1, &mut moved) };
        assert!(errno == 0, "standard input cannot be read");
        if moved == 0 {
            return input;
        }
        input.extend_from_slice(&chunk[..moved]);
    }
}

pub fn write(fd: u32, mut bytes: &[u8]) {
    while !bytes.is_empty() {
        let mut moved = 0;
        // SAFETY: the host only reads the slice.
        if unsafe { fd_write(fd, &Buffer(bytes.as_ptr(), bytes.len()), 1, &mut moved) } != 0 {
            fail();
        }
        bytes = &bytes[moved..];
    }
}

pub fn fail() -> ! {
    // SAFETY: it takes no pointer, and does not return.
    unsafe { proc_exit(1) }
}
