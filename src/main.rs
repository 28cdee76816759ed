fn main() -> std::process::ExitCode {
    tangram::run()
}
