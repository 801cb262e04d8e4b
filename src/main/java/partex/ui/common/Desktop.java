package partex.ui.common;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What the operating system does for the window. Tests cannot click in its dialogs, so they stand in for it. */
public interface Desktop {
    /** None if the user cancels. */
    List<Path> chooseFiles(String title, String... patterns);

    Optional<Path> chooseFolder(String title);

    /** A file to write. If it exists, the user has agreed to replace it. */
    Optional<Path> chooseTarget(String title, String name);

    /** Opens a link or a folder with the user's own program for it. */
    void browse(String uri);
}
