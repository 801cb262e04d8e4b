package partex.run.cluster;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.hadoop.yarn.client.api.YarnClient;
import partex.cli.Cli;
import partex.engine.Trials;

/** The cluster that {@code .ci/cluster-test} has started, as an ordinary user finds it. */
final class Lab {
    static final String USER = "learner";

    record Result(int status, String out, String err) {
        JsonNode json() throws IOException {
            return new ObjectMapper().readTree(out);
        }
    }

    private Lab() {}

    static Path conf() {
        return Path.of(Objects.requireNonNull(
                System.getProperty("partex.test.cluster"), "Run these tests with .ci/cluster-test"));
    }

    static Cluster cluster() {
        return Cluster.fromFolder(conf()).withUser(USER);
    }

    static String setting(String name) {
        return SiteConfiguration.forJobs(cluster()).get(name);
    }

    /** The cluster's site files, with more settings, each written {@code name=value}. */
    static Path confWith(Path folder, String... settings) throws IOException {
        Configuration site = new Configuration(false);
        for (String name : Trials.tree(conf())) {
            site.addResource(conf().resolve(name).toUri().toURL());
        }
        return site(
                folder,
                "core-site.xml",
                with(
                        site.getValByRegex(".*").entrySet().stream()
                                .map(Object::toString)
                                .toArray(String[]::new),
                        settings));
    }

    static Path site(Path folder, String file, String... settings) throws IOException {
        Path conf = Files.createTempDirectory(folder, "conf");
        Configuration site = new Configuration(false);
        for (String setting : settings) {
            site.set(setting.split("=", 2)[0], setting.split("=", 2)[1]);
        }
        try (OutputStream out = Files.newOutputStream(conf.resolve(file))) {
            site.writeXml(out);
        }
        return conf;
    }

    static Result partex(String... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Cli.run(arguments, new PrintWriter(out), new PrintWriter(err));
        return new Result(status, out.toString(), err.toString());
    }

    static Result partexOn(Path conf, String... arguments) {
        return partex(with(arguments, "--cluster", conf.toString(), "--user", USER));
    }

    static String[] with(String[] arguments, String... more) {
        return Stream.concat(Stream.of(arguments), Stream.of(more)).toArray(String[]::new);
    }

    /** Copies a file into a new folder on HDFS, and returns the folder's URI. */
    static String upload(Path file, String name) throws IOException {
        String folder = "/user/" + USER + "/data-" + UUID.randomUUID();
        try (Connection connection = new Connection(cluster())) {
            org.apache.hadoop.fs.Path path = new org.apache.hadoop.fs.Path(folder + "/" + name);
            try (OutputStream out = connection.files(path).create(path)) {
                Files.copy(file, out);
            }
        }
        return "hdfs://" + folder;
    }

    static List<String> names(String uri) {
        try (ClusterRunner runner = new ClusterRunner(cluster(), bytes -> false)) {
            return runner.browse(uri).stream().map(ClusterRunner.Entry::name).toList();
        }
    }

    static List<String> stagedFiles() throws IOException {
        try (Connection connection = new Connection(cluster())) {
            org.apache.hadoop.fs.Path area = connection.stagingArea();
            return connection.files(area).exists(area) ? names(area.toString()) : List.of();
        }
    }

    static ApplicationReport lastApplication() throws IOException {
        try (Connection connection = new Connection(cluster())) {
            return Collections.max(
                    connection.askYarn(YarnClient::getApplications),
                    Comparator.comparing(ApplicationReport::getApplicationId));
        }
    }

    /** Stops {@code datanode} or {@code history} until the result is closed. */
    static AutoCloseable without(String service) throws Exception {
        Path order = Files.createFile(conf().resolveSibling(service + ".stop"));
        Path confirmation = conf().resolveSibling(service + ".stopped");
        await(() -> Files.exists(confirmation));
        return () -> {
            Files.delete(order);
            await(() -> !Files.exists(confirmation));
        };
    }

    static void await(Callable<Boolean> condition) throws Exception {
        while (!condition.call()) {
            Thread.sleep(100);
        }
    }

    /** An address that was this test's a moment ago, so that nothing else has it. */
    static String closedPort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return "localhost:" + socket.getLocalPort();
        }
    }
}
