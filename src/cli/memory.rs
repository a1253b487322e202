//! Keeps the server's memory close to what it is using.

/// Left alone, glibc raises this threshold to the largest block that was ever freed. After one
/// sign-in that is the 19 MiB of a password hash, which each of its arenas would then keep.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub fn give_back_large_blocks() {
    use nix::libc::{M_MMAP_THRESHOLD, M_TRIM_THRESHOLD, c_int, mallopt};

    const LARGE: c_int = 2 << 20;
    // SAFETY: both calls only set a number, and no other thread has been started yet.
    unsafe {
        mallopt(M_MMAP_THRESHOLD, LARGE);
        mallopt(M_TRIM_THRESHOLD, LARGE);
    }
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn give_back_large_blocks() {}
