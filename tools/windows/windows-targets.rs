// All that librsvg's crates use of the crate windows-targets. The linker is told of the DLLs instead.
#[macro_export]
macro_rules! link {
    ($dll:literal $abi:literal fn $($rest:tt)*) => { extern $abi { pub fn $($rest)*; } };
}
