package testcluster;

import java.io.File;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.v2.MiniMRYarnCluster;
import org.apache.hadoop.mapreduce.v2.hs.JobHistoryServer;
import org.apache.hadoop.minikdc.MiniKdc;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.util.ShutdownHookManager;
import org.apache.kerby.kerberos.kerb.client.KrbClient;

/**
 * HDFS, YARN and a history server, with or without Kerberos, in the folder that is the first argument. Its site files
 * appear in {@code conf}, and then the file {@code ready}. While the file {@code datanode.stop} or {@code history.stop}
 * is there, that service is down, which {@code datanode.stopped} or {@code history.stopped} confirms. The cluster ends
 * when {@code ready} is removed.
 */
public final class TestCluster {
    /** The addresses that the services choose as they start. */
    private static final String[] ADDRESSES = {
        "fs.defaultFS",
        "yarn.resourcemanager.address",
        "yarn.resourcemanager.scheduler.address",
        "yarn.resourcemanager.webapp.address",
        "mapreduce.jobhistory.address",
        "mapreduce.jobhistory.webapp.address"
    };

    private interface Action {
        void run() throws Exception;
    }

    private final File folder;
    /** What clients and containers are told. */
    private final Configuration site = new Configuration(false);

    private final Configuration servers = new JobConf();
    private MiniDFSCluster hdfs;
    private MiniDFSCluster.DataNodeProperties stoppedDataNode;
    private MiniMRYarnCluster yarn;
    private JobHistoryServer history;

    private TestCluster(File folder) {
        this.folder = folder;
    }

    public static void main(String[] arguments) {
        try {
            TestCluster cluster = new TestCluster(new File(arguments[0]).getAbsoluteFile());
            System.setProperty("test.build.data", cluster.file("data").getPath());
            if (arguments[1].equals("kerberos")) {
                cluster.secure();
            }
            cluster.start();
            cluster.serve();
            System.exit(0);
        } catch (Throwable failure) {
            failure.printStackTrace();
            System.exit(1);
        }
    }

    private File file(String name) {
        return new File(folder, name);
    }

    private void secure() throws Exception {
        Properties settings = MiniKdc.createConf();
        Files.createDirectories(file("kdc").toPath());
        MiniKdc kdc = new MiniKdc(settings, file("kdc"));
        kdc.start();
        Files.copy(kdc.getKrb5conf().toPath(), file("krb5.conf").toPath());
        kdc.createPrincipal(file("servers.keytab"), "hadoop/localhost", "HTTP/localhost");
        kdc.createPrincipal(file("learner.keytab"), "learner");
        KrbClient kinit = new KrbClient(folder);
        kinit.init();
        kinit.storeTicket(
                kinit.requestTgt("learner@" + kdc.getRealm(), file("learner.keytab")), file("learner.ticket"));

        site.set("hadoop.security.authentication", "kerberos");
        site.set("hadoop.security.auth_to_local", "RULE:[1:$1] RULE:[2:$1]");
        for (String principal : new String[] {
            "dfs.namenode.kerberos",
            "dfs.datanode.kerberos",
            "yarn.resourcemanager",
            "yarn.nodemanager",
            "mapreduce.jobhistory"
        }) {
            site.set(principal + ".principal", "hadoop/localhost@" + kdc.getRealm());
        }
        for (String keytab : new String[] {
            "dfs.namenode.keytab.file", "dfs.datanode.keytab.file", "dfs.web.authentication.kerberos.keytab",
            "yarn.resourcemanager.keytab", "yarn.nodemanager.keytab", "mapreduce.jobhistory.keytab"
        }) {
            servers.set(keytab, file("servers.keytab").getPath());
        }
        servers.set("dfs.web.authentication.kerberos.principal", "HTTP/localhost@" + kdc.getRealm());
        servers.setBoolean("dfs.block.access.token.enable", true);
        servers.setBoolean("ignore.secure.ports.for.testing", true);
    }

    private void start() throws Exception {
        describeJobs();
        site.forEach(entry -> servers.set(entry.getKey(), entry.getValue()));
        servers.setBoolean("yarn.nodemanager.disk-health-checker.enable", false);
        servers.setBoolean("yarn.nodemanager.pmem-check-enabled", false);
        servers.setInt("yarn.resourcemanager.nodemanagers.heartbeat-interval-ms", 100);
        servers.setInt("yarn.minicluster.yarn.nodemanager.resource.memory-mb", 4096);
        servers.set("yarn.scheduler.capacity.root.queues", "default,lessons");
        servers.set("yarn.scheduler.capacity.root.default.capacity", "80");
        servers.set("yarn.scheduler.capacity.root.lessons.capacity", "20");
        servers.set("yarn.scheduler.capacity.root.lessons.user-limit-factor", "5");
        UserGroupInformation.setConfiguration(servers);

        hdfs = new MiniDFSCluster.Builder(servers, file("hdfs")).build();
        hdfs.waitActive();
        FileSystem files = hdfs.getFileSystem();
        FileSystem.mkdirs(files, new Path("/user"), new FsPermission((short) 01777));
        FileSystem.mkdirs(files, new Path("/tmp"), new FsPermission((short) 01777));
        FileSystem.mkdirs(files, new Path("/private"), new FsPermission((short) 0700));

        yarn = new MiniMRYarnCluster("yarn", 1);
        yarn.init(servers);
        yarn.start();
        ShutdownHookManager.get().addShutdownHook(yarn::stop, Integer.MAX_VALUE); // containers would outlive this JVM
        history = yarn.getHistoryServer();
        FileSystem.mkdirs(files, new Path("/user/history"), new FsPermission((short) 0755));
        for (String address : ADDRESSES) {
            site.set(address, yarn.getConfig().get(address));
        }
        writeSite("core", "(fs|hadoop)\\..*");
        writeSite("hdfs", "dfs\\..*");
        writeSite("yarn", "yarn\\.(?!app\\.mapreduce).*");
        writeSite("mapred", "(mapred|yarn\\.app\\.mapreduce).*");
    }

    private void writeSite(String part, String names) throws Exception {
        Configuration settings = new Configuration(false);
        site.getValByRegex("^" + names).forEach(settings::set);
        try (OutputStream out =
                Files.newOutputStream(file("conf/" + part + "-site.xml").toPath())) {
            settings.writeXml(out);
        }
    }

    /** Small containers that start quickly. */
    private void describeJobs() {
        String jvm = "-Xmx400m -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xverify:none -Djava.security.krb5.conf="
                + file("krb5.conf");
        site.set("yarn.app.mapreduce.am.staging-dir", "/user");
        site.set("yarn.app.mapreduce.am.command-opts", jvm);
        site.set("mapred.child.java.opts", jvm);
        site.setInt("yarn.app.mapreduce.am.resource.mb", 1024);
        site.setInt("yarn.app.mapreduce.am.scheduler.heartbeat.interval-ms", 100);
        site.setInt("mapreduce.task.io.sort.mb", 16);
        site.setInt("mapreduce.map.maxattempts", 1);
        site.setInt("mapreduce.reduce.maxattempts", 1);
        site.setInt("dfs.replication", 1);
    }

    private void serve() throws Exception {
        Files.createFile(file("ready").toPath());
        while (file("ready").exists()) {
            obey("datanode", () -> stoppedDataNode = hdfs.stopDataNode(0), this::restartDataNode);
            obey("history", () -> history.stop(), this::restartHistory);
            Thread.sleep(100);
        }
    }

    private void obey(String service, Action stop, Action restart) throws Exception {
        File stopped = file(service + ".stopped");
        if (file(service + ".stop").exists() && !stopped.exists()) {
            stop.run();
            Files.createFile(stopped.toPath());
        } else if (!file(service + ".stop").exists() && stopped.exists()) {
            restart.run();
            Files.delete(stopped.toPath());
        }
    }

    private void restartDataNode() throws Exception {
        hdfs.restartDataNode(stoppedDataNode, true);
        hdfs.waitActive();
        hdfs.triggerBlockReports();
    }

    private void restartHistory() {
        history = new JobHistoryServer();
        history.init(new Configuration(yarn.getConfig()));
        history.start();
    }
}
