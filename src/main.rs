fn main() -> std::process::ExitCode {
    gpu_preflight::run()
}
