package partex.job.input;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;

/** Where files live: this machine's disks, or a Hadoop file system. */
@FunctionalInterface
public interface Storage {
    /** Reads paths through the JDK, so that no legal file name trips over Hadoop's globs and hidden-file rules. */
    Storage LOCAL = (location, position) -> {
        FileInputStream in = new FileInputStream(location);
        in.getChannel().position(position);
        return in;
    };

    /** Opens the file at an absolute path or a URI, from this byte on. */
    InputStream open(String location, long position) throws IOException;

    /** Whether this is a URI, such as {@code hdfs://host/logs}, and not a path. */
    static boolean isRemote(String location) {
        return location.matches("(?s)[a-zA-Z][a-zA-Z0-9+.-]+://.*");
    }

    /** Reads URIs through Hadoop, and paths as {@link #LOCAL} does. */
    static Storage of(Configuration configuration) {
        return (location, position) -> {
            if (!isRemote(location)) {
                return LOCAL.open(location, position);
            }
            org.apache.hadoop.fs.Path path = new org.apache.hadoop.fs.Path(location);
            FSDataInputStream in = path.getFileSystem(configuration).open(path);
            in.seek(position);
            return in;
        };
    }
}
