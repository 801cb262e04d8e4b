package partex.cli;

import picocli.CommandLine;

@CommandLine.Command(name = "export")
final class ExportCommand {}
