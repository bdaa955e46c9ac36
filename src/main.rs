fn main() -> std::process::ExitCode {
    lampblack::run_command_line()
}
