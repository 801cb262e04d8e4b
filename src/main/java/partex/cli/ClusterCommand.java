package partex.cli;

import picocli.CommandLine;

@CommandLine.Command(name = "cluster")
final class ClusterCommand {}
