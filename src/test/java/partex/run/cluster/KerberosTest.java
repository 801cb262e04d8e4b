package partex.run.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.UUID;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import partex.Main;
import partex.engine.Trials;

/** Each command has a JVM of its own, since Java reads its Kerberos settings once. */
@Tag("cluster")
@Timeout(300)
class KerberosTest {
    private final Path conf = Path.of(System.getProperty("partex.test.kerberos"));
    private final String[] keytab = {
        "--principal",
        "learner@EXAMPLE.COM",
        "--keytab",
        conf.resolveSibling("learner.keytab").toString()
    };

    @TempDir
    Path folder;

    private String partex(int status, String ticket, String... arguments) throws Exception {
        ProcessBuilder command =
                Trials.jvm(folder.resolve("tmp"), Main.class, Lab.with(arguments, "--cluster", conf.toString()));
        command.environment().put("JAVA_TOOL_OPTIONS", "-Djava.security.krb5.conf=" + conf.resolveSibling("krb5.conf"));
        command.environment().put("KRB5CCNAME", conf.resolveSibling(ticket).toString());
        Process process = command.start();
        String printed = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(printed).isEqualTo(status);
        return printed;
    }

    @Test
    void aTicketPassesEveryStep() throws Exception {
        assertThat(partex(0, "learner.ticket", "cluster", "check"))
                .contains("logged in as learner@EXAMPLE.COM")
                .doesNotContain("warning");
    }

    @Test
    void withoutAGoodLoginTheCureIsNamed() throws Exception {
        assertThat(partex(1, "none", "cluster", "check")).contains("Run kinit");
        assertThat(partex(1, "none", "cluster", "check", "--principal=other@EXAMPLE.COM", keytab[2], keytab[3]))
                .contains("other@EXAMPLE.COM", "keytab");
    }

    @Test
    void aKeytabRunsAJobAndReadsItsOutput() throws Exception {
        String output = "hdfs:///user/learner/bins-" + UUID.randomUUID();
        String[] run = {"run", "sample-logs/posts-by-tag.partex.yaml", "--output", output};
        assertThat(partex(0, "none", Lab.with(run, keytab))).contains("matches the preview");
        String[] inWorker = {
            "preview",
            output + "/pig",
            "--format=lines",
            "--key=length(line)",
            "--collect",
            "--script=value.length() % n"
        };
        assertThat(partex(0, "none", Lab.with(inWorker, keytab))).contains("reducer");
    }
}
