fn main() -> std::process::ExitCode {
    kings::cli::main()
}
