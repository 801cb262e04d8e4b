package partex.store;

import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where things are on this machine. */
public final class Home {
    private Home() {}

    /** The user's settings, pasted records and runs: {@code ~/.partex}, or what {@code PARTEX_HOME} says. */
    public static Path folder() {
        String chosen = System.getProperty("partex.home", System.getenv("PARTEX_HOME"));
        return chosen == null
                ? Path.of(System.getProperty("user.home"), ".partex")
                : Path.of(chosen).toAbsolutePath();
    }

    /** A file or folder that is installed beside the program, such as {@code sample-logs}. */
    public static Path bundled(String name) {
        Path code = Path.of(URI.create(
                Home.class.getProtectionDomain().getCodeSource().getLocation().toString()));
        return Files.isDirectory(code) ? code.resolve(name) : code.resolveSibling(name);
    }
}
