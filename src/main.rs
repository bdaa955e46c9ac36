fn main() -> std::process::ExitCode {
    lampblack::cli::main()
}
