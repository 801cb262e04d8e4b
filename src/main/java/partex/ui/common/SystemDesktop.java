package partex.ui.common;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.application.HostServices;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The real file dialogs. Each starts in the folder where the last one ended. */
public final class SystemDesktop implements Desktop {
    private final Stage owner;
    private final HostServices host;
    private @Nullable File folder;

    public SystemDesktop(Stage owner, HostServices host) {
        this.owner = owner;
        this.host = host;
    }

    @Override
    public List<Path> chooseFiles(String title, String... patterns) {
        FileChooser chooser = chooser(title);
        if (patterns.length > 0) {
            chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(String.join(", ", patterns), patterns));
        }
        List<File> files = chooser.showOpenMultipleDialog(owner);
        return files == null ? List.of() : files.stream().map(this::remember).toList();
    }

    @Override
    public Optional<Path> chooseFolder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(start());
        return Optional.ofNullable(chooser.showDialog(owner)).map(this::remember);
    }

    @Override
    public Optional<Path> chooseTarget(String title, String name) {
        FileChooser chooser = chooser(title);
        chooser.setInitialFileName(name);
        return Optional.ofNullable(chooser.showSaveDialog(owner)).map(this::remember);
    }

    @Override
    public void browse(String uri) {
        host.showDocument(uri);
    }

    private FileChooser chooser(String title) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(start());
        return chooser;
    }

    private File start() {
        return folder != null && folder.isDirectory() ? folder : new File("").getAbsoluteFile();
    }

    private Path remember(File file) {
        folder = file.getParentFile();
        return file.toPath();
    }
}
