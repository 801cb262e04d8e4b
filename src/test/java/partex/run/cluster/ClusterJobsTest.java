package partex.run.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import partex.engine.Trials;
import partex.generate.Generator;

/** Jobs in real containers are verified, and write what the local runner writes. */
@Tag("cluster")
@Timeout(300)
class ClusterJobsTest {
    private static final String LOG = "sample-logs/access.log";

    @TempDir
    Path folder;

    @AfterEach
    void nothingStaysStaged() throws IOException {
        assertThat(Lab.stagedFiles()).isEmpty();
    }

    private JsonNode assertSameAsLocal(Path conf, String... arguments) throws IOException {
        Path here = folder.resolve("here");
        Path there = folder.resolve("there");
        Lab.Result local = Lab.partex(Lab.with(arguments, "--output", here.toString()));
        assertThat(local.status()).as(local.toString()).isZero();
        Lab.Result result = Lab.partexOn(conf, Lab.with(arguments, "--json", "--output", there.toString()));
        assertThat(result.status()).as(result.toString()).isZero();
        assertThat(result.json().get("verified").asBoolean()).isTrue();
        assertThat(result.json().at("/counters/MAP_INPUT_RECORDS").asLong()).isPositive();
        assertThat(result.err()).contains("Tracking: http");
        assertThat(Trials.tree(there)).isEqualTo(Trials.tree(here));
        for (String name : Trials.tree(here)) {
            if (Files.isRegularFile(here.resolve(name))) { // the values of one key come in no fixed order
                assertThat(Files.readAllLines(there.resolve(name)))
                        .as(name)
                        .containsExactlyInAnyOrderElementsOf(Files.readAllLines(here.resolve(name)));
            }
        }
        return result.json();
    }

    @Test
    void mobileTrafficAndItsHistory() throws IOException {
        JsonNode run = assertSameAsLocal(
                Lab.confWith(folder, "mapreduce.jobhistory.jhist.format=json"),
                "run",
                "sample-logs/mobile-traffic.partex.yaml");
        assertThat(run.at("/reducers/0/host").asText()).isEqualTo("localhost");
        assertThat(run.at("/reducers/0/millis").asLong()).isPositive();

        String application = Lab.lastApplication().getApplicationId().toString();
        JsonNode history =
                Lab.partexOn(Lab.conf(), "history", application, "--json").json();
        assertThat(history.get("reducers").findValuesAsText("records")).containsExactly("20", "1");
        assertThat(history.get("reducers").findValuesAsText("host")).containsOnly("localhost");
        assertThat(history.at("/reducers/0/start").asLong())
                .isBetween(
                        history.at("/mappers/0/finish").asLong(),
                        history.at("/reducers/0/finish").asLong() - 1);
    }

    @Test
    void usersByYearFromXml() throws IOException {
        assertSameAsLocal(Lab.conf(), "run", "sample-logs/users-by-year.partex.yaml");
    }

    @Test
    void postsIntoBins() throws IOException {
        assertSameAsLocal(Lab.conf(), "run", "sample-logs/posts-by-tag.partex.yaml");
    }

    @Test
    void aScriptOnPackedJson() throws IOException {
        Path input = folder.resolve("a [1] ${user.name}:é.json.gz");
        try (Writer out = new OutputStreamWriter(new GZIPOutputStream(Files.newOutputStream(input)), UTF_8)) {
            for (int record = 0; record < 500; record++) {
                out.write("{\"user\":{\"name\":\"" + "é".repeat(record % 7) + "\"},\"cost\":" + record + ".5}\n");
            }
        }
        assertSameAsLocal(
                Lab.conf(),
                "run",
                input.toString(),
                "--key=user.name",
                "--sum=cost",
                "--reducers=2",
                "--script=key.length() % n");
    }

    @Test
    void saltedKeysAreMergedByASecondJob() throws IOException {
        Path input = folder.resolve("requests.log");
        Trials.requests(input, new Generator(5000, 50, 1, 0.7, 1));
        JsonNode run = assertSameAsLocal(
                Lab.conf(),
                "run",
                input.toString(),
                "--key=path",
                "--reducers=2",
                "--strategy=salted",
                "--split-size=300000");
        assertThat(run.get("imbalance").asDouble()).isLessThan(1.05);
        assertThat(Lab.lastApplication().getName()).endsWith("(merge)");
    }

    @Test
    void aMapperAndAPartitionerFromAJar() throws IOException {
        Path source = Files.writeString(folder.resolve("Mine.java"), """
                import org.apache.hadoop.io.*;
                import org.apache.hadoop.mapreduce.*;
                public class Mine extends Partitioner<Text, IntWritable> {
                    public int getPartition(Text key, IntWritable value, int count) { return key.getLength() % count; }
                    public static class Words extends Mapper<LongWritable, Text, Text, IntWritable> {
                        protected void map(LongWritable at, Text line, Context task) throws java.io.IOException, InterruptedException {
                            for (String word : line.toString().split(" ")) task.write(new Text(word), new IntWritable(1));
                        }
                    }
                }""");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "--release", "8", "-nowarn", "-proc:none", source.toString()))
                .isZero();
        Path jar = folder.resolve("mine.jar");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (String name : List.of("Mine.class", "Mine$Words.class")) {
                out.putNextEntry(new ZipEntry(name));
                Files.copy(folder.resolve(name), out);
            }
        }
        assertSameAsLocal(
                Lab.conf(),
                "run",
                "sample-logs/harbour.txt",
                "--reducers=2",
                "--jar",
                jar.toString(),
                "--partitioner=Mine",
                "--mapper=Mine$Words");
    }

    @Test
    void typedAddressesFromHdfsToHdfsInAQueue() throws IOException {
        String data = Lab.upload(Path.of(LOG), "a [1] %20.log");
        String name = "typed-" + UUID.randomUUID();
        Lab.Result saved = Lab.partex(
                "cluster",
                "save",
                name,
                "--namenode",
                Lab.setting("fs.defaultFS"),
                "--resourcemanager",
                Lab.setting("yarn.resourcemanager.address"),
                "--user",
                Lab.USER,
                "--queue",
                "lessons",
                "--datanode-hostnames");
        assertThat(saved.status()).as(saved.err()).isZero();
        String[] run = {
            "run",
            data,
            "--key=status",
            "--reducers=2",
            "--collect",
            "--script=value.length() % n",
            "--cluster",
            name,
            "--json",
            "--output",
            data + "/new/out"
        };
        try {
            Lab.Result result = Lab.partex(run);
            assertThat(result.status()).as(result.toString()).isZero();
            assertThat(result.json().get("verified").asBoolean()).isTrue();
            assertThat(Lab.lastApplication().getQueue()).endsWith("lessons");
            assertThat(Lab.lastApplication().getUser()).isEqualTo(Lab.USER);
            assertThat(Lab.names(data)).containsExactly("new", "a [1] %20.log");
            assertThat(Lab.names(data + "/new")).containsExactly("out");
            assertThat(Lab.names(data + "/new/out")).containsExactly("_SUCCESS", "part-r-00000", "part-r-00001");
            assertThat(Lab.names("hdfs:///tmp/hadoop-yarn/staging/learner/.staging"))
                    .isEmpty();
            assertThat(Lab.partex(run).err()).contains("already exists");
        } finally {
            Lab.partex("cluster", "remove", name);
        }
    }

    @Test
    void theClientFailsOverToTheActiveServices() throws IOException {
        String dead = Lab.closedPort();
        Path conf = Lab.confWith(
                folder,
                "fs.defaultFS=hdfs://pair",
                "dfs.nameservices=pair",
                "dfs.ha.namenodes.pair=a,b",
                "dfs.namenode.rpc-address.pair.a=" + dead,
                "dfs.namenode.rpc-address.pair.b=" + Lab.setting("fs.defaultFS").replace("hdfs://", ""),
                "dfs.client.failover.proxy.provider.pair=org.apache.hadoop.hdfs.server.namenode.ha.ConfiguredFailoverProxyProvider",
                "yarn.resourcemanager.ha.enabled=true",
                "yarn.resourcemanager.ha.rm-ids=a,b",
                "yarn.resourcemanager.address.a=" + dead,
                "yarn.resourcemanager.address.b=" + Lab.setting("yarn.resourcemanager.address"));
        Lab.Result check = Lab.partexOn(conf, "cluster", "check");
        assertThat(check.status()).as(check.out()).isZero();
        assertThat(check.out()).contains("hdfs://pair", dead);
        assertThat(Lab.partexOn(conf, "preview", Lab.upload(Path.of(LOG), "log"), "--key=path", "--json")
                        .json()
                        .get("reducers"))
                .isEqualTo(Lab.partex("preview", LOG, "--key=path", "--json")
                        .json()
                        .get("reducers"));
    }
}
