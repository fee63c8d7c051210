//! The first rung: memory that keeps its contents, and a kernel that computes what the CPU does.

use cudarc::driver::result as cuda;
use cudarc::driver::sys::CUdeviceptr;

use super::driver::{Outcome, call};
use crate::model::{Failure, TestedGpu};

const PTX: &str = concat!(include_str!("scramble.ptx"), "\0");
const BLOCKS: u32 = 64;
const THREADS: u32 = 256;
const FACTOR: u32 = 1_664_525;

pub fn round_trip(_: &TestedGpu) -> Outcome<()> {
    let input = input();
    verify(upload(&input)?, &input)
}

pub fn launch(_: &TestedGpu) -> Outcome<()> {
    let input = input();
    let (mut values, mut factor) = (upload(&input)?, FACTOR);
    // SAFETY: the PTX ends in a zero byte, the arguments are those it declares, and the buffer
    // has one value for each thread.
    unsafe {
        let module = call("cuModuleLoadData", cuda::module::load_data(PTX.as_ptr().cast()))?;
        let kernel = cuda::module::get_function(module, c"scramble".into());
        let kernel = call("cuModuleGetFunction", kernel)?;
        let mut arguments = [(&raw mut values).cast(), (&raw mut factor).cast()];
        let (grid, block, stream) = ((BLOCKS, 1, 1), (THREADS, 1, 1), cuda::stream::null());
        call(
            "cuLaunchKernel",
            cuda::launch_kernel(kernel, grid, block, 0, stream, &mut arguments),
        )?;
    }
    call("cuCtxSynchronize", cuda::ctx::synchronize())?;
    let scramble = |(value, index): (u32, u32)| value.wrapping_mul(FACTOR).wrapping_add(index);
    verify(values, &input.into_iter().zip(0..).map(scramble).collect::<Vec<_>>())
}

fn input() -> Vec<u32> {
    (1..=BLOCKS * THREADS).map(|index| index.wrapping_mul(0x9e37_79b9)).collect()
}

fn upload(values: &[u32]) -> Outcome<CUdeviceptr> {
    // SAFETY: the buffer is as large as what is copied into it.
    unsafe {
        let buffer = call("cuMemAlloc", cuda::malloc_sync(size_of_val(values)))?;
        call("cuMemcpyHtoD", cuda::memcpy_htod_sync(buffer, values))?;
        Ok(buffer)
    }
}

fn verify(buffer: CUdeviceptr, expected: &[u32]) -> Outcome<()> {
    let mut found = vec![0; expected.len()];
    // SAFETY: `upload` made the buffer with this many values.
    call("cuMemcpyDtoH", unsafe { cuda::memcpy_dtoh_sync(&mut found, buffer) })?;
    match found.iter().zip(expected).filter(|(found, expected)| found != expected).count() {
        0 => Ok(()),
        wrong => Err(Failure::WrongResult(format!("{wrong} of {} values differ", expected.len()))),
    }
}
