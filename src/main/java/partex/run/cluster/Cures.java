package partex.run.cluster;

/** What usually helps when a cluster refuses. */
final class Cures {
    static final String KERBEROS =
            "Run kinit, or give a principal with its keytab. Check krb5.conf, and that this machine's clock is right.";
    static final String DATA_NODE =
            "Data goes straight to the DataNodes, so they must be up and reachable from here. Behind Docker or NAT,"
                    + " publish their port, put their names in the hosts file, and use DataNode host names (--datanode-hostnames).";
    static final String USER =
            "Connect under a user name that has the right (--user), or ask the cluster's administrator for it.";

    private Cures() {}

    static String nameNode(Throwable failure) {
        return service(
                failure,
                "Check that HDFS is started, and that this is the NameNode's RPC address (fs.defaultFS, often port 8020 or 9000), not its web page.");
    }

    static String resourceManager(Throwable failure) {
        return service(
                failure,
                "Check that YARN and its NodeManagers are started, and that this is yarn.resourcemanager.address (often port 8032), not the web page.");
    }

    static String staging(Throwable failure) {
        return Causes.mentions(failure, "safe mode")
                ? "Wait until the NameNode has left safe mode."
                : "The user name decides the rights: choose another (--user), or set yarn.app.mapreduce.am.staging-dir to a folder, such as /user, in which yours has a folder of its own.";
    }

    private static String service(Throwable failure, String otherwise) {
        if (Causes.mentions(failure, "SIMPLE authentication is not enabled")) {
            return "This cluster uses Kerberos. Import its site files, then run kinit or give a keytab.";
        }
        if (Causes.mentions(failure, "Kerberos|GSSException|LoginException")) {
            return KERBEROS;
        }
        if (Causes.mentions(failure, "UnknownHostException")) {
            return "Check the host's name, or add it to this machine's hosts file.";
        }
        return Causes.isDenied(failure) ? USER : otherwise;
    }

    /** For the diagnostics of a failed job. Empty, or a sentence after a space. */
    static String job(String diagnostics) {
        if (diagnostics.matches(
                "(?s).*(Could not find or load main class|NoClassDefFoundError: org/apache/hadoop).*")) {
            return " The containers do not find Hadoop: set mapreduce.application.classpath in mapred-site.xml to what “hadoop classpath” prints on the cluster.";
        }
        if (diagnostics.contains("to Register with RM")) {
            return " If that lasts, the application master cannot reach yarn.resourcemanager.scheduler.address.";
        }
        if (diagnostics.contains("UnsupportedClassVersionError")) {
            return " The cluster's Java is older than the one that the class was built for: compile it with --release 8.";
        }
        if (diagnostics.matches("(?s).*(memory limit|Java heap space).*")) {
            return " Raise mapreduce.map.memory.mb or mapreduce.reduce.memory.mb in mapred-site.xml.";
        }
        return "";
    }
}
