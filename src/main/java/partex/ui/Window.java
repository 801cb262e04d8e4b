package partex.ui;

/** The JavaFX application. */
public final class Window {
    private Window() {}

    public static void open(String[] arguments) {}
}
