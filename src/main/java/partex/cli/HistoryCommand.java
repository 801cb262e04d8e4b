package partex.cli;

import picocli.CommandLine;

@CommandLine.Command(name = "history")
final class HistoryCommand {}
