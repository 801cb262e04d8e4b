package partex.cli;

import picocli.CommandLine;

@CommandLine.Command(name = "report")
final class ReportCommand {}
