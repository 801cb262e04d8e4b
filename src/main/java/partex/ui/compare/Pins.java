package partex.ui.compare;

import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import partex.ui.session.Workspace;

/** What can be compared: the previews that the user has pinned, and this window's runs. */
public final class Pins {
    /** Each may hold a table of a million keys. */
    private static final int MAX_PINS = 8;

    final ObservableList<Pin> all = FXCollections.observableArrayList();

    public Pins(Workspace workspace) {
        workspace.runs().latest().subscribe((before, run) -> {
            if (run != null) {
                add(Pin.of(run));
            }
        });
    }

    void add(Pin pin) {
        all.add(pin);
        if (all.size() > MAX_PINS) {
            all.remove(0);
        }
    }
}
